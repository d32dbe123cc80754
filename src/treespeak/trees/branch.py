"""What a node holds, and the ways to read it. `Node` adds the ways to change it."""

import graphlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Self, TypeVar

from treespeak.errors import TreespeakError
from treespeak.trees.labels import DEEP_RELATIONS, check
from treespeak.trees.parse import Parse

MAX_WORDS = 1000
_PICKLE_DEPTH = 32


@dataclass(slots=True, eq=False)
class Branch:
    lemma: str
    upos: str = "_"
    relation: str = "dep"
    features: dict[str, str] = field(default_factory=dict)
    dependents: list[Self] = field(default_factory=list)
    xpos: str = "_"
    lin: int | None = None
    id: int = 0
    pins: dict[str, str | int] = field(default_factory=dict)
    extra_heads: tuple[tuple[Self, str], ...] = field(default=(), repr=False)
    options: dict[str, str | bool] = field(default_factory=dict)
    parse: Parse | None = field(default=None, repr=False)

    def walk(self) -> Iterator[Self]:
        """This node and all below it, each head before its dependents."""
        stack, count = [self], 0
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.dependents))
            if (count := count + 1) == MAX_WORDS:
                self._check_acyclic()

    def _check_acyclic(self) -> None:
        """Walks call this once they have gone on for suspiciously long."""
        below: dict[Branch, Sequence[Branch]] = {}
        stack: list[Branch] = [self]
        while stack:
            if (node := stack.pop()) not in below:
                below[node] = node.dependents
                stack += node.dependents
        try:
            graphlib.TopologicalSorter(below).prepare()
        except graphlib.CycleError as error:
            cause = "is its own descendant: the tree has a cycle"
            raise TreespeakError(f"{error.args[1][0].lemma!r} {cause}") from None

    def has_deep_relations(self) -> bool:
        """Whether most of this root's dependents have a deep relation."""
        members: Sequence[Branch] = self.dependents or [self]
        return 2 * sum(node.relation in DEEP_RELATIONS for node in members) > len(members)

    def copy(self) -> Self:
        """A copy of this subtree that shares nothing with it."""
        originals, copies = [self], [type(self)(*_FIELDS(self))]
        for count, node in enumerate(copies):
            if count == MAX_WORDS:
                self._check_acyclic()
            node.features, node.pins = dict(node.features), dict(node.pins)
            node.options, below = dict(node.options), node.dependents
            node.dependents = [type(self)(*_FIELDS(each)) for each in below] if below else []
            originals += below
            copies += node.dependents
        if graph := [node for node in copies if node.extra_heads]:
            twins = dict(zip(originals, copies, strict=True))
            for node in graph:
                node.extra_heads = tuple((twins[h], r) for h, r in node.extra_heads if h in twins)
        return copies[0]

    def __getstate__(self) -> tuple[list[Self], dict[str, Any]]:
        # Pickle recurses, but not into what it has seen. So nodes far below go first, from the
        # bottom up, and a tree of any depth stays within the recursion limit.
        far: list[Self] = []
        level = [self]
        for depth in range(1, MAX_WORDS + 1):
            level = list(dict.fromkeys(each for node in level for each in node.dependents))
            if not level:
                break
            if depth % _PICKLE_DEPTH == 0:
                far += level
        return far[::-1], {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: tuple[object, dict[str, Any]]) -> None:
        Branch.__init__(self, "")  # an older release's pickle lacks the newer fields
        for name, value in state[1].items():
            setattr(self, name, value)

    def find(
        self, lemma: str | None = None, *, relation: str | None = None, upos: str | None = None
    ) -> Self:
        """The nearest node at or below this one that matches. It is an error if none does.

        >>> cat = Branch("cat", "NOUN", "A1")
        >>> Branch("sleep", "VERB", "ROOT", {}, [cat]).find(relation="A1").lemma
        'cat'
        """
        wanted = {"lemma": lemma, "relation": relation, "upos": upos}
        given = {name: value for name, value in wanted.items() if value is not None}
        nodes = [self]
        for count, node in enumerate(nodes):
            if count == MAX_WORDS:
                self._check_acyclic()
            if all(getattr(node, name) == value for name, value in given.items()):
                return node
            nodes += node.dependents
        for name, value in given.items():
            check(value, {getattr(node, name) for node in nodes}, f"the {name} of any node here")
        raise TreespeakError(f"no node has {' and '.join(f'{k} {v!r}' for k, v in given.items())}")


# Several times as fast as `dataclasses.replace`, and the builder copies much.
_FIELDS = attrgetter(*(each.name for each in fields(Branch)))
N = TypeVar("N", bound=Branch)
