"""Fill the gaps of each ordered domain with function words and punctuation."""

import math
from dataclasses import dataclass

import numpy as np

from treespeak.neural.alternatives import Alternative, choose
from treespeak.neural.arrays import Floats, Ints, Memo, slices, spans, sum_by
from treespeak.neural.complete.fillers import FORBIDDEN, MANY, Filler, Inventory, State, pin_limits
from treespeak.neural.complete.gaps import Gaps, filled_draft, without_repeats
from treespeak.neural.encode.forest import Draft, Forest
from treespeak.neural.model.network import Stored
from treespeak.neural.order.domains import Order
from treespeak.neural.order.faults import fronted
from treespeak.trees.tree import Node

_NODES_PER_CALL = 192
_GAPS_PER_CALL = 512
_HYPOTHESES_PER_PASS = 8192
_NARROW, _WIDE = (4, 4.0), (32, 20.0)  # hypotheses for a domain, and how far behind they may be
_DOUBT = 3.0  # search again if a pruned hypothesis was this far ahead of the result
_ROUNDING = 1e-5  # of a log-probability near 0
_NO_PINS = pin_limits(Node("_"))
_Limits = tuple[tuple[str, tuple[int, int]], ...]


@dataclass(slots=True)
class _Found:
    gaps: Gaps
    described: Floats  # a vector for each gap
    runs: Ints  # [gaps, ranks]
    scores: Floats  # [domains, ranks], with the bonus and penalties
    pruned: Floats  # [domains]


class Completer:
    """Beam search, from left to right in all domains at once."""

    def __init__(self, stored: Stored) -> None:
        table, self._language = stored.table("fillers"), stored.language
        fillers = [Filler(a, b, c, tuple(roles)) for a, b, c, roles in table["fillers"]]
        self.inventory = inventory = Inventory(fillers, table["runs"])
        # Each word earns a bonus, as the likeliest filling is too short.
        self._bonuses = (stored.manifest.get("bonus", 0.0) * inventory.lengths).astype(np.float32)
        self._reader, self._filler = stored.network("gaps"), stored.network("fill")
        self._states: list[State] = []
        self._numbers: dict[State, int] = {}
        self._starts = Memo[_Limits, int](lambda key: self._number(inventory.start(dict(key))))
        self._next = Memo[tuple[int, int], int](
            lambda key: self._number(inventory.advance(self._states[key[0]], key[1]))
        )
        self._extras = Memo[int, Floats](
            lambda key: self._bonuses - inventory.penalties(self._states[key >> 1], bool(key & 1)),
            4000,
        )

    def __call__(
        self, forest: Forest, order: Order, vectors: Floats, alternative: Alternative | None = None
    ) -> tuple[Draft, Floats]:
        """The draft with its added words, and each tree's score for them."""
        gaps = Gaps(forest, order)
        heads = order.domains.heads
        nodes, allowed = map(forest.nodes.__getitem__, heads.tolist()), self._language.limits
        limits = [allowed(node) | (pin_limits(node) if node.pins else _NO_PINS) for node in nodes]
        for _, verb, roles in fronted(forest, order.positions, "A2"):
            agent = roles.get("A1", verb)
            late = order.positions[agent] > order.positions[verb]
            clause = forest.nodes[agent].upos == "VERB" or "conjunction" in forest.nodes[agent].pins
            if self._language.subject_first and late and not clause:
                for node, role in ((verb, "passive"), (agent, "preposition")):
                    limits[order.domains.domain_of[node]].setdefault(role, (1, MANY))
        states = np.array([self._starts[tuple(each.items())] for each in limits])
        ranks = alternative.width if alternative else 1
        found = _Found(
            gaps,
            self._describe(forest, gaps, vectors),
            np.zeros((len(gaps.heads), ranks), np.int64),
            np.full((len(heads), ranks), -np.inf),
            np.full(len(heads), -np.inf, np.float32),
        )

        def search(domains: Ints, width: int, margin: float) -> None:
            for part in slices(len(domains), max(_HYPOTHESES_PER_PASS // width, 1)):
                self._search(found, domains[part], states[domains[part]], width, margin)

        search(np.arange(len(heads)), *((max(ranks, 4), 8.0) if alternative else _NARROW))
        wide = max(ranks, _WIDE[0]), _WIDE[1]
        search(np.flatnonzero(found.pruned > found.scores[:, 0] + _DOUBT), *wide)
        # With no marks to close, one run at the last gap can always supply the pins.
        stuck = np.flatnonzero(found.scores[:, 0] < -FORBIDDEN / 2)
        for domain in stuck.tolist():
            states[domain] = self._starts[tuple((limits[domain] | {"open": (0, 0)}).items())]
        search(stuck, *wide)

        trees = forest.trees[heads]
        found.scores[:, 1:][found.scores[:, 1:] < found.scores[:, :1] - 30] = -np.inf
        columns = choose(found.scores, trees, alternative)
        runs = found.runs[np.arange(len(gaps.heads)), columns.repeat(np.diff(gaps.starts))]
        draft = filled_draft(forest, order, gaps, runs, self.inventory)
        draft = without_repeats(draft, self._language)
        return draft, sum_by(trees, found.scores[np.arange(len(heads)), columns])

    def say_pins(self, forest: Forest, draft: Draft, forms: list[str]) -> None:
        """Put each pinned word in the place of the filler that stood for it."""
        fillers = self.inventory.fillers
        pins = np.array([False, *(filler.pin is not None for filler in fillers)])
        for place in np.flatnonzero(pins[draft.fillers]).tolist():
            filler = fillers[draft.fillers[place] - 1]
            forms[place] = str(forest.nodes[draft.sources[place]].pins[filler.pin or ""])
            draft.words[place] = Node(forms[place], filler.upos, filler.relation)

    def _describe(self, forest: Forest, gaps: Gaps, vectors: Floats) -> Floats:
        """A vector for each gap, made a few trees at a time."""
        by_head = np.argsort(gaps.heads, kind="stable")
        bounds = np.searchsorted(gaps.heads[by_head], forest.starts)
        described = np.empty((len(by_head), self._filler.shapes["gaps"][1]), np.float32)
        for first, end in spans(forest.starts, _NODES_PER_CALL):
            low, high = forest.starts[[first, end]]
            own = by_head[bounds[first] : bounds[end]]
            around = gaps.around[own].clip(max=high) - low
            [part] = self._reader(vectors=vectors[low:high], around=around, kinds=gaps.kinds[own])
            described[own] = part
        return described

    def _number(self, state: State) -> int:
        if state not in self._numbers:
            self._numbers[state] = len(self._states)
            self._states.append(state)
        return self._numbers[state]

    def _search(
        self, found: _Found, domains: Ints, states: Ints, width: int, margin: float
    ) -> None:
        """Search these domains. The arrays hold the live hypotheses, domain after domain."""
        gaps, described = found.gaps, found.described
        found.scores[domains] = found.pruned[domains] = -np.inf
        sure = _ROUNDING - math.exp(-margin - float(self._bonuses.max()))
        scores = np.zeros(len(domains), np.float32)
        paths = np.zeros((len(domains), 1), np.int64)
        history = np.zeros((len(domains), described.shape[1]), np.float32)
        while len(domains):
            gap = gaps.starts[domains] + paths.shape[1] - 1
            last = gap + 1 == gaps.starts[domains + 1]
            keys, which = np.unique(2 * states + last, return_inverse=True)
            extras = np.array(list(map(self._extras.__getitem__, keys.tolist())))
            options = []
            for part in slices(len(gap), _GAPS_PER_CALL):
                likely, history[part] = self._filler(
                    gaps=described[gap[part]], history=history[part], previous=paths[part, -1]
                )
                rows, *rest = _near_best(likely, extras, which[part], scores[part], margin, sure)
                options.append((rows + part.start, *rest))
            source, runs, scores = map(np.concatenate, zip(*options, strict=True))
            kept, rank = _prune(domains[source], source, scores, width, margin, found.pruned)
            source, runs, scores = source[kept], runs[kept], scores[kept]
            domains, last = domains[source], last[source]
            paths = np.column_stack([paths[source], runs])

            done = last & (rank < found.scores.shape[1])
            found.scores[domains[done], rank[done]] = scores[done]
            filled = gaps.starts[domains[done], None] + np.arange(paths.shape[1] - 1)
            found.runs[filled, rank[done, None]] = paths[done, 1:]

            live = ~last
            domains, scores, paths, source = domains[live], scores[live], paths[live], source[live]
            history, states, runs = history.take(source, 0), states[source], paths[:, -1]
            moved = np.flatnonzero(runs)
            steps = zip(states[moved].tolist(), runs[moved].tolist(), strict=True)
            states[moved] = list(map(self._next.__getitem__, steps))


def _near_best(
    likely: Floats, extras: Floats, which: Ints, scores: Floats, margin: float, sure: float
) -> tuple[Ints, Ints, Floats]:
    """The hypothesis, run and new score of each run within the margin of its hypothesis's best."""
    # Most gaps are so surely empty that no other run can be within the margin.
    quiet = (likely[:, 0] > sure) & (extras[which, 0] == 0)
    [calm], [busy] = quiet.nonzero(), (~quiet).nonzero()
    totals = likely.take(busy, 0)
    totals += extras.take(which[busy], 0)
    totals += scores[busy, None]
    near = totals >= totals.max(1, keepdims=True) - np.float32(margin)
    rows, runs = np.divmod(np.flatnonzero(near), totals.shape[1])
    rows, runs = np.concatenate([busy[rows], calm]), np.concatenate([runs, 0 * calm])
    return rows, runs, likely[rows, runs] + extras[which[rows], runs] + scores[rows]


def _prune(
    domains: Ints, source: Ints, scores: Floats, width: int, margin: float, pruned: Floats
) -> tuple[Ints, Ints]:
    """The continuations that stay, and their ranks. `pruned` is raised to bound the others."""
    ranked = np.lexsort((source, -scores, domains))
    domains, scores = domains[ranked], scores[ranked]
    best = domains.searchsorted(domains)
    rank, floors = np.arange(len(best)) - best, scores[best] - np.float32(margin)
    kept = (rank < width) & (scores >= floors)
    np.maximum.at(pruned, domains, np.where(kept, floors, np.maximum(floors, scores)))
    return ranked[kept], rank[kept]
