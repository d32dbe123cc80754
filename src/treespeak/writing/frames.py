"""A filled template, said from the text of an earlier filling that differed only in its words.

A grammar sees a noun, a name or a value through its agreement, its entry, the tables that list it,
and the edges of its form. Where all that is the same, so is the rest of the sentence.
"""

import functools
import re
from collections.abc import Hashable
from typing import Any

from treespeak.editing.marks import New
from treespeak.editing.realising import realise_parsed
from treespeak.editing.result import Edited
from treespeak.errors import TreespeakError
from treespeak.grammar.phrases import Slot
from treespeak.grammar.reading import read
from treespeak.grammar.terminals import Terminal
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import part_of
from treespeak.trees.tree import Node, Tree

_KEPT, _FRAMES = 4096, 64  # words and shapes of tree; frames for each shape
_WORD, _DIGITS = re.compile(r"\w+"), re.compile(r"\d+")


@functools.lru_cache(_KEPT)
class _Word:
    """A node alone. `kind` is what the rest can see of it, or None if that may be its lemma."""

    def __init__(self, language: str, lexicon: UserLexicon, lemma: str, upos: str, *rest: Any):
        parts = [Node(text, upos, "NAME", lin=lin) for text, lin in rest[2]]
        self.node = node = Node(lemma, upos, "A1", dict(rest[0]), parts, options=dict(rest[1]))
        self.grammar = grammar = part_of(language, "grammar", "GRAMMAR")(lexicon)
        self.phrase = phrase = read(node, grammar)
        self.language, self.forms = language, dict[Hashable, tuple[str, Hashable]]()
        self.cased, text = "case" in grammar.options["noun"], phrase.lemma.lower()
        if phrase.value not in ("", "verbatim"):
            size = abs(int(grammar.amount(phrase) or 0))
            ending = self.cased and (min(size % 10, 5), size % 100 // 10 == 1)
            figure = min(size, 2), size >= 10**6, "." in text, text[0] == "-", ending
            seen: object = (
                grammar.grain(phrase),
                figure,
                [each for each in rest[1] if each[0] != "start"],
            )
            fixed = upos == "NUM" and node.options.keys().isdisjoint(("words", "style"))
        else:
            entry, listed = grammar.entry_of(phrase), _listed(language)
            tables = [listed.get(each, "") for each in (text, *re.split("[ '’-]", text))]
            seen = (
                (entry.gender, entry.guessed, entry.unsure, *sorted(entry.flags)),
                tables,
                rest[1],
            )
            fixed = not any("," in each for each in tables)
        self.kind = repr((grammar.agreement(phrase), seen, len(rest[1]))) if fixed else None

    def say(self, case: str, number: str) -> tuple[str, Hashable]:
        """Its form, and all that its neighbours can hear or see of that."""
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


def say_filled(tree: Tree, language: str, lexicon: UserLexicon) -> Edited:
    """What `realise_parsed` gives. All but the text comes from that, when it is asked for."""
    plain, words = functools.partial(realise_parsed, tree, language, lexicon), dict[Node, Any]()
    try:
        asked, frames = _memory(language, lexicon, _shape(tree.root, "", words, language, lexicon))
        said = [word.say(*each) for word, each in zip(words.values(), asked, strict=False)]
    except TreespeakError:
        return plain()
    forms, edges = [each[0] for each in said], tuple([each[1] for each in said])
    if frame := frames.get(edges):
        capitals = [each[:1].upper() + each[1:] for each in forms]
        return Edited(tree, frame.format(*forms, *capitals), lambda: plain().edit())
    result = plain()
    edit = result.edit()
    new = [e.word for each in edit.tokens for e in each.pieces if isinstance(e, New)]
    own = {edit.sources.get(each.node): each for each in new if each.node}
    heads = [own[each] for each in words if each in own]
    if len(heads) == len(words) and len(frames) < _FRAMES and not result.guesses:
        asked[:] = [(e.features.get("Case", ""), e.features.get("Number", "")) for e in heads]
        if len(forms) == len(heads) and all(map(str.__contains__, forms, [e.form for e in heads])):
            frames[edges] = _frame(result.text, forms)
    return result


@functools.lru_cache(_KEPT)
def _memory(*shape: Hashable) -> tuple[list[tuple[str, str]], dict[Hashable, str]]:
    """The case and number in which each word is said, and a frame for each set of their edges."""
    return [], {}


def _shape(node: Node, above: str, words: dict[Node, Any], *speaker: Any) -> Hashable:
    """All of a tree, but with its kind for each word that has one. Those are put in `words`."""
    features, options, below = (*node.features.items(),), (*node.options.items(),), node.dependents
    name: Hashable = node.lemma, options
    new = not node.parse and node.lemma != above and "form" not in node.pins
    if (
        new
        and node.relation != "NAME"
        and (node.upos in ("NOUN", "PROPN") or "value" in node.options)
    ):
        parts = tuple([(e.lemma, e.lin) for e in below if e.relation == "NAME"])
        own = tuple([each for each in options if each[0] != "markup"])
        if (word := _Word(*speaker, node.lemma, node.upos, features, own, parts)).kind:
            name, words[node] = word.kind, word
            below = [each for each in below if each.relation != "NAME"]
    shapes = [_shape(each, node.lemma, words, *speaker) for each in below]
    return (
        name,
        node.upos,
        node.parse,
        node.id,
        node.relation,
        node.lin,
        features,
        *node.pins.items(),
        *shapes,
    )


def _frame(text: str, forms: list[str]) -> str:
    """The text with a hole for each form, or "" unless each is there just once."""
    frame = text.replace("{", "{{").replace("}", "}}")
    for at, form in enumerate(forms):
        pattern = rf"(?<![\w{{])(?i:{re.escape(form[0])}){re.escape(form[1:])}(?!\w)"
        if len(found := re.findall(pattern, frame)) != 1:
            return ""
        frame = re.sub(pattern, f"{{{at + len(forms) * (found[0] != form)}}}", frame)
    return frame


@functools.cache
def _listed(language: str) -> dict[str, str]:
    """The names of the lists that each word is in, with a comma if it has a row of its own."""
    found, tables = dict[str, str](), [("", part_of(language, "", "WORDS").whole)]
    for name, table in tables:
        if isinstance(table, dict):
            tables += [(",", " ".join(table)), *((f"{name}.{k}", v) for k, v in table.items())]
        elif isinstance(table, str):
            name = "," if "," in table or "=" in table else name
            for word in table.lower().replace(",", " ").split():
                found[word.replace("_", " ")] = found.get(word.replace("_", " "), "") + name
    return found
