"""Rankings from pairwise preferences, with a sign test for each pair of systems."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from treespeak.errors import require
from treespeak.human.analysis.results import Comparison, Ranking, Standing
from treespeak.human.analysis.significance import ALPHA, add_clusters, holm, interval
from treespeak.human.campaign.items import Dataset
from treespeak.human.campaign.store import Judgement

_POINTS = {"first": 100, "neither": 50, "second": 0}

# For each system, sentence and opponent, the points from each judgement.
_Points = dict[str, dict[int, dict[str, list[int]]]]


def rank_preferences(dataset: Dataset, criterion: str, judgements: Sequence[Judgement]) -> Ranking:
    """Rank systems by the percentage of comparisons that they win. A tie is half a win."""
    points: _Points = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for judgement in judgements:
        first, second = judgement.item.systems
        won = _POINTS[judgement.answer[criterion]]
        points[first][judgement.item.sentence][second].append(won)
        points[second][judgement.item.sentence][first].append(100 - won)
    standings = []
    for system, sentences in points.items():
        means = [fmean(map(fmean, opponents.values())) for opponents in sentences.values()]
        count = sum(len(each) for opponents in sentences.values() for each in opponents.values())
        mean = fmean(means)
        standings.append(
            Standing(system, {"preferred": mean}, interval(mean, means), len(means), count)
        )
    standings.sort(key=lambda each: (-each.scores["preferred"], each.system))
    pairs = itertools.combinations([each.system for each in standings], 2)
    comparisons = [_sign_test(dataset, points, first, second) for first, second in pairs]
    for comparison, p in zip(comparisons, holm([each.p for each in comparisons]), strict=True):
        comparison.p = p
    beats = {
        (each.first, each.second)
        for each in comparisons
        if each.p <= ALPHA and each.counts["wins"] > each.counts["losses"]
    }
    return add_clusters(
        Ranking(dataset.name, criterion, "preferred", standings, comparisons), beats
    )


def _sign_test(dataset: Dataset, points: _Points, first: str, second: str) -> Comparison:
    # A sentence counts once however many judged it, as those judgements are not independent.
    means = [fmean(each[second]) for each in points[first].values() if second in each]
    counts = Counter("wins" if mean > 50 else "losses" if mean < 50 else "ties" for mean in means)
    outputs = {system.name: system.outputs for system in dataset.systems}
    counts["identical"] = sum(
        bool(text) and text == outputs[second][number] for number, text in outputs[first].items()
    )
    decided = counts["wins"] + counts["losses"]
    test = require("scipy.stats", "eval").binomtest
    p = float(test(counts["wins"], decided).pvalue) if decided else 1.0
    names = ("wins", "losses", "ties", "identical")
    return Comparison(first, second, p, {name: counts[name] for name in names})
