"""From a recipe to batches, and to every part of a model that is not a network."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple, dataclass
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.languages import rules_for
from treespeak.neural.complete.fillers import Inventory
from treespeak.neural.join.finish import Marks
from treespeak.training.data.dictionaries import find_dictionary
from treespeak.training.data.sentences import read_data
from treespeak.training.dev import dev_fingerprints
from treespeak.training.examples.batches import Batch, Batcher, Example
from treespeak.training.examples.filling import build_inventory
from treespeak.training.networks.modules import Counts
from treespeak.training.recipe import Recipe, Schedule
from treespeak.training.tables.counting import (
    FormCounter,
    add_silver_forms,
    build_vocabulary,
    usual_marks,
)
from treespeak.training.tables.joining import learn_joining
from treespeak.trees.alignment import Alignment
from treespeak.trees.tracks import is_sr11, level_of

_BATCHES_PER_STEP = 3
_JOINED_SENTENCES = 6000  # of each silver file, which are enough to teach spacing


@dataclass(slots=True)
class Corpus:
    batches: list[Batch]
    counts: Counts
    tables: dict[str, Any]  # by the name of their component
    sizes: list[tuple[int, int]]  # the sentences and words of each of the recipe's data
    marks: Marks | None  # for SR'11
    seen: set[int]  # the fingerprints of its dev sentences


def build_corpus(recipe: Recipe) -> Corpus:
    language = rules_for(recipe.language)
    read = [(data, read_data(data, recipe)) for data in recipe.data]
    alignments = [alignment for _, each in read for alignment in each]
    if not alignments:
        raise TreespeakError("there are no sentences to train on")
    vocabulary = build_vocabulary(alignments, recipe)
    rng = random.Random(recipe.training.seed)
    marks = usual_marks(alignments) if is_sr11(recipe.track) else None
    del alignments
    sizes = [(len(each), sum(len(a.sentence.words) for a in each)) for _, each in read]
    written = ((data, each[: _JOINED_SENTENCES if data.doubted else None]) for data, each in read)
    join = learn_joining([(data, [a.sentence for a in each]) for data, each in written], language)
    seen = dev_fingerprints(read)

    def examples_of(doubted: bool) -> Iterator[Example]:
        words = recipe.training.batch_words // _BATCHES_PER_STEP
        for data, each in read:
            if data.doubted == doubted:
                for group in _groups(each, words, rng):
                    yield Example(group, data, vocabulary, recipe)

    examples = list(examples_of(doubted=False))
    if not examples:
        raise TreespeakError("parsed text alone gives no lexicon; add a treebank, or trust it")

    tables: dict[str, Any] = {"join": join}
    inventory = Inventory([], [[]])
    if deep := level_of(recipe.track) == "deep":
        runs = (run for example in examples for run in example.added.values())
        inventory = build_inventory([(a, t.word.upos) for a, t in run] for run in runs)
        fillers = list(map(astuple, inventory.fillers))
        tables["fillers"] = {"fillers": fillers, "runs": inventory.runs}
        for example in examples:
            example.fill(inventory)

    counter = FormCounter(language)
    for example in examples:
        for _, word, target in example.inflected_words():
            counter.add(word.lemma, word.upos, target.form, target.word, target.sentence)
    for name in recipe.dictionaries:
        for entry in find_dictionary(name).words():
            counter.add(entry.lemma, entry.upos, entry.form, entry, name)
    silver = (a.sentence for data, each in read if data.doubted for a in each)
    add_silver_forms(counter, silver)
    batcher = Batcher(vocabulary, counter, recipe)
    lexicon, alphabet = batcher.lexicon, batcher.alphabet

    tables["vocabulary"] = {"symbols": vocabulary.symbols, "genders": vocabulary.genders}
    forms = {"symbols": lexicon.symbols, "entries": lexicon.entries, "cells": lexicon.cells}
    tables["lexicon"] = forms | asdict(alphabet)
    counts = Counts(
        symbols=len(vocabulary.symbols),
        form_symbols=len(lexicon.symbols),
        characters=len(alphabet.characters),
        labels=len(alphabet.labels),
        fillers=len(inventory.fillers),
        runs=[list(run) for run in inventory.runs if deep],
    )
    batches = list(map(batcher, examples))
    # Silver data is by far the largest part, so each of its trees is let go once it is in arrays.
    for example in examples_of(doubted=True):
        if deep:
            example.fill(inventory)
        batches.append(batcher(example))
    return Corpus(batches, counts, tables, sizes, marks, seen)


def _groups(
    alignments: list[Alignment], words: int, rng: random.Random
) -> Iterator[list[Alignment]]:
    """Trees of about the same size, up to so many nodes with their padding. It empties the list."""
    group: list[Alignment] = []
    alignments.sort(key=lambda each: (len(each.origins), rng.random()), reverse=True)
    while alignments:
        alignment = alignments.pop()
        if group and (len(group) + 1) * len(alignment.origins) > words:
            yield group
            group = []
        group.append(alignment)
    if group:
        yield group


def plan_steps(batches: Sequence[Batch], schedule: Schedule) -> list[list[Batch]]:
    """The batches of each step. A batch comes up as often as its data's weight says."""
    rng = random.Random(schedule.seed)
    timed = []
    for batch in batches:
        turns = batch.data.weight * schedule.epochs
        count = int(turns) + (rng.random() < turns % 1)
        span = 1 - schedule.ending * batch.data.doubted
        timed += [(span * (turn + rng.random()) / count, batch) for turn in range(count)]
    order = [batch for _, batch in sorted(timed, key=lambda each: each[0])] or [batches[0]]
    return [order[at : at + _BATCHES_PER_STEP] for at in range(0, len(order), _BATCHES_PER_STEP)]
