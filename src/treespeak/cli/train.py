"""`treespeak train`."""

from pathlib import Path
from typing import Annotated

import typer

from treespeak.trees.tracks import Track


def train(
    treebanks: Annotated[
        list[str],
        typer.Argument(
            metavar="TREEBANK", help="UD treebanks, official training files, or one recipe (.toml)."
        ),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="The folder for the model.")
    ],
    lang: Annotated[str | None, typer.Option(metavar="L", help="The language's code.")] = None,
    track: Annotated[Track, typer.Option(help="The kind of input to learn.")] = "shallow",
    dev: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE",
            help="A treebank or official dev file to score on. Without one, 5% is set aside.",
        ),
    ] = None,
    epochs: Annotated[
        float | None,
        typer.Option(metavar="N", min=0.01, help="Passes over the data; 15 by default."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="1 by default.")] = None,
    source: Annotated[
        str, typer.Option(metavar="TEXT", help="Where the treebanks are from, for the card.")
    ] = "",
    licence: Annotated[
        str, typer.Option(metavar="TEXT", help="Theirs, which sets the model's terms.")
    ] = "",
    keep_checkpoint: Annotated[
        bool, typer.Option("--keep-checkpoint", help="Leave the checkpoint in the finished folder.")
    ] = False,
) -> None:
    """Train a model. Run the same command again to resume after a stop."""
    from treespeak.training.start import make_recipe, train_by_recipe

    if treebanks[0].endswith(".toml"):
        if len(treebanks) > 1 or dev or track != "shallow":
            raise typer.BadParameter("a recipe names its own data, dev data and track")
    elif lang is None:
        raise typer.BadParameter("say which language the treebanks are in", param_hint="--lang")
    recipe = make_recipe(treebanks, lang, track, dev or [], epochs, seed, source, licence)
    train_by_recipe(recipe, output, quiet=False, keep_checkpoint=keep_checkpoint)
