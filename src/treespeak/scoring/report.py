"""Results as tables of text, for the terminal and the page alike, and as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any

from treespeak.scoring.comparison import correlations, p_values, ranking
from treespeak.scoring.evaluation import Evaluation, System
from treespeak.scoring.scores import Scores, label

JSON_VERSION = 1


@dataclass(frozen=True, slots=True)
class Result:
    """The systems on one test set. `names` are the systems' names by the paths of their files."""

    dataset: str
    names: Mapping[str, str]
    evaluation: Evaluation

    def name(self, system: System) -> str:
        return self.names[system.submission.path]


@dataclass(frozen=True, slots=True)
class Table:
    """The first `labels` columns hold words, and the others figures."""

    title: str
    header: list[str]
    rows: list[list[str]]
    labels: int = 1


def score_tables(results: Sequence[Result]) -> list[Table]:
    """The ranked table, then whichever others have something to say."""
    tables = [
        _ranked(results),
        _averages(results),
        _missing(results),
        _nbest(results),
        _significance(results),
        _agreement(results),
    ]
    return [_without_dataset(table, results) for table in tables if table.rows]


def signatures(results: Sequence[Result]) -> list[str]:
    """The signature, or each one with its test sets if they differ."""
    datasets: dict[str, list[str]] = {}
    for result in results:
        signature = result.evaluation.systems[0].scores.signature
        datasets.setdefault(signature, []).append(result.dataset)
    if len(datasets) == 1:
        return list(datasets)
    return [f"{signature} ({', '.join(names)})" for signature, names in datasets.items()]


def json_objects(results: Sequence[Result]) -> list[dict[str, Any]]:
    """An object for each file of outputs."""
    objects = []
    for result in results:
        evaluation = result.evaluation
        ranks = {system.submission.path: rank for rank, system in ranking(evaluation)}
        agreement = {
            level: {"/".join(pair): value for pair, value in pairs.items()}
            for level, pairs in correlations(evaluation).items()
        }
        for system in evaluation.systems:
            scores = system.scores
            objects.append(
                {
                    "version": JSON_VERSION,
                    "file": system.submission.path,
                    "system": result.name(system),
                    "dataset": result.dataset,
                    "references": [each.path for each in evaluation.references],
                    "rank": ranks[system.submission.path],
                    **scores.values,
                    "sentences": scores.sentences,
                    "coverage": scores.coverage,
                    "intervals": scores.intervals,
                    "covered": scores.covered,
                    "sentence_mean": scores.sentence_mean,
                    "nbest": scores.nbest,
                    "p_values": {
                        other.submission.path: p_values(system, other)
                        for other in evaluation.systems
                        if other is not system and other.resampled
                    },
                    "correlations": agreement,
                    "signature": scores.signature,
                }
            )
    return objects


def _labels(results: Sequence[Result]) -> list[str]:
    return [label(name) for name in results[0].evaluation.metrics]


def _figures(values: Mapping[str, float]) -> list[str]:
    return [f"{value:.2f}" for value in values.values()]


def _systems(results: Sequence[Result]) -> list[tuple[list[str], int, Scores]]:
    return [
        ([result.dataset, result.name(system)], rank, system.scores)
        for result in results
        for rank, system in ranking(result.evaluation)
    ]


def _ranked(results: Sequence[Result]) -> Table:
    several = any(len(result.evaluation.systems) > 1 for result in results)
    rows = []
    for names, rank, scores in _systems(results):
        cells = _figures(scores.values)
        for place, (low, high) in enumerate(scores.intervals.values()):
            cells[place] += f" ± {(high - low) / 2:.2f}"
        rows.append([*names, *[str(rank)] * several, *cells, f"{scores.sentences:,}"])
    title = "Scores" + (", ± half the 95% interval" if scores.intervals else "")
    header = ["Test set", "System", *["Rank"] * several, *_labels(results), "Sentences"]
    return Table(title, header, rows, 2)


def _averages(results: Sequence[Result]) -> Table:
    by_system: dict[str, list[Scores]] = {}
    for (_, name), _, scores in _systems(results):
        by_system.setdefault(name, []).append(scores)
    rows = [
        [
            name,
            *_figures({metric: fmean(each[metric] for each in sets) for metric in sets[0].values}),
            str(len(sets)),
        ]
        for name, sets in by_system.items()
        if len(sets) > 1
    ]
    return Table("Mean over test sets", ["System", *_labels(results), "Test sets"], rows)


def _missing(results: Sequence[Result]) -> Table:
    rows = [
        [
            *names,
            *(_figures(scores.covered) or ["–"] * len(scores.values)),
            f"{scores.coverage:.2f}%",
        ]
        for names, _, scores in _systems(results)
        if scores.coverage < 100
    ]
    header = ["Test set", "System", *_labels(results), "Coverage"]
    return Table("Without the missing outputs", header, rows, 2)


def _nbest(results: Sequence[Result]) -> Table:
    rows = [
        [*names, outputs, *_figures(values)]
        for names, _, scores in _systems(results)
        if scores.nbest
        for outputs, values in (("best", scores.sentence_mean), ("weighted 5-best", scores.nbest))
    ]
    header = ["Test set", "System", "Outputs", *_labels(results)]
    return Table("Mean sentence scores", header, rows, 3)


def _significance(results: Sequence[Result]) -> Table:
    rows = []
    for result in results:
        systems = [system for _, system in ranking(result.evaluation) if system.resampled]
        for upper, lower in pairwise(systems):
            cells = [f"{p:.3f}" if p >= 5e-4 else "<0.001" for p in p_values(upper, lower).values()]
            rows.append([result.dataset, result.name(upper), result.name(lower), *cells])
    header = ["Test set", "System", "Next below", *_labels(results)]
    return Table("Paired bootstrap p; under 0.05 is a significant difference", header, rows, 3)


def _agreement(results: Sequence[Result]) -> Table:
    rows = []
    for result in results:
        if len(result.evaluation.systems) > 1:
            levels = correlations(result.evaluation)
            for pair in dict.fromkeys(pair for pairs in levels.values() for pair in pairs):
                cells = [f"{each[pair]:.3f}" if pair in each else "–" for each in levels.values()]
                rows.append([result.dataset, " and ".join(map(label, pair)), *cells])
    header = ["Test set", "Metrics", "Over systems", "Over sentences"]
    return Table("Correlation between metrics (Pearson's r)", header, rows, 2)


def _without_dataset(table: Table, results: Sequence[Result]) -> Table:
    if len(results) > 1 or table.header[0] != "Test set":
        return table
    return Table(table.title, table.header[1:], [row[1:] for row in table.rows], table.labels - 1)
