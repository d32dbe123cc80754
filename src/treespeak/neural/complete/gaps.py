"""The gaps of ordered domains: before, between and after their members."""

from dataclasses import dataclass
from itertools import compress, repeat
from operator import eq

import numpy as np

from treespeak.languages import Language
from treespeak.neural.arrays import Ints, column_of, offsets, row_of
from treespeak.neural.complete.fillers import Inventory
from treespeak.neural.complete.marks import MARK_KINDS, PAUSE, STACKED, START, WORD
from treespeak.neural.draft import Draft
from treespeak.neural.encode.forest import Forest
from treespeak.neural.order.faults import NEVER_TWICE
from treespeak.neural.order.linearise import Order
from treespeak.trees.tree import Node

GAP_KINDS = 7 * 4 * 3


@dataclass(slots=True)
class Gaps:
    """Domain after domain, from left to right."""

    starts: Ints  # of each domain's gaps
    heads: Ints  # the head of each gap's domain
    boundaries: Ints  # how many nodes of the forest come before it
    nesting: Ints  # orders the gaps at one boundary: phrases close, then others open
    around: Ints  # [gaps, 5]: head, members to left and right, nodes to left and right
    kinds: Ints


def find_gaps(forest: Forest, order: Order) -> Gaps:
    domains, none = order.domains, len(forest.nodes)
    counts = domains.sizes + 1
    domain, place = row_of(counts), column_of(counts)
    heads = domains.heads[domain]
    first, last = place == 0, place == domains.sizes[domain]
    following = domains.starts[domain] + place
    left, right = order.rows[following - 1], order.rows[following - last]
    boundaries = np.where(right & 1, order.positions[right >> 1], order.starts[right >> 1])
    boundaries[last] = (order.starts + order.widths)[heads[last]]

    tree = forest.trees[heads]
    opens, closes = boundaries == forest.starts[tree], boundaries == forest.starts[tree + 1]
    node_at = np.full(none + 1, none)
    node_at[order.positions] = np.arange(none)
    around = [
        heads,
        np.where(first | (left & 1 == 1), none, left >> 1),
        np.where(last | (right & 1 == 1), none, right >> 1),
        np.where(opens, none, node_at[boundaries - 1]),
        np.where(closes, none, node_at[boundaries]),
    ]
    head_place = np.empty(none, np.int64)
    head_place[order.rows[order.rows & 1 == 1] >> 1] = column_of(domains.sizes)[order.rows & 1 == 1]
    distance = (place - head_place[heads]).clip(-2, 4) + 2
    kinds = (distance * 4 + first + 2 * last) * 3 + opens + 2 * closes
    nesting = (first.astype(np.int64) - last) * (forest.depths[heads] + 1)
    return Gaps(offsets(counts), heads, boundaries, nesting, np.column_stack(around), kinds)


def filled_draft(
    forest: Forest, order: Order, gaps: Gaps, runs: Ints, inventory: Inventory, words: list[Node]
) -> Draft:
    """The draft with a run in each gap. `words` has a node to describe each filler."""
    counts = inventory.lengths[runs]
    gap = row_of(counts)
    added = inventory.table[runs[gap], column_of(counts)]
    total = len(forest.nodes)
    sources = np.concatenate([np.arange(total), gaps.heads[gap]])
    fillers = np.concatenate([np.zeros(total, np.int64), added])
    boundaries = np.concatenate([order.positions, gaps.boundaries[gap]])
    nesting = np.concatenate([np.full(total, total + 2), gaps.nesting[gap]])
    sequence = np.lexsort((nesting, boundaries))
    places = np.empty_like(sequence)
    places[sequence] = np.arange(len(sequence))
    heads = places[np.concatenate([forest.heads, gaps.heads[gap]])][sequence]
    sources, fillers = sources[sequence], fillers[sequence]

    # Going through each domain's own words in turn, remember the last auxiliary.
    governs = np.array([False, *(filler.governs for filler in inventory.fillers)])
    own = np.argsort(sources, kind="stable")
    latest = np.maximum.accumulate(np.where(governs[fillers[own]], np.arange(len(own)), -1))
    latest = np.concatenate([[-1], latest[:-1]])
    auxiliaries = np.zeros_like(fillers)
    found = (latest >= 0) & (sources[own][latest] == sources[own])
    auxiliaries[own[found]] = fillers[own][latest[found]]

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
    columns = (each[kept] for each in (draft.sources, heads, draft.fillers, draft.auxiliaries))
    sources, heads, fillers, auxiliaries = columns
    lengths = np.bincount(row_of(draft.lengths)[kept])
    return Draft(list(compress(words, kept)), sources, heads, fillers, auxiliaries, lengths)
