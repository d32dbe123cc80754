"""The bundled models, and what a name such as `en_ewt@2.3` means."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from treespeak.errors import ABSENT, TreespeakError
from treespeak.formats.file_names import parse_file_name
from treespeak.neural.model.folder import read_manifest

BUNDLED = Path(__file__).parents[2] / "models"
_TASK = "-task"  # ends the folder of a model that is only for treebanks' styles
RELEASES = ("2.3", "later")
_NAME = re.compile(r"([a-z]{2,3})(_[a-z0-9]+)?(?:@(.+))?")


@dataclass(frozen=True, slots=True)
class Name:
    language: str
    treebank: str | None = None
    release: str | None = None


def bundled(treebank: str | None = None) -> dict[str, dict[str, Path]]:
    """The folder of the bundled model for each language and track.

    A bare language's model is made from open data where that can be done. A treebank whose style
    needs other data has a task model, which takes its place here.
    """
    found: dict[str, dict[str, Path]] = {}
    for folder in all_folders():
        language, _, track = folder.name.removesuffix(_TASK).partition("-")
        own = treebank is not None and treebank.startswith(f"{language}_")
        styles = read_manifest(folder)["styles"] if own and folder.name.endswith(_TASK) else ()
        if not folder.name.endswith(_TASK) or treebank in {s.partition("@")[0] for s in styles}:
            found.setdefault(language, {})[track] = folder
    return found


def all_folders(language: str = "*") -> list[Path]:
    """Every bundled model, each task model after its bare language's."""
    return sorted(each.parent for each in BUNDLED.glob(f"{language}-*/manifest.json"))


def styles_of(folders: Iterable[Path]) -> list[str]:
    """The styles of some models; for a bundled one, of its whole language."""
    every = set(folders)
    for language in {each.name.partition("-")[0] for each in every if each.parent == BUNDLED}:
        every.update(all_folders(language))
    styles = {style for each in every for style in read_manifest(each)["styles"]}
    lacking = absent() if any(each.parent == BUNDLED for each in every) else set()
    return sorted(style for style in styles if style.partition("@")[0] not in lacking)


def absent() -> set[str]:
    """The folders, languages and treebanks whose models treespeak-open leaves out."""
    listed = json.loads(ABSENT.read_text("utf-8")) if ABSENT.exists() else {}
    gone = listed.keys() - {folder.name for folder in all_folders()}
    return gone.union(*(listed[folder] for folder in gone))


def check_installed(name: str) -> None:
    """Say what to install, if this is one of the names that are `absent`."""
    if name in absent():
        raise TreespeakError(
            f"the model for {name} is non-commercial, so treespeak-open lacks it; to get it, run "
            "`pip uninstall treespeak-open`, then `pip install .` in a clone of Treespeak"
        )


def parse_name(text: str) -> Name:
    """Split the name of a language or treebank.

    >>> parse_name("en_ewt@2.3")
    Name(language='en', treebank='en_ewt', release='2.3')
    """
    match = _NAME.fullmatch(text.lower())
    if not match:
        raise unknown_language(text)
    language, treebank, release = match.groups()
    if release not in (None, *RELEASES):
        raise TreespeakError(f"{text}: the release after @ must be {' or '.join(RELEASES)}")
    return Name(language, treebank and language + treebank, release)


def name_of_file(path: str) -> Name | None:
    """The language and treebank that a file's name starts with.

    >>> name_of_file("T1-test/en_ewt-ud-test.conllu").treebank
    'en_ewt'
    """
    name = parse_file_name(path)
    if not name.treebank and name.language not in {*bundled(), *absent()}:
        return None
    return Name(name.language, name.treebank or None)


def unknown_language(name: str) -> TreespeakError:
    check_installed(re.split("[_@]", name.lower())[0])
    known = ", ".join(bundled())
    return TreespeakError(f"there is no model for {name!r}; the bundled languages are: {known}")
