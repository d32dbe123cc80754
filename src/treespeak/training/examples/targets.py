"""What the realiser should have done with a group of trees: the right hosts, orders and words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from treespeak.languages import Language
from treespeak.neural.arrays import Ints
from treespeak.neural.complete.gaps import Gaps, find_gaps
from treespeak.neural.encode.features import Vocabulary
from treespeak.neural.encode.forest import Forest, vectorise
from treespeak.neural.order.domains import gather_domains, lay_out
from treespeak.neural.order.lifting import LIFTS, hosts_from_lifts, projectivise
from treespeak.neural.order.linearise import Order
from treespeak.training.examples.filling import Added, place_added
from treespeak.training.recipe import Source
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Word
from treespeak.trees.tracks import level_of


@dataclass(frozen=True, slots=True)
class Target:
    """A word to produce, with its form before sandhi and the key of its sentence."""

    word: Word
    form: str
    sentence: str


@dataclass(slots=True)
class Example:
    data: Source
    forest: Forest
    order: Order
    targets: list[Target]  # for each node
    gaps: Gaps | None = None
    added: dict[int, list[tuple[Added, Target]]] = field(default_factory=dict)  # by gap
    in_order: Ints | None = None  # for each tree, whether lifting could reach its true order


def make_example(
    alignments: Sequence[Alignment],
    data: Source,
    vocabulary: Vocabulary,
    language: Language,
    track: str,
) -> Example:
    forest = vectorise([each.tree for each in alignments], vocabulary, track == "deep")
    keys = [each.sentence.key() for each in alignments]

    def target(tree: int, number: int) -> Target:
        sentence = alignments[tree].sentence
        word = sentence.words[number - 1]
        return Target(word, language.underlying(word, sentence), keys[tree])

    pairs = zip(forest.trees.tolist(), forest.nodes, strict=True)
    targets = [target(tree, alignments[tree].origins[node]) for tree, node in pairs]
    origins = np.array([each.word.id for each in targets])
    positions = np.empty_like(origins)
    positions[np.lexsort((origins, forest.trees))] = np.arange(len(origins))
    domains = gather_domains(forest, _true_hosts(forest, positions), positions)
    order = Order(domains, domains.rows, *lay_out(forest, domains, domains.rows))
    example = Example(data, forest, order, targets)
    if level_of(track) == "deep":
        example.gaps = find_gaps(forest, order)
        example.in_order = np.bincount(forest.trees, order.positions != positions) == 0
        for tree, gap, added, number in place_added(alignments, forest, example.gaps, language):
            if example.in_order[tree]:
                example.added.setdefault(gap, []).append((added, target(tree, number)))
    return example


def _true_hosts(forest: Forest, positions: Ints) -> Ints:
    heads = forest.heads
    first, last = positions.copy(), positions.copy()
    for level in reversed(forest.levels[1:]):
        np.minimum.at(first, heads[level], first[level])
        np.maximum.at(last, heads[level], last[level])
    hosts = heads.copy()
    for tree in np.unique(forest.trees[last - first + 1 != forest.sizes]).tolist():
        nodes = range(forest.starts[tree], forest.starts[tree + 1])
        found = projectivise({n: int(heads[n]) for n in nodes}, {n: positions[n] for n in nodes})
        hosts[nodes] = list(found.values())
    return hosts_from_lifts(
        forest, (forest.depths[heads] - forest.depths[hosts]).clip(max=LIFTS - 1)
    )
