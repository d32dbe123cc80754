"""The words that a grammar says, as a UD tree in order, and the sentence that they make."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from treespeak.grammar.words.dictionary import Entry
from treespeak.trees.realisation import FUSED, SPACED, TIGHT, Guess, Realisation
from treespeak.trees.sentence import Contraction, Sentence, Word
from treespeak.trees.tree import Node, Tree


@dataclass(slots=True, eq=False)
class Terminal:
    """A syntactic word.

    Attributes:
        node: The input node that it says, or None for a function word.
        space_before, space_after: Two words are spaced if both allow it.
        fixed: Whether it is a name, a value or a pinned form, which no spelling rule may touch.
        token: The written token that it starts, such as "du"; the words after it in that token
            are `fused`.
        owner: In an edit, the node of the smallest phrase that it was said in.
        asked: For the stand-in of a closed phrase, what its place demands of it.
    """

    form: str
    lemma: str
    upos: str
    relation: str = "dep"
    head: Terminal | None = field(default=None, repr=False)
    features: dict[str, str] = field(default_factory=dict)
    node: Node | None = field(default=None, repr=False)
    entry: Entry | None = field(default=None, repr=False)
    space_before: bool = True
    space_after: bool = True
    fixed: bool = False
    token: str = ""
    fused: bool = False
    owner: Node | None = field(default=None, repr=False)
    asked: dict[str, str] | None = None


@dataclass(slots=True)
class Constituent:
    """A phrase's words in order, and the one that is their head."""

    head: Terminal
    words: list[Terminal]

    def under(self, head: Terminal, relation: str) -> list[Terminal]:
        """Attach this phrase to a head, and return its words."""
        self.head.head, self.head.relation = head, relation
        return list(self.words)


def function_words(text: str, upos: str, relation: str, head: Terminal) -> list[Terminal]:
    """One word, or a fixed expression such as "because of", attached to a head."""
    words = [Terminal(form, form, upos, relation, head) for form in text.split()]
    for word in words[1:]:
        word.head, word.relation = words[0], "fixed"
    return words


def punctuation(mark: str, head: Terminal, before: bool = False, after: bool = True) -> Terminal:
    """A mark, with or without a space before and after it."""
    return Terminal(mark, mark, "PUNCT", "punct", head, space_before=before, space_after=after)


def in_commas(words: list[Terminal], head: Terminal) -> list[Terminal]:
    """Set a phrase off. `tidy_commas` removes those that turn out to be needless."""
    return [punctuation(",", head), *words, punctuation(",", head)]


def fuse(words: Sequence[Terminal], token: str) -> None:
    """Write neighbouring words as one token."""
    words[0].token = token
    for word in words[1:]:
        word.fused = True


def tidy_commas(words: list[Terminal]) -> list[Terminal]:
    """Drop a comma at the start or end, after an opening mark, or before another mark."""
    kept: list[Terminal] = []
    for word in words:
        if word.upos == "PUNCT" and not word.fixed:
            mark = kept[-1] if kept and kept[-1].upos == "PUNCT" else None
            opening = not kept or (mark and (mark.form in ":," or not mark.space_after))
            if word.form == "," and opening:
                continue
            if word.form in ",.?!:;" and kept and _is_comma(kept[-1]):
                kept.pop()
        kept.append(word)
    return kept[:-1] if _is_comma(kept[-1]) else kept


def _is_comma(word: Terminal) -> bool:
    return word.form == "," and word.upos == "PUNCT" and not word.fixed


def capitalise(words: Iterable[Terminal]) -> None:
    """Give the first word its capital, unless it is fixed."""
    word = next((each for each in words if each.upos != "PUNCT"), None)
    if word and not word.fixed:
        word.form = word.form[:1].upper() + word.form[1:]
        word.token = word.token[:1].upper() + word.token[1:]


def text_of(words: Sequence[Terminal]) -> str:
    parts = [words[0].token or words[0].form]
    for left, right in pairwise(words):
        if not right.fused:
            parts += [" " * (left.space_after and right.space_before), right.token or right.form]
    return "".join(parts)


def to_realisation(
    tree: Tree, words: Sequence[Terminal], guesses: Iterable[Guess] = (), score: float = 0.0
) -> Realisation:
    places = {word: place for place, word in enumerate(words)}
    boundaries = [
        FUSED if right.fused else SPACED if left.space_after and right.space_before else TIGHT
        for left, right in pairwise(words)
    ]
    return Realisation(
        tree,
        score,
        [word.form for word in words],
        [Node(word.lemma, word.upos, word.relation, word.features) for word in words],
        [places[word.head or word] for word in words],
        [word.node is None for word in words],
        boundaries,
        [word.token or word.form for word in words if not word.fused],
        [word.node for word in words],
        tuple(guesses),
    )


def to_sentence(words: Sequence[Terminal]) -> Sentence:
    """The words as a treebank would have them."""
    ids = {word: at for at, word in enumerate(words, 1)}
    sentence = Sentence([])
    for word, following in zip_longest(words, words[1:]):
        at, head = ids[word], ids[word.head] if word.head else 0
        spaced = following is None or (word.space_after and following.space_before)
        tags = word.form, word.lemma, word.upos, "_", word.features
        sentence.words.append(Word(at, *tags, head, word.relation, spaced))
        if word.token:
            sentence.contractions.append(Contraction(at, at, word.token))
        if word.token or word.fused:
            sentence.contractions[-1].last, sentence.contractions[-1].space_after = at, spaced
    return sentence
