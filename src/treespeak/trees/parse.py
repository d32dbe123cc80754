"""What the nodes of a parsed tree remember."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from treespeak.trees.sentence import Sentence


class AsRead(NamedTuple):
    """A node before any edit. `head` is the id of the node above it, or 0."""

    lemma: str
    head: int
    relation: str
    features: Mapping[str, str]
    pins: Mapping[str, str | int]


@dataclass(frozen=True, slots=True, eq=False)
class Parse:
    """A sentence with the tree that it was read as. Nothing changes it, so copies share it.

    Attributes:
        nodes: By id, which is that of the node's word. A subject that is not said has a higher one.
    """

    sentence: Sentence
    language: str
    nodes: Mapping[int, AsRead]
