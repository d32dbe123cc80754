"""Which gap each word without a node belongs in, and the inventory that those words make."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from treespeak.formats.sr11.marks import find_enclosures
from treespeak.languages import Language
from treespeak.neural.complete.fillers import WORD_PINS, Filler, Inventory
from treespeak.neural.complete.gaps import Gaps
from treespeak.neural.complete.marks import BRACKETS, QUOTES, opening_quotes
from treespeak.neural.encode.forest import Forest
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Word
from treespeak.trees.tree import Node

_CLOSED = frozenset({"ADP", "AUX", "DET", "PART", "PRON", "SCONJ", "CCONJ"})
_GRAMMATICAL = frozenset({"case", "mark", "aux", "cop", "det", "expl", "fixed", "punct"})
_ROLES = {"case": "preposition", "mark": "conjunction", "aux:pass": "passive", "cop": "copula"}
_PINS = {"preposition": ("ADP", "case"), "conjunction": ("SCONJ", "mark"), "modal": ("AUX", "aux")}
_CLOSERS = frozenset(BRACKETS.values())
_MIN_FILLER, _MIN_RUN, _MAX_RUNS = 5, 3, 1000


class Added(NamedTuple):
    """A filler but for its UPOS, on which treebanks disagree."""

    lemma: str
    relation: str
    roles: tuple[str, ...]


def _pin(name: str) -> Added:
    return Added("_", _PINS[name][1], (f"pin:{name}",))


def _describe(word: Word, language: Language) -> Added | None:
    if word.upos == "PUNCT":
        return Added(word.form, "punct", ())
    relation = word.relation if word.relation == "aux:pass" else word.relation.partition(":")[0]
    grammatical = relation.partition(":")[0] in _GRAMMATICAL or "PronType" in word.features
    if word.upos not in _CLOSED and not grammatical:
        return None
    lemma = (word.form if word.lemma == "_" else word.lemma).lower().replace("’", "'")
    lemma = language.filler_lemmas.get(word.form.lower()) or language.filler_lemmas.get(
        lemma, lemma
    )
    roles = [_ROLES[relation]] if relation in _ROLES else []
    return Added(lemma, relation, (*roles, *language.roles(lemma, relation)))


def place_added(
    alignments: Sequence[Alignment], forest: Forest, gaps: Gaps, language: Language
) -> Iterator[tuple[int, int, Added, int]]:
    """The tree, gap, description and id of each added word that can be learned, in order.

    A function word goes in its owner's domain. Two marks that pair up go in one domain, the
    highest that fits. Other punctuation goes between the two phrases that it parts, so that it
    is one decision however the treebank attaches it.
    """
    slots: dict[tuple[int, int], list[int]] = {}
    trees = forest.trees[gaps.heads]
    keys = list(zip(trees.tolist(), (gaps.boundaries - forest.starts[trees]).tolist(), strict=True))
    for gap in np.argsort(gaps.nesting, kind="stable").tolist():
        slots.setdefault(keys[gap], []).append(gap)
    heads = [forest.nodes[head] for head in gaps.heads.tolist()]
    heights = abs(gaps.nesting).tolist()
    for tree, alignment in enumerate(alignments):
        placing = _Placing(alignment, language)
        options = {word: slots[tree, boundary] for word, boundary in placing.boundaries.items()}
        placing.place(
            {word: [(heads[g], heights[g]) for g in each] for word, each in options.items()}
        )
        for word, slot in sorted(placing.slots.items()):
            yield tree, options[word][slot], placing.added[word], word


class _Placing:
    """The added words of one sentence, by id. A slot is a place among one boundary's gaps."""

    def __init__(self, alignment: Alignment, language: Language) -> None:
        self.alignment = alignment
        self.added: dict[int, Added] = {}
        self.boundaries: dict[int, int] = {}
        self.slots: dict[int, int] = {}
        spoken, boundary = set(alignment.origins.values()), 0
        given: set[int] = set()
        if alignment.tree.track == "sr11-deep":  # its features say where the marks go
            pairs = find_enclosures(alignment.sentence.words)
            given = {at for each in pairs for at in (each.opening, each.closing)}
        for word in alignment.sentence.words:
            if word.id in spoken:
                boundary += 1
                continue
            added = None if word.id in given else _describe(word, language)
            if pin := alignment.pinned.get(word.id):
                repeated = alignment.pinned.get(word.id - 1) == pin and (
                    alignment.absorbed.get(word.id - 1) is alignment.absorbed.get(word.id)
                )
                added = None if repeated else _pin(pin)
            if added:
                self.added[word.id], self.boundaries[word.id] = added, boundary

    def place(self, options: dict[int, list[tuple[Node, int]]]) -> None:
        """`options` has, for each word's slots, the domain's head and how deeply it is nested."""
        marks = [word for word, added in self.added.items() if added.relation == "punct"]
        for word in [word for word in self.added if word not in marks]:
            owner = self.alignment.absorbed.get(word)
            slots = self._free(word, len(options[word]))
            self.slots[word] = min(
                slots,
                key=lambda slot: (options[word][slot][0] is not owner, options[word][slot][1]),
            )
        paired = [
            w
            for w in marks
            if (m := self.added[w].lemma) in QUOTES or m in BRACKETS or m in _CLOSERS
        ]
        for opener, closer, mark in self._pairs(paired):
            shared = [
                (options[opener][first][1] + options[closer][second][1], first, second)
                for first in self._free(opener, len(options[opener]))
                for second in self._free(closer, len(options[closer]))
                if options[opener][first][0] is options[closer][second][0]
            ]
            if shared and self.boundaries[opener] < self.boundaries[closer]:
                _, self.slots[opener], self.slots[closer] = min(shared)
                self.added[opener] = Added(mark, "punct", ("open", f"open {mark}"))
                self.added[closer] = Added(BRACKETS.get(mark, mark), "punct", ("close",))
        for word in [word for word in marks if word not in paired]:
            slots = self._free(word, len(options[word]))
            self.slots[word] = min(slots, key=lambda slot: options[word][slot][1])

    def _free(self, word: int, count: int) -> range:
        """The slots that keep a word in order with those already placed at its boundary."""
        beside = [each for each in self.slots if self.boundaries[each] == self.boundaries[word]]
        low = max((self.slots[each] for each in beside if each < word), default=0)
        high = min((self.slots[each] for each in beside if each > word), default=count - 1)
        return range(low, high + 1)

    def _pairs(self, marks: list[int]) -> list[tuple[int, int, str]]:
        """The marks that pair up, outermost first. Quotation marks become straight ones."""
        words = self.alignment.sentence.words
        quotes = [word - 1 for word in marks if words[word - 1].form in QUOTES]
        opening = opening_quotes([w.form for w in words], quotes, [w.head - 1 for w in words])
        opens = {place + 1: each for place, each in zip(quotes, opening, strict=True)}
        stack: list[tuple[int, str]] = []
        pairs = []
        for word in marks:
            mark = words[word - 1].form
            mark = QUOTES[mark][0] if mark in QUOTES else mark
            if opens.get(word, mark in BRACKETS):
                stack.append((word, mark))
            elif stack and BRACKETS.get(stack[-1][1], stack[-1][1]) == mark:
                opener, mark = stack.pop()
                pairs.append((opener, word, mark))
        return sorted(pairs)


def build_inventory(
    runs: Iterable[Sequence[tuple[Added, str]]],
) -> tuple[Inventory, dict[Added, int]]:
    """The fillers and runs that are common enough, from each gap's words and their UPOS."""
    seen = Counter(tuple(run) for run in runs)
    tags: dict[Added, Counter[str]] = {_pin(name): Counter() for name in WORD_PINS}
    for run, count in seen.items():
        for added, upos in run:
            tags.setdefault(added, Counter())[upos] += count
    for name in WORD_PINS:
        tags[_pin(name)] = Counter({_PINS[name][0]: _MIN_FILLER})
    common = sorted(added for added, counts in tags.items() if counts.total() >= _MIN_FILLER)
    numbers = {added: number for number, added in enumerate(common, 1)}
    fillers = [Filler(a.lemma, tags[a].most_common(1)[0][0], a.relation, a.roles) for a in common]

    counts: Counter[tuple[int, ...]] = Counter()
    for run, count in seen.items():
        counts[tuple(numbers[added] for added, _ in run if added in numbers)] += count
    pins = [numbers[_pin(name)] for name in ("conjunction", "preposition", "modal")]
    needed = [each for size in range(len(pins) + 1) for each in combinations(pins, size)]
    frequent = [run for run, count in counts.most_common(_MAX_RUNS) if count >= _MIN_RUN]
    return Inventory(fillers, [list(run) for run in dict.fromkeys(needed + frequent)]), numbers
