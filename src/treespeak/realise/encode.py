"""A vector for each node."""

from dataclasses import dataclass

import numpy as np

from treespeak.realise.arrays import Floats, Ints
from treespeak.realise.forest import Forest
from treespeak.realise.network import Network

_WORDS_PER_CALL = 384  # few enough that the activations stay in the processor's cache


@dataclass(slots=True)
class Encoding:
    vectors: Floats  # [nodes, width]
    lifts: Floats  # [nodes, LIFTS], scores
    as_left: Floats  # [rows, hidden], what a member brings to a pair
    as_right: Floats


def encode(forest: Forest, style: Ints, network: Network) -> Encoding:
    """Run the encoder on trees of equal length together.

    With no padding, a tree's numbers come out the same whatever else is in the batch.
    """
    total = len(forest.nodes)
    symbols = np.column_stack([np.tile(style, (total, 1)), forest.symbols])
    outputs: list[Floats] = []
    for length in np.unique(forest.lengths).tolist():
        starts = forest.starts[:-1][forest.lengths == length]
        for part in np.array_split(starts, -(-len(starts) // max(_WORDS_PER_CALL // length, 1))):
            nodes = (part[:, None] + np.arange(length)).ravel()
            results = network(
                symbols=symbols[nodes],
                heads=forest.heads[nodes] - nodes + np.arange(len(nodes)),
                sizes=forest.sizes[nodes].reshape(-1, length),
            )
            outputs = outputs or [np.empty((total, each.shape[1]), np.float32) for each in results]
            for output, result in zip(outputs, results, strict=True):
                output[nodes] = result
    vectors, lifts, as_left, as_right = outputs
    return Encoding(vectors, lifts, as_left.reshape(2 * total, -1), as_right.reshape(2 * total, -1))
