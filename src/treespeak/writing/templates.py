"""A sentence with slots. Filling it is an edit of its parse, so it has no grammar of its own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, NamedTuple

from treespeak.editing.realising import realise_parsed
from treespeak.editing.replacing import is_determiner
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json, tree_to_json
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import resources_for
from treespeak.languages.reading import put
from treespeak.parsing.editable import first_reading
from treespeak.trees import labels
from treespeak.trees.parse import Parse
from treespeak.trees.sentence import Contraction, Word
from treespeak.trees.syntax import Syntax, kind
from treespeak.trees.text import compose
from treespeak.trees.tree import Node, Tree
from treespeak.writing.slots import kind_of, node_for, trials

VERSION = 1
_BRACES = re.compile(r"\{\{|\}\}|\{\s*([^\W\d]\w*)\s*:\s*([^{}]*[^{}\s])\s*\}|[{}]")


class _Place(NamedTuple):
    """One pair of braces. `head` and `inside` are the ids of its top node and of all its words."""

    slot: str
    example: str
    head: int
    inside: frozenset[int]
    kind: str


class Template:
    """Get one from `template`. Calling it with a value for each slot gives a tree."""

    def __init__(self, text: str, tree: Tree) -> None:
        parse = tree.root.parse
        if parse is None or (resources := resources_for(parse.language)) is None:
            raise TreespeakError("a template needs a parsed sentence in a language with a grammar")
        self.text, self.language, self._tree = text, parse.language, tree
        self._parse, self._places = parse, list(_places(text, tree, parse))
        self.slots = {each.slot: each.example for each in self._places}
        self._and = min(resources.edits["and"])

    def __call__(self, /, **values: object) -> Tree:
        if values.keys() != self.slots.keys():
            for name in values:
                labels.check(name, self.slots, "a slot of this template")
            missing = next(each for each in self.slots if each not in values)
            raise TreespeakError(f"slot {missing!r}: it was given no value")
        tree = Tree(self._tree.root.copy(), track="deep", kind="parsed")
        nodes, gone = {node.id: node for node in tree.walk()}, []
        for place in self._places:
            value, handle = values[place.slot], nodes[place.head]
            if isinstance(value, str) and value == place.example:
                continue
            try:
                node = node_for(value, place.kind, self._and)
            except TreespeakError as error:
                raise TreespeakError(f"slot {place.slot!r}: {error.cause}") from None
            if node is None:
                gone.append(handle)
                continue
            if len(place.inside) > 1:  # the example's words go, but a noun keeps its determiner
                common = "NOUN" in [node.upos, *(e.upos for e in node.dependents if e.lin == 1)]
                own = [each for each in handle.dependents if each.id in place.inside]
                own = [each for each in own if not (common and is_determiner(each))]
                handle.dependents = [each for each in handle.dependents if each not in own]
                tags = {self._parse.sentence.words[at - 1].upos for at in place.inside}
                put(handle, {"definite": None} if "DET" in tags and not common else {})
            node.relation, node.options["instead"] = "DEP", True
            handle.dependents.append(node)
        return tree.drop(*gone) if gone else tree

    def _try(self, place: _Place) -> None:
        """Fill a slot with its own word, and with words unlike it."""
        syntax, reading = first_reading(self._parse)
        own = reading and reading.phrases.get(syntax.place(place.head))
        if not (reading and own) or own.upos == "VERB":
            raise TreespeakError("the parse does not have it as a noun phrase or a modifier")
        features = {k: v for k, v in own.features.items() if k != "Definite"}
        options = {k: v for k, v in own.options.items() if k == "value"} | {"instead": True}
        tree, lexicon = self._tree.copy(), UserLexicon()
        handle = next(each for each in tree.walk() if each.id == place.head)
        handle.dependents.append(Node(own.lemma, own.upos, "DEP", features, options=options))
        said = realise_parsed(tree, self.language, lexicon).text
        if said.lower() != self._parse.sentence.natural().lower():
            raise TreespeakError(f"with its own words it gives {said!r}")
        # A word beside a noun that has its number probably agrees with it, whatever the parse says.
        (first, last, _), number = reading.spans.get(own, (0, 0, 0)), features.get("Number")
        beside = [e for e in syntax.words[first - 1 : first] if e.upos == "DET"]
        beside += [e for e in syntax.words[last + 1 : last + 2] if e.upos in ("ADJ", "VERB")]
        stale = {
            e.id for e in beside if e.features.get("Number") == number and place.kind == "noun"
        }
        stale -= {e.id for e in beside if "Person" in e.features or "Gender" not in e.features}
        for value in trials(place.kind, own, self.language):
            edited = realise_parsed(
                self(**self.slots | {place.slot: value}), self.language, lexicon
            )
            stale &= {e for each in edited.edit().tokens for e in each.pieces if isinstance(e, int)}
        if stale:
            raise TreespeakError(f"{syntax.words[min(stale)].form!r} may have to agree with it")

    def to_json(self) -> dict[str, Any]:
        """What `template_from_json` takes."""
        return {"template": VERSION, "text": self.text, "tree": tree_to_json(self._tree)}


def template(text: str, language: str = "en", *, parse: Any = None) -> Template:
    """From a sentence with slots, such as `{city:Paris}`, and perhaps your own `parse` of it."""
    from treespeak.parsing import documents

    text = compose(labels.check_text(text, "the template")).strip()
    read = documents.parse if parse is None else documents.read_parses
    trees = list(read(_unmarked(text)[0] if parse is None else parse, language))
    if len(trees) != 1:
        raise TreespeakError(f"a template is one sentence, and this is {len(trees)}")
    made = Template(text, trees[0])
    for place in made._places:
        with blaming(f"slot {place.slot!r} cannot be read"):
            made._try(place)
    return made


def template_from_json(obj: object) -> Template:
    """A saved template. It needs no parser."""
    if not isinstance(obj, dict) or obj.keys() != {"template", "text", "tree"}:
        raise TreespeakError("a saved template is an object with 'template', 'text' and 'tree'")
    if obj["template"] != VERSION:
        raise TreespeakError(f"this release reads templates of version {VERSION} only")
    return Template(labels.check_text(obj["text"], "the text"), tree_from_json(obj["tree"]))


@contextmanager
def blaming(what: str) -> Iterator[None]:
    try:
        yield
    except TreespeakError as error:
        cause = error.cause.removeprefix("this edit cannot be made: ")
        raise TreespeakError(f"{what}: {cause}") from None


def _letters(text: str) -> str:
    return "".join(text.split())


def _unmarked(text: str) -> tuple[str, list[tuple[str, str, int]]]:
    """The sentence; and each slot's name and example, with how many letters come before it."""
    sentence, marked, at = "", [], 0
    for found in _BRACES.finditer(text):
        if len(found[0]) == 1:
            raise TreespeakError("write a slot as {name:its words}, and a brace as {{ or }}")
        sentence += text[at : found.start()]
        marked += [(found[1], found[2], len(_letters(sentence)))] if found[1] else []
        sentence, at = sentence + (found[2] or found[0][0]), found.end()
    return sentence + text[at:], marked


def _places(text: str, tree: Tree, parse: Parse) -> Iterator[_Place]:
    (sentence, marked), tokens = _unmarked(text), list[Word | Contraction]()
    for token in parse.sentence.tokens():
        words = parse.sentence.words_of(token)
        tokens += words if "".join(each.form for each in words) == token.form else [token]
    forms = [_letters(each.form) for each in tokens]
    if "".join(forms) != _letters(sentence):
        raise TreespeakError(f"the parse is of another sentence: {parse.sentence.natural()!r}")
    starts = [0, *accumulate(map(len, forms))]
    syntax, nodes = first_reading(parse)[0], {node.id: node for node in tree.walk()}
    for slot, example, start in marked:
        end = start + len(_letters(example))
        own = [token for token, at in zip(tokens, starts, strict=False) if start <= at < end]
        inside = frozenset(word.id for token in own for word in parse.sentence.words_of(token))
        beside = {syntax.place(e.id) for e in parse.sentence.words if e.id not in inside}
        if not ({start, end} <= set(starts) and beside.isdisjoint(map(syntax.place, inside))):
            raise TreespeakError(f"slot {slot!r}: its braces must go around whole words")
        tops = [at for at in inside if at in nodes and parse.nodes[at].head not in inside]
        if len(tops) != 1 or not _is_phrase(syntax, tops[0], {*map(syntax.place, inside)}):
            raise TreespeakError(f"slot {slot!r}: the parse does not have {example!r} as a phrase")
        yield _Place(
            slot, example, tops[0], inside, kind_of(example, nodes[tops[0]], parse.language)
        )


def _is_phrase(syntax: Syntax, top: int, inside: set[int]) -> bool:
    """Whether these words are a head, the rest of its name, and some of its dependents whole."""
    head = syntax.words[syntax.place(top)]
    below = [e for e in syntax.below[head.id] if e.id in inside or kind(e) in ("flat", "fixed")]
    words = {head.id, *(word.id for each in below for word in syntax.walk(each))}
    clausal = any(kind(each) in ("cop", "aux", "nsubj") for each in below)
    return words == inside - syntax.marks and not clausal
