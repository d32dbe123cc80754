"""Several systems on one test set: ranks, paired significance and agreement between metrics."""

import itertools
from collections.abc import Mapping

import numpy as np

from treespeak.metrics.bootstrap import p_value
from treespeak.metrics.ngrams import Array
from treespeak.scoring.evaluation import Evaluation, System

# Two systems always correlate perfectly.
_FEWEST_POINTS = 3


def ranking(evaluation: Evaluation) -> list[tuple[int, System]]:
    """The systems with their ranks by the first metric, best first. Equals share a rank."""
    name, metric = next(iter(evaluation.metrics.items()))

    def key(system: System) -> float:
        return system.scores[name] * (1 if metric.lower_is_better else -1)

    systems = sorted(evaluation.systems, key=key)
    keys = [key(system) for system in systems]
    return [(keys.index(key(system)) + 1, system) for system in systems]


def p_values(first: System, second: System) -> dict[str, float]:
    """For each metric, the paired bootstrap's p. Empty without the bootstrap."""
    return {
        name: p_value(first.scores[name] - second.scores[name], scores - second.resampled[name])
        for name, scores in first.resampled.items()
    }


def correlations(evaluation: Evaluation) -> dict[str, dict[tuple[str, str], float]]:
    """Pearson's r for each pair of metrics, over `systems` and over all their `sentences`."""
    systems, names = evaluation.systems, evaluation.metrics
    return {
        "systems": _pearson(
            {name: np.array([each.scores[name] for each in systems]) for name in names}
        ),
        "sentences": _pearson(
            {name: np.concatenate([each.by_sentence[name] for each in systems]) for name in names}
        ),
    }


def _pearson(scores: Mapping[str, Array]) -> dict[tuple[str, str], float]:
    varied = [
        name for name, each in scores.items() if len(each) >= _FEWEST_POINTS and np.ptp(each) > 1e-9
    ]
    return {
        (first, second): float(np.corrcoef(scores[first], scores[second])[0, 1])
        for first, second in itertools.combinations(varied, 2)
    }
