"""Pearson correlations between criteria and metrics, as in Table 10 of the SR'19 paper."""

import statistics
from collections.abc import Mapping, Sequence

from treespeak.human.analysis.results import Correlation, Ranking
from treespeak.human.campaign.outline import Entrant


def correlate(
    dataset: str, entrants: Sequence[Entrant], rankings: Sequence[Ranking]
) -> list[Correlation]:
    """For each track, each criterion against each metric and each other criterion."""
    human = {
        ranking.criterion: {each.system: each.scores[ranking.measure] for each in ranking.systems}
        for ranking in rankings
        if ranking.dataset == dataset
    }
    automatic: dict[str, dict[str, float]] = {}
    for system in entrants:
        for metric, value in system.metrics.items():
            name = f"{metric} (metric)" if metric in human else metric
            automatic.setdefault(name, {})[system.name] = value
    correlations = []
    for track in sorted({system.track for system in entrants}, reverse=True):
        systems = [system.name for system in entrants if system.track == track]
        for criterion, ours in human.items():
            for against, theirs in (automatic | human).items():
                if against != criterion:
                    both = [name for name in systems if name in ours and name in theirs]
                    r = _pearson(ours, theirs, both)
                    row = Correlation(dataset, track, criterion, against, len(both), r)
                    correlations.append(row)
    return correlations


def _pearson(
    ours: Mapping[str, float], theirs: Mapping[str, float], systems: list[str]
) -> float | None:
    columns = [[scores[name] for name in systems] for scores in (ours, theirs)]
    # Any two points lie on a line.
    if len(systems) < 3 or any(len(set(column)) == 1 for column in columns):
        return None
    try:
        return statistics.correlation(*columns)
    except statistics.StatisticsError:
        return None
