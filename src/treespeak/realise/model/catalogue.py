"""The bundled models, and what a name such as `en_ewt@2.3` means."""

import re
from dataclasses import dataclass
from pathlib import Path

from treespeak.errors import TreespeakError

BUNDLED = Path(__file__).parents[2] / "models"
RELEASES = ("2.3", "later")
_NAME = re.compile(r"([a-z]{2,3})(_[a-z0-9]+)?(?:@(.+))?")
_FILE = re.compile(r"([a-z]{2,3})(_[a-z0-9]+)?[-.]")


@dataclass(frozen=True, slots=True)
class Name:
    language: str
    treebank: str | None = None
    release: str | None = None


def bundled() -> dict[str, dict[str, Path]]:
    """The folder of each bundled model, by language and track."""
    found: dict[str, dict[str, Path]] = {}
    for manifest in sorted(BUNDLED.glob("*/manifest.json")):
        language, _, track = manifest.parent.name.partition("-")
        found.setdefault(language, {})[track] = manifest.parent
    return found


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
    match = _FILE.match(Path(path).name)
    if not match or (not match[2] and match[1] not in bundled()):
        return None
    return Name(match[1], match[2] and match[1] + match[2])


def unknown_language(name: str) -> TreespeakError:
    known = ", ".join(bundled())
    return TreespeakError(f"there is no model for {name!r}; the bundled languages are: {known}")
