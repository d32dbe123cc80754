"""A filled template, said from the text of an earlier filling that differed only in its words.

A grammar sees a noun, a name or a value through its agreement, its dictionary entry, the tables
that list it, and the edges of its form. Where all that is the same, so is the rest of the sentence.
The first such filling is a plain edit, and leaves a frame: its text, with a hole for each word.
"""

import functools
import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from treespeak.editing.edit import Edit
from treespeak.editing.marks import New
from treespeak.editing.realising import realise_parsed
from treespeak.editing.result import Edited
from treespeak.errors import TreespeakError
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.reading import read
from treespeak.grammar.terminals import Terminal
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import part_of, resources_for
from treespeak.parsing.editable import first_reading
from treespeak.trees.realisation import Guess, Realisation
from treespeak.trees.syntax import Syntax
from treespeak.trees.tree import Node, Tree

_KEPT = 4096  # entries in each cache
_WORD, _DIGITS = re.compile(r"\w+"), re.compile(r"\d+")
_UNSEEN = ("markup", "start")  # the rest of the sentence sees only that a node has these


class _Word(NamedTuple):
    """A node without its dependents, but for the other words of its name."""

    language: str
    lexicon: UserLexicon
    lemma: str
    upos: str
    features: tuple[tuple[str, str], ...]
    options: tuple[tuple[str, Any], ...]
    parts: tuple[tuple[str, int | None], ...]

    def read(self, number: str = "") -> tuple[Grammar, Phrase]:
        parts = [Node(lemma, self.upos, "NAME", lin=lin) for lemma, lin in self.parts]
        features = dict(self.features) | ({"Number": number} if number else {})
        node = Node(self.lemma, self.upos, "A1", features, parts, options=dict(self.options))
        grammar = part_of(self.language, "grammar", "GRAMMAR")(self.lexicon)
        return grammar, read(node, grammar)


_read = functools.lru_cache(16)(_Word.read)


@dataclass(slots=True)
class _Frames:
    """For the trees of one shape.

    Attributes:
        asked: The case and number in which each word is said.
        texts: By the words' edges, the pieces of the text, and whether anything was guessed.
            A piece is text, or a word's index and whether it gets a capital.
    """

    syntax: Syntax | None = None
    asked: list[tuple[str, str]] = field(default_factory=list)
    texts: dict[Hashable, tuple[list[str | tuple[int, bool]], bool]] = field(default_factory=dict)


class _Filled(Edited):
    """All but its text comes from the plain edit, which is made when it is first needed."""

    @functools.cached_property
    def guesses(self) -> tuple[Guess, ...]:  # type: ignore[override]
        return tuple(self.edit().guesses)


def say_filled(tree: Tree, language: str, lexicon: UserLexicon) -> Realisation:
    """What `realise_parsed` gives."""
    assert tree.root.parse
    words: dict[Node, _Word] = {}
    frames = _frames(language, lexicon, _shape(tree.root, "", language, lexicon, words))
    plain = functools.partial(realise_parsed, tree, language, lexicon)
    forms, edges = _forms(frames, words)
    if frame := frames.texts.get(edges):
        said = [e if isinstance(e, str) else _cased(forms[e[0]], e[1]) for e in frame[0]]
        result = _Filled(tree, "".join(said), lambda: plain().edit())
        if frame[1]:
            del result.guesses
        return result
    edited = plain()
    if edited.text == edited.edit().text:
        _learn(frames, first_reading(tree.root.parse)[0], words, edited.edit())
    return edited


@functools.lru_cache(_KEPT)
def _frames(language: str, lexicon: UserLexicon, shape: Hashable) -> _Frames:
    return _Frames()


def _shape(
    node: Node, above: str, language: str, lexicon: UserLexicon, words: dict[Node, _Word]
) -> Hashable:
    """All of a tree, but with a class for each word that has one. Those are put in `words`."""
    name: Hashable = node.lemma
    features, options = tuple(node.features.items()), tuple(node.options.items())
    below = node.dependents
    new = not node.parse and node.relation != "NAME" and "form" not in node.pins
    if new and node.lemma != above and (node.upos in ("NOUN", "PROPN") or "value" in node.options):
        parts = tuple([(e.lemma, e.lin) for e in below if e.relation == "NAME"])
        own = tuple([each for each in options if each[0] != "markup"])
        word = _Word(language, lexicon, node.lemma, node.upos, features, own, parts)
        if kind := _class_of(word):
            name, words[node] = kind, word
            below = [each for each in below if each.relation != "NAME"]
            options = tuple([each[0] if each[0] in _UNSEEN else each for each in options])  # type: ignore[misc]
    shapes = [_shape(each, node.lemma, language, lexicon, words) for each in below]
    place = node.parse, node.id, node.relation, node.lin, *node.pins.items()
    return name, node.upos, place, features, options, *shapes


@functools.lru_cache(_KEPT)
def _class_of(word: _Word) -> Hashable:
    """What the rest of a sentence can see of a word, or None if that may be its very lemma."""
    try:
        grammar, phrase = _read(word)
        agreement = grammar.agreement(phrase)
    except TreespeakError:
        return None
    listed, lemma = _listed(word.language), phrase.lemma.lower()
    pieces = () if lemma.isalnum() else re.split("[ '’-]", lemma)
    tables = [listed.get(each, ()) for each in (lemma, *pieces)]
    cased, options = "case" in grammar.options["noun"], phrase.node.options
    if phrase.value and phrase.value != "verbatim":
        if phrase.value == "ordinal" or "words" in options or (cased and "style" in options):
            return None
        size = abs(int(grammar.amount(phrase) or 0))
        ending = (min(size % 10, 5), size % 100 // 10 == 1) if cased else ()
        figure = min(size, 2), size >= 10**6, "." in lemma, lemma[0] == "-", lemma == "1"
        return agreement, grammar.grain(phrase), figure, ending
    if any("" in each for each in tables):
        return None
    entry = grammar.entry_of(phrase)
    known = entry.gender, entry.flags, entry.guessed, entry.unsure, grammar.is_human(phrase)
    return agreement, known, word.parts and word.parts[0][1], *tables


@functools.cache
def _listed(language: str) -> dict[str, frozenset[str]]:
    """The lists that each word is in. "" stands for a table that gives it something of its own."""
    found: dict[str, frozenset[str]] = {}
    tables = [*part_of(language, "", "WORDS").items()]
    for name, table in tables:
        if isinstance(table, str):
            among = frozenset(["" if "," in table or "=" in table else name])
            for word in table.lower().replace(",", " ").split():
                word = word.replace("_", " ")
                found[word] = found[word] | among if word in found else among
        elif isinstance(table, dict):
            tables += [(f"{name}.{key}", each) for key, each in table.items()]
            tables.append(("", " ".join(table) + ","))
    return found


@functools.lru_cache(_KEPT)
def _form_of(word: _Word, case: str, number: str) -> tuple[str, Hashable]:
    """A word as the grammar says it alone, and all that its neighbours can hear or see of that."""
    try:
        grammar, phrase = _read(word)
        if phrase.kind == "name" and "case" not in grammar.options["name"]:
            said = Terminal(phrase.lemma, phrase.lemma, word.upos, entry=grammar.entry_of(phrase))
        else:
            grammar, phrase = word.read(number)
            said = grammar.nominal(phrase, Slot("subject", phrase, case)).head
    except TreespeakError:
        return "", None
    resources = resources_for(word.language)
    assert resources
    heard = []
    for each in resources.edits.get("listening", ()):
        form, upos = each.split("/")
        heard.append(grammar.sandhi([Terminal(form, form, upos, head=said), said])[0].form)
    form = said.form
    marks = (_WORD if grammar.amount(phrase) is None else _DIGITS).sub("0", form)
    letters = form[0].isupper(), form[0].islower(), form[1:] == form[1:].lower(), form.isupper()
    return form, (*heard, marks, letters, form[-1] in "sxzß", form == phrase.lemma, said.fixed)


def _forms(frames: _Frames, words: dict[Node, _Word]) -> tuple[list[str], Hashable]:
    """Each word's form, and all their edges, which are None if no frame can serve."""
    if frames.syntax is None:
        return [], None
    forms, edges = [], []
    for word, asked in zip(words.values(), frames.asked, strict=True):
        form, edge = _form_of(word, *asked)
        if (
            not form
            or part_of(word.language, "reading", "READER").respell(form, frames.syntax) != form
        ):
            return [], None
        forms.append(form)
        edges.append(edge)
    return forms, tuple(edges)


def _cased(form: str, capital: bool) -> str:
    return form[:1].upper() + form[1:] if capital else form


def _learn(frames: _Frames, syntax: Syntax, words: dict[Node, _Word], edit: Edit) -> None:
    """Keep an edit's text as a frame, if it has each word once, and as that is said alone."""
    text, ends = edit.text, list(accumulate(len(each.gap + each.text) for each in edit.tokens))
    starts = [end - len(each.text) for end, each in zip(ends, edit.tokens, strict=True)]
    heads = [
        (list(words).index(source), start, piece.word.features)
        for start, token in zip(starts, edit.tokens, strict=True)
        for piece in token.pieces
        if isinstance(piece, New) and piece.word.node
        if (source := edit.sources.get(piece.word.node)) in words and source
    ]
    if sorted(each[0] for each in heads) != list(range(len(words))):
        return
    if frames.syntax is None:
        frames.asked = [
            (each.get("Case", ""), each.get("Number", "")) for *_, each in sorted(heads)
        ]
        frames.syntax = syntax
    forms, edges = _forms(frames, words)
    if edges is None or len(frames.texts) > 64:
        return
    pieces, done = list[str | tuple[int, bool]](), 0
    for index, head, _ in heads:
        size = len(forms[index])
        found = [
            (start, capital)
            for start in starts
            for capital in (False, True)
            if done <= start <= head < start + size and start + size in ends
            if text[start : start + size] == _cased(forms[index], capital)
        ]
        if not found:
            return
        pieces += [text[done : found[0][0]], (index, found[0][1])]
        done = found[0][0] + size
    frames.texts[edges] = [*pieces, text[done:]], bool(edit.guesses)
