"""The words and tokens of a realised sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from treespeak.trees.tree import Node


@dataclass(frozen=True, slots=True)
class Word:
    """A word of a realised sentence.

    Attributes:
        head: The number of its head among the sentence's words, from 1; 0 for the root.
        node: The input node that it realises, or None if it was added.
        features: Those of its node, or for a built or edited tree those that its form has.
    """

    form: str
    lemma: str
    upos: str
    relation: str
    head: int
    node: Node | None
    features: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Token:
    """A written token: one word, or a contraction of several."""

    text: str
    words: tuple[Word, ...]
    space_after: bool
