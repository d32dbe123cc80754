"""The data and settings that make a model."""

import dataclasses
import difflib
import os
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from treespeak.errors import TreespeakError

TRACKS = ("shallow", "deep", "sr11-shallow", "sr11-deep")
Section = TypeVar("Section")


@dataclass(frozen=True)
class Data:
    """A file to train on or to score on. docs/training.md describes the fields."""

    path: str
    treebank: str = ""
    release: str = "later"
    weight: float = 1.0
    natural: bool = True
    anonymous: float = 0.25
    faithful: bool = False
    pins: float = 0.0
    part: str = "all"
    held_out: int = 0
    sentences: int = 0
    pipeline: str = ""
    backdate: bool = False
    old_examples: str = ""
    later_examples: str = ""
    shallow: str = ""
    references: str = ""
    credit: str = ""
    licence: str = ""

    @property
    def style(self) -> str:
        return f"{self.treebank}@{self.release}"


@dataclass(frozen=True)
class Shape:
    """The sizes of the networks."""

    width: int = 128
    layers: int = 4
    heads: int = 4
    embedding: int = 96
    symbols: int = 14_000
    dropout: float = 0.15
    blanking: float = 0.0


@dataclass(frozen=True)
class Schedule:
    epochs: float = 15.0
    batch_words: int = 2000
    rate: float = 0.007
    matrix_rate: float = 0.01
    decay: float = 0.05
    seed: int = 1
    evaluations: int = 4


@dataclass(frozen=True)
class Recipe:
    language: str
    track: str = "shallow"
    data: tuple[Data, ...] = ()
    dev: tuple[Data, ...] = ()
    dictionaries: tuple[str, ...] = ()
    forms: int = 24
    held_out: int = 5
    bonus: float = 0.3
    notes: str = ""
    network: Shape = field(default_factory=Shape)
    training: Schedule = field(default_factory=Schedule)

    def __post_init__(self) -> None:
        if self.track not in TRACKS:
            raise TreespeakError(f"the track is {self.track!r}, not one of {', '.join(TRACKS)}")
        if not re.fullmatch(r"[a-z]{2,3}", self.language):
            raise TreespeakError(f"the language {self.language!r} is not a code such as en or grc")
        if not self.data:
            raise TreespeakError("there is no data to train on")
        if self.network.width % self.network.heads:
            raise TreespeakError("the network's width must be a multiple of its heads")
        for each in self.data + self.dev:
            if each.part not in ("all", "train", "held-out") or each.release not in (
                "2.3",
                "later",
            ):
                cause = "part is all, train or held-out, and release is 2.3 or later"
                raise TreespeakError(f"{each.path}: {cause}")


def read_recipe(path: Path) -> Recipe:
    """Read a recipe. Its paths start from $TREESPEAK_DATA, by default ../shared/data."""
    try:
        table = tomllib.loads(path.read_text("utf-8-sig"))
        for key in ("data", "dev"):
            table[key] = tuple(_located(_section(Data, each)) for each in table.get(key, ()))
        table["network"] = _section(Shape, table.get("network", {}))
        table["training"] = _section(Schedule, table.get("training", {}))
        table["dictionaries"] = tuple(table.get("dictionaries", ()))
        return _section(Recipe, table)
    except TreespeakError as error:
        raise TreespeakError(error.cause, str(path)) from error
    except (OSError, ValueError, TypeError) as error:
        raise TreespeakError(f"cannot read the recipe: {error}", str(path)) from error


def _section(kind: type[Section], table: dict[str, Any]) -> Section:
    defaults = {each.name: each.default for each in dataclasses.fields(kind)}  # type: ignore[arg-type]
    for key, value in dict(table).items():
        if key not in defaults:
            nearest = difflib.get_close_matches(key, defaults, 1, 0)[0]
            raise TreespeakError(f"there is no setting {key!r}; did you mean {nearest!r}?")
        expected = type(defaults[key])
        if expected in (int, str, bool, float) and type(value) not in (
            expected,
            int if expected is float else expected,
        ):
            raise TreespeakError(f"{key} must be of type {expected.__name__}, not {value!r}")
    return kind(**table)


def _located(data: Data) -> Data:
    root = Path(os.environ.get("TREESPEAK_DATA", "../shared/data"))
    names = ("path", "shallow", "references", "old_examples", "later_examples")
    paths = {name: getattr(data, name) for name in names}
    found: dict[str, Any] = {
        name: str(root / each) for name, each in paths.items() if each and ":" not in each
    }
    return dataclasses.replace(data, treebank=data.treebank or treebank_name(data.path), **found)


def treebank_name(path: str) -> str:
    """The treebank that a file's name gives.

    >>> treebank_name("ud/en_ewt-ud-train.conllu.gz")
    'en_ewt'
    """
    return re.split(r"[-.@]", Path(path).name)[0]
