"""Put the nodes of each tree in order, within what their `position` pins allow."""

from collections.abc import Sequence

import numpy as np

from treespeak.languages import Language
from treespeak.neural.alternatives import Alternative, choose
from treespeak.neural.arrays import Floats, Ints, log_softmax, slices, sum_by
from treespeak.neural.encode.encoder import Encoding
from treespeak.neural.encode.forest import Forest
from treespeak.neural.model.network import Network
from treespeak.neural.order import search
from treespeak.neural.order.domains import Domains, Order
from treespeak.neural.order.faults import avoid_faults
from treespeak.neural.order.lifting import (
    LIFTS,
    hosts_from_lifts,
    lifts_from_hosts,
    projectivise,
    settle,
)

_PAIRS_PER_CALL = 768
_FIRM = 2000.0  # pins outweigh `lin` where the two disagree


def linearise(
    encoding: Encoding, network: Network, language: Language, others: Sequence[Alternative | None]
) -> tuple[Order, Floats]:
    """The order of the nodes, and each tree's log-probability of having it.

    `others` may ask for other lifts, and then for other orders, than the best.
    """
    forest, (other_lifts, other_orders) = encoding.forest, others
    possible = np.arange(LIFTS) < np.maximum(forest.depths, 1)[:, None]
    lift_scores = log_softmax(np.where(possible, encoding.lifts, -np.inf))
    lifts = choose(lift_scores, forest.trees, other_lifts)
    hosts = pinned_hosts(forest, hosts_from_lifts(forest, lifts))
    lifts = lifts_from_hosts(forest, hosts)
    domains = Domains(forest, hosts)
    apply_positions(forest, domains)
    pairs = _score_pairs(domains, encoding, network)
    rows, scores = _order(domains, pairs, other_orders)
    order = avoid_faults(domains, pairs, rows, scores, language)
    scores = scores[domains.domain_of] + lift_scores[np.arange(len(lifts)), lifts]
    return order, sum_by(forest.trees, scores)


def _score_pairs(domains: Domains, encoding: Encoding, network: Network) -> Floats:
    """[3, pairs]: the arguments of the search."""
    kinds, rows = domains.kinds(), 2 * len(domains.hosts)
    sides = {name: getattr(encoding, name).reshape(rows, -1) for name in ("as_left", "as_right")}
    scores = np.empty((len(kinds), 2), np.float32)
    for part in slices(len(kinds), _PAIRS_PER_CALL):
        left, right = domains.left[part], domains.right[part]
        [scores[part]] = network(**sides, left=left, right=right, kinds=kinds[part])
    margins = scores[:, 1] - scores[domains.mirror, 1]
    precedes = np.minimum(margins, 0) - np.log1p(np.exp(-abs(margins)))
    precedes[domains.left == domains.right] = 0
    return np.stack([scores[:, 0], precedes, domains.before])


def _order(domains: Domains, pairs: Floats, alternative: Alternative | None) -> tuple[Ints, Floats]:
    scores = np.full((len(domains.sizes), alternative.width if alternative else 1), -np.inf)
    scores[:, 0] = 0
    found = []
    for size, first, end in domains.groups():
        part = slice(domains.pair_starts[first], domains.pair_starts[end])
        follows, precedes, before = pairs[:, part].reshape(3, -1, size, size)
        if alternative:
            orders, ranked, _ = search.beam(follows, precedes, before, alternative.width)
            scores[first:end, : ranked.shape[1]] = ranked
        else:
            order, scores[first:end, 0] = search.best(follows, precedes, before)
            orders = order[:, None]
        found.append((first, end, orders))
    columns = choose(scores, domains.forest.trees[domains.heads], alternative)
    rows = domains.rows.copy()
    for first, end, orders in found:
        chosen = orders[np.arange(end - first), columns[first:end]]
        members = domains.starts[first:end, None] + chosen
        rows[domains.starts[first] : domains.starts[end]] = domains.rows[members.ravel()]
    return rows, scores[np.arange(len(columns)), columns]


def pinned_hosts(forest: Forest, hosts: Ints) -> Ints:
    """In a tree with position pins, lift just what the numbered nodes' order calls for."""
    placed = [node for node in forest.pinned if "position" in forest.nodes[node].pins]
    if not placed:
        return hosts
    hosts = np.where(np.isin(forest.trees, forest.trees[placed]), forest.heads, hosts)
    numbers = _numbers(forest, forest.heads)
    by_tree: dict[int, dict[int, int]] = {}
    for node in sorted(numbers):
        by_tree.setdefault(int(forest.trees[node]), {})[node] = int(forest.heads[node])
    for heads in by_tree.values():
        for node, host in projectivise(heads, numbers).items():
            hosts[node] = host
    return settle(forest, hosts)


def _numbers(forest: Forest, heads: Ints) -> dict[int, float]:
    """Each numbered node's number; its unnumbered ancestors sit just before the lowest below."""
    pins = {node: forest.nodes[node].pins.get("position") for node in forest.pinned}
    own = {node: float(pin) for node, pin in pins.items() if isinstance(pin, int)}
    numbers = dict(own)
    for node in sorted(own, key=own.__getitem__):
        while (head := int(heads[node])) not in numbers:
            numbers[head] = numbers[node] - 1e-4
            node = head
    return numbers


def apply_positions(forest: Forest, domains: Domains) -> None:
    """Add the position pins to the domains' constraints."""
    pins = {node: forest.nodes[node].pins.get("position") for node in forest.pinned}
    if all(pin is None for pin in pins.values()):
        return
    rank = np.full(2 * len(forest.nodes), np.nan)
    for node, number in _numbers(forest, domains.hosts).items():
        rank[2 * node] = number
        if isinstance(pins.get(node), int):
            rank[2 * node + 1] = number
    left, right = domains.left, domains.right
    firm = rank[left] < rank[right]
    side = np.zeros(2 * len(forest.nodes), np.int64)
    sides = {"first": -2, "before": -1, "after": 1, "last": 2}
    for node, pin in pins.items():
        side[2 * node] = sides.get(str(pin), 0)
    firm |= (side[left] == -2) & (side[right] != -2) | (side[left] != 2) & (side[right] == 2)
    firm |= (side[left] < 0) & (right & 1 == 1) | (left & 1 == 1) & (side[right] > 0)
    domains.before[firm[domains.mirror]] = 0
    domains.before[firm] = _FIRM
