"""The gaps of ordered domains: before, between and after their members."""

from itertools import compress, repeat
from operator import eq

import numpy as np

from treespeak.languages import Language
from treespeak.neural.arrays import Ints, column_of, inverse, offsets, row_of
from treespeak.neural.complete.fillers import Inventory
from treespeak.neural.complete.marks import MARK_KINDS, PAUSE, STACKED, START, WORD
from treespeak.neural.encode.forest import Draft, Forest
from treespeak.neural.order.domains import Order
from treespeak.neural.order.faults import NEVER_TWICE

GAP_KINDS = 7 * 4 * 3


class Gaps:
    """Domain after domain, from left to right."""

    def __init__(self, forest: Forest, order: Order) -> None:
        domains, none = order.domains, len(forest.nodes)
        counts = domains.sizes + 1
        domain, place = row_of(counts), column_of(counts)
        self.starts = offsets(counts)  # of each domain's gaps
        self.heads = heads = domains.heads[domain]  # of each gap's domain
        first, last = place == 0, place == domains.sizes[domain]
        following = domains.starts[domain] + place
        left, right = order.rows[following - 1], order.rows[following - last]
        passed = np.where(right & 1, order.positions[right >> 1], order.starts[right >> 1])
        passed[last] = (order.starts + order.widths)[heads[last]]
        self.boundaries = passed  # how many nodes of the forest come before each gap
        # This orders the gaps at one boundary: phrases close, then others open.
        self.nesting = (first.astype(np.int64) - last) * (forest.depths[heads] + 1)

        tree = forest.trees[heads]
        opens, closes = passed == forest.starts[tree], passed == forest.starts[tree + 1]
        node_at = np.append(inverse(order.positions), none)
        around = [
            heads,
            np.where(first | (left & 1 == 1), none, left >> 1),
            np.where(last | (right & 1 == 1), none, right >> 1),
            np.where(opens, none, node_at[passed - 1]),
            np.where(closes, none, node_at[passed]),
        ]
        self.around = np.column_stack(around)  # the head, two members and two nodes
        head_places = column_of(domains.sizes)[order.rows & 1 == 1]  # by domain
        distance = (place - head_places[domain]).clip(-2, 4) + 2
        self.kinds = (distance * 4 + first + 2 * last) * 3 + opens + 2 * closes


def filled_draft(
    forest: Forest, order: Order, gaps: Gaps, runs: Ints, inventory: Inventory
) -> Draft:
    """The draft with a run in each gap."""
    counts = inventory.lengths[runs]
    gap = row_of(counts)
    added = inventory.table[runs[gap], column_of(counts)]
    total = len(forest.nodes)
    sources = np.concatenate([np.arange(total), gaps.heads[gap]])
    fillers = np.concatenate([np.zeros(total, np.int64), added])
    boundaries = np.concatenate([order.positions, gaps.boundaries[gap]])
    nesting = np.concatenate([np.full(total, total + 2), gaps.nesting[gap]])
    sequence = np.lexsort((nesting, boundaries))
    heads = inverse(sequence)[np.concatenate([forest.heads, gaps.heads[gap]])][sequence]
    sources, fillers = sources[sequence], fillers[sequence]

    # Going through each domain's own words in turn, remember the last auxiliary.
    governs = np.array([False, *(filler.governs for filler in inventory.fillers)])
    own = np.argsort(sources, kind="stable")
    latest = np.maximum.accumulate(np.where(governs[fillers[own]], np.arange(len(own)), -1))
    latest = np.concatenate([[-1], latest[:-1]])
    auxiliaries = np.zeros_like(fillers)
    found = (latest >= 0) & (sources[own][latest] == sources[own])
    auxiliaries[own[found]] = fillers[own][latest[found]]

    words = inventory.words
    pairs = zip(sources.tolist(), fillers.tolist(), strict=True)
    nodes = [words[filler - 1] if filler else forest.nodes[source] for source, filler in pairs]
    return Draft(nodes, sources, heads, fillers, auxiliaries, np.bincount(forest.trees[sources]))


def without_repeats(draft: Draft, language: Language) -> Draft:
    """Each domain is filled alone, so two may add the same word or mark. One of them then goes."""
    words, added = draft.words, draft.fillers > 0
    lemmas = [word.lemma for word in words]
    lemmas = list(map(language.filler_lemmas.get, lemmas, lemmas))
    kinds = np.fromiter(map(MARK_KINDS.get, lemmas, repeat(WORD)), np.int64, len(words))
    previous = np.roll(kinds, 1)
    previous[offsets(draft.lengths)[:-1]] = START
    stacked = STACKED[previous, kinds]
    twice = np.fromiter(map(eq, lemmas, ["", *lemmas]), bool, len(words)) & (previous != START)
    kept = np.ones(len(words), bool)
    for place in np.flatnonzero(stacked | twice).tolist():
        pair = [place] if previous[place] == START else [place, place - 1]
        if stacked[place]:
            spare = sorted((at for at in pair if kinds[at] == PAUSE), key=lambda at: lemmas[at])
        else:
            twins = [words[at] for at in pair]
            closed = all(each.upos in NEVER_TWICE for each in twins) or any(
                each.relation in ("det", "AUX") for each in twins
            )
            spare = pair if closed and lemmas[place] != "_" else []  # "_" is a pinned word
        kept[[at for at in spare if added[at]][:1]] = False
    if kept.all():
        return draft
    heads = (np.cumsum(kept) - 1)[draft.heads]
    columns = draft.sources[kept], heads[kept], draft.fillers[kept], draft.auxiliaries[kept]
    lengths = np.bincount(row_of(draft.lengths)[kept])
    return Draft(list(compress(words, kept)), *columns, lengths)
