"""The data and settings that make a model. docs/training.md describes the fields."""

import difflib
import re
import tomllib
from collections.abc import Iterator
from dataclasses import field, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Discriminator, Field, StrictBool, Tag, TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass
from pydantic_core import ErrorDetails

from treespeak.data.locate import data_folder, locate
from treespeak.errors import TreespeakError
from treespeak.formats.file_names import parse_file_name
from treespeak.inputs import parse_record, read_records
from treespeak.trees.tracks import Track, is_sr11, track_of

Count = Annotated[int, Field(strict=True, ge=0)]
Size = Annotated[int, Field(strict=True, ge=1)]
Percentage = Annotated[int, Field(strict=True, ge=0, lt=100)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Amount = Annotated[Number, Field(ge=0)]
Positive = Annotated[Number, Field(gt=0)]
Share = Annotated[Number, Field(ge=0, le=1)]
Fraction = Annotated[Number, Field(ge=0, lt=1)]

_CLOSED = ConfigDict(extra="forbid")
_PATHS = ("path", "shallow", "references", "old_examples", "later_examples")


@dataclass(frozen=True, config=_CLOSED)
class Source:
    """What every kind of sentences to train on or to score on has."""

    path: str
    treebank: str = ""
    release: Literal["2.3", "later"] = "later"
    weight: Amount = 1.0
    natural: StrictBool = True
    anonymous: Share = 0.25
    faithful: StrictBool = False
    pins: Share = 0.0
    part: Literal["all", "train", "held-out"] = "all"
    held_out: Percentage = 0
    sentences: Count = 0
    backdate: StrictBool = False
    old_examples: str = ""
    later_examples: str = ""
    source: str = ""
    credit: str = ""
    licence: str = ""

    @property
    def style(self) -> str:
        return f"{self.treebank}@{self.release}"

    @property
    def doubted(self) -> bool:
        """Whether its annotation is too unsure for the lexicon and for the end of a run."""
        return isinstance(self, Silver) and not self.trusted


@dataclass(frozen=True, config=_CLOSED)
class Data(Source):
    """A treebank, or an official file."""

    shallow: str = ""
    references: str = ""


@dataclass(frozen=True, config=_CLOSED)
class Generated(Source):
    """Sentences that a grammar makes up."""

    path: Literal["synthetic:english", "synthetic:russian", "synthetic:conjugations"]


@dataclass(frozen=True, config=_CLOSED)
class Silver(Source):
    """Raw text, parsed by a published pipeline or by one trained on the recipe's treebanks."""

    pipeline: str = ""
    parser_epochs: Amount = 0.0
    trusted: StrictBool = False

    def __post_init__(self) -> None:
        if bool(self.pipeline) == bool(self.parser_epochs):
            raise ValueError("raw text needs either a pipeline or parser_epochs")


def _kind(entry: Any) -> str:
    if not isinstance(entry, dict):
        return type(entry).__name__ if isinstance(entry, Source) else "Data"
    if str(entry.get("path")).startswith("synthetic:"):
        return "Generated"
    return "Silver" if entry.keys() & {"pipeline", "parser_epochs"} else "Data"


Entry = Annotated[
    Annotated[Data, Tag("Data")]
    | Annotated[Generated, Tag("Generated")]
    | Annotated[Silver, Tag("Silver")],
    Discriminator(_kind),
]


@dataclass(frozen=True, config=_CLOSED)
class Shape:
    """The sizes of the networks."""

    width: Size = 128
    layers: Size = 4
    heads: Size = 4
    embedding: Size = 96
    pairs: Annotated[Size, Field(ge=2)] = 128
    symbols: Size = 14_000
    dropout: Fraction = 0.15
    blanking: Fraction = 0.0
    matching: StrictBool = False
    eight_bit: StrictBool = False

    def __post_init__(self) -> None:
        if self.width % self.heads:
            raise ValueError("the width must be a multiple of the heads")


@dataclass(frozen=True, config=_CLOSED)
class Schedule:
    epochs: Positive = 15.0
    batch_words: Size = 2000
    rate: Positive = 0.007
    matrix_rate: Positive = 0.01
    decay: Amount = 0.05
    ending: Fraction = 0.25
    start: str = ""
    seed: Count = 1
    evaluations: Size = 4


@dataclass(frozen=True, config=_CLOSED)
class Recipe:
    language: str
    track: Track = "shallow"
    data: tuple[Entry, ...] = ()
    dev: tuple[Entry, ...] = ()
    dictionaries: tuple[str, ...] = ()
    forms: Size = 24
    held_out: Percentage = 5
    bonus: Number = 0.3
    notes: str = ""
    network: Shape = field(default_factory=Shape)
    training: Schedule = field(default_factory=Schedule)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z]{2,3}", self.language):
            raise ValueError(f"the language {self.language!r} is not a code such as en or grc")
        if not any(each.weight for each in self.data):
            raise ValueError("there is no data to train on")


_SECTIONS: dict[object, Any] = {kind.__name__: kind for kind in (Data, Generated, Silver)}
_SECTIONS |= {"network": Shape, "training": Schedule}


def read_recipe(path: Path) -> Recipe:
    """Read a recipe, and find its files."""
    try:
        recipe = TypeAdapter(Recipe).validate_python(tomllib.loads(path.read_text("utf-8-sig")))
    except ValidationError as error:
        raise invalid(error, str(path)) from error
    except OSError as error:
        raise TreespeakError(f"cannot read the recipe: {error.strerror}", str(path)) from error
    except ValueError as error:
        raise TreespeakError(f"cannot read the recipe: {error}", str(path)) from error
    data, dev = (tuple(map(_located, each)) for each in (recipe.data, recipe.dev))
    return replace(recipe, data=data, dev=dev)


def invalid(error: ValidationError, path: str | None = None) -> TreespeakError:
    """All that is wrong with some settings, in the recipe's own terms."""
    return TreespeakError("; ".join(map(_cause, error.errors())), path)


def _cause(error: ErrorDetails) -> str:
    location, kind = error["loc"], error["type"]
    name = " ".join(_place(location))
    if kind == "missing":
        return f"{name} is missing"
    if kind == "value_error":
        return f"{name}: " * bool(name) + str(error["ctx"]["error"])
    if kind == "unexpected_keyword_argument":
        section = _SECTIONS.get(location[-2], Recipe) if len(location) > 1 else Recipe
        known = [each.name for each in fields(section)]
        [nearest] = difflib.get_close_matches(str(location[-1]), known, 1, 0)
        where = " ".join(_place(location[:-1])) or "the recipe"
        return f"{where} has no setting {location[-1]!r}; did you mean {nearest!r}?"
    if kind == "tuple_type":
        entries = f"entries that each start with [[{name}]]"
        return f"{name} must be {'a list, in brackets' if name == 'dictionaries' else entries}"
    if kind == "dataclass_type":
        return f"{name} must be a table of settings"
    wanted = error["msg"].removeprefix("Input should be ").replace("a valid ", "of type ")
    return f"{name} must be {wanted}, not {error['input']!r}"


def _place(location: tuple[int | str, ...]) -> Iterator[str]:
    for part in location:
        if isinstance(part, int):
            yield f"entry {part + 1}"
        elif part in ("network", "training"):
            yield f"[{part}]"
        elif part not in _SECTIONS:
            yield part


def check_files(recipe: Recipe) -> None:
    """Say how to get the first file that the data folder lacks, before any is read."""
    for data in (*recipe.data, *recipe.dev):
        for path in (Path(getattr(data, name, "") or "") for name in _PATHS):
            if path.is_relative_to(data_folder()):
                locate(path.relative_to(data_folder()).as_posix())


def _located(data: Entry) -> Entry:
    root = data_folder()
    paths = {name: getattr(data, name, "") for name in _PATHS}
    found: dict[str, Any] = {
        name: str(root / each) for name, each in paths.items() if each and ":" not in each
    }
    treebank = data.treebank or parse_file_name(data.path).corpus
    return replace(data, treebank=treebank, **found)


def recipe_for(paths: list[str], dev: list[str], language: str, track: str, **card: Any) -> Recipe:
    """The recipe for treebanks or official files. Without dev files, sentences are set aside."""
    data = [replace(each, **card) for each in _describe(paths, track, "all" if dev else "train")]
    checks = _describe(dev, track, "all", True) or [replace(d, part="held-out") for d in data]
    settings = {"language": language.partition("_")[0], "track": track, "data": data, "dev": checks}
    return TypeAdapter(Recipe).validate_python(settings | {"training": Schedule(batch_words=1200)})


def _describe(
    paths: list[str], track: str, part: Literal["all", "train"], dev: bool = False
) -> list[Data]:
    """Official files are release 2.3 with no spacing. A deep one is paired with its shallow one."""
    if is_sr11(track):
        return [Data(path, parse_file_name(path).corpus, part=part) for path in paths]
    kinds, data = {}, []
    names = {path: parse_file_name(path).corpus for path in paths}
    for path, name in names.items():
        first = next(read_records(path), None)
        if first is None or first.format not in ("sr19", "conllu"):
            raise TreespeakError("this is not a treebank or an official training file", path)
        kind = track_of(parse_record(first)) if first.format == "sr19" else "treebank"
        if not dev or kind == "treebank" or "original_id=" in "".join(first.block.lines):
            kinds[path] = kind
        elif kind != track:
            raise TreespeakError(f"this is {kind} input, but the track is {track}", path)
        elif parse_file_name(path).split != "dev":
            raise TreespeakError(f"an official dev file is named {name}-ud-dev", path)
        else:
            references = locate(f"sr19/references/dev/{name}.txt")
            data.append(Data(path, name, "2.3", references=str(references)))
    shallow = {names[path]: path for path, kind in kinds.items() if kind == "shallow"}
    paired = {names[path] for path, kind in kinds.items() if kind == track == "deep"}
    for path, kind in kinds.items():
        if kind == "treebank":
            data.append(Data(path, names[path], part=part, faithful=True, pins=0.4))
        elif kind == "deep" or names[path] not in paired:
            partner = shallow.get(names[path], "") if names[path] in paired else ""
            data.append(Data(path, names[path], "2.3", natural=False, part=part, shallow=partner))
    return data
