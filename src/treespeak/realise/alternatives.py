"""Choices other than the best, for n-best lists."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from treespeak.realise.arrays import Floats, Ints


def combinations(costs: Sequence[Sequence[float]]) -> Iterator[tuple[float, tuple[int, ...]]]:
    """Every way to take one item from each rising list, cheapest first, made only when asked for.

    This is the lazy merge of Huang and Chiang (2005).

    >>> list(combinations([[0, 2], [0, 1]]))
    [(0, (0, 0)), (1, (0, 1)), (2, (1, 0)), (3, (1, 1))]
    """
    heap = [(sum(each[0] for each in costs), (0,) * len(costs), 0)]
    while heap:
        total, picks, first = heapq.heappop(heap)
        yield total, picks
        for place in range(first, len(costs)):
            pick = picks[place]
            if pick + 1 < len(costs[place]):
                step = costs[place][pick + 1] - costs[place][pick]
                following = (*picks[:place], pick + 1, *picks[place + 1 :])
                heapq.heappush(heap, (total + step, following, place))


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
                costs = [(row[0] - row[np.isfinite(row)]).tolist() for row in scores[closest]]
                found = list(islice(combinations(costs), needed))
                self.costs[tree] = [total for total, _ in found]
                columns[closest] = found[min(rank, len(found) - 1)][1]
        return columns


def choose(scores: Floats, trees: Ints, alternative: Alternative | None) -> Ints:
    """The best column of each row, or the one that an alternative asks for."""
    if alternative is None:
        return scores.argmax(1)
    ranked = np.argsort(-scores, axis=1, kind="stable")[:, : alternative.width]
    columns = alternative.pick(trees, np.take_along_axis(scores, ranked, 1))
    return ranked[np.arange(len(ranked)), columns]
