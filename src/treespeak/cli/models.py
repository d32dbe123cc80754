"""`treespeak train` and `treespeak models`."""

from pathlib import Path

from treespeak.cli.options import command
from treespeak.errors import UsageError
from treespeak.trees.tracks import Track


@command("train")
def train(
    treebanks: list[str],
    *,
    output: Path,
    lang: str | None = None,
    track: Track = "shallow",
    dev: list[str] | None = None,
    epochs: float | None = None,
    seed: int | None = None,
    source: str = "",
    licence: str = "",
    keep_checkpoint: bool = False,
) -> None:
    """Train a model. Run the same command again to resume after a stop."""
    from treespeak.training import start

    if treebanks[0].endswith(".toml"):
        if len(treebanks) > 1 or dev or track != "shallow":
            raise UsageError("a recipe names its own data, dev data and track")
    elif lang is None:
        raise UsageError("say which language the treebanks are in", "--lang")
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


@command("models")
def models(language: str | None = None) -> None:
    """List the bundled models, with the terms that their data sets."""
    from treespeak.neural.model import catalogue
    from treespeak.neural.model.folder import read_manifest
    from treespeak.neural.model.terms import terms_of

    if language:
        own = catalogue.all_folders(catalogue.parse_name(language).language)
        if not own:
            raise catalogue.unknown_language(language)
        print("\n".join((each / "README.md").read_text("utf-8") for each in own), end="")
        return
    print(f"{'Language':10}{'Track':14}{'MB':>5}  {'Terms':21}Used for")
    for folder in catalogue.all_folders():
        manifest = read_manifest(folder)
        code, track = manifest["language"], manifest["track"]
        size = sum(each.stat().st_size for each in folder.iterdir()) / 1e6
        names = [
            name
            for name in (code, *manifest["styles"])
            if catalogue.bundled(name.partition("@")[0])[code][track] == folder
            and name.partition("@")[0] not in catalogue.absent()
        ]
        terms = terms_of(manifest["licences"])
        print(f"{code:10}{track:14}{size:5.1f}  {terms:21}{' '.join(names)}")
