"""Choices other than the best, for n-best lists."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from treespeak.neural.arrays import Floats, Ints


def combinations(
    costs: Sequence[Sequence[float]], limit: int
) -> Iterator[tuple[float, dict[int, int]]]:
    """The `limit` cheapest ways to take one item from each rising list, made only when asked for.

    Each is its cost and, by list, the picks other than the first item. This is the lazy merge of
    Huang and Chiang (2005). Its heap keeps only what may still come out, which bounds its memory.

    >>> list(combinations([[0, 2], [0, 1]], 3))
    [(0, {}), (1, {1: 1}), (2, {0: 1})]
    """
    # Places are negated so that a tie goes to the way that leaves the earlier lists alone.
    heap: list[tuple[float, tuple[tuple[int, int], ...]]] = [(sum(each[0] for each in costs), ())]
    steps = [each[1] - each[0] if len(each) > 1 else None for each in costs]
    bound = math.inf
    for remaining in reversed(range(limit)):
        if not heap:
            return
        total, picks = heapq.heappop(heap)
        yield total, {-place: pick for place, pick in picks}
        if not remaining:
            return
        last, pick = (-picks[-1][0], picks[-1][1]) if picks else (-1, 0)
        if picks and pick + 1 < len(costs[last]):
            further = total + (costs[last][pick + 1] - costs[last][pick])
            heapq.heappush(heap, (further, (*picks[:-1], (-last, pick + 1))))
        for place, step in enumerate(steps[last + 1 :], last + 1):
            if step is not None and total + step <= bound:
                heapq.heappush(heap, (total + step, (*picks, (-place, 1))))
        if len(heap) > 2 * remaining:
            heap = sorted(heap)[:remaining]
            bound = heap[-1][0]


@dataclass(slots=True)
class Alternative:
    """Tells one step of the pipeline to take, for each tree, its choices of a given rank.

    Attributes:
        ranks: For each tree; 0 is the best combination of the step's choices.
        width: How many options to weigh for each choice.
        survey: If positive, `costs` gets the cost of that many combinations for each tree.
    """

    ranks: Sequence[int]
    width: int
    survey: int = 0
    costs: dict[int, list[float]] = field(default_factory=dict)

    def pick(self, trees: Ints, scores: Floats) -> Ints:
        """Choose a column in each row of `scores`, whose rows are sorted and belong to `trees`."""
        columns = np.zeros(len(trees), np.int64)
        if scores.shape[1] < 2:
            return columns
        rows = np.flatnonzero(np.isfinite(scores[:, 1]))
        rows = rows[np.lexsort((scores[rows, 0] - scores[rows, 1], trees[rows]))]
        bounds = np.searchsorted(trees[rows], np.arange(len(self.ranks) + 1))
        for tree, rank in enumerate(self.ranks):
            needed = max(rank + 1, self.survey)
            if needed > 1:
                closest = rows[bounds[tree] : bounds[tree + 1]][:needed]
                behind = (scores[closest, :1] - scores[closest, :needed]).tolist()
                costs = [list(filter(math.isfinite, row)) for row in behind]
                found = list(combinations(costs, needed))
                self.costs[tree] = [total for total, _ in found]
                for place, column in found[min(rank, len(found) - 1)][1].items():
                    columns[closest[place]] = column
        return columns


def choose(scores: Floats, trees: Ints, alternative: Alternative | None) -> Ints:
    """The best column of each row, or the one that an alternative asks for."""
    if alternative is None:
        return scores.argmax(1)
    ranked = np.argsort(-scores, axis=1, kind="stable")[:, : alternative.width]
    columns = alternative.pick(trees, np.take_along_axis(scores, ranked, 1))
    return ranked[np.arange(len(ranked)), columns]
