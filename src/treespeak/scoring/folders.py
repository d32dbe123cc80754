"""Sort files and folders of outputs into test sets, each with its references."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import (
    Kind,
    kind_named,
    name_output,
    parse_file_name,
    printable,
    split_of,
    split_track,
    track_named,
)
from treespeak.formats.lines import source_name
from treespeak.formats.output import is_database

_NOT_SENTENCES = {".csv", ".html", ".json", ".log", ".md", ".pdf", ".tex", ".tsv", ".zip"}
_PARSED = "-Pred-"  # in the names of the automatically parsed sets
_NO_OFFICIAL_REFERENCES = (
    "the parsed sets have no public references; `treespeak data fetch sr19-test` rebuilds them"
)


@dataclass(slots=True)
class Dataset:
    """One test set's files, of one track.

    Attributes:
        track: Empty if no path names one.
        kind: The kind of text, if a submission's folders say it.
        systems: The system's name for each file of outputs.
    """

    name: str
    references: tuple[str, ...]
    track: str = ""
    kind: Kind | None = None
    systems: dict[str, str] = field(default_factory=dict)


def find_datasets(
    outputs: Sequence[str], references: Sequence[str], notes: list[str], kind: Kind = "tokenised"
) -> list[Dataset]:
    """Give each output every reference file, and its namesake in every reference folder.

    Args:
        kind: The kind of text to take from a submission that holds both.
    """
    folders = {each: files_under(each) for each in references if os.path.isdir(each)}
    known = {
        parse_file_name(path).dataset for ref in references for path in folders.get(ref, [ref])
    }
    datasets: dict[tuple[bool, tuple[str, ...]], Dataset] = {}
    for given in outputs:
        inside = os.path.isdir(given)
        for path, declared in _of_one_kind(given, kind) if inside else [(given, None)]:
            choices = [
                namesake(path, folders[ref]) if ref in folders else ref for ref in references
            ]
            if not choices[0] and inside and _PARSED in _stem(path):
                notes.append(f"{path}: skipped, as {_NO_OFFICIAL_REFERENCES}")
                continue
            if not choices[0]:
                names = sorted({_stem(each) for each in folders[references[0]]})
                raise TreespeakError(
                    f"no reference in {references[0]} has a name to match; name each file of "
                    f"outputs after one of {', '.join(names[:30])}, or give the reference file "
                    "itself",
                    source_name(path),
                )
            found = tuple(filter(None, choices))
            track = name_output(Path(path), known).track
            new = Dataset(_stem(source_name(found[0])), found)
            dataset = datasets.setdefault((track == "deep", found), new)
            dataset.track, dataset.kind = dataset.track or track, dataset.kind or declared
            # A file named after its test set belongs to the system that its folder names.
            by_folder = bool(folders) or _dataset(path) == _dataset(found[0])
            dataset.systems[path] = _system_folder(path) if by_folder else path
    if not datasets:
        raise TreespeakError(f"nothing can be scored, as {_NO_OFFICIAL_REFERENCES}", outputs[0])
    _shorten_names(list(datasets.values()))
    return sorted(datasets.values(), key=lambda each: (each.track == "deep", _PARSED in each.name))


def _of_one_kind(folder: str, kind: Kind) -> list[tuple[str, Kind | None]]:
    """A folder's files, each with the kind of text that its path says, and never both kinds."""
    files = []
    for path in files_under(folder):
        parts = [Path(folder).resolve().name, *Path(path).relative_to(folder).parts[:-1]]
        files.append((path, next(filter(None, map(kind_named, parts)), None)))
    both = any(own == kind for _, own in files)
    return [(path, own) for path, own in files if not both or own in (kind, None)]


def _system_folder(path: str) -> str:
    """A file's folder, less the parts that name a track or a kind of text."""
    parts = Path(os.path.abspath(path)).parts[:-1]
    kept = [each for each in parts if not track_named(each) and not kind_named(each)]
    return str(Path(*kept[:-1], split_track(kept[-1])[0]))


def files_under(folder: str) -> list[str]:
    """The files of sentences in and below a folder: no hidden file, notes, report or campaign."""
    paths = [
        str(path)
        for path in sorted(Path(folder).rglob("*"))
        if path.is_file()
        and not any(part[0] == "." for part in path.relative_to(folder).parts)
        and not path.name.upper().startswith(("README", "LICENSE", "LICENCE"))
        and (path.suffix.lower() not in _NOT_SENTENCES or parse_file_name(path).treebank)
        and not is_database(path)
    ]
    if not paths:
        raise TreespeakError("the folder has no files of sentences", folder)
    return paths


def _stem(path: str) -> str:
    return parse_file_name(path).stem


def _dataset(path: str) -> str:
    return parse_file_name(path).dataset.lower()


def namesake(path: str, references: Sequence[str], split: str = "") -> str | None:
    """An output's reference: the one of its name, or else of the dataset that its path names.

    Args:
        split: The split to take if the output names none and the dataset has several.
    """
    own = parse_file_name(path)
    names = {each: parse_file_name(each) for each in references}
    dataset = name_output(Path(path), {each.dataset for each in names.values()}).dataset
    splits = {each: split_of(each) for each in references}
    related = [each for each in references if _dataset(each) in (dataset.lower(), _dataset(path))]
    for matches in (
        [each for each in references if Path(each).parts[-2:] == Path(path).parts[-2:]],
        [each for each in references if Path(each).name == Path(path).name],
        [each for each in references if names[each].stem == own.stem],
        [each for each in related if splits[each] == own.split],
        [each for each in related if splits[each] == ("" if own.split else split)],
        [] if own.split else related,
    ):
        if len(matches) > 1:
            raise TreespeakError(
                f"its reference could be {' or '.join(matches)}; give the file, not the folder",
                path,
            )
        if matches:
            return matches[0]
    return None


def _shorten_names(datasets: list[Dataset]) -> None:
    """Keep as few of a name's last parts as tell the systems apart."""
    for dataset in datasets:
        names = list(dataset.systems.values())
        for path, name in dataset.systems.items():
            if names.count(name) > 1:
                dataset.systems[path] = path
    parts = {
        name: Path(source_name(name)).parts for each in datasets for name in each.systems.values()
    }
    keep = 1
    while len({each[-keep:] for each in parts.values()}) < len(set(parts.values())):
        keep += 1
    for dataset in datasets:
        for path, name in dataset.systems.items():
            dataset.systems[path] = printable(str(Path(*parts[name][-keep:])))
