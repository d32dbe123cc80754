"""A sentence with slots. Filling it is an edit of its parse, so it has no grammar of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from treespeak.editing.replacing import is_determiner
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json, tree_to_json
from treespeak.languages import resources_for
from treespeak.trees import labels
from treespeak.trees.text import compose
from treespeak.trees.tree import Node, Tree
from treespeak.writing.slots import Place, find_places, node_for, unmarked

VERSION = 1


class Template:
    """Get one from `template`. Calling it with a value for each slot gives a tree."""

    def __init__(self, text: str, tree: Tree) -> None:
        parse = tree.root.parse
        if parse is None or (resources := resources_for(parse.language)) is None:
            raise TreespeakError("a template needs a parsed sentence in a language with a grammar")
        self.text, self.language, self._tree = text, parse.language, tree
        self._parse, self._places = parse, list(find_places(text, tree, parse))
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
            value = values[place.slot]
            if isinstance(value, str) and value == place.example:
                continue
            try:
                node = node_for(value, place.kind, self.language, self._and)
            except TreespeakError as error:
                raise TreespeakError(f"slot {place.slot!r}: {error.cause}") from None
            if node is None:
                gone.append(nodes[place.head])
            else:
                self._put(node, nodes[place.head], place)
        return tree.drop(*gone) if gone else tree

    def with_only(self, slot: str, value: object) -> Tree:
        """The tree with one slot filled, and the examples in the others."""
        return self(**self.slots | {slot: value})

    def _put(self, node: Node, head: Node, place: Place) -> None:
        """The example's words go, but a common noun, or a list of them, keeps the determiner."""
        if len(place.inside) > 1:
            common = "NOUN" in [node.upos, *(e.upos for e in node.dependents if e.lin == 1)]
            head.dependents = [
                each
                for each in head.dependents
                if each.id not in place.inside or (common and is_determiner(each))
            ]
            tags = (self._parse.sentence.words[each - 1].upos for each in place.inside)
            if not common and "DET" in tags:
                head.features.pop("Definite", None)
        elif place.kind.name == "name" and node.upos == "PROPN" and head.upos == "NOUN":
            kept = {k: v for k, v in head.features.items() if k == "Definite"}  # the {team:Oilers}
            node.features = kept | node.features
        node.relation, node.options["instead"] = "DEP", True
        head.dependents.append(node)

    def to_json(self) -> dict[str, Any]:
        """What `template_from_json` takes."""
        return {"template": VERSION, "text": self.text, "tree": tree_to_json(self._tree)}


def template(text: str, language: str = "en", *, parse: Any = None) -> Template:
    """From a sentence with slots, such as `{city:Paris}`, and perhaps your own `parse` of it."""
    from treespeak.parsing import documents
    from treespeak.writing.trials import try_slot

    text = compose(labels.check_text(text, "the template")).strip()
    read = documents.parse if parse is None else documents.read_parses
    trees = list(read(unmarked(text)[0] if parse is None else parse, language))
    if len(trees) != 1:
        raise TreespeakError(f"a template is one sentence, and this is {len(trees)}")
    made = Template(text, trees[0])
    for place in made._places:
        with blaming(f"slot {place.slot!r} cannot be read"):
            try_slot(place, trees[0], made._parse, made.with_only)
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
