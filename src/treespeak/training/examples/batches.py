"""What the realiser should have done with groups of trees, as arrays of inputs and answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from treespeak.languages import rules_for
from treespeak.neural.arrays import Ints, Memo, column_of, offsets, row_of, windows
from treespeak.neural.complete.fillers import Inventory
from treespeak.neural.complete.gaps import Gaps, filled_draft
from treespeak.neural.encode.features import Vocabulary, style_symbols
from treespeak.neural.encode.forest import Forest, plain_draft, vectorise
from treespeak.neural.inflect.edit_scripts import CASES, find_edits, lower, recase
from treespeak.neural.inflect.inflector import candidate_rows
from treespeak.neural.inflect.lexicon import Candidates, Cell, cell_of
from treespeak.neural.order.domains import Domains
from treespeak.neural.order.lifting import hosts_from_lifts, lifts_from_hosts, projectivise
from treespeak.training.examples.filling import Added, place_added
from treespeak.training.recipe import Recipe, Source
from treespeak.training.tables.counting import FormCounter
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Word
from treespeak.trees.tracks import level_of
from treespeak.trees.tree import Node

IGNORED = -100
SIZE_CLASSES = ((2, 2), (3, 4), (5, 7), (8, 1001))  # domains are padded within each of these
Arrays = dict[str, NDArray[Any]]
_Key = tuple[str, str, str, Cell, bool]  # lemma, UPOS, form, cell, and whether it is doubted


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


@dataclass(slots=True)
class Batch:
    arrays: Arrays
    data: Source
    words: int


class Batcher:
    """Also makes the lexicon and the alphabet, as its arrays are in their terms."""

    def __init__(self, vocabulary: Vocabulary, counter: FormCounter, recipe: Recipe) -> None:
        self._vocabulary, self._counter, self._language = vocabulary, counter, counter.language
        self.lexicon = counter.lexicon(recipe.forms, recipe.network.matching)
        self.alphabet = counter.alphabet()
        self._labels = {label: number for number, label in enumerate(self.alphabet.labels)}
        self._answers = Memo(self._answer, 1 << 19)
        self._doubted: Counter[_Key] = Counter()
        self._rng = np.random.default_rng(recipe.training.seed)

    def __call__(self, example: Example) -> Batch:
        arrays = self._nodes(example) | _orders(example) | example.answers | self._forms(example)
        arrays |= {name: a.astype(np.int32) for name, a in arrays.items() if a.dtype == np.int64}
        return Batch(arrays, example.data, len(example.forest.nodes))

    def _nodes(self, example: Example) -> Arrays:
        forest, data = example.forest, example.data
        count, length = len(forest.lengths), int(forest.lengths.max())
        padded = forest.trees * length + column_of(forest.lengths)
        style = self._vocabulary.look_up(style_symbols(data.treebank, data.release))
        symbols = np.zeros((count * length, len(style) + forest.symbols.shape[1]), np.int64)
        symbols[padded] = np.column_stack([np.tile(style, (len(padded), 1)), forest.symbols])
        heads, sizes = np.arange(count * length), np.zeros(count * length, np.int64)
        heads[padded], sizes[padded] = padded[forest.heads], forest.sizes
        return {
            "symbols": symbols,
            "heads": heads,
            "sizes": sizes.reshape(count, length),
            "nodes": padded,
            "depths": forest.depths,
            "lifts": lifts_from_hosts(forest, example.order.domains.hosts),
        }

    def _answer(self, key: _Key) -> tuple[Candidates, int, int, float, list[int]]:
        """A word's candidates, the right one, its case, how often to spell it, and its labels."""
        lemma, upos, form, cell, doubted = key
        lowered, plain = lower(form), self._language.plain(lemma)
        candidates = self.lexicon.candidates(lemma, upos, False, cell, "" if doubted else lowered)
        forms = candidates.forms
        cases = (c for c in range(len(CASES)) if recase(lowered, plain, c, self._language) == form)
        case = next(cases, IGNORED)
        wrong = doubted and self._counter.contradicts(lemma, upos, form, cell)
        if wrong or self._counter.is_typo(lemma, upos, form) or not candidates.symbols:
            return candidates, IGNORED, case, 0.0, []
        edits = [] if forms[-1] else find_edits(lemma, form)
        labels = [self._labels.get(label, IGNORED) for label in edits]
        spellable = bool(labels) and IGNORED not in labels
        unseen = len(forms) - 1 if spellable else IGNORED
        pick = forms.index(lowered) if lowered in forms else unseen
        # The speller meets rare words, so each form teaches it about equally, however common.
        sightings = len(self._counter.sightings(lemma, upos, form).sentences) or 1
        share = spellable * min(1.0, 2 / sightings) * (0.06 if lowered == lower(plain) else 1.0)
        return candidates, pick, case, share, labels

    def _forms(self, example: Example) -> Arrays:
        draft, doubted = example.draft, example.data.doubted
        candidates = [Candidates([], b"")] * len(draft.words)
        picks, cases = np.full((2, len(candidates)), IGNORED)
        draws = self._rng.random(len(candidates)).tolist()
        spelt, labels = [], []
        for place, word, target in example.inflected_words():
            key = (word.lemma, word.upos, target.form, cell_of(word.features), doubted)
            candidates[place], picks[place], cases[place], share, own_labels = self._answers[key]
            if doubted and draws[place] < share:
                self._doubted[key] += 1
                share /= self._doubted[key] ** 2
            if draws[place] < share:
                spelt.append(place)
                labels += own_labels
        # A sentence's first capital is the joiner's business.
        lettered = np.array([any(map(str.isalnum, word.lemma)) for word in draft.words])
        passed = offsets(lettered)[:-1]
        cases[passed == passed[offsets(draft.lengths)[:-1]].repeat(draft.lengths)] = IGNORED
        symbols, counts = candidate_rows(candidates)
        arrays = {
            "sources": draft.sources,
            "fillers": draft.fillers,
            "auxiliaries": draft.auxiliaries,
            "windows": windows(draft.lengths),
            "candidates": symbols,
            "owners": row_of(counts),
            "picks": (offsets(counts)[:-1] + picks)[picks != IGNORED],
            "cases": cases,
        }
        if spelt:
            inputs, _ = self.alphabet.read([draft.words[place].lemma for place in spelt])
            arrays |= {f"spell {name}": each for name, each in inputs.items()}
            arrays |= {"spelt": np.array(spelt), "labels": np.array(labels)}
        return arrays


def _orders(example: Example) -> Arrays:
    """Members are in their true order, so the answer at each step is the next one."""
    forest, domains = example.forest, example.order.domains
    domains.before[domains.mirror < np.arange(len(domains.mirror))] = 0  # `lin` that is untrue
    arrays = {
        "left": domains.left,
        "right": domains.right,
        "mirror": domains.mirror,
        "kinds": domains.kinds(),
        "before": domains.before > 0,
        "pair trees": forest.trees[domains.left >> 1],
    }
    for low, high in SIZE_CLASSES:
        chosen = (domains.sizes >= low) & (domains.sizes <= high)
        if chosen.any():
            sizes = domains.sizes[chosen, None, None]
            first, second = np.arange(sizes.max())[:, None], np.arange(sizes.max())
            pairs = domains.pair_starts[:-1][chosen, None, None] + first * sizes + second
            real = (first < sizes) & (second < sizes)
            arrays[f"pairs {low}"] = np.where(real, pairs, len(domains.left))
    return arrays
