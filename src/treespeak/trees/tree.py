"""The tree type that every reader fills and the realiser takes."""

from __future__ import annotations

import graphlib
import importlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from treespeak.errors import TreespeakError

if TYPE_CHECKING:
    from treespeak.trees.parse import Parse

MAX_WORDS = 1000
KINDS = ("task", "built", "parsed")
_PICKLE_DEPTH = 32

DEEP_RELATIONS = frozenset(
    {"A1", "A2", "A3", "A4", "A5", "A6", "AM", "LIST", "NAME", "DEP", "ROOT"}
    | {"A1INV", "A2INV", "A3INV", "AMINV"}
    | {"PARATAXIS", "ADDRESSEE", "GOESWITH", "AUX", "REPARANDUM"}
)


@dataclass(slots=True, eq=False)
class Node:
    """A lemma with its features and its dependents, which are in no order.

    >>> cat = Node("cat", "NOUN", "nsubj", {"Number": "Plur"})
    >>> sleep = Node("sleep", "VERB", "root", {"Tense": "Past"}, [cat])
    >>> [node.lemma for node in sleep.walk()]
    ['sleep', 'cat']

    Attributes:
        relation: The label of the edge from this node's head.
        lin: Order relative to the head (0) and to the siblings that have one.
        id: The node's row in the file that it was read from, or 0.
        pins: Choices taken away from the model, by name: `preposition`, `conjunction`, `modal`
            and `form` hold text; `voice` is `active` or `passive`; `position` is `before`,
            `after`, `first` or `last` among the head's dependents, or a number, and numbered
            nodes come out in that order.
        extra_heads: In a graph, the (head, relation) of each edge beyond the tree's own.
        options: What was asked of this node beyond features and pins, such as `negated`.
        parse: The sentence that the node was read from for editing, in which its word is `id`.
    """

    lemma: str
    upos: str = "_"
    relation: str = "dep"
    features: dict[str, str] = field(default_factory=dict)
    dependents: list[Node] = field(default_factory=list)
    xpos: str = "_"
    lin: int | None = None
    id: int = 0
    pins: dict[str, str | int] = field(default_factory=dict)
    extra_heads: tuple[tuple[Node, str], ...] = field(default=(), repr=False)
    options: dict[str, str | bool] = field(default_factory=dict)
    parse: Parse | None = field(default=None, repr=False)

    def walk(self) -> Iterator[Node]:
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
        below: dict[Node, list[Node]] = {}
        stack = [self]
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
        members = self.dependents or [self]
        return 2 * sum(node.relation in DEEP_RELATIONS for node in members) > len(members)

    def copy(self) -> Node:
        """A copy of this subtree that shares nothing with it."""
        originals, copies = [self], [Node(*_FIELDS(self))]
        for count, node in enumerate(copies):
            if count == MAX_WORDS:
                self._check_acyclic()
            node.features, node.pins = dict(node.features), dict(node.pins)
            node.options, below = dict(node.options), node.dependents
            node.dependents = [Node(*_FIELDS(each)) for each in below] if below else []
            originals += below
            copies += node.dependents
        if graph := [node for node in copies if node.extra_heads]:
            twins = dict(zip(originals, copies, strict=True))
            for node in graph:
                node.extra_heads = tuple((twins[h], r) for h, r in node.extra_heads if h in twins)
        return copies[0]

    def __getstate__(self) -> tuple[list[Node], dict[str, Any]]:
        # Pickle recurses, but not into what it has seen. So nodes far below go first, from the
        # bottom up, and a tree of any depth stays within the recursion limit.
        far: list[Node] = []
        level = [self]
        for depth in range(1, MAX_WORDS + 1):
            level = list(dict.fromkeys(each for node in level for each in node.dependents))
            if not level:
                break
            if depth % _PICKLE_DEPTH == 0:
                far += level
        return far[::-1], {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: tuple[object, dict[str, Any]]) -> None:
        Node.__init__(self, "")  # an older release's pickle lacks the newer fields
        for name, value in state[1].items():
            setattr(self, name, value)

    def find(
        self, lemma: str | None = None, *, relation: str | None = None, upos: str | None = None
    ) -> Node:
        """The nearest node at or below this one that matches. It is an error if none does.

        >>> Node("sleep", "VERB", "ROOT", {}, [Node("cat", "NOUN", "A1")]).find(relation="A1").lemma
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
        from treespeak.trees.labels import check

        for name, value in given.items():
            check(value, {getattr(node, name) for node in nodes}, f"the {name} of any node here")
        raise TreespeakError(f"no node has {' and '.join(f'{k} {v!r}' for k, v in given.items())}")

    def set(self, **options: Any) -> Node:
        """Change this node of a deep tree, and return it. An option of None removes.

        Whatever the change makes stale goes too, such as a pinned form.

        >>> Node("leave", "VERB", "ROOT", {"Tense": "Pres"}, pins={"form": "leaves"}).set(
        ...     tense="Past"
        ... ).pins
        {}

        Options:
            Features: `tense`, `aspect`, `mood`, `number`, `definite`, `degree`, `person`,
                `gender`, `case` and `clause_type`, or any others in a dictionary, `features`.
            Nodes: `subject`, `object`, `recipient`, `complement`, `owner` and `apposition`.
            Pins: `preposition`, `conjunction`, `modal`, `voice`, `form` and `position`.
            True or false: `negated`, `question`, `reflexive`, `restrictive`, `quoted`, `tag`,
                `contractions` and `serial_comma`.
            Others: `determiner`, `count`, `lemma`, `relation`, `wording` and `set_off`.
        """
        from treespeak.grammar.edits import edit

        edit(self, options)
        return self

    def add(self, *modifiers: Node) -> Node:
        """Put a copy of each modifier under this node of a deep tree, and return this node."""
        from treespeak.grammar.edits import attach

        for modifier in modifiers:
            attach(self, modifier)
        return self

    def drop(self, *targets: Node | str) -> Node:
        """Remove subtrees, each given by its top node or its lemma, and return this node."""
        from treespeak.grammar.edits import drop

        drop(self, [self.find(each) if isinstance(each, str) else each for each in targets])
        return self


# Several times as fast as `dataclasses.replace`, and the builder copies much.
_FIELDS = attrgetter(*(each.name for each in fields(Node)))


@dataclass(slots=True, eq=False)
class Tree:
    """The input for one sentence.

    Attributes:
        id: The sentence's identifier in its file.
        track: `shallow`, `deep`, `sr11-shallow` or `sr11-deep`; None to go by the relations.
        release: The UD annotation that the tree follows, `2.3` or `later`, if known.
        kind: `task` goes to a model, `built` to a grammar, and `parsed` is an edit of a sentence.
            By default it is what made the root: a file's row, the builder or a parse.
    """

    root: Node
    id: str | None = None
    track: str | None = None
    release: str | None = None
    kind: str = ""

    def __post_init__(self) -> None:
        self.kind = self.kind or self.usual_kind()

    def __setstate__(self, state: tuple[object, dict[str, Any]]) -> None:
        Tree.__init__(self, **state[1])  # an older release's pickle has no kind

    def usual_kind(self) -> str:
        """The kind that this tree has unless it is given another."""
        root = self.root
        if root.parse:
            return "parsed"
        if root.id or self.release or self.track not in (None, "deep"):
            return "task"
        if self.track:
            return "built" if any(node.options for node in root.walk()) else "task"
        return "built" if root.has_deep_relations() else "task"

    def walk(self) -> Iterator[Node]:
        """Every node, each head before its dependents."""
        return self.root.walk()

    def copy(self) -> Tree:
        """A copy that shares nothing with this tree."""
        return replace(self, root=self.root.copy())

    def find(
        self, lemma: str | None = None, *, relation: str | None = None, upos: str | None = None
    ) -> Node:
        """The matching node that is nearest the root."""
        return self.root.find(lemma, relation=relation, upos=upos)

    def set(self, **options: Any) -> Tree:
        """Change the sentence, with all its main clauses, and return this tree.

        The options are those of `Node.set`, which changes one clause or phrase.
        """
        from treespeak.grammar.edits import edit

        edit(self.root, options, whole=True)
        return self

    def swap_gender(self, names: Mapping[str, str] | None = None) -> Tree:
        """Make each man a woman and each woman a man, with all that agrees, and return this tree.

        Args:
            names: The name to put for each name. Any other is left alone.
        """
        from treespeak.grammar.edits import swap_gender

        swap_gender(self.root, names or {})
        return self

    def built(self) -> Tree:
        """This parsed tree as a plain built one, which says the same text."""
        if self.kind == "task":
            raise TreespeakError("a task's tree has no sentence; only a parsed one can be `built`")
        return importlib.import_module("treespeak.editing.realising").plain_tree(self)

    def add(self, *modifiers: Node) -> Tree:
        """Put a copy of each modifier under the root, and return this tree."""
        self.root.add(*modifiers)
        return self

    def drop(self, *targets: Node | str) -> Tree:
        """Remove subtrees, each given by its top node or its lemma, and return this tree."""
        self.root.drop(*targets)
        return self
