"""HTER (Snover et al. 2006): the TER between an output and its post-edited form."""

import functools
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from treespeak.human.analysis.results import Ranking, Standing
from treespeak.human.campaign.answers import apply_edits, letters
from treespeak.human.campaign.items import CATEGORIES, Judgement
from treespeak.human.campaign.words import tokenise
from treespeak.metrics.corpus import Corpus
from treespeak.metrics.distances import ter_statistics
from treespeak.metrics.statistics import ratio
from treespeak.trees.text import compose

_RUN = 6  # the most edits that one change of spacing is looked for in


def rank_post_edits(dataset: str, judgements: Sequence[Judgement]) -> Ranking:
    """Rank systems by edits for each 100 words of post-edited text. Lower is better.

    A category's HTER is that of making only the edits in the category.
    """
    rows: dict[str, dict[int, list[list[float]]]] = defaultdict(lambda: defaultdict(list))
    reasons: dict[str, Counter[str]] = defaultdict(Counter)
    for judgement in judgements:
        changes = _changes(judgement)
        row = _statistics(judgement.item.shown["text"], changes)
        for system in judgement.item.systems:
            rows[system][judgement.item.sentence].append(row)
            reasons[system].update(each for edit, *_ in changes for each in set(edit["categories"]))
    standings = []
    sentence_scores = {}
    for system, sentences in rows.items():
        words, edits, *partial = np.array([np.mean(it, axis=0) for it in sentences.values()]).T
        hter, bounds = ratio((100 * edits).tolist(), words.tolist())
        rates = (100 * np.sum(partial, axis=1) / words.sum()).tolist()
        scores = {"hter": hter, **dict(zip(CATEGORIES, rates, strict=True))}
        scores |= {f"{category}_edits": reasons[system][category] for category in CATEGORIES}
        total = sum(map(len, sentences.values()))
        standings.append(Standing(system, scores, bounds, len(sentences), total))
        sentence_scores[system] = (-edits / words).tolist()
    standings.sort(key=lambda each: (each.scores["hter"], each.system))
    ranking = Ranking(dataset, "hter", "hter", standings)
    ranking.compare(sentence_scores)
    return ranking


def _words(text: str) -> str:
    return tokenise(compose(text)).lower()


def _beyond_spacing(text: str, edits: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The edits, less any few in a row that together only join or split words."""
    kept: list[dict[str, Any]] = []
    plain = letters(text)
    for edit in edits:
        kept.append(edit)
        for count in range(1, min(len(kept), _RUN) + 1):
            if letters(apply_edits(text, kept[-count:])) == plain:
                del kept[-count:]
                break
    return kept


def _changes(judgement: Judgement) -> list[list[dict[str, Any]]]:
    """A judgement's edits, singly or as the two halves of a move, which share their categories.

    TER charges a move once. Half of one would be charged for each word, in each half's category.
    """
    text = judgement.item.shown["text"]
    changes: list[list[dict[str, Any]]] = []
    waiting: dict[tuple[str, str], list[list[dict[str, Any]]]] = defaultdict(list)
    for place, stored in enumerate(_beyond_spacing(text, judgement.answer["edits"])):
        edit: dict[str, Any] = stored | {"place": place}
        old, new = _words(text[edit["start"] : edit["end"]]), _words(edit["text"])
        if bool(old) != bool(new) and waiting[new, old]:
            move = waiting[new, old].pop(0)
            shared = {*move[0]["categories"], *edit["categories"]}
            move[0]["categories"] = edit["categories"] = shared
            move.append(edit)
        elif old != new:
            changes.append([edit])
            waiting[old, new].append(changes[-1])
    return changes


def _statistics(text: str, changes: list[list[dict[str, Any]]]) -> list[float]:
    """The post-edited words, the edits in all, and the edits in each category."""
    edits = sorted((edit for change in changes for edit in change), key=lambda edit: edit["place"])
    partial = [[edit for edit in edits if each in edit["categories"]] for each in CATEGORIES]
    # The rater's own text may differ in spacing too, for which the page asks no category.
    rows = [_ter(_words(text), _words(apply_edits(text, each))) for each in (edits, *partial)]
    return [rows[0][1], *(count for count, _ in rows)]


@functools.lru_cache(maxsize=4096)  # TER is slow, and edits are often all in one category
def _ter(text: str, target: str) -> list[float]:
    return ter_statistics(Corpus([text], [[target]], "tokenised", "sr11"))[0].tolist()
