"""The `position` pin, as hosts and as constraints on each domain."""

import numpy as np

from treespeak.neural.arrays import Ints
from treespeak.neural.encode.forest import Forest
from treespeak.neural.order.domains import Domains
from treespeak.neural.order.lifting import projectivise, settle

# Pins outweigh `lin` where the two disagree.
_FIRM = 2000.0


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
    outermost = (side[left] == -2) != (side[right] == -2), (side[left] == 2) != (side[right] == 2)
    firm |= outermost[0] & (side[left] == -2) | outermost[1] & (side[right] == 2)
    firm |= (side[left] < 0) & (right & 1 == 1) | (left & 1 == 1) & (side[right] > 0)
    domains.before[firm[domains.mirror]] = 0
    domains.before[firm] = _FIRM
