"""What file names say about systems, tracks and datasets."""

import os
import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

TRACK_LABELS = {"shallow": "T1", "deep": "T2"}

_TRACKS = {"t1": "shallow", "t2": "deep", "shallow": "shallow", "deep": "deep"}
_EXTENSION = re.compile(r"(\.[A-Za-z]+)?(\.gz)?$")
# The official deep files end in _DEEP.
_SPLIT = re.compile(r"(?:-ud)?-(train|dev|test)(?:_DEEP)?$")


@dataclass(frozen=True)
class Naming:
    """What an output's path says. Each is "" where it says nothing."""

    system: str
    track: str
    dataset: str


def track_named(word: str) -> str:
    """The track, shallow or deep, that a word names. It is empty for any other word."""
    return _TRACKS.get(word.lower(), "")


def split_track(name: str) -> tuple[str, str]:
    """A system's name without its track, and the track.

    >>> split_track("IMS-T2"), split_track("BME-UW")
    (('IMS', 'deep'), ('BME-UW', ''))
    """
    match = re.fullmatch(r"(.+)[-_.](\w+)", name)
    track = track_named(match[2]) if match else ""
    return (match[1], track) if match and track else (name, "")


def split_dataset(file_name: str) -> tuple[str, str]:
    """A dataset's name and its split.

    >>> split_dataset("en_ewt-ud-test.conllu.gz"), split_dataset("news.txt")
    (('en_ewt', 'test'), ('news', ''))
    """
    stem = _EXTENSION.sub("", file_name, count=1)
    match = _SPLIT.search(stem)
    return (stem[: match.start()], match[1]) if match else (stem, "")


def name_output(path: Path, datasets: Container[str], by_folder: bool = False) -> Naming:
    """Read a path from its end. The first part that is no track or dataset is the system.

    >>> name_output(Path("outputs/IMS/T2/en_ewt.txt"), {"en_ewt"})
    Naming(system='IMS', track='deep', dataset='en_ewt')
    >>> name_output(Path("IMS/en_ewt-ud-test_DEEP.txt"), {"en_ewt"}).track
    'deep'
    >>> name_output(Path("runs/base-T1/out.txt"), (), by_folder=True)
    Naming(system='base', track='shallow', dataset='')
    """
    stem = _EXTENSION.sub("", path.name, count=1)
    system = track = dataset = ""
    for index, part in enumerate([stem, *reversed(Path(os.path.abspath(path)).parts[1:-1])]):
        name, own = split_track(part)
        if named := [each for each in (part, name) if _SPLIT.sub("", each) in datasets]:
            dataset = dataset or _SPLIT.sub("", named[0])
        elif track_named(part):
            own = track_named(part)
        elif system:
            break
        elif index or not by_folder:
            system = name
        track = track or own
    # Bytes of a file name that are not UTF-8 could not be stored.
    return Naming((system or stem).encode(errors="replace").decode(), track, dataset)
