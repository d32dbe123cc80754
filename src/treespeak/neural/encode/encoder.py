"""A vector for each node."""

from dataclasses import dataclass

import numpy as np

from treespeak.neural.arrays import Floats, Ints
from treespeak.neural.encode.forest import Forest
from treespeak.neural.model.network import Network

_WORDS_PER_CALL = 384  # few enough that the activations stay in the processor's cache


@dataclass(slots=True)
class Encoding:
    vectors: Floats  # [nodes, width]
    lifts: Floats  # [nodes, LIFTS], scores
    as_left: Floats  # [rows, hidden], what a member brings to a pair
    as_right: Floats

    def take(self, nodes: Ints) -> "Encoding":
        """The encoding of these nodes, for the forest that `Forest.take` gives."""
        rows = (2 * nodes[:, None] + np.arange(2)).ravel()
        return Encoding(
            self.vectors[nodes], self.lifts[nodes], self.as_left[rows], self.as_right[rows]
        )


def encode(forest: Forest, style: Ints, network: Network) -> Encoding:
    """Run the encoder on trees of equal length together.

    With no padding, a tree's numbers come out the same whatever else is in the batch.
    """
    total = len(forest.nodes)
    symbols = np.hstack([np.tile(style, (total, 1)), forest.symbols])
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
    vectors, lifts, as_left, as_right = outputs
    return Encoding(vectors, lifts, as_left.reshape(2 * total, -1), as_right.reshape(2 * total, -1))
