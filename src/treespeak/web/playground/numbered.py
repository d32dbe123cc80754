"""Trees whose nodes all have ids, by which words and edits name them."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json, tree_to_json
from treespeak.trees import labels
from treespeak.trees.tracks import LEVELS, track_of
from treespeak.trees.tree import Node, Tree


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


def numbered_from_json(data: Any) -> Numbered:
    """Any JSON tree. One that `to_json` wrote has its ids again, and a file's own labels."""
    rows = data.get("nodes") if isinstance(data, dict) else None
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        return Numbered(tree_from_json(data))
    unchecked = [_file_labels(row) if data.get("track") in LEVELS else {} for row in rows]
    plain = [
        {key: value for key, value in row.items() if key not in own}
        for row, own in zip(rows, unchecked, strict=True)
    ]
    numbered = Numbered(tree_from_json(data | {"nodes": plain}))
    below = defaultdict(list)
    for place, row in enumerate(rows):
        below[row["head"] - 1].append(place)
    pairs = [(below[-1][0], numbered.tree.root)]
    for place, node in pairs:
        pairs += zip(below[place], node.dependents, strict=True)
        for name, value in unchecked[place].items():
            setattr(node, name, value)
        if rows[place].get("built"):
            numbered.built[node] = rows[place].get("id", 0)
    return numbered


def _file_labels(row: dict[str, Any]) -> dict[str, Any]:
    """JSON takes only known labels, and a table any. A node from a table must get to its repair."""
    if not row.get("id") or row.get("built"):
        return {}
    own: dict[str, Any] = {
        name: labels.check_text(row[name], f"the {name}")
        for name in ("upos", "relation")
        if name in row
    }
    features = row.get("features")
    if isinstance(features, dict) and all(isinstance(each, str) for each in features.values()):
        own["features"] = {
            labels.check_text(name, "a feature's name"): labels.check_text(value, "its value")
            for name, value in features.items()
        }
    return own
