"""Train a model, from Python."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from treespeak.errors import TreespeakError, require
from treespeak.training.recipe import Data, Recipe, Schedule, read_recipe, treebank_name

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
    quiet: bool = False,
) -> dict[str, float]:
    """Train a model into a folder, and return its BLEU on each dev set.

    A run that was stopped goes on from its checkpoint when it is called in the same way.

    Args:
        treebanks: UD treebanks or official training files; or one recipe, a `.toml` file, which
            gives the language, track and dev data itself.
        dev: Treebanks to score on. Without any, 5% of the training sentences are set aside.
        quiet: Print no progress to standard error.
    """
    recipe = make_recipe(_paths(treebanks), language, track, _paths(dev), epochs, seed)
    return train_by_recipe(recipe, Path(output), quiet)


def _paths(given: PathName | Sequence[PathName]) -> list[str]:
    return [
        os.fspath(each) for each in ([given] if isinstance(given, str | os.PathLike) else given)
    ]


def make_recipe(
    paths: list[str],
    language: str | None,
    track: str,
    dev: list[str],
    epochs: float | None,
    seed: int | None,
) -> Recipe:
    from dataclasses import replace

    if len(paths) == 1 and paths[0].endswith(".toml"):
        recipe = read_recipe(Path(paths[0]))
    elif language is None:
        raise TreespeakError("say which language the treebanks are in")
    else:
        data = _describe(paths, track, "all" if dev else "train")
        checks = _describe(dev, track, "all") or [replace(d, part="held-out") for d in data]
        schedule = Schedule(batch_words=1200)
        code = language.partition("_")[0]
        recipe = Recipe(code, track, tuple(data), tuple(checks), training=schedule)
    schedule = recipe.training
    schedule = replace(schedule, epochs=schedule.epochs if epochs is None else epochs)
    return replace(recipe, training=replace(schedule, seed=schedule.seed if seed is None else seed))


def _describe(paths: list[str], track: str, part: str) -> list[Data]:
    """Official files are release 2.3 with no spacing. A deep one is paired with its shallow one."""
    from treespeak.formats.inputs import parse_record, read_records
    from treespeak.trees.tracks import track_of

    if track.startswith("sr11"):
        return [Data(path, treebank_name(path), part=part) for path in paths]
    kinds = {}
    for path in paths:
        first = next(read_records(path), None)
        if first is None or first.format not in ("sr19", "conllu"):
            raise TreespeakError("this is not a treebank or an official training file", path)
        kinds[path] = track_of(parse_record(first)) if first.format == "sr19" else "treebank"
    shallow = {treebank_name(path): path for path in paths if kinds[path] == "shallow"}
    paired = {treebank_name(path) for path in paths if kinds[path] == "deep" and track == "deep"}
    data = []
    for path in paths:
        name = treebank_name(path)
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

    from treespeak.realise.model.folder import MANIFEST
    from treespeak.training.loop import CHECKPOINT, run

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TreespeakError(f"cannot make this folder: {error.strerror}", str(folder)) from error
    names = {each.name for each in folder.iterdir()} - {"checkpoint.part"}
    if names and CHECKPOINT not in names:
        held = "a finished model" if MANIFEST in names else "other files"
        raise TreespeakError(f"this folder holds {held}; choose a new or empty one", str(folder))

    console = Console(stderr=True, quiet=quiet, soft_wrap=True, markup=False, highlight=False)
    with Progress(console=console, transient=True, disable=quiet or not sys.stderr.isatty()) as bar:
        task = bar.add_task("training", total=None)
        return run(
            recipe,
            folder,
            console.print,
            lambda done, total: bar.update(task, completed=done, total=total),
            keep_checkpoint,
        )
