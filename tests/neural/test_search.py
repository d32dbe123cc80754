from itertools import permutations, product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from treespeak.neural.alternatives import combinations
from treespeak.neural.order import search


def domains(size, seed, count=4):
    rng = np.random.default_rng(seed)
    margins = rng.normal(size=(count, size, size))
    precedes = -np.logaddexp(0, margins.transpose(0, 2, 1) - margins) * (1 - np.eye(size))
    ranks = rng.permuted(np.tile(np.arange(size), (count, 1)), axis=1)
    before = (ranks[:, :, None] < ranks[:, None]) & (rng.random((count, size, size)) < 0.15)
    return rng.normal(size=(count, size, size)), precedes, before.astype(float)


def brute_force(follows, precedes, before):
    """Every order that obeys the constraints, best first, scored straight from the definition."""
    found = []
    for order in permutations(range(len(follows))):
        total = 0.0
        for step, member in enumerate(order):
            left = order[step:]
            scores = {
                each: follows[order[step - 1] if step else each, each] + precedes[each, left].sum()
                for each in left
                if not before[left, each].any()
            }
            total += scores.get(member, -np.inf) - np.logaddexp.reduce(list(scores.values()))
        if np.isfinite(total):
            found.append((total, order))
    return sorted(found, reverse=True)


@given(st.integers(2, 5), st.integers(0, 10**6))
def test_search_equals_brute_force(size, seed):
    arrays = domains(size, seed)
    orders, scores = search.best(*arrays)
    for domain, (order, score) in enumerate(zip(orders, scores, strict=True)):
        expected, best = brute_force(*(each[domain] for each in arrays))[0]
        assert tuple(order) == best
        assert np.isclose(score, expected)


@given(st.integers(2, 4), st.integers(0, 10**6))
def test_a_wide_beam_ranks_every_allowed_order(size, seed):
    arrays = domains(size, seed, 1)
    orders, scores, _ = search.beam(*arrays, 24)
    expected = brute_force(*(each[0] for each in arrays))
    assert [tuple(order) for order in orders[0][np.isfinite(scores[0])]] == [o for _, o in expected]


@given(st.sampled_from([3, 9, 60]), st.integers(0, 10**6))
def test_contradictory_constraints_still_give_an_order(size, seed):
    follows, precedes, before = domains(size, seed)
    orders, scores = search.best(follows, precedes, before + before.transpose(0, 2, 1))
    assert (np.sort(orders) == np.arange(size)).all()
    assert np.isfinite(scores).all()


@given(
    st.lists(st.lists(st.integers(0, 9), min_size=1, max_size=3).map(sorted), max_size=6),
    st.integers(1, 40),
)
def test_the_lazy_merge_gives_the_cheapest_combinations_in_order(costs, limit):
    every = [
        (sum(each[pick] for each, pick in zip(costs, picks, strict=True)), picks)
        for picks in product(*(range(len(each)) for each in costs))
    ]
    found = [
        (total, tuple(picks.get(place, 0) for place in range(len(costs))))
        for total, picks in combinations(costs, limit)
    ]
    assert found == sorted(every)[:limit]
