"""Test sets against systems, as in Tables 4 to 7 of the SR'19 overview (Mille et al. 2019)."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import parse_file_name, split_of
from treespeak.formats.lines import read_lines
from treespeak.reports.table import Table, fixed
from treespeak.scoring.evaluation import Evaluation
from treespeak.scoring.scores import label

_Row = dict[str, Mapping[str, float]]  # each system's scores on one test set
Published = Mapping[tuple[str, str], _Row]  # by track and test set

_COLUMNS = ("track", "dataset", "system", "bleu", "nist", "dist")
_REBUILT = "The references of the sets marked * are rebuilt, and are not the task's own."


def read_published(path: Path) -> Published:
    """Scores from a tab-separated file."""
    found: dict[tuple[str, str], _Row] = {}
    rows = csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE)
    for row in rows:
        try:
            scores = {name: float(row[name]) for name in _COLUMNS[3:] if row[name]}
            found.setdefault((row["track"], row["dataset"]), {})[row["system"]] = scores
        except (KeyError, ValueError):
            cause = f"expected the columns {', '.join(_COLUMNS)}, with tabs between them"
            raise TreespeakError(cause, str(path), rows.line_num) from None
    return found


def published_beside(result: Evaluation, published: Published) -> _Row:
    """The published scores that compare with a result: those on the same whole test set."""
    corpus = result.systems[0].corpus
    files = [result.references[0], *(each.submission for each in result.systems)]
    settings = corpus.task, corpus.kind, corpus.reference_sets, result.seen
    if {split_of(each.path) for each in files} & {"dev", "train"} or settings != (
        "sr19",
        "tokenised",
        1,
        0,
    ):
        return {}
    return published.get((result.track or "shallow", parse_file_name(result.dataset).dataset), {})


def paper_tables(results: Sequence[Evaluation], published: Published) -> list[Table]:
    """For the shallow track a table for each metric, and for the deep track one of them all."""
    metrics = list(results[0].metrics)
    shallow = [each for each in results if each.track != "deep"]
    deep = [each for each in results if each.track == "deep"]
    track = ", shallow track" * bool(published or any(each.track for each in results))
    return [
        *(_grid(shallow, [each], track, published) for each in metrics if shallow),
        *([_grid(deep, metrics, ", deep track", published)] if deep else []),
    ]


def _grid(results: list[Evaluation], metrics: list[str], track: str, published: Published) -> Table:
    own = [{each.name: each.scores.values for each in r.systems} for r in results]
    theirs = [
        {f"{name}†": scores for name, scores in published_beside(each, published).items()}
        for each in results
    ]
    rows = [first | second for first, second in zip(own, theirs, strict=True)]
    scored, cited = (sorted({name for row in side for name in row}) for side in (own, theirs))
    columns = [(metric, system) for metric in metrics for system in scored + cited]
    values: Any = [[row.get(system, {}).get(metric) for metric, system in columns] for row in rows]
    header = [f"{label(metric)} {system}" if metrics[1:] else system for metric, system in columns]
    title = ", ".join(map(label, metrics)) + track
    table = Table(title, ["Test set", *header], "l", [])
    rebuilt = [each.references[0].rebuilt for each in results]
    for result, marked, cells in zip(results, rebuilt, values, strict=True):
        table.rows.append([result.dataset + "*" * marked, *(fixed(each, 2) for each in cells)])

    # A mean stands only beside means of the same sets.
    shared = [cells for cells, row in zip(values, own, strict=True) if len(row) == len(scored)]
    for chosen in [values] + [shared] * (shared != values):
        means = [None if None in column else fmean(column) for column in zip(*chosen, strict=True)]
        if len(results) > 1 and any(each is not None for each in means):
            table.rules = {len(results)}
            name = f"Mean of {len(chosen)}" + " shared" * (chosen is not values)
            table.rows.append([name, *(fixed(each, 2) for each in means)])
    table.caption = " ".join(
        ["† As published by Mille et al. (2019)."] * bool(cited) + [_REBUILT] * any(rebuilt)
    )
    return table
