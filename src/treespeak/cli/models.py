"""`treespeak models`."""

from typing import Annotated

from treespeak.cli.options import argument


def models(
    language: Annotated[
        str | None, argument("[LANGUAGE]", "Print this language's model cards.")
    ] = None,
) -> None:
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
