"""The annotated sentences of one entry of a recipe: read, generated or parsed, then backdated."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, islice
from zlib import crc32

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.lines import read_lines
from treespeak.languages import rules_for
from treespeak.prepare.silver import silver_sentences
from treespeak.training.data.backdating import Backdater
from treespeak.training.data.synthetic import english_clauses
from treespeak.training.data.synthetic.romance import romance_clauses
from treespeak.training.data.synthetic.russian import russian_phrases
from treespeak.training.recipe import Data, Generated, Recipe, Silver, Source
from treespeak.training.silver.cache import cached
from treespeak.training.silver.doubts import is_doubtful
from treespeak.training.silver.parser import Parser
from treespeak.trees.sentence import Sentence


def is_held_out(sentence: Sentence, percent: int) -> bool:
    """The one rule that sets sentences aside, the same for every release of a treebank."""
    return crc32(sentence.key().encode()) % 100 < percent


def is_wanted(sentence: Sentence, data: Source, recipe: Recipe) -> bool:
    """Whether a sentence is in the entry's part of its file."""
    percent = data.held_out or recipe.held_out
    return data.part == "all" or is_held_out(sentence, percent) == (data.part == "held-out")


def sentences_of(data: Source, recipe: Recipe) -> Iterator[Sentence]:
    if isinstance(data, Generated):
        sentences = _generated(data, recipe)
    elif isinstance(data, Silver):
        lines = list(islice(read_lines(data.path), data.sentences or None))
        sentences = _parsed(lines, data.path, data, recipe)
        sentences = filterfalse(is_doubtful, sentences) if data.doubted else sentences
    else:
        sentences = read_sentences(data.path)
    return map(_backdater(data, recipe), sentences) if data.backdate else sentences


def _generated(data: Generated, recipe: Recipe) -> Iterator[Sentence]:
    count, seed = data.sentences or 10_000, recipe.training.seed
    if data.path == "synthetic:english":
        return english_clauses(count, seed)
    if data.path == "synthetic:russian":
        return russian_phrases(count, seed)
    return romance_clauses(recipe.language, count, seed, recipe.track == "deep")


def _parsed(lines: Sequence[str], path: str, data: Silver, recipe: Recipe) -> Iterator[Sentence]:
    if name := data.pipeline:
        return cached(path, [name, *lines], lambda: silver_sentences(lines, name, path))
    treebanks = tuple(d for d in recipe.data if isinstance(d, Data) and d.release == data.release)
    if not treebanks:
        raise TreespeakError(f"no treebank of release {data.release} can teach a parser", path)
    sentences = (each for d in treebanks for each in _taken(d, recipe))
    inputs = [f"{data.parser_epochs} {recipe.training.seed}", *map(repr, sentences), *lines]
    return cached(path, inputs, lambda: _parser(treebanks, recipe, data.parser_epochs)(lines))


def _taken(data: Source, recipe: Recipe) -> Iterator[Sentence]:
    wanted = (each for each in sentences_of(data, recipe) if is_wanted(each, data, recipe))
    return islice(wanted, data.sentences or None)


@functools.lru_cache(maxsize=1)
def _parser(treebanks: tuple[Data, ...], recipe: Recipe, epochs: float) -> Parser:
    """Where some treebanks are backdated, training ends on the others."""
    read = [(data, list(_taken(data, recipe))) for data in treebanks]
    mixed = any(data.backdate for data in treebanks)
    ending = [each for data, own in read if mixed and not data.backdate for each in own]
    sentences = [each for _, own in read for each in own]
    return Parser(recipe.language, sentences, ending, epochs, recipe.training.seed)


def _backdater(data: Source, recipe: Recipe) -> Backdater:
    language = rules_for(recipe.language)
    if not data.old_examples:
        return Backdater((), (), language)
    old = list(read_sentences(data.old_examples))
    later: Iterable[Sentence] = ()
    if data.later_examples:
        later = read_sentences(data.later_examples)
    elif isinstance(data, Silver):
        later = _parsed([each.natural() for each in old], data.old_examples, data, recipe)
    free = (each for each in old if not is_held_out(each, recipe.held_out))
    backdater = Backdater(later, free, language)
    if not backdater.examples:
        cause = "to teach backdating, later_examples must have some of this file's sentences"
        raise TreespeakError(cause, data.old_examples)
    return backdater
