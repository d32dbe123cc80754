"""From an inflected draft to each sentence's words, ready to be joined."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count, pairwise
from typing import NamedTuple

from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import Language
from treespeak.neural.arrays import offsets
from treespeak.neural.encode.forest import Draft, Forest
from treespeak.neural.join.joiner import capitalise
from treespeak.trees.tree import Node

# The opening and closing mark for each letter of `bracket` and `quoted`, outermost first.
Marks = Mapping[str, Sequence[str]]
DEFAULT_MARKS: Marks = {"r": ("(", ")"), "c": ("[", "]"), "d": ('"', '"'), "s": ("'", "'")}
_DEEPEST = 8

_Pair = tuple[str, int]  # a letter, and how many pairs of its kind are outside this one


class Words(NamedTuple):
    """One sentence. A head is a place in it, and `added` is 0 for an input node."""

    forms: list[str]
    nodes: list[Node]
    heads: list[int]
    added: list[int]


def finish(
    forest: Forest, draft: Draft, forms: list[str], language: Language, lexicon: UserLexicon
) -> Iterator[Words]:
    """Each sentence, with the user's own forms, sandhi and its first capital."""
    starts = offsets(draft.lengths)
    heads = (draft.heads - starts[:-1].repeat(draft.lengths)).tolist()
    added, words = draft.fillers.tolist(), draft.words
    if forest.pinned or lexicon.forms:
        forms = [_own_form(word, lexicon) or form for word, form in zip(words, forms, strict=True)]
    triggers = language.triggers
    triggers |= {each.capitalize() for each in triggers}
    for tree, (start, end) in zip(forest.inputs, pairwise(starts.tolist()), strict=True):
        own_forms, own_words = forms[start:end], words[start:end]
        for place in language.acronyms(own_words, tree.release) if language.acronyms else ():
            own_forms[place] = _own_form(own_words[place], lexicon) or own_words[place].lemma
        for place in reversed([*compress(count(), map(triggers.__contains__, own_forms))]):
            if "form" not in own_words[place].pins:
                own_forms[place] = language.sandhi(place, own_forms, own_words)
        capitalise(own_forms, language)
        yield Words(own_forms, own_words, heads[start:end], added[start:end])


def _own_form(word: Node, lexicon: UserLexicon) -> str | None:
    if "form" in word.pins:
        return str(word.pins["form"])
    return lexicon.form(word.lemma, word.features)


def enclose(words: Words, marks: Marks) -> Words:
    """Put back the quotes and brackets that SR'11 gives as features of the words inside them."""
    inside = _pairs_around(words)
    if not any(inside):
        return words
    given, rows = list(zip(*words, strict=True)), []
    places: list[int] = []
    unclosed: list[tuple[_Pair, int, int]] = []  # with the head of its words, and where they end

    def write(pair: _Pair, side: int, head: int) -> None:
        mark = marks[pair[0]][side]
        rows.append((mark, Node(mark, "PUNCT", "P"), head, 1))

    for place, pairs in enumerate([*inside, []]):
        while unclosed and unclosed[-1][2] == place:
            pair, head, _ = unclosed.pop()
            write(pair, 1, head)
        limit = unclosed[-1][2] if unclosed else len(inside)
        fresh = [pair for pair in pairs if all(pair != each[0] for each in unclosed)]
        later = range(place, limit)
        ends = {pair: next((at for at in later if pair not in inside[at]), limit) for pair in fresh}
        for pair in sorted(fresh, key=lambda pair: -ends[pair]):
            span = range(place, ends[pair])
            head = next(at for at in span if words.heads[at] not in span or words.heads[at] == at)
            unclosed.append((pair, head, ends[pair]))
            write(pair, 0, head)
        if place < len(inside):
            places.append(len(rows))
            rows.append(given[place])
    forms, nodes, heads, added = map(list, zip(*rows, strict=True))
    return Words(forms, nodes, [places[head] for head in heads], added)


def _pairs_around(words: Words) -> list[list[_Pair]]:
    """An added word is inside the pairs that the nodes on both sides of it are."""
    own = {at: _pairs_of(node) for at, node in enumerate(words.nodes) if not words.added[at]}
    inside: list[list[_Pair]] = []
    for place in range(len(words.nodes)):
        if place in own or not (inside and inside[-1]):
            inside.append(own.get(place, []))
        else:
            after = next((own[at] for at in range(place, len(words.nodes)) if at in own), [])
            inside.append([pair for pair in inside[-1] if pair in after])
    return inside


def _pairs_of(node: Node) -> list[_Pair]:
    letters = node.features.get("bracket", "") + node.features.get("quoted", "")
    if not letters:
        return []
    counts = {letter: min(letters.count(letter), _DEEPEST) for letter in DEFAULT_MARKS}
    return [(letter, depth) for letter, count in counts.items() for depth in range(count)]
