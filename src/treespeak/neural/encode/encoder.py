"""A vector for each node."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from treespeak.neural.arrays import Floats, Ints
from treespeak.neural.encode.forest import Forest
from treespeak.neural.model.network import Network

_WORDS_PER_CALL = 384  # few enough that the activations stay in the processor's cache


@dataclass(slots=True)
class Encoding:
    """A batch of trees after the encoder. Each array has a row for each node."""

    forest: Forest
    vectors: Floats
    lifts: Floats  # scores
    as_left: Floats  # what the node brings to a pair: as a member, and then as a head
    as_right: Floats

    def take(self, trees: Sequence[int]) -> "Encoding":
        """The batch of the trees at these places, which may repeat."""
        forest, nodes = self.forest.take(trees)
        arrays = (self.vectors, self.lifts, self.as_left, self.as_right)
        return Encoding(forest, *(each[nodes] for each in arrays))


def encode(forest: Forest, style: Ints, network: Network) -> Encoding:
    """Run the encoder on trees of equal length together.

    With no padding, a tree's numbers come out the same whatever else is in the batch.
    """
    total = len(forest.nodes)
    symbols = np.hstack([np.broadcast_to(style, (total, len(style))), forest.symbols])
    steps_to_heads = forest.heads - np.arange(total)
    outputs: list[Floats] = []
    for length in np.unique(forest.lengths).tolist():
        starts = forest.starts[:-1][forest.lengths == length]
        alike = (starts[:, None] + np.arange(length)).ravel()
        calls = -(-len(starts) // max(_WORDS_PER_CALL // length, 1))
        step = -(-len(starts) // calls) * length
        for nodes in (alike[at : at + step] for at in range(0, len(alike), step)):
            results = network(
                symbols=symbols.take(nodes, 0).astype(np.int64),
                heads=steps_to_heads[nodes] + np.arange(len(nodes)),
                sizes=forest.sizes[nodes].reshape(-1, length),
            )
            outputs = outputs or [np.empty((total, each.shape[1]), each.dtype) for each in results]
            for output, result in zip(outputs, results, strict=True):
                output[nodes] = result
    return Encoding(forest, *outputs)
