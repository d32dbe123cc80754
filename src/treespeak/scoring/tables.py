"""Results as tables of text, for the terminal and the page alike."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from treespeak.reports.table import Table, fixed, p_value
from treespeak.scoring.evaluation import Evaluation
from treespeak.scoring.overview import Published, paper_tables
from treespeak.scoring.report import p_values
from treespeak.scoring.scores import Scores, label

_SIGNIFICANT = 0.05


def score_tables(results: Sequence[Evaluation], published: Published | None = None) -> list[Table]:
    """The paper's tables, the ranked table, then whichever others have something to say."""
    overview = paper_tables(results, published or {}) if published or len(results) > 1 else []
    tables = [each(results) for each in (_ranked, _missing, _nbest, _significance, _agreement)]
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


def _labels(results: Sequence[Evaluation]) -> list[str]:
    return [label(name) for name in results[0].metrics]


def _figures(values: Mapping[str, float]) -> list[str]:
    return [f"{value:.2f}" for value in values.values()]


def _systems(results: Sequence[Evaluation]) -> list[tuple[list[str], int, Scores]]:
    return [
        ([result.title, system.name], rank, system.scores)
        for result in results
        for rank, system in result.ranking()
    ]


def _ranked(results: Sequence[Evaluation]) -> Table:
    several = any(len(result.systems) > 1 for result in results)
    rows = []
    for names, rank, scores in _systems(results):
        cells = _figures(scores.values)
        for place, (low, high) in enumerate(scores.intervals.values()):
            cells[place] += f" ± {(high - low) / 2:.2f}"
        rows.append([*names, *[str(rank)] * several, *cells, f"{scores.sentences:,}"])
    title = "Scores" + (", ± half the 95% interval" if scores.intervals else "")
    header = ["Test set", "System", *["Rank"] * several, *_labels(results), "Sentences"]
    notes = [
        f"{each.title}: sentences left out, as seen in training: {each.seen:,}."
        for each in results
        if each.seen
    ]
    return Table(title, header, "ll", rows, notes=notes)


def _missing(results: Sequence[Evaluation]) -> Table:
    rows = []
    for names, _, scores in _systems(results):
        if scores.coverage < 100:
            figures = _figures(scores.covered) or ["–"] * len(scores.values)
            rows.append([*names, *figures, f"{scores.coverage:.2f}%"])
    header = ["Test set", "System", *_labels(results), "Coverage"]
    return Table("Without the missing outputs", header, "ll", rows)


def _nbest(results: Sequence[Evaluation]) -> Table:
    rows = [
        [*names, outputs, *_figures(values)]
        for names, _, scores in _systems(results)
        if scores.nbest
        for outputs, values in (("best", scores.sentence_mean), ("weighted 5-best", scores.nbest))
    ]
    header = ["Test set", "System", "Outputs", *_labels(results)]
    return Table("Mean sentence scores", header, "lll", rows)


def _significance(results: Sequence[Evaluation]) -> Table:
    rows = []
    for result in results:
        systems = [system for _, system in result.ranking() if system.resampled]
        for upper, lower in pairwise(systems):
            cells = []
            for name, p in p_values(upper, lower).items():
                gain = upper.scores[name] - lower.scores[name]
                better = (gain < 0) == result.metrics[name].lower_is_better
                side = "unclear" if p >= _SIGNIFICANT else "better" if better else "worse"
                cells.append(f"{side}, {p_value(p)}")
            rows.append([result.title, upper.name, lower.name, *cells])
    header = ["Test set", "System", "Next below", *_labels(results)]
    title = "Paired bootstrap: each system against the next, and p; unclear unless p < 0.05"
    return Table(title, header, "l" * len(header), rows)


def _agreement(results: Sequence[Evaluation]) -> Table:
    rows = []
    for result in results:
        if len(result.systems) > 1:
            levels = result.correlations()
            for pair in dict.fromkeys(pair for pairs in levels.values() for pair in pairs):
                cells = [fixed(each.get(pair), 3) for each in levels.values()]
                rows.append([result.title, " and ".join(map(label, pair.split("/"))), *cells])
    header = ["Test set", "Metrics", "Over systems", "Over sentences"]
    return Table("Correlation between metrics (Pearson's r)", header, "ll", rows)
