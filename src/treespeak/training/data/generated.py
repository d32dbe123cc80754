"""A recipe's sentences that are not read as they stand: generated, parsed or backdated."""

from collections.abc import Callable, Iterable, Iterator

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.lines import read_lines
from treespeak.languages import rules_for
from treespeak.prepare.silver import cached_silver
from treespeak.training.data.backdating import Backdater
from treespeak.training.data.russian_forms import russian_phrases
from treespeak.training.data.synthetic.romance import romance_clauses
from treespeak.training.recipe import Data, Recipe
from treespeak.trees.sentence import Sentence

RUSSIAN, CONJUGATIONS = "synthetic:russian", "synthetic:conjugations"


def is_derived(data: Data) -> bool:
    return data.path in (RUSSIAN, CONJUGATIONS) or bool(data.pipeline) or data.backdate


def derived_sentences(
    data: Data, recipe: Recipe, is_free: Callable[[Sentence], bool]
) -> Iterator[Sentence]:
    """`is_free` says which sentences are not set aside, and so may teach the backdating."""
    count, seed = data.sentences or 10_000, recipe.training.seed
    if data.path == RUSSIAN:
        sentences = russian_phrases(count, seed)
    elif data.path == CONJUGATIONS:
        sentences = romance_clauses(recipe.language, count, seed, recipe.track == "deep")
    elif data.pipeline:
        sentences = _parsed(read_lines(data.path), data.pipeline, data.path)
    else:
        sentences = read_sentences(data.path)
    return map(_backdater(data, recipe, is_free), sentences) if data.backdate else sentences


def _parsed(lines: Iterable[str], pipeline: str, path: str) -> Iterator[Sentence]:
    return read_sentences(cached_silver(list(lines), pipeline, path))


def _backdater(data: Data, recipe: Recipe, is_free: Callable[[Sentence], bool]) -> Backdater:
    language = rules_for(recipe.language)
    if not data.old_examples:
        return Backdater((), (), language)
    old = list(read_sentences(data.old_examples))
    later: Iterable[Sentence] = ()
    if data.later_examples:
        later = read_sentences(data.later_examples)
    elif data.pipeline:
        later = _parsed((each.natural() for each in old), data.pipeline, data.old_examples)
    backdater = Backdater(later, filter(is_free, old), language)
    if not backdater.examples:
        cause = "to teach backdating, later_examples must have some of this file's sentences"
        raise TreespeakError(cause, data.old_examples)
    return backdater
