"""The tree type that every reader fills and the realiser takes."""

from __future__ import annotations

import importlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.trees.branch import Branch
from treespeak.trees.edits import attach, drop, edit, swap_gender

KINDS = ("task", "built", "parsed")


@dataclass(slots=True, eq=False)
class Node(Branch):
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

    dependents: list[Node] = field(default_factory=list)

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
        edit(self, options)
        return self

    def add(self, *modifiers: Node) -> Node:
        """Put a copy of each modifier under this node of a deep tree, and return this node."""
        for modifier in modifiers:
            attach(self, modifier)
        return self

    def drop(self, *targets: Node | str) -> Node:
        """Remove subtrees, each given by its top node or its lemma, and return this node."""
        drop(self, [self.find(each) if isinstance(each, str) else each for each in targets])
        return self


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
        edit(self.root, options, whole=True)
        return self

    def swap_gender(self, names: Mapping[str, str] | None = None) -> Tree:
        """Make each man a woman and each woman a man, with all that agrees, and return this tree.

        Args:
            names: The name to put for each name. Any other is left alone.
        """
        swap_gender(self.root, names or {})
        return self

    def built(self) -> Tree:
        """This parsed tree as a plain built one, which says the same text."""
        if self.kind == "task":
            raise TreespeakError("a task's tree has no sentence; only a parsed one can be `built`")
        # It needs a grammar, which is made of trees, so is looked up only now.
        return importlib.import_module("treespeak.editing.realising").plain_tree(self)

    def add(self, *modifiers: Node) -> Tree:
        """Put a copy of each modifier under the root, and return this tree."""
        self.root.add(*modifiers)
        return self

    def drop(self, *targets: Node | str) -> Tree:
        """Remove subtrees, each given by its top node or its lemma, and return this tree."""
        self.root.drop(*targets)
        return self
