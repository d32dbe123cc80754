"""`treespeak models`."""

from typing import Annotated

import typer


def models(
    language: Annotated[
        str | None, typer.Argument(metavar="[LANGUAGE]", help="Print this language's model cards.")
    ] = None,
) -> None:
    """List the bundled models."""
    from treespeak.realise.model.catalogue import bundled, parse_name, unknown_language
    from treespeak.realise.model.folder import read_manifest

    folders = bundled()
    if language:
        own = folders.get(parse_name(language).language)
        if not own:
            raise unknown_language(language)
        print("\n".join((each / "README.md").read_text("utf-8") for each in own.values()), end="")
        return
    print(f"{'Language':10}{'Track':14}{'MB':>5}  Styles")
    for code, tracks in folders.items():
        for track, folder in tracks.items():
            size = sum(each.stat().st_size for each in folder.iterdir()) / 1e6
            print(f"{code:10}{track:14}{size:5.1f}  {' '.join(read_manifest(folder)['styles'])}")
