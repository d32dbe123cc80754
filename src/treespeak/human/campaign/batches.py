"""Sampling sentences, and arranging outputs into batches with controls such as damaged copies."""

import bisect
import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from rapidfuzz.distance import Indel

from treespeak.errors import TreespeakError
from treespeak.human.campaign.items import HUMAN, Batch, Dataset, Item, Kind
from treespeak.human.campaign.words import split_words

PASSAGE = 5

T = TypeVar("T")
# A text of up to 1, 5, 8, 15 or 20 words loses a phrase of 1, 2, 3, 4 or 5; longer, a quarter.
_LENGTHS = (1, 5, 8, 15, 20)


def sample_sentences(dataset: Dataset, design: str, size: int, seed: int) -> list[int]:
    """The sentences to rate. Designs that draw the same number draw the same ones."""
    random = Random(f"{seed} {dataset.name}")
    if design != "preference":
        numbers = [number for number, text in dataset.references.items() if text]
        return sorted(random.sample(numbers, min(size, len(numbers))))
    passages = []
    for _, run in itertools.groupby(dataset.references, dataset.documents.get):
        numbers = list(run)
        passages += [numbers[at : at + PASSAGE] for at in range(0, len(numbers), PASSAGE)]
    passages = [
        passage
        for passage in passages
        if len(passage) == PASSAGE and all(dataset.references[number] for number in passage)
    ]
    if not passages:
        raise TreespeakError(f"no document of {dataset.name} has {PASSAGE} sentences in a row")
    chosen = random.sample(passages, min(math.ceil(size / PASSAGE), len(passages)))
    return sorted(itertools.chain.from_iterable(chosen))


def make_batches(
    dataset: Dataset, design: str, sentences: list[int], size: int, seed: int
) -> list[Batch]:
    """Batches of at most `size` items that cover every system's output for the sentences."""
    random = Random(f"{seed} {dataset.name} {design}")
    if design == "preference":
        groups = _preference_batches(dataset, sentences, size, random)
    elif design == "alternatives":
        items = [[Item(each, (), {"reference": dataset.references[each]})] for each in sentences]
        groups = _deal(items, size, random)
    else:
        by_sentence = [_single_items(dataset, design, number) for number in sentences]
        if design == "post-editing":
            groups = _deal(by_sentence, size, random)
        else:
            groups = _assessment_batches(dataset, design, by_sentence, size, random)
    if not groups:
        need = "two systems whose outputs differ" if design == "preference" else "an output"
        raise TreespeakError(f"there is nothing to rate in {dataset.name}: {design} needs {need}")
    return [Batch(dataset.name, design, items) for items in groups]


def _single_items(dataset: Dataset, design: str, sentence: int) -> list[Item]:
    """An item for each distinct output. Systems that wrote the same text share its ratings."""
    reference = dataset.references[sentence]
    writers: dict[str, list[str]] = {reference: [HUMAN]} if design == "readability" else {}
    for system in dataset.systems:
        if text := system.outputs[sentence]:
            writers.setdefault(text, []).append(system.name)
    beside = {} if design == "readability" else {"reference": reference}
    return [
        Item(sentence, tuple(names), {**beside, "text": text}) for text, names in writers.items()
    ]


def _deal(by_sentence: list[list[Item]], size: int, random: Random) -> list[list[Item]]:
    """Deal items like cards, so that a batch sees a sentence as seldom as possible."""
    items = [item for each in _shuffled(by_sentence, random) for item in _shuffled(each, random)]
    count = math.ceil(len(items) / size)
    return [_shuffled(items[start::count], random) for start in range(count)]


def _shuffled(items: list[T], random: Random) -> list[T]:
    return random.sample(items, len(items))


def _preference_batches(
    dataset: Dataset, sentences: list[int], size: int, random: Random
) -> list[list[Item]]:
    # The context is human text. A batch takes one sentence from each passage, so that it never
    # shows the human version of a sentence that it asks about.
    rounds: list[list[list[Item]]] = [[] for _ in range(PASSAGE)]
    for index, sentence in enumerate(sentences):
        number, place = divmod(index, PASSAGE)
        passage = [dataset.references[sentence - place + step] for step in range(PASSAGE)]
        context = {"before": passage[:place], "after": passage[place + 1 :]}
        # Texts are compared, not systems, so those that wrote the same text share judgements.
        writers = {each.outputs[sentence]: each.name for each in dataset.systems}
        items = []
        for pair in itertools.combinations(filter(None, writers), 2):
            first, second = random.sample(pair, 2)
            shown = context | {"first": first, "second": second}
            items.append(Item(sentence, (writers[first], writers[second]), shown))
        rounds[(number + place) % PASSAGE].append(items)
    return [batch for each in rounds for batch in _deal(each, size, random)]


def _assessment_batches(
    dataset: Dataset, design: str, by_sentence: list[list[Item]], size: int, random: Random
) -> list[list[Item]]:
    controls = size // 5
    everything = list(itertools.chain.from_iterable(by_sentence))
    batches = []
    for items in _deal(by_sentence, size - controls, random):
        # A short batch is topped up from the others, whose items then get a second judgement.
        own = set(map(id, items))
        spare = [item for item in everything if id(item) not in own]
        items += random.sample(spare, min(size - controls - len(items), len(spare)))
        pairs = _control_pairs(dataset, design, items, min(controls, len(items)), random)
        batches.append(_arrange(items, pairs, random))
    return batches


def _control_pairs(
    dataset: Dataset, design: str, items: list[Item], count: int, random: Random
) -> list[tuple[Item, Item]]:
    """Originals with their controls: half are damaged copies, a quarter each of the others."""
    left = _shuffled(items, random)
    quarter = count // 4
    pairs = []

    def add(original: Item, kind: Kind, text: str) -> None:
        left.remove(original)
        pairs.append(
            (original, replace(original, kind=kind, shown=original.shown | {"text": text}))
        )

    # Damage is hard to see in a text that is very short or already bad, and honest raters would
    # fail by it. So it is done to texts of five words or more from the batch's better half.
    likeness = {
        id(item): Indel.normalized_similarity(item.shown["text"], dataset.references[item.sentence])
        for item in items
    }
    middle = statistics.median(likeness.values())

    def unfit(item: Item) -> tuple[bool, bool]:
        return len(split_words(item.shown["text"])[0]) < 5, likeness[id(item)] < middle

    for item in sorted(left, key=unfit)[: count - 2 * quarter]:
        text = item.shown["text"]
        if design == "readability":
            add(item, "damaged", damage_readability(text, random))
        else:
            others = [
                each for number, each in dataset.references.items() if number != item.sentence
            ]
            add(item, "damaged", damage_meaning(text, others, random))
    perfect = sorted(left, key=lambda item: item.shown["text"] == dataset.references[item.sentence])
    for item in perfect[:quarter]:
        add(item, "reference", dataset.references[item.sentence])
    for item in left[:quarter]:
        add(item, "repeat", item.shown["text"])
    return pairs


def _arrange(items: list[Item], pairs: list[tuple[Item, Item]], random: Random) -> list[Item]:
    """Put each control about half a batch from its original, before it as often as after."""
    total = len(items) + len(pairs)
    half = total // 2
    # Partners lie in matching fifths of the two halves: in 100 items, at least 41 apart.
    fifth = math.ceil(half / 5)
    partners = [
        slot
        for start in range(0, half, fifth)
        for slot in _shuffled(list(range(start, min(start + fifth, half))), random)
    ]
    placed = {}
    for (original, control), slot in zip(
        pairs, random.sample(range(half), len(pairs)), strict=True
    ):
        here, there = random.sample([slot, total - half + partners[slot]], 2)
        placed[here] = original
        placed[there] = replace(control, original=here + 1)
    paired = {id(original) for original, _ in pairs}
    rest = iter(_shuffled([item for item in items if id(item) not in paired], random))
    return [placed.get(slot) or next(rest) for slot in range(total)]


def damage_readability(text: str, random: Random) -> str:
    """Insert copies of some of the text's own words where they do not belong."""
    words, joiner = split_words(text)
    real = [word for word in words if word.isalpha()] or words[:]
    for _ in range(max(2, len(words) // 4)):
        word = random.choice(real)
        # Beside its twin, a word reads as a slip of the keyboard and is easily missed.
        places = [at for at in range(1, len(words)) if word not in words[at - 1 : at + 1]]
        words.insert(random.choice(places) if places else len(words) - 1, word)
    return joiner.join(words)


def damage_meaning(text: str, others: Sequence[str], random: Random) -> str:
    """Swap a phrase for one from another sentence. It stays fluent in parts, but not faithful."""
    words, joiner = split_words(text)
    size = max(bisect.bisect_left(_LENGTHS, len(words)) + 1, len(words) // 4)
    # Where it can be, the phrase is inside both sentences: a stray capital or stop would tell.
    start = _start(len(words), size, random)
    for other in random.sample(others, min(len(others), 50)):
        donor = split_words(other)[0]
        at = _start(len(donor), size, random)
        phrase = donor[at : at + size]
        if len(donor) >= size + 2 and not set(phrase) & set(words[start : start + size]):
            return joiner.join(words[:start] + phrase + words[start + size :])
    return damage_readability(text, random)


def _start(length: int, size: int, random: Random) -> int:
    return random.randint(1, length - size - 1) if length >= size + 2 else 0
