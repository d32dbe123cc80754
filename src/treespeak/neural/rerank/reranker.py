"""Choosing among a realiser's best sentences with a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from treespeak.errors import TreespeakError
from treespeak.neural.nbest import distinct_key, nbest, ranked
from treespeak.neural.pipeline import Model, Style
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import level_of
from treespeak.trees.tree import Tree

DEFAULT_MODELS = {"en": "HuggingFaceTB/SmolLM2-135M"}

Scorer = Callable[[Sequence[str]], Sequence[float] | None]


@dataclass(frozen=True, slots=True)
class Weights:
    """`benchmarks/reranking.py tune` finds these on English dev data.

    Attributes:
        depth: How many of the realiser's sentences may come first.
        margin: How far behind its best they may be.
        fluency: The weight of the language model's log-probability.
        length: A bonus for each word, as a language model favours short sentences.
    """

    depth: int
    margin: float
    fluency: float
    length: float


WEIGHTS = {"shallow": Weights(8, 5.0, 1.0, 0.0), "deep": Weights(6, 3.0, 0.5, 0.8)}


def default_model(language: str) -> str:
    if language not in DEFAULT_MODELS:
        cause = f"there is no default language model for {language}"
        raise TreespeakError(f"{cause}; name one with --lm, or with lm= in Python")
    return DEFAULT_MODELS[language]


def rerank(
    model: Model, trees: Sequence[Tree], style: Style, count: int, scorer: Scorer
) -> list[list[Realisation]]:
    """Up to `count` sentences for each tree. The first does not depend on `count`."""
    weights = WEIGHTS[level_of(model.manifest["track"])]
    pools = nbest(model, trees, style, weights.depth)
    longer = nbest(model, trees, style, count) if count > weights.depth else pools
    results = []
    for pool, others in zip(pools, longer, strict=True):
        default, floor = pool[0], pool[0].score - weights.margin
        close = [each for each in pool if each.score >= floor]
        seen = set(map(distinct_key, close))
        rest = [each for each in others if count > 1 and distinct_key(each) not in seen]
        for group in (close[1:], rest):
            _rescore(default, group, weights, scorer)
        close.sort(key=lambda each: -each.score)
        results.append(ranked(close + rest)[:count])
    return results


def _rescore(
    default: Realisation, others: Sequence[Realisation], weights: Weights, scorer: Scorer
) -> None:
    """Add what each sentence gains or loses against the default, whose score stays as it is."""
    if others and (scores := scorer([default.text, *(each.text for each in others)])):
        for each, score in zip(others, scores[1:], strict=True):
            extra_words = len(each.words) - len(default.words)
            each.score += weights.fluency * (score - scores[0]) + weights.length * extra_words
