"""A request's trees: read within the limits, with an id by which words and edits name each node."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count, islice, starmap
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import parse_table
from treespeak.formats.jsontree import read_json, tree_from_json, tree_to_json
from treespeak.inputs import Record, parse_record, text_records
from treespeak.parsing.documents import parse
from treespeak.parsing.editable import editable
from treespeak.parsing.mending import mended_sentence
from treespeak.trees.tracks import track_of
from treespeak.trees.tree import Node, Tree

LIMITS = {
    "bytes": 1 << 19,
    "sentences": 50,
    "words": 2000,
    "sentence_words": 200,
    "nbest": 20,
    "letters": 10_000,
}
TEXT = "text"  # stands for a file's name in errors
_MOST_OBJECTS = 200
_ADVICE = "which is the limit here; the command line takes more"


@dataclass(slots=True)
class Numbered:
    """
    Attributes:
        built: The ids of built nodes, which `Node.id` cannot hold: the grammar takes a node that
            has one for a row of a task file.
        line: Where the tree starts in the request's text.
        lines: Its lines there.
    """

    tree: Tree
    built: dict[Node, int] = field(default_factory=dict)
    line: int | None = None
    lines: list[str] = field(default_factory=list)

    @property
    def kind(self) -> str:
        """`parsed`, `built`, or the track of a tree that goes to a model."""
        return track_of(self.tree) if self.tree.kind == "task" else self.tree.kind

    def id_of(self, node: Node) -> int:
        return self.built.get(node, node.id)

    def find(self, id_: int) -> Node:
        node = next((each for each in self.tree.walk() if self.id_of(each) == id_), None)
        if node is None:
            raise TreespeakError("the tree has no node with that id")
        return node

    def heads(self) -> dict[Node, Node]:
        return {each: node for node in self.tree.walk() for each in node.dependents}

    def number(self) -> None:
        """Give an id to each node that lacks one: not a parsed word's, nor one just freed."""
        root, seen = self.tree.root, {0}
        of_file = self.tree.kind == "task" and not (self.kind == "deep" and root.id)
        taken = [*self.built.values(), *(each.id for each in root.walk())]
        free = count(max([*taken, *(root.parse.nodes if root.parse else ())]) + 1)
        for node in root.walk():
            if self.id_of(node) in seen and not node.parse:
                if node.id or of_file:
                    node.id = next(free)
                else:
                    self.built[node] = next(free)
            seen.add(self.id_of(node))

    def to_json(self) -> dict[str, Any]:
        data = tree_to_json(replace(self.tree, track=track_of(self.tree)))
        for node, row in zip(self.tree.walk(), data["nodes"], strict=True):
            if node in self.built:
                row |= {"id": self.built[node], "built": True}
                data["version"] = max(data["version"], 2)
        return data


def from_text(text: str, language: str, lift: bool) -> list[Numbered]:
    """The trees in text of any input format. With `lift`, CoNLL-U gives parsed trees."""
    return _admit(_parse(each, language, lift) for each in text_records(text, TEXT))


def from_sentences(text: str, language: str) -> list[Numbered]:
    """The trees that the language's parser finds in plain text."""
    if not text.strip():
        raise TreespeakError("there is no sentence; type one")
    if len(text) > LIMITS["letters"]:
        raise TreespeakError(f"there are more than {LIMITS['letters']:,} letters, {_ADVICE}")
    return _admit(map(Numbered, parse(text, language)))


def from_objects(objects: Iterable[object]) -> list[Numbered]:
    """The trees in JSON objects."""
    return _admit(starmap(_from_json, enumerate(objects, 1)))


def _from_json(number: int, data: Any) -> Numbered:
    """One that `to_json` wrote has its ids again, and a table's labels, which may need repair."""
    try:
        tree, nodes = read_json(data, from_table=True)
    except TreespeakError as error:
        raise TreespeakError(f"tree {number}: {error.cause}") from None
    rows = zip(nodes, data.get("nodes", ()), strict=True)
    return Numbered(tree, {node: row.get("id", 0) for node, row in rows if row.get("built")})


def _parse(record: Record, language: str, lift: bool) -> Numbered:
    block = record.block
    try:
        if lift and record.format == "conllu":
            tree = editable(mended_sentence(parse_table(block), language), language)
        else:
            tree = parse_record(record, language)
    except TreespeakError as error:
        if record.format != "jsonl" or error.cause.startswith("this is not JSON"):
            raise
        raise block.error(error.cause, offset_in_json(block.lines[0], error.cause)) from None
    return Numbered(tree, line=block.first_line, lines=block.lines)


def _admit(found: Iterable[Numbered]) -> list[Numbered]:
    """Hold trees to the limits, and give each a track and ids."""
    trees: list[Numbered] = []
    words = 0
    for number, each in enumerate(found, 1):
        size = sum(1 for _ in each.tree.walk())
        words += size
        for amount, limit, cause in (
            (number, "sentences", "there are more than {:,} sentences"),
            (size, "sentence_words", f"sentence {number} has more than {{:,}} words"),
            (words, "words", "there are more than {:,} words in all"),
        ):
            if amount > LIMITS[limit]:
                raise TreespeakError(f"{cause.format(LIMITS[limit])}, {_ADVICE}", TEXT, each.line)
        each.number()
        trees.append(each)
    if not trees:
        raise TreespeakError("there is no tree; give CoNLL-U, a task input or JSON")
    return trees


def offset_in_json(text: str, cause: str, say: Callable[[Tree], object] = id) -> int:
    """How many lines into a tree's JSON the thing stands that could not be read or said.

    It is in the innermost object that fails in the same way alone, at what the error names.
    """
    spans, start, end = [], 0, len(text)
    for brace in islice(re.finditer(r'\{(?=\s*["}])', text), _MOST_OBJECTS):
        with suppress(ValueError, RecursionError):
            data, stop = json.JSONDecoder().raw_decode(text, brace.start())
            spans.append((brace.start(), stop))
            try:
                say(tree_from_json(data))
            except TreespeakError as error:
                start, end = spans[-1] if error.cause == cause and stop <= end else (start, end)
    if place := re.match(r"node (\d+): ", cause):
        rows = [each.start() for each in re.finditer(r'\{(?=[^{}]*"(?:lemma|head)"\s*:)', text)]
        start = rows[int(place[1]) - 1] if int(place[1]) <= len(rows) else start
    fault = cause.partition(";")[0]
    names = [*reversed(re.findall("'([^']+)'", fault)), *re.findall(r"\w+", fault)]
    written = [re.compile(re.escape(json.dumps(each, ensure_ascii=False))) for each in names]
    found = [each.start() for name in written for each in name.finditer(text, start, end)]
    own = [at for at in found if not any(start < a < at < b for a, b in spans if not place)]
    return text.count("\n", 0, [*own, *found, start][0])
