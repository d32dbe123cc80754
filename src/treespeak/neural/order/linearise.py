"""Put the nodes of each tree in order."""

from dataclasses import dataclass

import numpy as np

from treespeak.languages import Language
from treespeak.neural.alternatives import Alternative, choose
from treespeak.neural.arrays import Floats, Ints, log_softmax, sum_by
from treespeak.neural.encode.encoder import Encoding
from treespeak.neural.encode.forest import Forest
from treespeak.neural.model.network import Network
from treespeak.neural.order import search
from treespeak.neural.order.domains import Domains, gather_domains
from treespeak.neural.order.faults import avoid_faults
from treespeak.neural.order.lifting import LIFTS, hosts_from_lifts
from treespeak.neural.order.positions import apply_positions, pinned_hosts

_PAIRS_PER_CALL = 768


@dataclass(slots=True)
class Order:
    domains: Domains
    rows: Ints  # the members of each domain, in order
    positions: Ints  # of each node, counted through the whole forest
    starts: Ints  # of each node's phrase
    widths: Ints


def linearise(
    forest: Forest,
    encoding: Encoding,
    network: Network,
    language: Language,
    other_lifts: Alternative | None = None,
    other_orders: Alternative | None = None,
) -> tuple[Order, Floats]:
    """The order of the nodes, and each tree's log-probability of having it."""
    possible = np.arange(LIFTS) < np.maximum(forest.depths, 1)[:, None]
    lift_scores = log_softmax(np.where(possible, encoding.lifts, -np.inf))
    lifts = choose(lift_scores, forest.trees, other_lifts)
    hosts = pinned_hosts(forest, hosts_from_lifts(forest, lifts))
    lifts = (forest.depths[forest.heads] - forest.depths[hosts]).clip(max=LIFTS - 1)
    domains = gather_domains(forest, hosts)
    apply_positions(forest, domains)
    pairs = _score_pairs(forest, domains, encoding, network)
    rows, scores = _order(forest, domains, pairs, other_orders)
    layout = avoid_faults(forest, domains, pairs, rows, scores, language)
    scores = scores[domains.domain_of] + lift_scores[np.arange(len(lifts)), lifts]
    return Order(domains, rows, *layout), sum_by(forest.trees, scores)


def _score_pairs(
    forest: Forest, domains: Domains, encoding: Encoding, network: Network
) -> tuple[Floats, Floats, Floats]:
    kinds = domains.kinds(forest)
    scores = np.empty((len(kinds), 2), np.float32)
    for start in range(0, len(kinds), _PAIRS_PER_CALL):
        part = slice(start, start + _PAIRS_PER_CALL)
        scores[part] = network(
            as_left=encoding.as_left,
            as_right=encoding.as_right,
            left=domains.left[part],
            right=domains.right[part],
            kinds=kinds[part],
        )[0]
    margins = scores[:, 1] - scores[domains.mirror, 1]
    precedes = np.minimum(margins, 0) - np.log1p(np.exp(-abs(margins)))
    precedes[domains.left == domains.right] = 0
    return scores[:, 0], precedes, domains.before


def _order(
    forest: Forest,
    domains: Domains,
    pairs: tuple[Floats, Floats, Floats],
    alternative: Alternative | None,
) -> tuple[Ints, Floats]:
    scores = np.full((len(domains.sizes), alternative.width if alternative else 1), -np.inf)
    scores[:, 0] = 0
    found = []
    for size, first, end in domains.groups():
        part = slice(domains.pair_starts[first], domains.pair_starts[end])
        follows, precedes, before = (each[part].reshape(-1, size, size) for each in pairs)
        if alternative:
            orders, ranked, _ = search.beam(follows, precedes, before, alternative.width)
            scores[first:end, : ranked.shape[1]] = ranked
        else:
            order, scores[first:end, 0] = search.best(follows, precedes, before)
            orders = order[:, None]
        found.append((first, end, orders))
    columns = choose(scores, forest.trees[domains.heads], alternative)
    rows = domains.rows.copy()
    for first, end, orders in found:
        chosen = orders[np.arange(end - first), columns[first:end]]
        members = domains.starts[first:end, None] + chosen
        rows[domains.starts[first] : domains.starts[end]] = domains.rows[members.ravel()]
    return rows, scores[np.arange(len(columns)), columns]
