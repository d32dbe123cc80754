"""Examples as arrays of inputs and answers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from treespeak.languages import Language
from treespeak.neural.arrays import Ints, Memo, column_of, offsets, row_of, windows
from treespeak.neural.complete.fillers import Inventory
from treespeak.neural.complete.gaps import filled_draft
from treespeak.neural.draft import Draft, plain_draft
from treespeak.neural.encode.features import Vocabulary, style_symbols
from treespeak.neural.inflect.edit_scripts import CASES, find_edits, lower, recase
from treespeak.neural.inflect.inflector import Alphabet, candidate_rows
from treespeak.neural.inflect.lexicon import Candidates, Lexicon
from treespeak.neural.inflect.matching import Cell, cell_of
from treespeak.training.examples.filling import Added
from treespeak.training.examples.targets import Example, Target
from treespeak.training.recipe import Source
from treespeak.training.tables.counting import FormCounter
from treespeak.trees.tree import Node

IGNORED = -100
SIZE_CLASSES = ((2, 2), (3, 4), (5, 7), (8, 1001))  # domains are padded within each of these
Arrays = dict[str, NDArray[Any]]
_Key = tuple[str, str, str, Cell, bool]  # lemma, UPOS, form, cell, and whether it is doubted


@dataclass(slots=True)
class Batch:
    arrays: Arrays
    data: Source
    words: int


@dataclass(slots=True)
class Worded:
    """An example's true draft, with what each word should become (None for a pinned word)."""

    draft: Draft
    targets: list[Target | None]
    runs: Ints | None = None


def word_example(
    example: Example,
    inventory: Inventory | None,
    numbers: dict[Added, int],
    run_numbers: dict[tuple[int, ...], int],
) -> Worded:
    if inventory is None or example.gaps is None:
        draft = plain_draft(example.forest, example.order.positions)
        return Worded(draft, [example.targets[source] for source in draft.sources.tolist()])
    gaps = example.gaps
    runs = np.zeros(len(gaps.heads), np.int64)
    added: list[Target | None] = []
    trees = example.forest.trees[gaps.heads]
    for gap in sorted(example.added, key=lambda g: (trees[g], gaps.boundaries[g], gaps.nesting[g])):
        known = [(numbers[each], target) for each, target in example.added[gap] if each in numbers]
        # A rare run is taught as a common one: without its loose punctuation, then its start.
        unmarked = [pair for pair in known if _matters(inventory, pair[0])]
        for kept in (known, *(unmarked[start:] for start in range(len(unmarked) + 1))):
            if (run := tuple(number for number, _ in kept)) in run_numbers:
                runs[gap] = run_numbers[run]
                added += [None if inventory.fillers[n - 1].pin else target for n, target in kept]
                break
    words = [Node(each.lemma, each.upos, each.relation) for each in inventory.fillers]
    draft = filled_draft(example.forest, example.order, gaps, runs, inventory, words)
    rest = iter(added)
    pairs = zip(draft.sources.tolist(), draft.fillers.tolist(), strict=True)
    return Worded(
        draft, [next(rest) if filler else example.targets[s] for s, filler in pairs], runs
    )


def _matters(inventory: Inventory, number: int) -> bool:
    filler = inventory.fillers[number - 1]
    return filler.relation != "punct" or bool(filler.roles)


def inflected_words(worded: Worded) -> Iterator[tuple[int, Node, Target]]:
    """The words that teach inflection. Added punctuation is always written as its lemma."""
    added = worded.draft.fillers.tolist()
    for place, (word, target) in enumerate(zip(worded.draft.words, worded.targets, strict=True)):
        if target and not (added[place] and word.relation == "punct"):
            yield place, word, target


class Batcher:
    def __init__(
        self,
        vocabulary: Vocabulary,
        counter: FormCounter,
        lexicon: Lexicon,
        alphabet: Alphabet,
        language: Language,
        seed: int,
    ) -> None:
        self._vocabulary = vocabulary
        self._counter = counter
        self._lexicon = lexicon
        self._alphabet = alphabet
        self._language = language
        self._labels = {label: number for number, label in enumerate(alphabet.labels)}
        self._answers = Memo[_Key, tuple[Candidates, int, int, float, list[int]]](
            self._answer, 1 << 19
        )
        self._doubted: Counter[_Key] = Counter()
        self._rng = np.random.default_rng(seed)

    def __call__(self, example: Example, worded: Worded) -> Batch:
        arrays = self._nodes(example) | _orders(example) | _gaps(example, worded)
        arrays |= self._forms(worded, example.data.doubted)
        compact = {
            name: each.astype(np.int32) if each.dtype == np.int64 else each
            for name, each in arrays.items()
        }
        return Batch(compact, example.data, len(example.forest.nodes))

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
            "lifts": forest.depths[forest.heads] - forest.depths[example.order.domains.hosts],
        }

    def _answer(self, key: _Key) -> tuple[Candidates, int, int, float, list[int]]:
        """A word's candidates, the right one, its case, how often to spell it, and its labels."""
        lemma, upos, form, cell, doubted = key
        lowered, plain = lower(form), self._language.plain(lemma)
        candidates = self._lexicon.candidates(lemma, upos, False, cell, "" if doubted else lowered)
        forms = candidates.forms
        cases = (c for c in range(len(CASES)) if recase(lowered, plain, c, self._language) == form)
        case = next(cases, IGNORED)
        wrong = doubted and self._counter.contradicts(lemma, upos, form, cell)
        if wrong or self._counter.is_typo(lemma, upos, form) or not candidates.symbols:
            return candidates, IGNORED, case, 0.0, []
        labels = (
            [self._labels.get(label, IGNORED) for label in find_edits(lemma, form)]
            if not forms[-1]
            else [IGNORED]
        )
        spellable = IGNORED not in labels
        pick = (
            forms.index(lowered) if lowered in forms else len(forms) - 1 if spellable else IGNORED
        )
        # The speller meets rare words, so each form teaches it about equally, however common.
        seen = self._counter.entries.get((lower(lemma), upos), {}).get(lowered)
        sightings = len(seen.sentences) if seen else 1
        share = spellable * min(1.0, 2 / sightings) * (0.06 if lowered == lower(plain) else 1.0)
        return candidates, pick, case, share, labels

    def _forms(self, worded: Worded, doubted: bool) -> Arrays:
        draft = worded.draft
        candidates = [Candidates([], b"")] * len(draft.words)
        picks, cases = np.full((2, len(candidates)), IGNORED)
        draws = self._rng.random(len(candidates)).tolist()
        spelt, labels = [], []
        for place, word, target in inflected_words(worded):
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
            inputs, _ = self._alphabet.read([draft.words[place].lemma for place in spelt])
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
        "kinds": domains.kinds(forest),
        "before": domains.before > 0,
        "pair trees": forest.trees[domains.left >> 1],
    }
    for low, high in SIZE_CLASSES:
        chosen = (domains.sizes >= low) & (domains.sizes <= high)
        if chosen.any():
            sizes = domains.sizes[chosen, None, None]
            first, second = np.arange(sizes.max())[:, None], np.arange(sizes.max())
            pairs = domains.pair_starts[:-1][chosen, None, None] + first * sizes + second
            arrays[f"pairs {low}"] = np.where(
                (first < sizes) & (second < sizes), pairs, len(domains.left)
            )
    return arrays


def _gaps(example: Example, worded: Worded) -> Arrays:
    gaps, runs = example.gaps, worded.runs
    if gaps is None or runs is None or example.in_order is None:
        return {}
    previous = np.roll(runs, 1)
    previous[gaps.starts[:-1]] = 0
    return {
        "around": gaps.around,
        "gap kinds": gaps.kinds,
        "previous": previous,
        "first gaps": gaps.starts[:-1].repeat(np.diff(gaps.starts)),
        "runs": np.where(example.in_order[example.forest.trees[gaps.heads]], runs, IGNORED),
    }
