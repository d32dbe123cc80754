"""The data that can be fetched, from `sources.toml`."""

import functools
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import parse_file_name
from treespeak.trees.labels import nearest

_TASK_RELEASE = "2.3"


@dataclass(frozen=True, slots=True)
class File:
    """A file under the data folder.

    Attributes:
        credit: The treebank that it is or was made from, with its release and licence.
        sources: The git blob hash of each `REPOSITORY/REVISION/PATH` that is joined to make it.
        without: Treebanks whose sentences are left out of it.
        references_of: The treebank that it is made from, if it holds references.
        cut_for: The parser's trees that those references must fit, if they are not the treebank's.
    """

    path: str
    credit: str
    sources: dict[str, str] = field(default_factory=dict)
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


def listed() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("sources.toml").read_text("utf-8"))


@functools.cache
def collections() -> dict[str, Collection]:
    """SR'19's inputs by split, the UD 2.3 treebanks by name, and later ones as `name@release`."""
    entries = listed()
    early = [_treebank(it, {}) for it in entries["treebanks"] if it["release"] == _TASK_RELEASE]
    files = {file.path: file for each in early for file in each.files}
    later = [_treebank(it, files) for it in entries["treebanks"] if it["release"] != _TASK_RELEASE]
    task = [_task(entries["sr19"], split, files) for split in ("test", "dev", "train")]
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


def _treebank(entry: dict[str, Any], early: dict[str, File]) -> Collection:
    name, release, repository = entry["name"], entry["release"], entry["repository"]
    licence = entry.get("licence", "see its LICENSE.txt")
    title, folder = (name, release) if release == _TASK_RELEASE else (f"{name}@{release}", "later")
    hashes, files = entry["hashes"], []
    for split, parts in entry.get("splits", {each: [each] for each in hashes}).items():
        sources = {f"{repository}/r{release}/{name}-ud-{it}.conllu": hashes[it] for it in parts}
        held_out = ("dev", "test") if split == "train" else ("test",)
        screened = split in entry.get("screened", ())
        without = tuple(early[_early_path(name, each)] for each in held_out if screened)
        path = f"ud/{folder}/{entry.get('saved_as', name)}-ud-{split}.conllu.gz"
        files.append(File(path, f"{repository} {release}: {licence}", sources, without))
    return Collection(title, release, licence, tuple(files))


def _early_path(treebank: str, split: str) -> str:
    return f"ud/{_TASK_RELEASE}/{treebank}-ud-{split}.conllu.gz"


def _task(entry: dict[str, Any], split: str, treebanks: dict[str, File]) -> Collection:
    """The inputs of both tracks, and their references."""
    files = []
    for folder, checksums in entry["folders"].items():
        track = folder.rpartition("/")[2]
        for name, checksum in checksums.items() if track.endswith(split) else ():
            source = f"{entry['repository']}/{entry['revision']}/{folder}/{name}"
            gold = treebanks[_early_path(name.partition("-")[0], split)]
            files.append(File(f"sr19/{track}/{name}.gz", gold.credit, {source: checksum}))
            if track.startswith("T1") and split != "train":
                path = f"sr19/references/{split}/{parse_file_name(name).dataset}.txt"
                parsed = files[-1] if "-Pred-" in name else None
                files.append(File(path, gold.credit, references_of=gold, cut_for=parsed))
    return Collection(f"sr19-{split}", _TASK_RELEASE, "its treebanks'", tuple(files))
