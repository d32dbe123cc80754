"""A batch of trees as arrays, with the nodes in a canonical order.

Siblings are sorted by a hash of their subtrees. Every later tie is broken by that order, so the
order of rows in a file, or of dependents in a tree, cannot change the text.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, compress, pairwise
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from treespeak.errors import TreespeakError
from treespeak.neural.arrays import Ints, column_of, inverse, offsets, row_of
from treespeak.neural.encode.features import Tag, Vocabulary, pin_symbols
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.tree import Node, Tree


@dataclass(slots=True)
class Forest:
    """The nodes of several trees, tree after tree, each head followed by its subtrees."""

    inputs: Sequence[Tree]
    nodes: list[Node]
    heads: Ints  # a root is its own head
    depths: Ints
    sizes: Ints  # of each node's subtree
    lin: Ints  # 0 for none
    lemmas: Ints  # a checksum of each
    marks: Ints  # the kind of punctuation mark that each is
    symbols: Ints  # [nodes, columns], padded with 0
    lengths: Ints  # of each tree
    pinned: list[int]  # the nodes that have pins
    deep: bool
    trees: Ints = field(init=False)  # the tree that each node is in
    starts: Ints = field(init=False)  # of each tree, and the end of the last
    levels: list[Ints] = field(init=False)  # the nodes at each depth

    def __post_init__(self) -> None:
        self.trees, self.starts = row_of(self.lengths), offsets(self.lengths)
        by_depth = np.argsort(self.depths.astype(np.int16), kind="stable")
        self.levels = np.split(by_depth, np.bincount(self.depths).cumsum()[:-1])

    def take(self, trees: Sequence[int]) -> tuple["Forest", Ints]:
        """The forest of these trees, which may repeat, and the place here of each of its nodes."""
        lengths = self.lengths.take(trees)
        sources = self.starts.take(trees).repeat(lengths) + column_of(lengths)
        copied = ("depths", "sizes", "lin", "lemmas", "marks", "symbols")
        return replace(
            self,
            inputs=[self.inputs[tree] for tree in trees],
            nodes=[self.nodes[node] for node in sources.tolist()],
            heads=self.heads[sources] - sources + np.arange(len(sources)),
            lengths=lengths,
            pinned=np.flatnonzero(np.isin(sources, self.pinned)).tolist(),
            **{name: getattr(self, name)[sources] for name in copied},
        ), sources


def is_dummy(node: Node) -> bool:
    """Whether this is the deep track's stand-in for a subject that is not said."""
    return node.lemma == "_" and node.upos == "PRON"


def flatten(trees: Sequence[Tree], deep: bool) -> tuple[list[Node], Iterator[Tag], Ints, list[int]]:
    """The nodes level by level, their tags, their numbers of dependents, and the levels' sizes."""
    nodes: list[Node] = []
    counts: list[int] = []
    widths = []
    marks: dict[Node, list[str]] = {}
    level = [tree.root for tree in trees]
    while level:
        nodes += level
        widths.append(len(level))
        if len(nodes) > MAX_WORDS * len(trees):
            raise TreespeakError(f"a tree has a cycle, or more than {MAX_WORDS:,} words")
        families = [node.dependents for node in level]
        if deep and "_" in [node.lemma for family in families for node in family]:
            families = [_spoken(node, marks) for node in level]
        counts += map(len, families)
        level = list(chain.from_iterable(families))
    for node in [node for node in nodes if node.pins or node.extra_heads]:
        marks.setdefault(node, []).extend(pin_symbols(node))
        for head, relation in node.extra_heads:
            marks[node].append(f"edge:up {relation}")
            marks.setdefault(head, []).append(f"edge:down {relation}")
    sorted_marks = {node: tuple(sorted(set(each))) for node, each in marks.items()}
    tags = (
        (sorted_marks.get(n, ()), n.upos, n.xpos, n.relation, *n.features, *n.features.values())
        for n in nodes
    )
    return nodes, tags, np.array(counts, np.int64), widths


def _spoken(head: Node, marks: dict[Node, list[str]]) -> list[Node]:
    """The dependents that have a word. A dummy only leaves a mark on its head."""
    spoken, pending = [], list(head.dependents)
    for node in pending:
        if is_dummy(node) and len(pending) <= MAX_WORDS:
            marks.setdefault(head, []).append(f"edge:dummy {node.relation}")
            pending += node.dependents
        else:
            spoken.append(node)
    return spoken


def vectorise(trees: Sequence[Tree], vocabulary: Vocabulary, deep: bool) -> Forest:
    """Put trees into arrays."""
    nodes, tags, counts, widths = flatten(trees, deep)
    lemma_rows = vocabulary.lemmas([node.lemma for node in nodes])
    tag_rows = vocabulary.tags(tags)
    lin = np.array([node.lin or 0 for node in nodes], np.int64)
    lin[: len(trees)] = 0
    heads = np.concatenate([np.arange(len(trees)), row_of(counts)])
    bounds = offsets(np.array(widths)).tolist()
    levels = [slice(low, high) for low, high in pairwise(bounds)]

    own = np.column_stack([tag_rows[:, 0], lemma_rows[:, 0]]).view("<u8")[:, 0]
    keys = _mix(_mix(own) + lin.view(np.uint64))
    sizes = np.ones(len(nodes), np.int64)
    for level in reversed(levels[1:]):
        keys[level] = _mix(keys[level])
        np.add.at(keys, heads[level], keys[level])
        np.add.at(sizes, heads[level], sizes[level])

    lengths = sizes[: len(trees)].copy()
    if lengths.max() > MAX_WORDS:
        raise TreespeakError(f"a tree has more than {MAX_WORDS:,} words, which is the limit")
    places = np.empty(len(nodes), np.int64)
    places[levels[0]] = offsets(lengths)[:-1]
    for level in levels[1:]:
        ranked = np.lexsort((keys[level], heads[level])) + level.start
        passed = np.cumsum(sizes[ranked]) - sizes[ranked]
        eldest = np.searchsorted(heads[level], heads[level])
        places[ranked] = places[heads[level]] + 1 + passed - passed[eldest]

    order = inverse(places)
    count = vocabulary.count
    symbols = [count("length", lengths).repeat(lengths)[places], count("lin", lin)]
    symbols += [count("size", sizes), count("dependents", counts)]
    for rows in (lemma_rows, tag_rows):
        symbols.append(rows[:, 1 : 1 + np.count_nonzero(rows.max(0)[1:])])
    lemmas = lemma_rows[order, 0]
    return Forest(
        inputs=trees,
        nodes=[nodes[index] for index in order.tolist()],
        heads=places[heads][order],
        depths=row_of(np.array(widths))[order],
        sizes=sizes[order],
        lin=lin[order],
        lemmas=lemmas,
        marks=vocabulary.marks(lemmas),
        symbols=np.column_stack(symbols).take(order, 0),
        lengths=lengths,
        pinned=sorted(compress(places.tolist(), map(attrgetter("pins"), nodes))),
        deep=deep,
    )


def _mix(keys: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """The finaliser of SplitMix64 (Steele, Lea and Flood, 2014)."""
    keys = (keys ^ keys >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    keys = (keys ^ keys >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return keys ^ keys >> np.uint64(31)


@dataclass(slots=True)
class Draft:
    """The words of a batch in their final order, before they have forms."""

    words: list[Node]  # an input node, or a node that describes an added word
    sources: Ints  # each word's node in the forest; for an added word, the head of its domain
    heads: Ints  # the word that each depends on; a root depends on itself
    fillers: Ints  # for an added word its number in the inventory, from 1; else 0
    auxiliaries: Ints  # the number of the auxiliary that last came before in the same domain
    lengths: Ints  # of each sentence


def plain_draft(forest: Forest, positions: Ints) -> Draft:
    """The draft that has the nodes alone."""
    sources = inverse(positions)
    none = np.zeros_like(sources)
    words = [forest.nodes[node] for node in sources.tolist()]
    return Draft(words, sources, positions[forest.heads[sources]], none, none, forest.lengths)
