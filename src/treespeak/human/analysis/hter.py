"""HTER (Snover et al. 2006): the TER between an output and its post-edited form."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from treespeak.human.analysis.results import Ranking, Standing
from treespeak.human.analysis.significance import add_clusters, interval, rank_sum_tests
from treespeak.human.campaign.answers import apply_edits, letters
from treespeak.human.campaign.designs import CATEGORIES
from treespeak.human.campaign.store import Judgement
from treespeak.human.campaign.words import tokenise
from treespeak.metrics.corpus import Corpus
from treespeak.metrics.distances import ter_statistics
from treespeak.trees.text import compose

_RUN = 6  # the most edits that one change of spacing is looked for in


def rank_post_edits(dataset: str, judgements: Sequence[Judgement]) -> Ranking:
    """Rank systems by edits for each 100 words of post-edited text. Lower is better.

    A category's HTER is that of making only the edits in the category.
    """
    rows: dict[str, dict[int, list[list[float]]]] = defaultdict(lambda: defaultdict(list))
    for judgement, row in zip(judgements, _statistics(judgements), strict=True):
        for system in judgement.item.systems:
            rows[system][judgement.item.sentence].append(row)
    standings = []
    sentence_scores = {}
    for system, sentences in rows.items():
        table = np.array([np.mean(each, axis=0) for each in sentences.values()])
        words, edits = table[:, 0], table[:, 1]
        rates = (100 * table[:, 1:].sum(axis=0) / words.sum()).tolist()
        scores = dict(zip(("hter", *CATEGORIES), rates, strict=True))
        # The residuals of a ratio of sums, whose mean has the ratio's standard error.
        residuals = (100 * edits - scores["hter"] * words) / words.mean()
        counts = {
            f"{category}_edits": sum(
                category in edit["categories"]
                for each in judgements
                if system in each.item.systems
                for edit, *_ in _changes(each)
            )
            for category in CATEGORIES
        }
        bounds = interval(scores["hter"], residuals.tolist())
        total = sum(map(len, sentences.values()))
        standings.append(Standing(system, scores | counts, bounds, len(sentences), total))
        sentence_scores[system] = (-edits / words).tolist()
    standings.sort(key=lambda each: (each.scores["hter"], each.system))
    comparisons = rank_sum_tests(standings, sentence_scores)
    return add_clusters(Ranking(dataset, "hter", "hter", standings, comparisons))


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
            move[0]["categories"] = edit["categories"] = {
                *move[0]["categories"],
                *edit["categories"],
            }
            move.append(edit)
        elif old != new:
            changes.append([edit])
            waiting[old, new].append(changes[-1])
    return changes


def _statistics(judgements: Sequence[Judgement]) -> list[list[float]]:
    """For each judgement: post-edited words, edits in all, and edits in each category."""
    pairs = []
    for judgement in judgements:
        text = judgement.item.shown["text"]
        edits = [edit for change in _changes(judgement) for edit in change]
        edits.sort(key=lambda edit: edit["place"])
        partial = [
            apply_edits(text, [edit for edit in edits if category in edit["categories"]])
            for category in CATEGORIES
        ]
        # The rater's own text may differ in spacing too, for which the page asks no category.
        for target in (apply_edits(text, edits), *partial):
            pairs.append((_words(text), _words(target)))
    # TER is slow, and a sentence's edits are often all in one category.
    rows = {pair: row for row, pair in enumerate(dict.fromkeys(pairs))}
    corpus = Corpus([text for text, _ in rows], [[each] for _, each in rows], "tokenised", "sr11")
    table = ter_statistics(corpus)[[rows[pair] for pair in pairs]]
    table = table.reshape(len(judgements), 1 + len(CATEGORIES), 2)  # [judgement, target, column]
    return np.column_stack([table[:, 0, 1], table[:, :, 0]]).tolist()
