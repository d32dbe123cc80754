"""A user's own metric scores, to correlate with the human ones."""

import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.human.campaign.items import Dataset, System
from treespeak.human.campaign.names import name_output, split_track, track_named
from treespeak.human.exchange.spreadsheet import read_table

_KEYS = ("system", "dataset", "track")
_SCORED = ("bleu", "nist", "dist", "dist_paper", "ter", "meteor")
_ABSENT = ("", "-", "na", "n/a")


def add_metric_scores(source: Source, datasets: Sequence[Dataset]) -> list[str]:
    """Give systems the scores in a table, or in the JSON of `treespeak score`; return warnings.

    A metric that the file has for a dataset replaces the campaign's own of that name.
    """
    name = source_name(source)
    found: dict[tuple[str, str], dict[str, float]] = {}
    for line, row in _rows(source, {dataset.name for dataset in datasets}):
        if "system" not in row:
            raise TreespeakError("the header needs a column called system", name, 1)
        scores = {
            metric: _number(cell, metric, name, line)
            for metric, cell in row.items()
            if metric and metric not in _KEYS and cell.lower() not in _ABSENT
        }
        matches = [
            (dataset.name, system.name)
            for dataset in datasets
            for system in dataset.systems
            if row.get("dataset", "") in ("", dataset.name) and _is_for(row, system)
        ]
        if len(matches) > 1:
            cause = f"{row['system']} could be several systems; add dataset and track columns"
            raise TreespeakError(cause, name, line)
        for match in matches:
            if not found.setdefault(match, {}).keys().isdisjoint(scores):
                cause = f"{row['system']} is scored twice; add dataset and track columns"
                raise TreespeakError(cause, name, line)
            found[match] |= scores
    if not any(found.values()):
        known = sorted({system.name for dataset in datasets for system in dataset.systems})
        raise TreespeakError(f"it has no scores for any of these: {', '.join(known)}", name)
    notes = []
    for dataset in datasets:
        given = {metric for key, each in found.items() if key[0] == dataset.name for metric in each}
        absent = [each.name for each in dataset.systems if not found.get((dataset.name, each.name))]
        if absent:
            notes.append(f"{name} has no scores on {dataset.name} for {', '.join(absent)}.")
        for system in dataset.systems:
            kept = {key: value for key, value in system.metrics.items() if key not in given}
            system.metrics = kept | found.get((dataset.name, system.name), {})
    return notes


def _is_for(row: dict[str, str], system: System) -> bool:
    if not row.get("track") and row["system"] == system.name:
        return True
    name, track = split_track(row["system"])
    track = track_named(row.get("track", "")) or track
    same_track = track == system.track or not track or not system.track
    return name == split_track(system.name)[0] and same_track


def _rows(source: Source, datasets: set[str]) -> Iterator[tuple[int | None, dict[str, str]]]:
    text = "\n".join(read_lines(source))
    if not text.lstrip().startswith(("[", "{")):
        for line, row in read_table(source):
            yield line, {column.lower(): cell for column, cell in row.items()}
        return
    try:
        entries: Any = json.loads(text)
        rows = [
            vars(name_output(Path(entry["file"]), datasets))
            | {metric: str(entry[metric]) for metric in _SCORED if metric in entry}
            for entry in entries
        ]
    except (ValueError, TypeError, KeyError, RecursionError):
        cause = "this is neither a table nor what `treespeak score --json` prints"
        raise TreespeakError(cause, source_name(source)) from None
    yield from ((None, row) for row in rows)


def _number(cell: str, metric: str, name: str, line: int | None) -> float:
    try:
        value = float(cell)
    except ValueError:
        value = math.nan
    # Much larger numbers overflow when they are squared.
    if not abs(value) < 1e100:
        raise TreespeakError(f"the {metric} score {cell[:40]!r} is not a number", name, line)
    return value
