"""Non-projective order by lifting (Kahane, Nasr and Rambow, 1998; Nivre and Nilsson, 2005).

A node is ordered in the domain of its *host*: its head, or an ancestor of its head.
"""

from collections.abc import Mapping

import numpy as np

from treespeak.neural.arrays import Ints
from treespeak.neural.encode.forest import Forest

LIFTS = 4  # a host is the head, or up to three steps above it


def hosts_from_lifts(forest: Forest, lifts: Ints) -> Ints:
    """Lift each node by its number of steps, as far as `lin` can still hold."""
    hosts = forest.heads.copy()
    for step in range(1, int(lifts.max()) + 1):
        hosts[lifts >= step] = forest.heads[hosts[lifts >= step]]
    return settle(forest, hosts)


def lifts_from_hosts(forest: Forest, hosts: Ints) -> Ints:
    return (forest.depths[forest.heads] - forest.depths[hosts]).clip(max=LIFTS - 1)


def settle(forest: Forest, hosts: Ints) -> Ints:
    """Undo the lifts that would leave a node's order against its head or siblings open."""
    heads, lin = forest.heads, forest.lin
    for head in np.unique(heads[hosts != heads]).tolist():
        above = [head]
        while hosts[above[-1]] != above[-1]:
            above.append(int(hosts[above[-1]]))
        family = dependents(forest, head)
        for node in family:
            if hosts[node] not in above:
                hosts[node] = head
        # A node cannot leave the phrase while a sibling that `lin` puts further out stays in it.
        for side in (-1, 1):
            highest = 0
            for node in sorted(family, key=lambda node: -side * lin[node]):
                if side * lin[node] > 0:
                    highest = hosts[node] = max(highest, hosts[node])
    return hosts


def dependents(forest: Forest, head: int) -> list[int]:
    found, node, end = [], head + 1, head + forest.sizes[head]
    while node < end:
        found.append(node)
        node += int(forest.sizes[node])
    return found


def projectivise(heads: Mapping[int, int], positions: Mapping[int, float]) -> dict[int, int]:
    """Hosts under which these positions are projective, found by lifting short arcs first.

    `heads` and `positions` cover the same nodes, each head before its dependents. A node's host
    always holds its head too, as `settle` demands.

    >>> projectivise({0: 0, 1: 0, 2: 1}, {0: 2, 1: 1, 2: 3})
    {0: 0, 1: 0, 2: 0}
    """
    nodes = list(heads)
    index = {node: number for number, node in enumerate(nodes)}
    hosts = np.array([index[heads[node]] for node in nodes])
    parents = hosts.copy()
    ranks = np.argsort(np.argsort([positions[node] for node in nodes], kind="stable"))
    covers = np.zeros((len(nodes), len(nodes)), bool)  # [node, rank]
    covers[np.arange(len(nodes)), ranks] = True
    for node in range(len(nodes) - 1, 0, -1):
        covers[hosts[node]] |= covers[node]
    lifted = True
    while lifted:
        lifted = False
        for node in np.argsort(abs(ranks - ranks[hosts]), kind="stable").tolist():
            while True:
                host = hosts[node]
                low, high = sorted((ranks[node], ranks[host]))
                if covers[host, low:high].all() and covers[host, ranks[parents[node]]]:
                    break
                covers[host] &= ~covers[node]
                hosts[node] = hosts[host]
                lifted = True
    return {node: nodes[host] for node, host in zip(nodes, hosts.tolist(), strict=True)}
