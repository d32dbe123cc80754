"""Results as tables of text, for the terminal and the page alike."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import parse_file_name, split_of
from treespeak.formats.lines import read_lines
from treespeak.reports.table import Table, fixed, p_value
from treespeak.scoring.evaluation import Evaluation
from treespeak.scoring.scores import label

_SIGNIFICANT = 0.05
_BOOTSTRAP = "Paired bootstrap: each system against the next, and p; unclear unless p < 0.05"
_CORRELATION = "Correlation between metrics (Pearson's r)"

_Rows = Iterator[list[str]]
_Row = dict[str, Mapping[str, float]]  # each system's scores on one test set
Published = Mapping[tuple[str, str], _Row]  # by track and test set

_COLUMNS = ("track", "dataset", "system", "bleu", "nist", "dist")
_REBUILT = "The references of the sets marked * are rebuilt, and are not the task's own."


def score_tables(results: Sequence[Evaluation], published: Published | None = None) -> list[Table]:
    """The paper's tables, the ranked table, then whichever others have something to say."""
    overview = paper_tables(results, published or {}) if published or len(results) > 1 else []
    metrics = [label(name) for name in results[0].metrics]
    tables = [_ranked(results, metrics)]
    for title, text, figures, rows_of in (
        ("Without the missing outputs", ["System"], [*metrics, "Coverage"], _missing),
        ("Mean sentence scores", ["System", "Outputs"], metrics, _nbest),
        (_BOOTSTRAP, ["System", "Next below", *metrics], [], _significance),
        (_CORRELATION, ["Metrics"], ["Over systems", "Over sentences"], _agreement),
    ):
        rows = [[result.title, *row] for result in results for row in rows_of(result)]
        tables.append(Table(title, ["Test set", *text, *figures], "l" * (1 + len(text)), rows))
    if len(results) == 1:  # which needs no column of test sets
        for table in tables:
            table.header, table.align = table.header[1:], table.align[1:]
            table.rows = [row[1:] for row in table.rows]
    return overview + [table for table in tables if table.rows]


def signatures(results: Sequence[Evaluation]) -> list[str]:
    """Each signature, with its test sets unless it is that of most."""
    datasets: dict[str, list[str]] = {}
    for result in results:
        datasets.setdefault(result.signature, []).append(result.title)
    return [
        signature + f" ({', '.join(names)})" * (2 * len(names) <= len(results))
        for signature, names in datasets.items()
    ]


def _figures(values: Mapping[str, float]) -> list[str]:
    return [f"{value:.2f}" for value in values.values()]


def _ranked(results: Sequence[Evaluation], metrics: list[str]) -> Table:
    several = any(len(result.systems) > 1 for result in results)
    rows = []
    for result in results:
        for rank, system in result.ranking():
            scores, names = system.scores, [result.title, system.name]
            cells = _figures(scores.values)
            for place, (low, high) in enumerate(scores.intervals.values()):
                cells[place] += f" ± {(high - low) / 2:.2f}"
            rows.append([*names, *[str(rank)] * several, *cells, f"{scores.sentences:,}"])
    title = "Scores" + (", ± half the 95% interval" if scores.intervals else "")
    header = ["Test set", "System", *["Rank"] * several, *metrics, "Sentences"]
    notes = [
        f"{each.title}: sentences left out, as seen in training: {each.seen:,}."
        for each in results
        if each.seen
    ]
    return Table(title, header, "ll", rows, notes=notes)


def _missing(result: Evaluation) -> _Rows:
    for _, system in result.ranking():
        if (scores := system.scores).coverage < 100:
            figures = _figures(scores.covered) or ["–"] * len(scores.values)
            yield [system.name, *figures, f"{scores.coverage:.2f}%"]


def _nbest(result: Evaluation) -> _Rows:
    for _, system in result.ranking():
        if system.scores.nbest:
            yield [system.name, "best", *_figures(system.scores.sentence_mean)]
            yield [system.name, "weighted 5-best", *_figures(system.scores.nbest)]


def _significance(result: Evaluation) -> _Rows:
    for upper, lower in pairwise(system for _, system in result.ranking() if system.resampled):
        cells = []
        for name, p in upper.p_values(lower).items():
            gain = upper.scores[name] - lower.scores[name]
            better = (gain < 0) == result.metrics[name].lower_is_better
            side = "unclear" if p >= _SIGNIFICANT else "better" if better else "worse"
            cells.append(f"{side}, {p_value(p)}")
        yield [upper.name, lower.name, *cells]


def _agreement(result: Evaluation) -> _Rows:
    levels = result.correlations().values() if len(result.systems) > 1 else ()
    for pair in dict.fromkeys(pair for pairs in levels for pair in pairs):
        cells = [fixed(each.get(pair), 3) for each in levels]
        yield [" and ".join(map(label, pair.split("/"))), *cells]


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
    splits = {split_of(each.path) for each in files}
    if splits & {"dev", "train"} or settings != ("sr19", "tokenised", 1, 0):
        return {}
    return published.get((result.track or "shallow", parse_file_name(result.dataset).dataset), {})


def paper_tables(results: Sequence[Evaluation], published: Published) -> list[Table]:
    """Test sets against systems, as in Tables 4 to 7 of the SR'19 overview (Mille et al. 2019)."""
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
