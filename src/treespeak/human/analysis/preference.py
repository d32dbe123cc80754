"""Rankings from pairwise preferences, with a sign test for each pair of systems."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from treespeak.errors import require
from treespeak.human.analysis.results import ALPHA, Comparison, Ranking, Standing
from treespeak.human.campaign.items import Judgement
from treespeak.human.campaign.outline import Outline
from treespeak.metrics.statistics import holm, ratio

_VOTES = {"first": 1, "neither": 0, "second": -1}

_Pair = tuple[str, str]


def rank_preferences(outline: Outline, criterion: str, judgements: Sequence[Judgement]) -> Ranking:
    """Rank systems by their significant wins, and then by the share of comparisons won.

    A comparison is one sentence against one other system. It counts once however many judged it,
    as those judgements are not independent.
    """
    margins: dict[_Pair, Counter[int]] = defaultdict(Counter)
    judged: Counter[str] = Counter()
    for judgement in judgements:
        vote = _VOTES[judgement.answer[criterion]]
        judged.update(set(itertools.chain.from_iterable(judgement.pairs)))
        for first, second in judgement.pairs:
            margins[first, second][judgement.item.sentence] += vote
            margins[second, first][judgement.item.sentence] -= vote
    standings = {name: _standing(name, margins, count) for name, count in judged.items()}
    by_share = sorted(standings, key=lambda name: (-standings[name].scores["preferred"], name))
    tests = {pair: _sign_test(margins[pair]) for pair in itertools.permutations(by_share, 2)}
    wins = {pair: p for pair, (p, counts) in tests.items() if counts["wins"] > counts["losses"]}
    order = _ranked_pairs(by_share, {pair: p for pair, p in wins.items() if p <= ALPHA})

    pairs = list(itertools.combinations(order, 2))
    identical = {each.name: each.identical for each in outline.systems}
    ranking = Ranking(outline.dataset, criterion, "preferred", [standings[name] for name in order])
    for (upper, lower), p in zip(pairs, holm([tests[pair][0] for pair in pairs]), strict=True):
        counts = tests[upper, lower][1] | {"identical": identical.get(upper, {}).get(lower, 0)}
        if (unjudged := outline.sentences - sum(counts.values())) > 0:
            counts["unjudged"] = unjudged
        ranking.comparisons.append(Comparison(upper, lower, p, counts))
    significant = ranking.significant()
    if order != by_share:
        ranking.notes.append("Wins head to head put these in another order than Preferred %.")
    ranking.notes += [
        f"{lower} significantly beats {upper}, but the wins form a cycle."
        for upper, lower in pairs
        if (upper, lower) in significant and (lower, upper) in wins
    ]
    ranking.add_clusters(significant & wins.keys())
    return ranking


def _standing(system: str, margins: Mapping[_Pair, Counter[int]], judgements: int) -> Standing:
    points = defaultdict(list)
    for (first, _), sentences in margins.items():
        if first == system:
            for sentence, margin in sentences.items():
                points[sentence].append(100 if margin > 0 else 0 if margin < 0 else 50)
    share, bounds = ratio([*map(sum, points.values())], [*map(len, points.values())])
    return Standing(system, {"preferred": share}, bounds, len(points), judgements)


def _sign_test(margins: Counter[int]) -> tuple[float, dict[str, int]]:
    wins = sum(margin > 0 for margin in margins.values())
    losses = sum(margin < 0 for margin in margins.values())
    test = require("scipy.stats", "eval").binomtest
    p = float(test(min(wins, losses), wins + losses).pvalue) if wins + losses else 1.0
    return p, {"wins": wins, "losses": losses, "ties": len(margins) - wins - losses}


def _ranked_pairs(systems: list[str], wins: Mapping[_Pair, float]) -> list[str]:
    """The systems with each winner above its loser, and otherwise in the order given.

    As in Tideman's ranked pairs, the surest wins come first, and one that would close a cycle is
    set aside.

    >>> _ranked_pairs(["a", "b", "c"], {("c", "a"): 0.01})
    ['b', 'c', 'a']
    >>> _ranked_pairs(["a", "b", "c"], {("c", "a"): 0.01, ("a", "b"): 0.02, ("b", "c"): 0.03})
    ['c', 'a', 'b']
    """
    above: dict[str, set[str]] = {name: set() for name in systems}
    for winner, loser in sorted(wins, key=wins.__getitem__):
        if loser not in above[winner]:
            for name in systems:
                if name == loser or loser in above[name]:
                    above[name] |= {winner, *above[winner]}
    order: list[str] = []
    while len(order) < len(systems):
        order.append(next(n for n in systems if n not in order and above[n].issubset(order)))
    return order
