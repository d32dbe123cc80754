"""Ranked lists of distinct sentences.

One pass finds, for each step, what its next best combinations of choices cost. Those lists are
merged lazily, and the cheapest are then realised in full, which gives their true scores.
"""

from collections.abc import Sequence
from itertools import islice

from treespeak.realise.alternatives import Alternative, combinations
from treespeak.realise.pipeline import STEPS, Model, Style
from treespeak.trees.realisation import Realisation
from treespeak.trees.tree import Tree

_ROUNDS = (1.5, 4, 12)  # alternatives tried for each sentence wanted; many give a string twice
_WORDS_PER_BATCH = 4000


def nbest(model: Model, trees: Sequence[Tree], style: Style, count: int) -> list[list[Realisation]]:
    """Up to `count` sentences for each tree. The first is the default one."""
    defaults = model.realise(trees, style)
    if count == 1:
        return [[each] for each in defaults]
    width, most = max(count, 8), int(_ROUNDS[-1] * count)
    survey = {step: Alternative([0] * len(trees), width, most) for step in STEPS}
    model.realise(trees, style, survey)
    plans = [
        combinations([survey[step].costs.get(tree, [0.0]) for step in STEPS])
        for tree in range(len(trees))
    ]
    found = [{distinct_key(each): each} for each in defaults]
    tried = 0
    for factor in _ROUNDS:
        batch: list[tuple[int, tuple[int, ...]]] = []
        words = 0
        for tree, plan in enumerate(plans):
            if len(found[tree]) < count:
                for _, ranks in islice(plan, int(factor * count) - tried):
                    batch.append((tree, ranks))
                    words += len(defaults[tree].words)
                    if words >= _WORDS_PER_BATCH:
                        _follow(model, trees, style, width, batch, found)
                        batch, words = [], 0
        _follow(model, trees, style, width, batch, found)
        tried = int(factor * count)
    return [ranked(list(each.values()))[:count] for each in found]


def distinct_key(result: Realisation) -> str:
    return result.text.lower().replace(" ", "")


def _follow(
    model: Model,
    trees: Sequence[Tree],
    style: Style,
    width: int,
    batch: list[tuple[int, tuple[int, ...]]],
    found: list[dict[str, Realisation]],
) -> None:
    if batch:
        ranks = zip(*(ranks for _, ranks in batch), strict=True)
        alternatives = {
            step: Alternative(each, width) for step, each in zip(STEPS, ranks, strict=True)
        }
        results = model.realise([trees[tree] for tree, _ in batch], style, alternatives)
        for (tree, _), result in zip(batch, results, strict=True):
            found[tree].setdefault(distinct_key(result), result)


def ranked(results: list[Realisation]) -> list[Realisation]:
    """Each step is decided before the next, so another can outscore the default. It then ties."""
    default, *others = results
    others.sort(key=lambda each: -each.score)
    for each in others:
        each.score = min(each.score, default.score)
    return [default, *others]
