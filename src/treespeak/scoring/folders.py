"""Sort files and folders of outputs into test sets, each with its references."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.formats.lines import source_name

_SUFFIX = re.compile(r"(\.(txt|text|conllu?|xml|out|hyp|ref))?(\.gz)?$", re.IGNORECASE)
# The official deep files end in _DEEP.
_SPLIT = re.compile(r"-ud-(train|dev|test)(_DEEP)?")


@dataclass(slots=True)
class Dataset:
    """One test set's files. `systems` gives the system's name for each file of outputs."""

    name: str
    references: tuple[str, ...]
    systems: dict[str, str] = field(default_factory=dict)


def find_datasets(
    outputs: Sequence[str], references: Sequence[str], notes: list[str]
) -> list[Dataset]:
    """Give each output every reference file, and its namesake in every reference folder."""
    folders = {each: _files(each) for each in references if os.path.isdir(each)}
    datasets: dict[tuple[str, ...], Dataset] = {}
    for given in outputs:
        inside = os.path.isdir(given)
        paths = _files(given) if inside else [given]
        matched = False
        for path in paths:
            choices = [
                _namesake(path, folders[ref]) if ref in folders else ref for ref in references
            ]
            found = tuple(filter(None, choices))
            if not choices[0]:
                if inside:
                    notes.append(f"{path}: skipped, as {references[0]} has no file of that name")
                continue
            matched = True
            dataset = datasets.setdefault(found, Dataset(_stem(source_name(found[0])), found))
            # A file named after its test set belongs to the system that its folder names.
            by_folder = bool(folders) or _treebank(path) == _treebank(found[0])
            dataset.systems[path] = os.path.dirname(os.path.abspath(path)) if by_folder else path
        if not matched:
            names = sorted({_stem(each) for each in folders[references[0]]})
            raise TreespeakError(
                f"no reference in {references[0]} has a name to match; name each file of outputs "
                f"after one of {', '.join(names[:30])}, or give the reference file itself",
                source_name(given),
            )
    _shorten_names(list(datasets.values()))
    return list(datasets.values())


def _files(folder: str) -> list[str]:
    paths = [
        str(path)
        for path in sorted(Path(folder).rglob("*"))
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    ]
    if not paths:
        raise TreespeakError("the folder has no files", folder)
    return paths


def _stem(path: str) -> str:
    return _SUFFIX.sub("", os.path.basename(path))


def _treebank(path: str) -> str:
    return _SPLIT.sub("", _stem(path)).lower()


def _namesake(path: str, candidates: list[str]) -> str | None:
    """The file of the same name, or failing that of the same treebank and no other split."""
    related = [each for each in candidates if _treebank(each) == _treebank(path)]
    if _SPLIT.search(_stem(path)):
        related = [each for each in related if not _SPLIT.search(_stem(each))]
    tail = Path(path).parts[-2:]
    for matches in (
        [each for each in candidates if Path(each).parts[-2:] == tail],
        [each for each in candidates if Path(each).name == Path(path).name],
        [each for each in candidates if _stem(each) == _stem(path).removesuffix("_DEEP")],
        related,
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
            dataset.systems[path] = str(Path(*parts[name][-keep:]))
