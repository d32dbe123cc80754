"""Domains (a head with the nodes that it hosts), and what is fixed about their order.

Node n has two *rows*: 2n as a member of its host's domain, and 2n + 1 as the head of its own.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from treespeak.neural.arrays import Ints, column_of, inverse, offsets, row_of
from treespeak.neural.encode.forest import Forest
from treespeak.neural.order.lifting import dependents

PAIR_KINDS = 37
_SAME = PAIR_KINDS - 1


class Order(NamedTuple):
    positions: Ints  # of each node, counted through the whole forest
    starts: Ints  # of each node's phrase
    widths: Ints
    rows: Ints  # the members of each domain, in order
    domains: "Domains"


class Domains:
    """Every node's domain, smallest first, so that those of one size can be searched together.

    Members are in the order of `positions` if given. A domain of two or more has a square of pairs.
    """

    def __init__(self, forest: Forest, hosts: Ints, positions: Ints | None = None) -> None:
        self.forest, self.hosts = forest, hosts
        nodes = np.arange(len(hosts))
        guests = np.flatnonzero(hosts != nodes)
        counts = np.bincount(hosts[guests], minlength=len(nodes)) + 1
        self.heads = np.argsort(counts, kind="stable")  # of each domain
        self.sizes = sizes = counts[self.heads]
        self.starts = offsets(sizes)  # of each domain among the members
        self.domain_of = inverse(self.heads)  # the domain that each node heads
        rows = np.concatenate([2 * nodes + 1, 2 * guests])
        own = np.concatenate([self.domain_of, self.domain_of[hosts[guests]]])
        within = rows if positions is None else positions[rows >> 1]
        self.rows = rows = rows[np.argsort(own * (2 * len(nodes) + 2) + within, kind="stable")]
        self._place_of = np.zeros(2 * len(nodes), np.int64)  # of each row among the members
        self._place_of[rows] = np.arange(len(rows))

        squares = np.where(sizes > 1, sizes * sizes, 0)
        self.pair_starts, domain = offsets(squares), row_of(squares)
        first, second = np.divmod(column_of(squares), sizes[domain])
        self.left, self.right = (rows[self.starts[domain] + each] for each in (first, second))
        swapped = self.pair_starts[domain] + second * sizes[domain] + first
        self.mirror = np.asarray(swapped, np.int64)  # the pair with its members swapped
        rank = np.zeros(2 * len(nodes), np.float64)  # a head is 0; NaN compares false with anything
        rank[::2] = np.where((forest.lin != 0) & (hosts == forest.heads), forest.lin, np.nan)
        # How firmly each pair's left member must precede the right one; 0 if it is free.
        self.before = (rank[self.left] < rank[self.right]).astype(np.float32)
        # 1 if the left member holds the head of the right one, and 2 for the reverse.
        self._links = np.zeros(len(domain), np.int64)
        for node in np.flatnonzero(hosts != forest.heads).tolist():
            self._tie_lifted(node)

    def groups(self) -> Iterator[tuple[int, int, int]]:
        """The size, first domain and end of each run of domains that have an order to find."""
        bounds = [0, *(np.flatnonzero(np.diff(self.sizes)) + 1).tolist(), len(self.sizes)]
        for first, end in pairwise(bounds):
            if self.sizes[first] > 1:
                yield int(self.sizes[first]), first, end

    def _pair(self, host: int, left: int, right: int) -> int:
        """The index of a pair of rows in a host's domain."""
        domain = self.domain_of[host]
        first, second = self._place_of[[left, right]] - self.starts[domain]
        return int(self.pair_starts[domain] + first * self.sizes[domain] + second)

    def holders(self, node: int) -> dict[int, int]:
        """By host, the row that holds a node in each domain, from its own up to the root's."""
        found = {node: 2 * node + 1}
        while (host := int(self.hosts[node])) != node:
            found[host], node = 2 * node, host
        return found

    def kinds(self) -> Ints:
        """What the order network is told about each pair, beyond its members."""
        lifted = np.zeros(2 * len(self.hosts), np.int64)
        lifted[::2] = self.hosts != self.forest.heads
        fixed = np.where(self.before > 0, 1, 2 * (self.before[self.mirror] > 0))
        kinds = 12 * fixed + 4 * self._links + 2 * lifted[self.left] + lifted[self.right]
        return np.where(self.left == self.right, _SAME, kinds)

    def _tie_lifted(self, node: int) -> None:
        """Keep a lifted node's `lin`, against the member that holds its head and its siblings."""
        head, host, lin = int(self.forest.heads[node]), int(self.hosts[node]), self.forest.lin
        pair = self._pair(host, self.holders(head)[host], 2 * node)
        self._links[[pair, self.mirror[pair]]] = 1, 2
        if lin[node]:
            self.before[pair if lin[node] > 0 else self.mirror[pair]] = 1
            for other in dependents(self.forest, head):
                if self.hosts[other] == host and lin[other] and lin[node] < lin[other]:
                    self.before[self._pair(host, 2 * node, 2 * other)] = 1

    def lay_out(self, rows: Ints) -> Order:
        """Where each node is, given the members in order."""
        forest, hosts, widths = self.forest, self.hosts, self.forest.sizes
        if (hosts != forest.heads).any():
            widths = np.ones_like(widths)
            for level in reversed(forest.levels[1:]):
                np.add.at(widths, hosts[level], widths[level])
        passed = offsets(np.where(rows & 1, 1, widths[rows >> 1]))
        shifts = np.zeros(2 * len(hosts), np.int64)
        shifts[rows] = passed[:-1] - np.repeat(passed[self.starts[:-1]], self.sizes)
        starts = np.empty_like(hosts)
        starts[forest.levels[0]] = forest.starts[:-1]
        for level in forest.levels[1:]:
            starts[level] = starts[hosts[level]] + shifts[2 * level]
        return Order(starts + shifts[1::2], starts, widths, rows, self)
