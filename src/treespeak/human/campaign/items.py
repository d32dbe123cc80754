"""What a campaign is made of: datasets, systems, the items that raters see, and their answers."""

from dataclasses import dataclass, field
from typing import Any, Literal

HUMAN = "HUMAN"

Kind = Literal["system", "repeat", "damaged", "reference"]
OUTPUTS = ("system", "repeat")  # the kinds that count towards a system's score


@dataclass
class System:
    """A system's output for each sentence, by the sentence's number from 1. "" is no output."""

    name: str
    track: str = ""
    outputs: dict[int, str] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)


@dataclass
class Dataset:
    """A test set. `documents` names each sentence's document, where that is known."""

    name: str
    language: str
    direction: str
    references: dict[int, str]
    systems: list[System]
    documents: dict[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Item:
    """One page for a rater. Only `shown` may be sent to a browser.

    Attributes:
        systems: Every system that wrote the text; or, in a preference item, one each for A and B.
        original: For a control, the position in its batch of the item that it checks.
    """

    sentence: int
    systems: tuple[str, ...]
    shown: dict[str, Any]
    kind: Kind = "system"
    original: int | None = None


@dataclass
class Batch:
    """Items in the order shown. Positions count from 1."""

    dataset: str
    design: str
    items: list[Item]


@dataclass(frozen=True)
class Judgement:
    """A rater's answer to an item.

    Attributes:
        pairs: For a preference, every system that wrote version A with every one that wrote B.
    """

    rater: str
    dataset: str
    design: str
    batch: int
    position: int
    item: Item
    answer: dict[str, Any]
    seconds: float | None = None
    time: str = ""
    pairs: tuple[tuple[str, str], ...] = ()
