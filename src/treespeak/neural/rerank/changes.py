"""How a sentence differs from the default one, as changes that can be judged one at a time."""

from collections import Counter
from collections.abc import Sequence

from rapidfuzz.distance import Indel, Postfix, Prefix

from treespeak.trees.realisation import Realisation

_APART = 2  # unchanged tokens between two changes


def variants(default: Realisation, other: Realisation) -> list[str]:
    """The default's text with each of the other sentence's changes alone.

    A long list of sentences is mostly the same few changes, combined in different ways.
    """
    old, new = _pieces(default), _pieces(other)
    old_words, new_words = ([piece.strip().lower() for piece in each] for each in (old, new))
    found = []
    start = begin = 0
    blocks = Indel.opcodes(old_words, new_words).as_matching_blocks()
    for block in blocks:
        end, stop = block.a + block.size, block.b + block.size
        # A word that has moved past this block joins what is before it to what is after.
        gone = _without(old_words[start:end], new_words[begin:stop])
        come = _without(new_words[begin:stop], old_words[start:end])
        moved = gone & _without(new_words[stop:], old_words[end:])
        moved |= come & _without(old_words[end:], new_words[stop:])
        if block is blocks[-1] or (block.size >= _APART and not moved):
            if old[start:end] != new[begin:stop]:
                found.append("".join([*old[:start], *new[begin:stop], *old[end:]]).strip())
            start, begin = end, stop
    return found


def _pieces(sentence: Realisation) -> list[str]:
    """The tokens, each with the space before it."""
    spaces = [False, *(token.space_after for token in sentence.tokens)]
    return [" " * space + token.text for space, token in zip(spaces, sentence.tokens, strict=False)]


def _without(words: list[str], others: list[str]) -> Counter[str]:
    return Counter(words) - Counter(others)


def shared_ends(first: Sequence[int], second: Sequence[int]) -> tuple[int, int]:
    """How many tokens two texts share at their start, and how many of the rest at their end."""
    start = Prefix.similarity(first, second)
    return start, Postfix.similarity(first[start:], second[start:])
