"""The data that can be fetched, from `sources.toml`."""

import functools
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import parse_file_name
from treespeak.trees.labels import nearest

_TASK_RELEASE = "2.3"


@dataclass(frozen=True, slots=True)
class Source:
    """A file in a GitHub repository. `checksum` is its git blob hash."""

    repository: str
    revision: str
    path: str
    checksum: str


@dataclass(frozen=True, slots=True)
class File:
    """A file under the data folder.

    Attributes:
        credit: The treebank that it is or was made from, with its release and licence.
        sources: The downloads that are joined to make it.
        without: Treebanks whose sentences are left out of it.
        references_of: The treebank that it is made from, if it holds references.
        cut_for: The parser's trees that those references must fit, if they are not the treebank's.
    """

    path: str
    credit: str
    sources: tuple[Source, ...] = ()
    without: tuple["File", ...] = ()
    references_of: "File | None" = None
    cut_for: "File | None" = None


@dataclass(frozen=True, slots=True)
class Collection:
    """What one name fetches."""

    name: str
    release: str
    licence: str
    files: tuple[File, ...]


@functools.cache
def collections() -> dict[str, Collection]:
    """SR'19's inputs by split, the UD 2.3 treebanks by name, and later ones as `name@release`."""
    listed = tomllib.loads(Path(__file__).with_name("sources.toml").read_text("utf-8"))
    early = [_treebank(each, {}) for each in listed["treebanks"] if _is_early(each)]
    files = {file.path: file for each in early for file in each.files}
    later = [_treebank(each, files) for each in listed["treebanks"] if not _is_early(each)]
    task = [
        Collection(
            f"sr19-{split}", "2.3", "its treebanks'", (*_task(listed["sr19"], split, files),)
        )
        for split in ("test", "dev", "train")
    ]
    return {each.name: each for each in (*task, *early, *later)}


def collection(name: str) -> Collection:
    known = collections()
    later = [each for each in known if each.startswith(f"{name}@")]
    found = known.get(name.removesuffix(f"@{_TASK_RELEASE}")) or (later and known[later[-1]])
    if not found:
        guess = nearest(name, known, 0.6)
        advice = f"did you mean {guess}?" if guess else "`treespeak data list` has the names"
        raise TreespeakError(f"there is no data named {name[:40]!r}; {advice}")
    return found


def _is_early(entry: dict[str, Any]) -> bool:
    return entry["release"] == _TASK_RELEASE


def _treebank(entry: dict[str, Any], early: dict[str, File]) -> Collection:
    name, release, repository = entry["name"], entry["release"], entry["repository"]
    licence = entry.get("licence", "see its LICENSE.txt")
    credit = f"{repository} {release}: {licence}"
    folder = _TASK_RELEASE if _is_early(entry) else "later"
    sources = {
        split: Source(repository, f"r{release}", f"{name}-ud-{split}.conllu", checksum)
        for split, checksum in entry["hashes"].items()
    }
    files = []
    for split, parts in entry.get("splits", {each: [each] for each in sources}).items():
        held_out = ("dev", "test") if split == "train" else ("test",)
        without = [early[_early_path(name, each)] for each in held_out if _screens(entry, split)]
        path = f"ud/{folder}/{entry.get('saved_as', name)}-ud-{split}.conllu.gz"
        files.append(File(path, credit, tuple(sources[each] for each in parts), tuple(without)))
    return Collection(
        name if _is_early(entry) else f"{name}@{release}", release, licence, (*files,)
    )


def _screens(entry: dict[str, Any], split: str) -> bool:
    return split in entry.get("screened", ())


def _early_path(treebank: str, split: str) -> str:
    return f"ud/{_TASK_RELEASE}/{treebank}-ud-{split}.conllu.gz"


def _task(entry: dict[str, Any], split: str, treebanks: dict[str, File]) -> Iterator[File]:
    """The inputs of both tracks, and their references."""
    for folder, checksums in entry["folders"].items():
        track = folder.rpartition("/")[2]
        for name, checksum in checksums.items() if track.endswith(split) else ():
            source = Source(entry["repository"], entry["revision"], f"{folder}/{name}", checksum)
            treebank = name.partition("-")[0]
            gold = treebanks[_early_path(treebank, split)]
            inputs = File(f"sr19/{track}/{name}.gz", gold.credit, (source,))
            yield inputs
            if track.startswith("T1") and split != "train":
                path = f"sr19/references/{split}/{parse_file_name(name).dataset}.txt"
                parsed = inputs if "-Pred-" in name else None
                yield File(path, gold.credit, references_of=gold, cut_for=parsed)
