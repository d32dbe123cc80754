"""`treespeak models`."""

from typing import Annotated

import typer


def models(
    language: Annotated[
        str | None, typer.Argument(metavar="[LANGUAGE]", help="Print this language's model cards.")
    ] = None,
) -> None:
    """List the bundled models, with the terms that their data sets."""
    from treespeak.neural.model.catalogue import (
        absent,
        all_folders,
        bundled,
        parse_name,
        unknown_language,
    )
    from treespeak.neural.model.folder import read_manifest
    from treespeak.neural.model.terms import terms_of

    if language:
        own = all_folders(parse_name(language).language)
        if not own:
            raise unknown_language(language)
        print("\n".join((each / "README.md").read_text("utf-8") for each in own), end="")
        return
    print(f"{'Language':10}{'Track':14}{'MB':>5}  {'Terms':21}Used for")
    for folder in all_folders():
        manifest = read_manifest(folder)
        code, track = manifest["language"], manifest["track"]
        size = sum(each.stat().st_size for each in folder.iterdir()) / 1e6
        names = [
            name
            for name in (code, *manifest["styles"])
            if bundled(name.partition("@")[0])[code][track] == folder
            and name.partition("@")[0] not in absent()
        ]
        terms = terms_of(manifest["licences"])
        print(f"{code:10}{track:14}{size:5.1f}  {terms:21}{' '.join(names)}")
