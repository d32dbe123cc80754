import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from samples import lin_holds, trees

from treespeak.languages import Language
from treespeak.neural.encode.features import Vocabulary
from treespeak.neural.encode.forest import vectorise
from treespeak.neural.order import search
from treespeak.neural.order.domains import Domains
from treespeak.neural.order.lifting import hosts_from_lifts, projectivise


def forest_of(*some):
    return vectorise(some, Vocabulary([], {}, Language()), deep=False)


@given(trees(most=20), st.integers(0, 10**6))
def test_lin_holds_whatever_is_lifted_and_however_pairs_score(tree, seed):
    rng = np.random.default_rng(seed)
    forest = forest_of(tree)
    domains = Domains(forest, hosts_from_lifts(forest, rng.integers(0, 4, len(forest.nodes))))
    rows = domains.rows.copy()
    for size, first, end in domains.groups():
        before = domains.before[domains.pair_starts[first] : domains.pair_starts[end]]
        before = before.reshape(-1, size, size)
        orders, _ = search.best(rng.normal(size=before.shape), np.zeros_like(before), before)
        members = (domains.starts[first:end, None] + orders).ravel()
        rows[domains.starts[first] : domains.starts[end]] = domains.rows[members]
    positions = domains.lay_out(rows).positions
    assert sorted(positions) == list(range(len(positions)))
    assert lin_holds(tree, dict(zip(forest.nodes, positions, strict=True)))


@given(trees(most=20), st.integers(0, 10**6))
def test_any_order_can_be_reached_by_lifting(tree, seed):
    for node in tree.walk():
        node.lin = None
    forest = forest_of(tree)
    wanted = np.random.default_rng(seed).permutation(len(forest.nodes))
    hosts = projectivise(dict(enumerate(forest.heads.tolist())), dict(enumerate(wanted)))
    domains = Domains(forest, np.array(list(hosts.values())), wanted)
    assert (domains.lay_out(domains.rows).positions == wanted).all()
