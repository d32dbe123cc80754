"""The tree type that every reader fills and the realiser takes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

MAX_WORDS = 1000

DEEP_RELATIONS = frozenset(
    {"A1", "A2", "A3", "A4", "A5", "A6", "AM", "LIST", "NAME", "DEP", "ROOT"}
    | {"A1INV", "A2INV", "A3INV", "AMINV"}
    | {"PARATAXIS", "ADDRESSEE", "GOESWITH", "AUX", "REPARANDUM"}
)

# The mood that each English modal expresses. "Will" expresses a tense instead.
MODAL_MOODS = {"can": "Pot", "could": "Pot", "may": "Pot", "might": "Pot", "would": "Cnd"}
MODAL_MOODS |= {"must": "Nec", "shall": "Nec", "should": "Nec", "ought": "Nec"}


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

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each head before its dependents."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.dependents))


@dataclass(slots=True, eq=False)
class Tree:
    """The input for one sentence.

    Attributes:
        id: The sentence's identifier in its file.
        track: `shallow`, `deep`, `sr11-shallow` or `sr11-deep`; None to go by the relations.
        release: The UD annotation that the tree follows, `2.3` or `later`, if known.
    """

    root: Node
    id: str | None = None
    track: str | None = None
    release: str | None = None

    def walk(self) -> Iterator[Node]:
        """Every node, each head before its dependents."""
        return self.root.walk()
