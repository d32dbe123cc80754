"""Choosing among a realiser's best sentences with a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from treespeak.neural.nbest import distinct_key, nbest, ranked
from treespeak.neural.pipeline import Model, Style
from treespeak.neural.rerank.changes import variants
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import level_of
from treespeak.trees.tree import Tree

DEFAULT_MODELS = {"en": "HuggingFaceTB/SmolLM2-135M"}
MULTILINGUAL = "FacebookAI/xlm-roberta-base"

Scorer = Callable[[Sequence[str], frozenset[str]], Sequence[float] | None]


@dataclass(frozen=True, slots=True)
class Weights:
    """`benchmarks/reranking.py tune` finds these on dev data of several languages.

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


WEIGHTS = {"shallow": Weights(10, 4.0, 1.0, 0.0), "deep": Weights(6, 2.5, 0.5, 0.7)}


def default_model(language: str) -> str:
    return DEFAULT_MODELS.get(language, MULTILINGUAL)


def rerank(
    model: Model, trees: Sequence[Tree], style: Style, count: int, scorer: Scorer
) -> list[list[Realisation]]:
    """Up to `count` sentences for each tree. The first does not depend on `count`."""
    weights = WEIGHTS[level_of(model.manifest["track"])]
    pools = nbest(model, trees, style, weights.depth, weights.margin)
    longer = nbest(model, trees, style, count) if count > 1 else pools
    results = []
    for pool, others in zip(pools, longer, strict=True):
        default, floor = pool[0], pool[0].score - weights.margin
        close = [each for each in pool if each.score >= floor]
        seen = set(map(distinct_key, close))
        rest = [each for each in others if count > 1 and distinct_key(each) not in seen]
        for group in (close[1:], rest):
            _rescore(default, group, weights, scorer, model.forms)
        close.sort(key=lambda each: -each.score)
        results.append(ranked(close + rest)[:count])
    return results


def _rescore(
    default: Realisation,
    others: Sequence[Realisation],
    weights: Weights,
    scorer: Scorer,
    words: frozenset[str],
) -> None:
    """Add what each sentence gains or loses against the default, whose score stays as it is."""
    changes = [variants(default, each) for each in others]
    texts = list(dict.fromkeys(chain([default.text], *changes)))
    if len(texts) > 1 and (scores := scorer(texts, words)):
        gains = dict(zip(texts, scores, strict=True))
        for each, own in zip(others, changes, strict=True):
            each.score += weights.fluency * sum(gains[text] for text in own)
            each.score += weights.length * (len(each.words) - len(default.words))
