"""Train a model, from Python."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError, require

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
    from treespeak.training.recipe import check_files, invalid, read_recipe, recipe_for

    paths = _paths(treebanks)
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
            recipe = recipe_for(paths, _paths(dev), language, track, source=source, licence=licence)
        changes = {name: value for name, value in given.items() if value is not None}
        recipe = replace(recipe, training=replace(recipe.training, **changes))
    except pydantic.ValidationError as error:
        raise invalid(error) from error
    for module in ("torch", "onnx"):
        require(module, "train")
    from treespeak.training.loop import train_by_recipe

    return train_by_recipe(recipe, Path(output), quiet, keep_checkpoint)


def _paths(given: PathName | Sequence[PathName]) -> list[str]:
    paths = [given] if isinstance(given, str | os.PathLike) else given
    return [os.fspath(each) for each in paths]
