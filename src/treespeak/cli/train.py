"""`treespeak train`."""

from pathlib import Path
from typing import Annotated

import typer

from treespeak.cli.options import argument, flag, option
from treespeak.trees.tracks import Track


def train(
    treebanks: Annotated[
        list[str],
        argument("TREEBANK", "UD treebanks, official training files, or one recipe (.toml)."),
    ],
    output: Annotated[Path, option("DIR", "The folder for the model.", "-o", "--output")],
    lang: Annotated[str | None, option("L", "The language's code.")] = None,
    track: Annotated[Track, typer.Option(help="The kind of input to learn.")] = "shallow",
    dev: Annotated[
        list[str] | None,
        option(
            "FILE", "A treebank or official dev file to score on. Without one, 5% is set aside."
        ),
    ] = None,
    epochs: Annotated[
        float | None, option("N", "Passes over the data; 15 by default.", min=0.01)
    ] = None,
    seed: Annotated[int | None, option("N", "1 by default.", min=0)] = None,
    source: Annotated[str, option("TEXT", "Where the treebanks are from, for the card.")] = "",
    licence: Annotated[str, option("TEXT", "Theirs, which sets the model's terms.")] = "",
    keep_checkpoint: Annotated[
        bool, flag("--keep-checkpoint", "Leave the checkpoint in the finished folder.")
    ] = False,
) -> None:
    """Train a model. Run the same command again to resume after a stop."""
    from treespeak.training import start

    if treebanks[0].endswith(".toml"):
        if len(treebanks) > 1 or dev or track != "shallow":
            raise typer.BadParameter("a recipe names its own data, dev data and track")
    elif lang is None:
        raise typer.BadParameter("say which language the treebanks are in", param_hint="--lang")
    start.train(
        treebanks,
        output,
        language=lang,
        track=track,
        dev=dev or (),
        epochs=epochs,
        seed=seed,
        source=source,
        licence=licence,
        keep_checkpoint=keep_checkpoint,
    )
