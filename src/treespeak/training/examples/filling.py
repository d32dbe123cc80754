"""Which gap each word without a node belongs in, and the inventory that those words make."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from treespeak.formats.sr11.marks import find_enclosures
from treespeak.languages import Language
from treespeak.neural.complete.fillers import Filler, Inventory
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
_PAIRED = {*QUOTES, *BRACKETS, *BRACKETS.values()}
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
    usual = language.filler_lemmas
    lemma = usual.get(word.form.lower()) or usual.get(lemma, lemma)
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
        added, boundaries = _added_words(alignment, language)
        options = {word: slots[tree, boundary] for word, boundary in boundaries.items()}
        places = {word: [(heads[g], heights[g]) for g in each] for word, each in options.items()}
        for word, slot in sorted(_place(alignment, added, boundaries, places).items()):
            yield tree, options[word][slot], added[word], word


def _added_words(
    alignment: Alignment, language: Language
) -> tuple[dict[int, Added], dict[int, int]]:
    """By id, each added word's description, and how many nodes come before it."""
    found, boundaries = {}, {}
    words, pinned, owners = alignment.sentence.words, alignment.pinned, alignment.absorbed
    spoken, boundary = set(alignment.origins.values()), 0
    # The features of SR'11's deep trees say where the marks go.
    pairs = find_enclosures(words) if alignment.tree.track == "sr11-deep" else []
    given = {at for each in pairs for at in (each.opening, each.closing)}
    for word in words:
        if word.id in spoken:
            boundary += 1
            continue
        added = None if word.id in given else _describe(word, language)
        if pin := pinned.get(word.id):
            repeated = pinned.get(word.id - 1) == pin and owners[word.id - 1] is owners[word.id]
            added = None if repeated else _pin(pin)
        if added:
            found[word.id], boundaries[word.id] = added, boundary
    return found, boundaries


def _place(
    alignment: Alignment,
    added: dict[int, Added],
    boundaries: dict[int, int],
    options: dict[int, list[tuple[Node, int]]],
) -> dict[int, int]:
    """Each word's slot: its place in `options`, which has each gap's head and depth of nesting.

    Marks that pair up are described anew in `added`.
    """
    slots: dict[int, int] = {}

    def free(word: int) -> range:
        """The slots that keep a word in order with those already placed at its boundary."""
        beside = [each for each in slots if boundaries[each] == boundaries[word]]
        low = max((slots[each] for each in beside if each < word), default=0)
        high = min((slots[each] for each in beside if each > word), default=len(options[word]) - 1)
        return range(low, high + 1)

    marks = {word: each.lemma for word, each in added.items() if each.relation == "punct"}
    for word in [word for word in added if word not in marks]:
        owner, own = alignment.absorbed.get(word), options[word]
        slots[word] = min(free(word), key=lambda slot: (own[slot][0] is not owner, own[slot][1]))
    paired = [word for word, mark in marks.items() if mark in _PAIRED]
    for opener, closer, mark in _pairs(alignment.sentence.words, paired):
        shared = [
            (options[opener][first][1] + options[closer][second][1], first, second)
            for first, second in product(free(opener), free(closer))
            if options[opener][first][0] is options[closer][second][0]
        ]
        if shared and boundaries[opener] < boundaries[closer]:
            _, slots[opener], slots[closer] = min(shared)
            added[opener] = Added(mark, "punct", ("open", f"open {mark}"))
            added[closer] = Added(BRACKETS.get(mark, mark), "punct", ("close",))
    for word in [word for word in marks if word not in paired]:
        slots[word] = min(free(word), key=lambda slot: options[word][slot][1])
    return slots


def _pairs(words: list[Word], marks: list[int]) -> list[tuple[int, int, str]]:
    """The marks that pair up, outermost first. Quotation marks become straight ones."""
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


def build_inventory(runs: Iterable[Sequence[tuple[Added, str]]]) -> Inventory:
    """The fillers and runs that are common enough, from each gap's words and their UPOS."""
    seen = Counter(tuple(run) for run in runs)
    tags: dict[Added, Counter[str]] = {}
    for run, count in seen.items():
        for added, upos in run:
            tags.setdefault(added, Counter())[upos] += count
    tags |= {_pin(name): Counter({upos: _MIN_FILLER}) for name, (upos, _) in _PINS.items()}
    common = sorted(added for added, counts in tags.items() if counts.total() >= _MIN_FILLER)
    numbers = {added: number for number, added in enumerate(common, 1)}
    fillers = [Filler(a.lemma, tags[a].most_common(1)[0][0], a.relation, a.roles) for a in common]

    counts: Counter[tuple[int, ...]] = Counter()
    for run, count in seen.items():
        counts[tuple(numbers[added] for added, _ in run if added in numbers)] += count
    pins = [numbers[_pin(name)] for name in ("conjunction", "preposition", "modal")]
    needed = [each for size in range(len(pins) + 1) for each in combinations(pins, size)]
    frequent = [run for run, count in counts.most_common(_MAX_RUNS) if count >= _MIN_RUN]
    return Inventory(fillers, [list(run) for run in dict.fromkeys(needed + frequent)])
