"""A user's own metric scores, to correlate with the human ones."""

import json
import re
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import name_output, split_track, track_named
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.human.campaign.outline import Entrant
from treespeak.human.exchange.spreadsheet import read_number, read_table

_KEYS = ("system", "dataset", "track", "")
_SCORED = ("bleu", "nist", "dist", "dist_paper", "ter", "meteor")
_ABSENT = ("", "-", "–", "—", "na", "n/a", "#n/a")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_FIGURES = re.compile(r"[-−(]?[\d\s.,'’]+[-)%]?")

_Rows = list[tuple[int | None, dict[str, str]]]


def add_metric_scores(source: Source, datasets: Mapping[str, Sequence[Entrant]]) -> list[str]:
    """Give systems the scores in a table, or in the JSON of `treespeak score`; return warnings.

    A metric that the file has for a dataset replaces the campaign's own of that name.
    """
    name = source_name(source)
    notes: list[str] = []
    rows = _rows(list(read_lines(source)), name, datasets)
    found: dict[tuple[str, str], dict[str, float]] = {}
    for (line, row), scores in zip(rows, _scores(rows, name, notes), strict=True):
        matches = [
            (dataset, system.name)
            for dataset, systems in datasets.items()
            for system in systems
            if row.get("dataset", "") in ("", dataset) and _is_for(row, system)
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
        known = sorted({system.name for systems in datasets.values() for system in systems})
        raise TreespeakError(f"it has no scores for any of these: {', '.join(known)}", name)
    for dataset, systems in datasets.items():
        given = {metric for key, each in found.items() if key[0] == dataset for metric in each}
        if absent := [each.name for each in systems if not found.get((dataset, each.name))]:
            notes.append(f"{name} has no scores on {dataset} for {', '.join(absent)}.")
        for system in systems:
            kept = {key: value for key, value in system.metrics.items() if key not in given}
            system.metrics = kept | found.get((dataset, system.name), {})
    return notes


def _is_for(row: dict[str, str], system: Entrant) -> bool:
    if not row.get("track") and row["system"] == system.name:
        return True
    if system.alias and row["system"].lower().replace(" ", "-") == system.alias:
        return True
    name, track = split_track(row["system"])
    track = track_named(row.get("track", "")) or track
    same_track = track == system.track or not track or not system.track
    return name == split_track(system.name)[0] and same_track


def _rows(lines: list[str], name: str, datasets: Container[str]) -> _Rows:
    text = "\n".join(lines)
    if not text.lstrip().startswith(("[", "{")):
        if (table := read_table(lines, ["system"], name)) is None:
            raise TreespeakError("the header needs a column called system", name, 1)
        return list(table.items())
    try:
        entries: Any = json.loads(text)
        rows = [
            vars(name_output(Path(entry["file"]), datasets))
            | {metric: str(entry[metric]) for metric in _SCORED if metric in entry}
            for entry in entries
        ]
    except (ValueError, TypeError, KeyError, RecursionError):
        cause = "this is neither a table nor what `treespeak score --json` prints"
        raise TreespeakError(cause, name) from None
    return [(None, row) for row in rows]


def _scores(rows: _Rows, name: str, notes: list[str]) -> list[dict[str, float]]:
    """Each row's scores. A column that is mostly words is no metric."""
    scores: list[dict[str, float]] = [{} for _ in rows]
    for metric in dict.fromkeys(key for _, row in rows for key in row if key not in _KEYS):
        cells = {
            at: row[metric]
            for at, (_, row) in enumerate(rows)
            if row.get(metric, "").lower() not in _ABSENT
        }
        values = {at: read_number(cell) for at, cell in cells.items()}
        words = sum(values[at] is None and not _FIGURES.fullmatch(cells[at]) for at in cells)
        if 2 * words > len(cells) or (words and metric.startswith(("note", "comment", "remark"))):
            notes.append(f"{name}: the column {metric} holds text, and is left out.")
            continue
        commas = [cell for cell in cells.values() if "," in cell]
        unclear = all(map(_THOUSANDS.fullmatch, commas)) or "." in "".join(cells.values())
        for at, value in values.items():
            score = f"the {metric} score {cells[at][:40]!r}"
            # Much larger numbers overflow when they are squared.
            if value is None or not abs(value) < 1e100:
                raise TreespeakError(f"{score} is not a number in plain digits", name, rows[at][0])
            if unclear and _THOUSANDS.fullmatch(cells[at]):
                cause = "could hold thousands or decimals; use a decimal point or plain digits"
                raise TreespeakError(f"{score} {cause}", name, rows[at][0])
            scores[at][metric] = value
    return scores
