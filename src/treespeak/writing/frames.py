"""A filled template, said from the text of an earlier filling that differed only in its words.

That text, with a hole for each new noun, name and value, is a frame. It serves again if the tree
has the same shape, each word is of the same kind, and each form has the same edges.
"""

import functools
import re
from collections.abc import Hashable
from typing import Any

from treespeak.editing.marks import New
from treespeak.editing.realising import realise_parsed
from treespeak.editing.result import Edited
from treespeak.errors import TreespeakError
from treespeak.grammar.reading import read
from treespeak.grammar.rules import Slot, Terminal
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import part_of
from treespeak.trees.tree import Node, Tree

_KEPT, _FRAMES = 4096, 64  # words and shapes of tree; frames for each shape
_WORD, _DIGITS = re.compile(r"\w+"), re.compile(r"\d+")
_Pairs = tuple[tuple[str, Any], ...]
_Speaker = tuple[str, UserLexicon]


def say_filled(tree: Tree, language: str, lexicon: UserLexicon) -> Edited:
    """What `realise_parsed` gives. All but the text comes from that, when it is asked for."""
    afresh = functools.partial(realise_parsed, tree, language, lexicon)
    speaker, words = (language, lexicon), dict[Node, _Word]()
    try:
        cells, frames = _memory(speaker, _shape(tree.root, "", words, speaker))
        said = [word.say(*cell) for word, cell in zip(words.values(), cells, strict=False)]
    except TreespeakError:
        return afresh()
    forms, edges = [form for form, _ in said], tuple([edge for _, edge in said])
    if frame := frames.get(edges):
        capitalised = [each[:1].upper() + each[1:] for each in forms]
        return Edited(tree, frame.format(*forms, *capitalised), lambda: afresh().edit())
    result = afresh()
    edit = result.edit()
    new = [e.word for token in edit.tokens for e in token.pieces if isinstance(e, New)]
    by_node = {edit.sources.get(each.node): each for each in new if each.node}
    if words.keys() <= by_node.keys() and len(frames) < _FRAMES and not result.guesses:
        heads = [by_node[each] for each in words]
        if len(cells) < len(heads):
            cells[:] = [(e.features.get("Case", ""), e.features.get("Number", "")) for e in heads]
        elif all(head.form in form for head, form in zip(heads, forms, strict=True)):
            frames[edges] = _frame(result.text, forms)
    return result


@functools.lru_cache(_KEPT)
def _memory(speaker: _Speaker, shape: Hashable) -> tuple[list[tuple[str, str]], dict[Any, str]]:
    """The case and number in which each word is said, and a frame for each set of their edges."""
    return [], {}


def _shape(node: Node, above: str, words: "dict[Node, _Word]", speaker: _Speaker) -> Hashable:
    """All of a tree, but with its kind for each new word that has one. Those go into `words`."""
    features, options, below = (*node.features.items(),), (*node.options.items(),), node.dependents
    identity: Hashable = node.lemma, options
    new = not node.parse and node.relation != "NAME" and node.lemma != above
    nominal = node.upos in ("NOUN", "PROPN") or "value" in node.options
    if new and nominal and "form" not in node.pins:
        parts = tuple([(each.lemma, each.lin) for each in below if each.relation == "NAME"])
        unmarked = tuple([pair for pair in options if pair[0] != "markup"])
        word = _word(speaker, node.lemma, node.upos, features, unmarked, parts)
        if word.kind:
            identity, words[node] = word.kind, word
            below = [each for each in below if each.relation != "NAME"]
    own = identity, node.upos, node.parse, node.id, node.relation, node.lin, features
    return *own, *node.pins.items(), *[_shape(each, node.lemma, words, speaker) for each in below]


def _frame(text: str, forms: list[str]) -> str:
    """A format string of the forms, then the forms capitalised; or "" unless each is said once."""
    frame = text.replace("{", "{{").replace("}", "}}")
    for at, form in enumerate(forms):
        pattern = rf"(?<![\w{{])(?i:{re.escape(form[0])}){re.escape(form[1:])}(?!\w)"
        if len(found := re.findall(pattern, frame)) != 1:
            return ""
        frame = re.sub(pattern, f"{{{at if found[0] == form else at + len(forms)}}}", frame)
    return frame


@functools.lru_cache(_KEPT)
def _word(
    speaker: _Speaker, lemma: str, upos: str, features: _Pairs, options: _Pairs, parts: _Pairs
) -> "_Word":
    below = [Node(text, upos, "NAME", lin=lin) for text, lin in parts]
    return _Word(Node(lemma, upos, "A1", dict(features), below, options=dict(options)), *speaker)


class _Word:
    """A noun, name or value alone. `kind` is what a grammar sees of it, or "" if that is all."""

    def __init__(self, node: Node, language: str, lexicon: UserLexicon) -> None:
        self.node, self.language = node, language
        self.grammar = part_of(language, "grammar", "GRAMMAR")(lexicon)
        self.phrase = read(node, self.grammar)
        self.cased = "case" in self.grammar.options["noun"]
        self.forms: dict[tuple[str, str], tuple[str, Hashable]] = {}
        seen = self._of_entry() if self.phrase.value in ("", "verbatim") else self._of_value()
        options = [pair for pair in node.options.items() if pair[0] != "start"]
        agreement = self.grammar.agreement(self.phrase)
        self.kind = repr((agreement, seen, options, "start" in node.options)) if seen else ""

    def _of_entry(self) -> object:
        """Its gender and flags, and the lists that it or any of its words is in."""
        entry, text = self.grammar.entry_of(self.phrase), self.phrase.lemma.lower()
        lists = [_lists(self.language).get(e, ()) for e in (text, *re.split("[ '’-]", text))]
        if any(None in each for each in lists):
            return None
        return entry.gender, entry.guessed, entry.unsure, sorted(entry.flags), lists

    def _of_value(self) -> object:
        """What can decide a preposition, a plural or a case. Values with words are not known."""
        if self.node.upos != "NUM" or self.node.options.keys() & {"words", "style"}:
            return None
        size, text = abs(int(self.grammar.amount(self.phrase) or 0)), self.phrase.lemma
        ending = self.cased and (min(size % 10, 5), size % 100 // 10 == 1)
        figure = min(size, 2), size >= 10**6, "." in text, text.startswith("-"), ending
        return self.grammar.grain(self.phrase), figure

    def say(self, case: str, number: str) -> tuple[str, Hashable]:
        """Its form, and its edges: all that its neighbours can hear or see of that."""
        if (case, number) not in self.forms:
            grammar, phrase = self.grammar, self.phrase
            if phrase.kind == "name" and not self.cased:
                word = Terminal(phrase.lemma, phrase.lemma, "PROPN", entry=grammar.entry_of(phrase))
            else:
                phrase = read(self.node.copy().set(number=number or None), grammar)
                word = grammar.nominal(phrase, Slot("subject", phrase, case)).head
            listening = part_of(self.language, "", "WORDS")["edits"].get("listening", "").split()
            before = [Terminal(a, a, upos) for a, upos in (each.split("/") for each in listening)]
            heard, form = [grammar.sandhi([each, word])[0].form for each in before], word.form
            marks = (_WORD if grammar.amount(phrase) is None else _DIGITS).sub("0", form)
            letters = form[0].isupper(), form[1:] == form[1:].lower(), form[-1] in "sxzß"
            self.forms[case, number] = form, (*heard, marks, letters, form == phrase.lemma)
        return self.forms[case, number]


@functools.cache
def _lists(language: str) -> dict[str, list[str | None]]:
    """The lists of `words.toml` that each word is in. None is for a row that is the word's own."""
    found: dict[str, list[str | None]] = {}
    tables: list[tuple[str | None, object]] = [("", part_of(language, "", "WORDS").whole)]
    for name, table in tables:
        if isinstance(table, dict):
            tables += [(None, " ".join(table)), *((f"{name}.{k}", v) for k, v in table.items())]
        elif isinstance(table, str):
            rows = "," in table or "=" in table
            for word in table.lower().replace(",", " ").split():
                found.setdefault(word.replace("_", " "), []).append(None if rows else name)
    return found
