"""Domains (a head with the nodes that it hosts), and what is fixed about their order.

Node n has two *rows*: 2n as a member of its host's domain, and 2n + 1 as the head of its own.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from treespeak.neural.arrays import Floats, Ints, column_of, offsets, row_of
from treespeak.neural.encode.forest import Forest
from treespeak.neural.order.lifting import dependents

PAIR_KINDS = 37
_SAME = PAIR_KINDS - 1


@dataclass(slots=True)
class Domains:
    """Every node's domain, smallest first, so that those of one size can be searched together."""

    hosts: Ints  # of each node
    heads: Ints  # of each domain
    sizes: Ints  # of each domain
    starts: Ints  # of each domain among the members
    rows: Ints  # of each member
    pair_starts: Ints  # each domain of two or more has a square of pairs
    left: Ints  # the row of each pair's first member
    right: Ints
    links: Ints  # 1 if the left member holds the head of the right one, 2 for the reverse
    before: Floats  # how firmly the left member must precede the right one; 0 if it is free
    mirror: Ints  # the pair with the members swapped
    domain_of: Ints  # the domain that each node heads
    place_of: Ints  # each row's place among the members

    def groups(self) -> Iterator[tuple[int, int, int]]:
        """The size, first domain and end of each run of domains that have an order to find."""
        bounds = [0, *(np.flatnonzero(np.diff(self.sizes)) + 1).tolist(), len(self.sizes)]
        for first, end in pairwise(bounds):
            if self.sizes[first] > 1:
                yield int(self.sizes[first]), first, end

    def pair(self, host: int, left: int, right: int) -> int:
        """The index of a pair of rows in a host's domain."""
        domain = self.domain_of[host]
        first, second = self.place_of[[left, right]] - self.starts[domain]
        return int(self.pair_starts[domain] + first * self.sizes[domain] + second)

    def holders(self, node: int) -> dict[int, int]:
        """By host, the row that holds a node in each domain, from its own up to the root's."""
        found = {node: 2 * node + 1}
        while (host := int(self.hosts[node])) != node:
            found[host], node = 2 * node, host
        return found

    def kinds(self, forest: Forest) -> Ints:
        """What the order network is told about each pair, beyond its members."""
        lifted = np.zeros(2 * len(self.hosts), np.int64)
        lifted[::2] = self.hosts != forest.heads
        fixed = np.where(self.before > 0, 1, 2 * (self.before[self.mirror] > 0))
        kinds = 12 * fixed + 4 * self.links + 2 * lifted[self.left] + lifted[self.right]
        return np.where(self.left == self.right, _SAME, kinds)


def gather_domains(forest: Forest, hosts: Ints, positions: Ints | None = None) -> Domains:
    """Group the nodes by host, in the order of `positions` if given, and apply `lin`."""
    nodes = np.arange(len(hosts))
    guests = np.flatnonzero(hosts != nodes)
    counts = np.bincount(hosts[guests], minlength=len(nodes)) + 1
    heads = np.argsort(counts, kind="stable")
    domain_of = np.empty_like(heads)
    domain_of[heads] = nodes
    rows = np.concatenate([2 * nodes + 1, 2 * guests])
    member_domains = np.concatenate([domain_of, domain_of[hosts[guests]]])
    within = rows if positions is None else positions[rows >> 1]
    rows = rows[np.argsort(member_domains * (2 * len(nodes) + 2) + within, kind="stable")]
    place_of = np.zeros(2 * len(nodes), np.int64)
    place_of[rows] = np.arange(len(rows))

    sizes = counts[heads]
    squares = np.where(sizes > 1, sizes * sizes, 0)
    starts, pair_starts = offsets(sizes), offsets(squares)
    domain = row_of(squares)
    first, second = np.divmod(column_of(squares), sizes[domain])
    left, right = rows[starts[domain] + first], rows[starts[domain] + second]

    rank = np.zeros(2 * len(nodes), np.float64)  # a head is 0; NaN compares false with anything
    rank[::2] = np.where((forest.lin != 0) & (hosts == forest.heads), forest.lin, np.nan)
    before = (rank[left] < rank[right]).astype(np.float32)
    mirror = np.asarray(pair_starts[domain] + second * sizes[domain] + first, np.int64)
    links = np.zeros(len(left), np.int64)
    domains = Domains(
        hosts, heads, sizes, starts, rows, pair_starts, left, right, links, before, mirror,
        domain_of, place_of,
    )  # fmt: skip
    for node in np.flatnonzero(hosts != forest.heads).tolist():
        _tie_lifted(forest, domains, node)
    return domains


def _tie_lifted(forest: Forest, domains: Domains, node: int) -> None:
    """Keep a lifted node's `lin`, against the member that holds its head and its siblings."""
    head, host, lin = int(forest.heads[node]), int(domains.hosts[node]), forest.lin
    pair = domains.pair(host, domains.holders(head)[host], 2 * node)
    domains.links[pair] = 1
    domains.links[domains.mirror[pair]] = 2
    if lin[node]:
        domains.before[pair if lin[node] > 0 else domains.mirror[pair]] = 1
        for other in dependents(forest, head):
            if domains.hosts[other] == host and lin[other] and lin[node] < lin[other]:
                domains.before[domains.pair(host, 2 * node, 2 * other)] = 1


def lay_out(forest: Forest, domains: Domains, rows: Ints) -> tuple[Ints, Ints, Ints]:
    """Each node's position, and the start and width of its phrase, given ordered members."""
    hosts = domains.hosts
    widths = forest.sizes
    if (hosts != forest.heads).any():
        widths = np.ones_like(widths)
        for level in reversed(forest.levels[1:]):
            np.add.at(widths, hosts[level], widths[level])
    passed = offsets(np.where(rows & 1, 1, widths[rows >> 1]))
    shifts = np.zeros(2 * len(hosts), np.int64)
    shifts[rows] = passed[:-1] - np.repeat(passed[domains.starts[:-1]], domains.sizes)
    starts = np.empty_like(hosts)
    starts[forest.levels[0]] = forest.starts[:-1]
    for level in forest.levels[1:]:
        starts[level] = starts[hosts[level]] + shifts[2 * level]
    return starts + shifts[1::2], starts, widths
