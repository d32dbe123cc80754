"""What the names of files say about treebanks, splits, tracks and systems."""

import os
import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from treespeak.formats.lines import Source

Kind = Literal["tokenised", "natural"]
TRACK_LABELS = {"shallow": "T1", "deep": "T2"}

_TRACKS = {"t1": "shallow", "t2": "deep", "shallow": "shallow", "deep": "deep"}
_KINDS: dict[str, Kind] = {"tokenised": "tokenised", "natural": "natural", "detokenised": "natural"}
_EXTENSION = re.compile(r"(?<=.)(\.[A-Za-z]+)?(\.gz)?$")
_SPLIT = re.compile(r"(.+?)(?:(?:-ud)?-(train|dev|test)|-ud-(train|dev|test)(\W.*|_.*))?", re.S)
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:(_[a-z0-9]+)|(?:_[a-z0-9]+)*)")
_EDITED = re.compile(r"(-Pred-\w+)-edit$")  # the paper's tables leave this out


@dataclass(frozen=True, slots=True)
class FileName:
    """The parts of a file's name. Each is "" where the name says nothing.

    Attributes:
        stem: The name without its extension, or the `_DEEP` of the official deep files.
        dataset: The stem without its split.
        corpus: The name's first word, which for a treebank is the treebank.
        language: The code that the first word is or starts with, which may be no language's.
        treebank: The first word, if it has the shape of `en_ewt`.
    """

    stem: str
    dataset: str
    split: str
    corpus: str
    language: str
    treebank: str


@dataclass(frozen=True)
class Naming:
    """What an output's path says. Each is "" where it says nothing."""

    system: str
    track: str
    dataset: str


def parse_file_name(path: Source) -> FileName:
    """Read the last part of a path.

    >>> name = parse_file_name("T2-test/en_ewt-ud-test_DEEP.conllu.gz")
    >>> name.dataset, name.split, name.language, name.treebank
    ('en_ewt', 'test', 'en', 'en_ewt')
    """
    return _parse_stem(_without_extension(path))


def _without_extension(path: Source) -> str:
    return _EXTENSION.sub("", printable(os.path.basename(path)), count=1)


def _parse_stem(stem: str) -> FileName:
    stem = stem.removesuffix("_DEEP")
    parts = _SPLIT.fullmatch(stem)
    dataset, split = (parts[1] + (parts[4] or ""), parts[2] or parts[3]) if parts else ("", "")
    dataset = _EDITED.sub(r"\1", dataset)
    corpus = re.split("[-.@]", stem)[0]
    code = _LANGUAGE.fullmatch(corpus)
    language, treebank = (code[1], corpus if code[2] else "") if code else ("", "")
    return FileName(stem, dataset, split or "", corpus, language, treebank)


def split_of(path: str) -> str:
    """The split that a file's name gives, or else its folder's, as in `dev/en_ewt.txt`."""
    folder = Path(path).absolute().parent.name.rpartition("-")[2]
    return parse_file_name(path).split or (folder if folder in ("train", "dev", "test") else "")


def printable(name: str) -> str:
    """A name from the file system, whose bytes may not be UTF-8, as text that can be written."""
    return name.encode(errors="backslashreplace").decode().replace("\\udc", "\\x")


def track_named(word: str) -> str:
    """The track, shallow or deep, that a word names. It is empty for any other word."""
    return _TRACKS.get(re.sub("-(train|dev|test)$", "", word.lower()), "")


def kind_named(word: str) -> Kind | None:
    """The kind of text, tokenised or natural, that a folder's name gives."""
    return _KINDS.get(word.lower().replace("z", "s"))


def split_track(name: str) -> tuple[str, str]:
    """A system's name without its track, and the track.

    >>> split_track("IMS-T2"), split_track("BME-UW")
    (('IMS', 'deep'), ('BME-UW', ''))
    """
    match = re.fullmatch(r"(.+)[-_.](\w+)", name)
    track = track_named(match[2]) if match else ""
    return (match[1], track) if match and track else (name, "")


def name_output(path: Path, datasets: Container[str], by_folder: bool = False) -> Naming:
    """Read a path from its end. The first part that is no track, kind or dataset is the system.

    >>> name_output(Path("outputs/IMS/T2/en_ewt.txt"), {"en_ewt"})
    Naming(system='IMS', track='deep', dataset='en_ewt')
    >>> name_output(Path("IMS/en_ewt-ud-test_DEEP.txt"), {"en_ewt"}).track
    'deep'
    >>> name_output(Path("runs/base-T1/out.txt"), (), by_folder=True)
    Naming(system='base', track='shallow', dataset='')
    """
    stem = _without_extension(path)
    folders = map(printable, reversed(Path(os.path.abspath(path)).parts[1:-1]))
    system = track = dataset = ""
    for index, part in enumerate([stem, *folders]):
        name, own = split_track(part)
        readings = (_parse_stem(each).dataset for each in (part, name))
        if named := [each for each in readings if each in datasets]:
            dataset = dataset or named[0]
        elif track_named(part):
            own = track_named(part)
        elif index and kind_named(part):
            continue
        elif system:
            break
        elif index or not by_folder:
            system = name
        track = track or own
    return Naming(system or stem, track, dataset)
