"""Ranked lists of distinct sentences.

Each tree is encoded once. One pass finds, for each step, what its next best combinations of choices
cost. Those lists are merged lazily, and the cheapest are then decoded, which gives true scores.
"""

import math
from collections.abc import Sequence
from itertools import islice

from treespeak.neural.alternatives import Alternative, combinations
from treespeak.neural.batching import batched
from treespeak.neural.pipeline import STEPS, Model, Style
from treespeak.trees.realisation import Realisation
from treespeak.trees.tree import Tree

_ROUNDS = (1.5, 4, 12)  # alternatives tried for each sentence wanted; many give a string twice
_WORDS_PER_BATCH = 4000


def nbest(
    model: Model, trees: Sequence[Tree], style: Style, count: int, margin: float = math.inf
) -> list[list[Realisation]]:
    """Up to `count` sentences for each tree, whose choices are within `margin` of the best.

    The first is the default one.
    """
    encoded = model.encode(trees, style)
    defaults = model.decode(encoded, style)
    if count == 1:
        return [[each] for each in defaults]
    width, most = max(count, 8), int(_ROUNDS[-1] * count)
    survey = {step: Alternative([0] * len(trees), width, most) for step in STEPS}
    model.decode(encoded, style, survey)
    plans = [
        combinations([survey[step].costs.get(tree, [0.0]) for step in STEPS], most)
        for tree in range(len(trees))
    ]
    lengths = encoded.forest.lengths.tolist()
    found = [{distinct_key(each): each} for each in defaults]
    tried = 0
    for factor in _ROUNDS:
        wanted = [
            (tree, ranks)
            for tree, plan in enumerate(plans)
            if len(found[tree]) < count
            for cost, ranks in islice(plan, int(factor * count) - tried)
            if cost <= margin
        ]
        for batch in batched(wanted, lambda each: lengths[each[0]], _WORDS_PER_BATCH):
            places = [tree for tree, _ in batch]
            alternatives = {
                step: Alternative([ranks.get(number, 0) for _, ranks in batch], width)
                for number, step in enumerate(STEPS)
            }
            results = model.decode(encoded.take(places), style, alternatives)
            for tree, result in zip(places, results, strict=True):
                found[tree].setdefault(distinct_key(result), result)
        tried = int(factor * count)
    return [ranked(list(each.values()))[:count] for each in found]


def distinct_key(result: Realisation) -> str:
    return result.text.lower().replace(" ", "")


def ranked(results: list[Realisation]) -> list[Realisation]:
    """Each step is decided before the next, so another can outscore the default. It then ties."""
    default, *others = results
    others.sort(key=lambda each: -each.score)
    for each in others:
        each.score = min(each.score, default.score)
    return [default, *others]
