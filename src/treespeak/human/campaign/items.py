"""What a campaign is made of: its designs, datasets, systems, items and judgements."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

CATEGORIES = ("adequacy", "fluency", "clarity")

_LISTED = tomllib.loads(Path(__file__).with_name("designs.toml").read_text("utf-8"))
HUMAN = "HUMAN"

Kind = Literal["system", "repeat", "damaged", "reference"]
OUTPUTS = ("system", "repeat")  # the kinds that count towards a system's score


@dataclass(frozen=True)
class Design:
    """An experiment, with its default numbers of sentences and of items in a batch."""

    title: str
    form: Literal["slider", "preference", "post-editing", "rewriting"]
    statements: dict[str, str]
    instructions: list[str]
    sample: int
    batch_size: int

    def briefing(self) -> dict[str, Any]:
        """What a rating page tells the rater."""
        ignore = [] if self.form == "rewriting" else [_LISTED["ignore"]]
        return {
            "title": self.title,
            "form": self.form,
            "statements": self.statements,
            "instructions": [*self.instructions, *ignore, _LISTED["final"]],
            "categories": {name: name.title() for name in CATEGORIES},
        }


DESIGNS = {name: Design(**each) for name, each in _LISTED["designs"].items()}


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
