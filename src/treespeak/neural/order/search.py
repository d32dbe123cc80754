"""Search for the best orders of many domains of one size at once.

An order is built from the left. The next member is a softmax, over those not yet placed, of
"directly follows the last one" plus the log-probabilities of preceding each of the others.

All arguments are [domains, size, size]:
    follows[d, i, j]: the score of j directly after i; the diagonal scores coming first.
    precedes[d, i, j]: the log-probability that i comes before j; the diagonal is 0.
    before[d, i, j]: positive if i must come before j. Where these contradict each other, the
        member held back least firmly goes next.
"""

import numpy as np

from treespeak.neural.arrays import Floats, Ints, log_softmax

_PENALTY = 1e6
_GREEDY_PAST = 50
_WIDEST_UP_TO = 7


def beam(
    follows: Floats, precedes: Floats, before: Floats, width: int
) -> tuple[Ints, Floats, Floats]:
    """Beam search.

    Returns:
        Orders [domains, width, size], best first; their log-probabilities, which are -inf if
        they break a constraint needlessly; and for each domain the best score that was pruned.
    """
    count, size, _ = follows.shape
    if size > _GREEDY_PAST:
        width = 1
    domain = np.arange(count)[:, None]
    diagonal = np.arange(size)
    # placing[d, i, j] is what i adds to the score of j for as long as i is not placed.
    placing = precedes.transpose(0, 2, 1) - _PENALTY * before.astype(np.float64)
    waiting = placing.sum(1)[:, None]  # [domains, beam, size]
    placing[:, diagonal, diagonal] = np.inf
    after = follows[:, diagonal, diagonal][:, None]
    placing, follows = placing.reshape(-1, size), follows.reshape(-1, size).astype(np.float64)
    scores = np.zeros((count, 1))
    pruned = np.full(count, -np.inf)
    orders = np.zeros((count, 1, size), np.int64)
    for step in range(size - 1):
        totals = (scores[:, :, None] + log_softmax(waiting + after)).reshape(count, -1)
        live = scores.shape[1] * (size - step)
        ranked = (-totals).argsort(1, "stable")[:, : min(width + 1, live)]
        scores = totals.take(ranked + domain * totals.shape[1])
        if width < live:
            pruned = np.maximum(pruned, scores[:, width])
        scores, member = scores[:, :width], ranked[:, :width]
        if width > 1:
            source, member = np.divmod(member, size)
            orders, waiting = orders[domain, source], waiting[domain, source]
        orders[:, :, step] = member
        rows = member + size * domain
        waiting = waiting - placing.take(rows, 0)
        after = follows.take(rows, 0)
    orders[:, :, -1] = waiting.argmax(-1)
    return orders, np.where(scores < -_PENALTY / 2, -np.inf, scores), pruned


def best(follows: Floats, precedes: Floats, before: Floats) -> tuple[Ints, Floats]:
    """The best order of each domain, and its log-probability.

    Scores only fall as an order grows, so a result that beats all that was pruned is the best
    there is. The beam widens only for the other domains. It is exact up to five members.
    """
    size = follows.shape[1]
    orders, scores, pruned = beam(follows, precedes, before, 1)
    order, score = orders[:, 0], scores[:, 0]
    open_ = np.flatnonzero(pruned > score)
    for width in (8, 120)[: 2 if size <= _WIDEST_UP_TO else int(size <= _GREEDY_PAST)]:
        if not len(open_):
            break
        orders, scores, pruned = beam(follows[open_], precedes[open_], before[open_], width)
        better = scores[:, 0] > score[open_]
        order[open_[better]], score[open_[better]] = orders[better, 0], scores[better, 0]
        open_ = open_[pruned > score[open_]]
    return order, score
