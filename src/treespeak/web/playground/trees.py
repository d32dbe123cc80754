"""The trees in a request: reading them within the limits, and changing one."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import parse_table
from treespeak.formats.inputs import Record, parse_record, text_records
from treespeak.formats.jsontree import tree_from_json
from treespeak.formats.parsers.mending import mended_sentence
from treespeak.grammar import edits as edit
from treespeak.prepare.deep.faithful import faithful_alignment
from treespeak.trees import labels
from treespeak.trees.text import compose
from treespeak.trees.tracks import track_of
from treespeak.trees.tree import Node, Tree

LIMITS = {
    "bytes": 1 << 19,
    "sentences": 50,
    "words": 2000,
    "sentence_words": 200,
    "nbest": 20,
}
TEXT = "text"  # stands for a file's name in errors
_ADVICE = "which is the limit here; `treespeak realise` takes more"


def from_text(text: str, lift: str | None = None) -> list[Tree]:
    """The trees in text of any input format. CoNLL-U is lifted if `lift` names a language."""
    return _admit((_parse(each, lift), each.block.first_line) for each in text_records(text, TEXT))


def from_objects(objects: Iterable[object]) -> list[Tree]:
    """The trees in JSON objects."""

    def parsed() -> Iterator[tuple[Tree, None]]:
        for number, each in enumerate(objects, 1):
            try:
                yield tree_from_json(each), None
            except TreespeakError as error:
                raise TreespeakError(f"tree {number}: {error.cause}") from None

    return _admit(parsed())


def _parse(record: Record, lift: str | None) -> Tree:
    if lift is None or record.format != "conllu":
        return parse_record(record)
    return faithful_alignment(mended_sentence(parse_table(record.block)), lift, pins=True).tree


def _admit(found: Iterable[tuple[Tree, int | None]]) -> list[Tree]:
    """Hold trees, each with its line, to the limits, and give each a track and ids."""
    trees: list[Tree] = []
    words = 0
    for number, (tree, line) in enumerate(found, 1):
        size = sum(1 for _ in tree.walk())
        words += size
        for amount, limit, cause in (
            (number, "sentences", "there are more than {:,} sentences"),
            (size, "sentence_words", f"sentence {number} has more than {{:,}} words"),
            (words, "words", "there are more than {:,} words in all"),
        ):
            if amount > LIMITS[limit]:
                raise TreespeakError(f"{cause.format(LIMITS[limit])}, {_ADVICE}", TEXT, line)
        tree.track = track_of(tree)
        _number(tree)
        trees.append(tree)
    if not trees:
        raise TreespeakError("there is no tree; give CoNLL-U, a task input or JSON")
    return trees


def _number(tree: Tree) -> None:
    """Give an id to each node that lacks one of its own. Words and edits name nodes by id."""
    taken = {node.id for node in tree.walk()}
    free = (each for each in count(1) if each not in taken)
    seen = {0}
    for node in tree.walk():
        if node.id in seen:
            node.id = next(free)
        seen.add(node.id)


def change(tree: Tree, node_id: int, options: Mapping[str, Any], drop: bool) -> None:
    """Change or remove one node. In a deep tree, the consequences follow."""
    node = next((each for each in tree.walk() if each.id == node_id), None)
    if node is None:
        raise TreespeakError("the tree has no node with that id")
    options = {
        name: compose(value) if isinstance(value, str) else value for name, value in options.items()
    }
    before = (node.lemma, node.upos, dict(node.features))
    if "upos" in options:
        node.upos = labels.check_text(options.pop("upos"), "the upos")
    if options and tree.track == "deep":
        edit.change(node, options)
    else:
        _replace(node, options)
    # A tag such as NNS would contradict the new features. SR'11 trees have no other tag.
    if tree.track in ("shallow", "deep") and before != (node.lemma, node.upos, node.features):
        node.xpos = "_"
    if drop:
        tree.drop(node)
    _number(tree)


def _replace(node: Node, options: Mapping[str, Any]) -> None:
    """Set fields as they are given. Labels are checked with the whole tree, afterwards."""
    for name, value in options.items():
        labels.check(name, ("lemma", "upos", "relation", "features", "form", "position"), "a field")
        if name in ("lemma", "relation"):
            setattr(node, name, labels.check_text(value, f"the {name}"))
        elif name != "features":
            node.pins = _merged(node.pins, {name: value})
        elif isinstance(value, dict):
            node.features = _merged(node.features, value)
        else:
            raise TreespeakError('features must map names to values, as {"Number": "Plur"}')


def _merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in {**old, **new}.items() if value is not None}
