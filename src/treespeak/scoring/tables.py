"""Results as tables of text, for the terminal and the page alike."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from treespeak.reports.table import Table, fixed, p_value
from treespeak.scoring.evaluation import Evaluation
from treespeak.scoring.overview import Published, paper_tables
from treespeak.scoring.report import p_values
from treespeak.scoring.scores import label

_SIGNIFICANT = 0.05
_BOOTSTRAP = "Paired bootstrap: each system against the next, and p; unclear unless p < 0.05"
_CORRELATION = "Correlation between metrics (Pearson's r)"

_Rows = Iterator[list[str]]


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
        signature = result.systems[0].scores.signature
        datasets.setdefault(signature, []).append(result.title)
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
        for name, p in p_values(upper, lower).items():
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
