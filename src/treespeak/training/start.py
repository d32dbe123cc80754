"""Train a model, from Python."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from treespeak.data.locate import locate
from treespeak.errors import TreespeakError, require
from treespeak.formats.file_names import parse_file_name
from treespeak.trees.tracks import is_sr11

if TYPE_CHECKING:
    from treespeak.training.recipe import Data, Recipe

PathName = str | os.PathLike[str]


def train(
    treebanks: PathName | Sequence[PathName],
    output: PathName,
    *,
    language: str | None = None,
    track: str = "shallow",
    dev: PathName | Sequence[PathName] = (),
    epochs: float | None = None,
    seed: int | None = None,
    source: str = "",
    licence: str = "",
    quiet: bool = False,
    keep_checkpoint: bool = False,
) -> dict[str, float]:
    """Train a model into a folder, and return its BLEU on each dev set.

    A run that was stopped goes on from its checkpoint when it is called in the same way.

    Args:
        treebanks: UD treebanks or official training files; or one recipe, a `.toml` file, which
            gives the language, track and dev data itself.
        dev: Treebanks or official dev files to score on. Without any, 5% of the training
            sentences are set aside.
        source: Where the treebanks are from, for the card.
        licence: Theirs, which sets the model's terms. Join several with `;`.
        quiet: Print no progress to standard error.
        keep_checkpoint: Leave it in the finished folder, for another run to start from.
    """
    pydantic = require("pydantic", "train")
    from treespeak.training.recipe import Recipe, Schedule, check_files, invalid, read_recipe

    paths, dev_paths = _paths(treebanks), _paths(dev)
    given: dict[str, Any] = {"epochs": epochs, "seed": seed}
    try:
        if len(paths) == 1 and paths[0].endswith(".toml"):
            if source or licence:
                raise TreespeakError("a recipe states its own sources and licences", paths[0])
            recipe = read_recipe(Path(paths[0]))
            check_files(recipe)
        elif language is None:
            raise TreespeakError("say which language the treebanks are in")
        else:
            data = _describe(paths, track, "all" if dev_paths else "train")
            data = [replace(each, source=source, licence=licence) for each in data]
            set_aside = [replace(each, part="held-out") for each in data]
            checks = _describe(dev_paths, track, "all", dev=True) or set_aside
            settings = {"language": language.partition("_")[0], "track": track}
            recipe = pydantic.TypeAdapter(Recipe).validate_python(
                settings | {"data": data, "dev": checks, "training": Schedule(batch_words=1200)}
            )
        changes = {name: value for name, value in given.items() if value is not None}
        recipe = replace(recipe, training=replace(recipe.training, **changes))
    except pydantic.ValidationError as error:
        raise invalid(error) from error
    return train_by_recipe(recipe, Path(output), quiet, keep_checkpoint)


def _paths(given: PathName | Sequence[PathName]) -> list[str]:
    paths = [given] if isinstance(given, str | os.PathLike) else given
    return [os.fspath(each) for each in paths]


def _describe(
    paths: list[str], track: str, part: Literal["all", "train"], dev: bool = False
) -> list[Data]:
    """Official files are release 2.3 with no spacing. A deep one is paired with its shallow one."""
    from treespeak.inputs import parse_record, read_records
    from treespeak.training.recipe import Data
    from treespeak.trees.tracks import track_of

    if is_sr11(track):
        return [Data(path, parse_file_name(path).corpus, part=part) for path in paths]
    kinds, data = {}, []
    for path in paths:
        first = next(read_records(path), None)
        if first is None or first.format not in ("sr19", "conllu"):
            raise TreespeakError("this is not a treebank or an official training file", path)
        kind = track_of(parse_record(first)) if first.format == "sr19" else "treebank"
        if dev and kind != "treebank" and "original_id=" not in "".join(first.block.lines):
            if kind != track:
                raise TreespeakError(f"this is {kind} input, but the track is {track}", path)
            name = parse_file_name(path).corpus
            if parse_file_name(path).split != "dev":
                raise TreespeakError(f"an official dev file is named {name}-ud-dev", path)
            references = locate(f"sr19/references/dev/{name}.txt")
            data.append(Data(path, name, "2.3", references=str(references)))
        else:
            kinds[path] = kind
    shallow = {parse_file_name(path).corpus: path for path in kinds if kinds[path] == "shallow"}
    paired = {
        parse_file_name(path).corpus for path in kinds if kinds[path] == "deep" and track == "deep"
    }
    for path in kinds:
        name = parse_file_name(path).corpus
        if kinds[path] == "treebank":
            data.append(Data(path, name, part=part, faithful=True, pins=0.4))
        elif kinds[path] == "deep" or name not in paired:
            partner = shallow.get(name, "") if name in paired else ""
            data.append(Data(path, name, "2.3", natural=False, part=part, shallow=partner))
    return data


def train_by_recipe(
    recipe: Recipe, folder: Path, quiet: bool, keep_checkpoint: bool = False
) -> dict[str, float]:
    """Train by a recipe, with a progress bar on a terminal."""
    for module in ("torch", "onnx"):
        require(module, "train")
    from rich.console import Console
    from rich.progress import Progress

    from treespeak.neural.model.folder import MANIFEST
    from treespeak.training.loop import run
    from treespeak.training.warm_start import CHECKPOINT

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TreespeakError(f"cannot make this folder: {error.strerror}", str(folder)) from error
    names = {each.name for each in folder.iterdir() if each.suffix != ".part"}
    if names and CHECKPOINT not in names:
        held = "a finished model" if MANIFEST in names else "other files"
        raise TreespeakError(f"this folder holds {held}; choose a new or empty one", str(folder))

    console = Console(stderr=True, quiet=quiet, soft_wrap=True, markup=False, highlight=False)
    with Progress(console=console, transient=True, disable=quiet or not sys.stderr.isatty()) as bar:
        task = bar.add_task("training", total=None)

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        return run(recipe, folder, console.print, advance, keep_checkpoint)
