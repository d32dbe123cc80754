"""Orders that are never right, though each domain's scores allow them.

Two commas in a row, say, belong to different domains, so no pair score sees them. A fault is found
in the finished order, and banned in the one domain where that costs least.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from treespeak.languages import Language
from treespeak.neural.arrays import Floats, Ints, inverse
from treespeak.neural.complete.marks import STACKED, START
from treespeak.neural.encode.forest import Forest
from treespeak.neural.order import search
from treespeak.neural.order.domains import Domains, Order
from treespeak.neural.order.lifting import dependents

_EDGE = -1  # stands for the start or the end of a domain
_WIDTH = 24
_ROUNDS = 4
_DEAREST = 25.0  # past this the input itself is odd, and another order would be worse
NEVER_TWICE = frozenset({"ADP", "DET", "CCONJ", "SCONJ"})
_NOUNS = ("NOUN", "PROPN")
_Ranked = list[tuple[list[int], float]]


@dataclass(frozen=True, slots=True)
class _Ban:
    """These rows may not come in this order in the host's domain; if `touching`, side by side."""

    host: int
    rows: tuple[int, ...]
    touching: bool = False

    def is_broken(self, order: list[int]) -> bool:
        if self.touching:
            return any(pair == self.rows for pair in pairwise([_EDGE, *order, _EDGE]))
        return self.rows == tuple(row for row in order if row in self.rows)


def avoid_faults(
    domains: Domains, pairs: Floats, rows: Ints, scores: Floats, language: Language
) -> Order:
    """Change the domains' `rows` and `scores` in place, and lay them out."""
    bans: dict[int, list[_Ban]] = {}
    ranked: dict[int, _Ranked] = {}
    layout = domains.lay_out(rows)
    for _ in range(_ROUNDS):
        changed: set[int] = set()
        faults = list(_faults(domains, layout.positions, language))
        hosts = {ban.host for ways in faults for ban in ways}
        ranked.update(_orders(domains, pairs, hosts - ranked.keys()))
        for ways in faults:
            if not ways or any(ban.host in changed for ban in ways):
                continue
            options = []
            for ban in ways:
                own = [ban, *bans.get(ban.host, ())]
                allowed = (e for e in ranked[ban.host] if not any(b.is_broken(e[0]) for b in own))
                order, score = next(allowed, ([], -np.inf))
                options.append((scores[domains.domain_of[ban.host]] - score, score, order, ban))
            cost, score, order, ban = min(options, key=lambda each: each[0])
            if cost < _DEAREST:
                domain = domains.domain_of[ban.host]
                rows[domains.starts[domain] : domains.starts[domain + 1]] = order
                scores[domain] = score
                bans.setdefault(ban.host, []).append(ban)
                changed.add(ban.host)
        if not changed:
            break
        layout = domains.lay_out(rows)
    return layout


def _orders(domains: Domains, pairs: Floats, hosts: set[int]) -> Iterator[tuple[int, _Ranked]]:
    """Each host, with its domain's best orders and their scores."""
    for size, alike in groupby(np.sort(domains.domain_of[list(hosts)]), domains.sizes.item):
        own = list(alike)
        part = domains.pair_starts[own, None] + np.arange(size * size)
        follows, precedes, before = pairs.take(part, 1).reshape(3, -1, size, size)
        orders, scores, _ = search.beam(follows, precedes, before, _WIDTH)
        for domain, order, score in zip(own, orders, scores.tolist(), strict=True):
            rows = domains.rows[domains.starts[domain] + order].tolist()
            yield domains.heads.item(domain), list(zip(rows, score, strict=True))


def _faults(domains: Domains, positions: Ints, language: Language) -> Iterator[list[_Ban]]:
    """For each fault, the bans of which any one would end it."""
    forest, nodes, heads = domains.forest, domains.forest.nodes, domains.forest.heads
    sequence = inverse(positions)
    kinds = forest.marks[sequence]
    opens = np.zeros(len(nodes), bool)
    opens[forest.starts[:-1]] = True
    previous = np.where(opens, START, np.roll(kinds, 1))
    lemmas = forest.lemmas[sequence]
    for place in np.flatnonzero(STACKED[previous, kinds] | (lemmas == np.roll(lemmas, 1))).tolist():
        left, right = sequence[[place - 1, place]].tolist()
        twice = not opens[place] and nodes[left].upos == nodes[right].upos in NEVER_TWICE
        if twice or STACKED[previous[place], kinds[place]]:
            yield _parting(domains, None if opens[place] else left, right)
    free = (forest.lin == 0) & (domains.hosts == heads)
    free[forest.pinned] = False
    late_leaves = free & (positions > positions[heads]) & (forest.sizes == 1)
    for node in np.flatnonzero(late_leaves).tolist():
        word, head = nodes[node], int(heads[node])
        if (word.upos == "CCONJ" and word.lemma.lower() in language.openers) or (
            word.upos == "PRON" and language.proclitic(word, nodes[head])
        ):
            yield [_Ban(head, (2 * head + 1, 2 * node))]
    for node, verb, roles in fronted(forest, positions, "A3"):
        theme = roles.get("A2", node)
        is_subject = positions[roles.get("A1", verb)] >= positions[verb]
        swapped = is_subject and positions[theme] > positions[node] and nodes[theme].upos in _NOUNS
        if swapped and free[node] and free[theme]:
            yield [_Ban(verb, (2 * node, 2 * theme))]


def fronted(
    forest: Forest, positions: Ints, role: str
) -> Iterator[tuple[int, int, dict[str, int]]]:
    """Each noun in this deep role that precedes its verb, the verb, and its dependents by role."""
    nodes = forest.nodes if forest.deep else []
    for node in [place for place, each in enumerate(nodes) if each.relation == role]:
        verb = int(forest.heads[node])
        early = positions[node] < positions[verb]
        if early and nodes[node].upos in _NOUNS and nodes[verb].upos == "VERB":
            yield node, verb, {nodes[each].relation: each for each in dependents(forest, verb)}


def _parting(domains: Domains, left: int | None, right: int) -> list[_Ban]:
    """The bans that part two neighbours; or with no `left`, that keep `right` from coming first."""
    lefts, rights = ({} if node is None else domains.holders(node) for node in (left, right))
    bans = [_Ban(host, (row, _EDGE), True) for host, row in lefts.items() if host not in rights]
    for host, row in rights.items():
        bans.append(_Ban(host, (lefts.get(host, _EDGE), row), True))
        if host in lefts:
            break
    return [ban for ban in bans if domains.sizes[domains.domain_of[ban.host]] > 1]
