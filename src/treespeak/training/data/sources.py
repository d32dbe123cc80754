"""A recipe's files as aligned trees and sentences."""

import random
from collections.abc import Iterator
from itertools import chain, islice

from treespeak.errors import TreespeakError
from treespeak.formats.conll import sr19
from treespeak.formats.conll.conllu import to_sentence
from treespeak.formats.conll.rows import read_tables
from treespeak.neural.encode.forest import is_dummy
from treespeak.prepare.deep import deep_alignment
from treespeak.prepare.deep.faithful import faithful_alignment
from treespeak.prepare.sr11 import sr11_alignments
from treespeak.training.data.sentences import is_wanted, sentences_of
from treespeak.training.recipe import Data, Recipe, Source
from treespeak.trees.alignment import Alignment
from treespeak.trees.labels import DEEP_RELATIONS
from treespeak.trees.sentence import Sentence
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.tracks import is_sr11, level_of


def read_data(data: Source, recipe: Recipe) -> list[Alignment]:
    rng = random.Random(recipe.training.seed)
    every = _alignments(data, recipe, rng)
    alignments = (each for each in every if is_wanted(each.sentence, data, recipe))
    found = [
        each
        for each in islice(alignments, data.sentences or None)
        if all(
            node in each.origins or (is_dummy(node) and node is not each.tree.root)
            for node in each.tree.walk()
        )
    ]
    if recipe.track == "deep":
        for alignment in found:
            shown = rng.choice((0.5, 1.0)) if rng.random() < data.pins else 0.0
            _hide_pins(alignment, shown, rng)
    return found


def _alignments(data: Source, recipe: Recipe, rng: random.Random) -> Iterator[Alignment]:
    def convert(sentence: Sentence) -> Alignment:
        if recipe.track == "shallow":
            return shallow_alignment(sentence)
        if data.faithful:
            return faithful_alignment(sentence, recipe.language, pins=True)
        return deep_alignment(sentence, recipe.language, pins=True, chance=rng)

    if not isinstance(data, Data) or data.backdate:
        return map(convert, sentences_of(data, recipe))
    if is_sr11(recipe.track):
        return sr11_alignments(data.path, level_of(recipe.track))
    if data.shallow:
        return sr19.deep_training(data.path, data.shallow)
    tables = read_tables(data.path)
    first = next(tables, None)
    if first is None:
        raise TreespeakError("there are no sentences in it", data.path)
    if sr19.is_task_table(first) is False:
        return (convert(to_sentence(table)) for table in chain([first], tables))
    if all(row[7] in DEEP_RELATIONS for row in first.rows):
        cause = (
            "a deep task file has no words; give its shallow training file too, with --track deep"
        )
        raise TreespeakError(cause, data.path)
    official = map(sr19.shallow_training, chain([first], tables))
    return official if recipe.track == "shallow" else (convert(each.sentence) for each in official)


def _hide_pins(alignment: Alignment, shown: float, rng: random.Random) -> None:
    """Keep a share of the pins, and none whose words are apart."""
    for node in alignment.tree.walk():
        for name in list(node.pins):
            ids = [
                word
                for word, pin in alignment.pinned.items()
                if pin == name and alignment.absorbed[word] is node
            ]
            if rng.random() >= shown or (ids and max(ids) - min(ids) >= len(ids)):
                del node.pins[name]
                for word in ids:
                    del alignment.pinned[word]
