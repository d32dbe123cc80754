"""The words of a batch in their final order, before they have forms."""

from dataclasses import dataclass

import numpy as np

from treespeak.neural.arrays import Ints
from treespeak.neural.encode.forest import Forest
from treespeak.trees.tree import Node


@dataclass(slots=True)
class Draft:
    """Sentence after sentence, word after word."""

    words: list[Node]  # an input node, or a node that describes an added word
    sources: Ints  # each word's node in the forest; for an added word, the head of its domain
    heads: Ints  # the word that each depends on; a root depends on itself
    fillers: Ints  # for an added word its number in the inventory, from 1; else 0
    auxiliaries: Ints  # the number of the auxiliary that last came before in the same domain
    lengths: Ints  # of each sentence


def plain_draft(forest: Forest, positions: Ints) -> Draft:
    """The draft that has the nodes alone."""
    sources = np.empty_like(positions)
    sources[positions] = np.arange(len(positions))
    none = np.zeros_like(sources)
    words = [forest.nodes[node] for node in sources.tolist()]
    return Draft(words, sources, positions[forest.heads[sources]], none, none, forest.lengths)
