"""The sentences of one entry of a recipe, read, generated or parsed, and their trees."""

import functools
import hashlib
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse, islice
from pathlib import Path
from zlib import crc32

from treespeak.errors import TreespeakError
from treespeak.formats.conll import sr19
from treespeak.formats.conll.conllu import format_sentence, read_sentences, to_sentence
from treespeak.formats.conll.rows import read_tables
from treespeak.formats.lines import read_lines
from treespeak.formats.output import open_output
from treespeak.languages import rules_for
from treespeak.neural.encode.forest import is_dummy
from treespeak.prepare.deep import deep_alignment
from treespeak.prepare.deep.faithful import faithful_alignment
from treespeak.prepare.silver import silver_sentences
from treespeak.prepare.sr11 import sr11_alignments
from treespeak.training.data.backdating import Backdater
from treespeak.training.data.parser import Parser
from treespeak.training.data.synthetic import english_clauses, romance_clauses, russian_phrases
from treespeak.training.recipe import Data, Generated, Recipe, Silver, Source
from treespeak.trees.alignment import Alignment
from treespeak.trees.labels import DEEP_RELATIONS
from treespeak.trees.sentence import Sentence
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.tracks import is_sr11, level_of

CACHE = Path("runs/silver")
_VERSION = 2  # of the conversion; raising it sets aside what is in the cache
_LONGEST = 80
_LEAVES = frozenset({"aux", "case", "cc", "cop", "det", "punct"})
_MAIN = frozenset({"nsubj", "csubj", "obj", "ccomp", "xcomp", "advcl"})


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
    if data.path == "synthetic:conjugations":
        return romance_clauses(recipe.language, count, seed, recipe.track == "deep")
    return (english_clauses if data.path == "synthetic:english" else russian_phrases)(count, seed)


def _parsed(lines: Sequence[str], path: str, data: Silver, recipe: Recipe) -> Iterator[Sentence]:
    if name := data.pipeline:
        return _cached(path, [name, *lines], lambda: silver_sentences(lines, name, path))
    treebanks = tuple(d for d in recipe.data if isinstance(d, Data) and d.release == data.release)
    if not treebanks:
        raise TreespeakError(f"no treebank of release {data.release} can teach a parser", path)
    sentences = (each for d in treebanks for each in _taken(d, recipe))
    inputs = [f"{data.parser_epochs} {recipe.training.seed}", *map(repr, sentences), *lines]
    return _cached(path, inputs, lambda: _parser(treebanks, recipe, data.parser_epochs)(lines))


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


def read_data(data: Source, recipe: Recipe) -> list[Alignment]:
    rng = random.Random(recipe.training.seed)
    every = _alignments(data, recipe, rng)
    alignments = (each for each in every if is_wanted(each.sentence, data, recipe))
    found = list(filter(_is_whole, islice(alignments, data.sentences or None)))
    if recipe.track == "deep":
        for alignment in found:
            shown = rng.choice((0.5, 1.0)) if rng.random() < data.pins else 0.0
            _hide_pins(alignment, shown, rng)
    return found


def _is_whole(alignment: Alignment) -> bool:
    tree, origins = alignment.tree, alignment.origins
    return all(n in origins or (is_dummy(n) and n is not tree.root) for n in tree.walk())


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
        advice = "give its shallow training file too, with --track deep"
        raise TreespeakError(f"a deep task file has no words; {advice}", data.path)
    official = map(sr19.shallow_training, chain([first], tables))
    return official if recipe.track == "shallow" else (convert(each.sentence) for each in official)


def _hide_pins(alignment: Alignment, shown: float, rng: random.Random) -> None:
    """Keep a share of the pins, and none whose words are apart."""
    pinned = alignment.pinned
    for node in alignment.tree.walk():
        for name in list(node.pins):
            ids = [w for w, pin in pinned.items() if pin == name and alignment.absorbed[w] is node]
            if rng.random() >= shown or (ids and max(ids) - min(ids) >= len(ids)):
                del node.pins[name]
                for word in ids:
                    del pinned[word]


def _cached(
    path: str, inputs: Iterable[str], parse: Callable[[], Iterable[Sentence]]
) -> Iterator[Sentence]:
    """What `parse` gives for a file. `inputs` are all that the result depends on."""
    digest = hashlib.sha256("\n".join([str(_VERSION), *inputs]).encode()).hexdigest()
    target = CACHE / f"{Path(path).name.partition('.')[0]}-{digest[:12]}.conllu.gz"
    if not target.exists():
        sentences = parse()
        try:
            CACHE.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"cannot make this folder: {error.strerror}"
            raise TreespeakError(cause, str(CACHE)) from error
        with open_output(target) as file:
            file.writelines(map(format_sentence, sentences))
    return read_sentences(target)


def is_doubtful(sentence: Sentence) -> bool:
    """Whether a parse is very long, or breaks one of UD's rules for every language."""
    words = sentence.words
    relations = [word.relation.partition(":")[0] for word in words]
    subjects = Counter(word.head for word in words if word.relation == "nsubj")
    if len(words) > _LONGEST or sum(not word.head for word in words) != 1:
        return True
    return max(subjects.values(), default=0) > 2 or any(
        (word.upos == "PUNCT" and relation != "punct")
        or (relation == "punct" and word.upos not in ("PUNCT", "SYM", "X"))
        or (relation in _MAIN and relations[word.head - 1] in _LEAVES)
        for word, relation in zip(words, relations, strict=True)
    )
