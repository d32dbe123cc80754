"""What the realiser should have done with a group of trees: the right hosts, orders and words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from treespeak.languages import rules_for
from treespeak.neural.arrays import Ints
from treespeak.neural.complete.fillers import Inventory
from treespeak.neural.complete.gaps import Gaps, filled_draft
from treespeak.neural.encode.features import Vocabulary
from treespeak.neural.encode.forest import Forest, plain_draft, vectorise
from treespeak.neural.order.domains import Domains
from treespeak.neural.order.lifting import hosts_from_lifts, lifts_from_hosts, projectivise
from treespeak.training.examples.filling import Added, place_added
from treespeak.training.recipe import Recipe, Source
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Word
from treespeak.trees.tracks import level_of
from treespeak.trees.tree import Node

IGNORED = -100


@dataclass(frozen=True, slots=True)
class Target:
    """A word to produce, with its form before sandhi and the key of its sentence."""

    word: Word
    form: str
    sentence: str


class Example:
    """A group of trees with their true order and words.

    Attributes:
        targets: What each word of the draft should become; None for a pinned word.
        added: For deep trees, the words in each gap. `fill` puts them in the draft.
    """

    def __init__(
        self, alignments: Sequence[Alignment], data: Source, vocabulary: Vocabulary, recipe: Recipe
    ) -> None:
        self.data, language = data, rules_for(recipe.language)
        trees = [each.tree for each in alignments]
        self.forest = forest = vectorise(trees, vocabulary, recipe.track == "deep")
        keys = [each.sentence.key() for each in alignments]

        def target(tree: int, number: int) -> Target:
            sentence = alignments[tree].sentence
            word = sentence.words[number - 1]
            return Target(word, language.underlying(word, sentence), keys[tree])

        pairs = zip(forest.trees.tolist(), forest.nodes, strict=True)
        targets = [target(tree, alignments[tree].origins[node]) for tree, node in pairs]
        positions = np.lexsort((np.array([t.word.id for t in targets]), forest.trees)).argsort()
        domains = Domains(forest, _true_hosts(forest, positions), positions)
        self.order = domains.lay_out(domains.rows)
        self.draft = plain_draft(forest, self.order.positions)
        self.targets: list[Target | None] = [targets[at] for at in self.draft.sources.tolist()]
        self.added: dict[int, list[tuple[Added, Target]]] = {}
        self.answers: dict[str, Ints] = {}  # about the gaps
        if level_of(recipe.track) == "deep":
            self._gaps = Gaps(forest, self.order)
            # Lifting cannot reach every true order, and then the gaps are not the true ones.
            self._in_order = np.bincount(forest.trees, self.order.positions != positions) == 0
            for tree, gap, added, number in place_added(alignments, forest, self._gaps, language):
                if self._in_order[tree]:
                    self.added.setdefault(gap, []).append((added, target(tree, number)))

    def fill(self, inventory: Inventory) -> None:
        """Put in the added words, as far as the inventory has them."""
        gaps, trees, fillers = self._gaps, self.forest.trees[self._gaps.heads], inventory.fillers
        numbers = {Added(f.lemma, f.relation, f.roles): n for n, f in enumerate(fillers, 1)}
        loose = {n for each, n in numbers.items() if each.relation == "punct" and not each.roles}
        runs = np.zeros(len(gaps.heads), np.int64)
        added: list[Target | None] = []
        in_turn = np.lexsort((gaps.nesting, gaps.boundaries, trees)).tolist()
        for gap in filter(self.added.get, in_turn):
            known = [(numbers[each], target) for each, target in self.added[gap] if each in numbers]
            # A rare run is taught as a common one: without its loose punctuation, then its start.
            unmarked = [pair for pair in known if pair[0] not in loose]
            for kept in (known, *(unmarked[start:] for start in range(len(unmarked) + 1))):
                if (run := tuple(number for number, _ in kept)) in inventory.numbers:
                    runs[gap] = inventory.numbers[run]
                    added += [None if fillers[n - 1].pin else target for n, target in kept]
                    break
        self.draft = filled_draft(self.forest, self.order, gaps, runs, inventory)
        own, others = iter(self.targets), iter(added)
        self.targets = [next(others if each else own) for each in self.draft.fillers.tolist()]
        previous = np.roll(runs, 1)
        previous[gaps.starts[:-1]] = 0
        self.answers = {
            "around": gaps.around,
            "gap kinds": gaps.kinds,
            "previous": previous,
            "first gaps": gaps.starts[:-1].repeat(np.diff(gaps.starts)),
            "runs": np.where(self._in_order[trees], runs, IGNORED),
        }

    def inflected_words(self) -> Iterator[tuple[int, Node, Target]]:
        """The words that teach inflection. Added punctuation is always written as its lemma."""
        added = self.draft.fillers.tolist()
        for place, (word, target) in enumerate(zip(self.draft.words, self.targets, strict=True)):
            if target and not (added[place] and word.relation == "punct"):
                yield place, word, target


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
    return hosts_from_lifts(forest, lifts_from_hosts(forest, hosts))
