"""Direct Assessment (Mille et al. 2019, section 3.2): quality control, z-scores and clusters."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean, stdev

from treespeak.errors import require
from treespeak.human.analysis.results import ALPHA, Ranking, Standing, Thresholds, Verdict
from treespeak.human.campaign.items import HUMAN, OUTPUTS, Judgement
from treespeak.metrics.statistics import ratio

# For each system and sentence, its raw scores and z-scores.
_Scores = dict[str, dict[int, list[tuple[float, float]]]]


def assess(
    ratings: Sequence[Judgement],
    languages: Mapping[str, str],
    thresholds: Thresholds | None,
    planned_controls: bool = False,
) -> tuple[list[Verdict], list[Ranking]]:
    """Each rater's verdict, and rankings from the raters who are kept.

    `planned_controls` says that every batch has damaged copies, even if none is rated yet.
    """
    by_rater = defaultdict(list)
    for each in ratings:
        by_rater[languages[each.dataset], each.design, each.rater].append(each)
    damaged = {(languages[it.dataset], it.design) for it in ratings if it.item.kind == "damaged"}
    verdicts = []
    scores: dict[tuple[str, str], _Scores] = defaultdict(dict)
    for key, own in sorted(by_rater.items()):
        has_damaged = planned_controls or key[:2] in damaged
        verdicts.append(check_rater(own, key[0], thresholds, has_damaged))
        if not verdicts[-1].kept:
            continue
        raw = [each.answer["score"] for each in own]
        mean, deviation = fmean(raw), stdev(raw)
        for each, score in zip(own, raw, strict=True):
            for system in each.item.systems if each.item.kind in OUTPUTS else ():
                sentences = scores[each.dataset, each.design].setdefault(system, defaultdict(list))
                sentences[each.item.sentence].append((score, (score - mean) / (deviation or 1)))
    return verdicts, [_rank(*key, each) for key, each in sorted(scores.items())]


def check_rater(
    ratings: Sequence[Judgement], language: str, thresholds: Thresholds | None, damaged: bool
) -> Verdict:
    """Judge one rater by all their ratings in a language, for one criterion.

    Args:
        thresholds: None to ask only that the scores vary, which z-scores need.
        damaged: Whether the experiment has damaged copies, which the rater must then have met.
    """
    first, score = ratings[0], ratings[0].answer["score"]
    verdict = Verdict(first.rater, language, first.design, len(ratings), False, "")
    if all(each.answer["score"] == score for each in ratings):
        verdict.reason = f"always gave {score:g}" if ratings[1:] else "only one judgement"
        return verdict
    if thresholds is None:
        return replace(verdict, kept=True, reason="not checked")
    scores = {(each.batch, each.position): each.answer["score"] for each in ratings}
    drops = defaultdict(list)  # how far each kind of control scores below its original
    for each in ratings:
        if (original := (each.batch, each.item.original or 0)) in scores:
            drops[each.item.kind].append(scores[original] - each.answer["score"])
    references = [each.answer["score"] for each in ratings if each.item.kind == "reference"]
    p = verdict.damaged_p = paired_p(drops["damaged"]) if drops["damaged"][1:] else None
    gap = verdict.repeat_gap = fmean(map(abs, drops["repeat"])) if drops["repeat"] else None
    mean = verdict.reference_mean = fmean(references) if references else None
    faults = {
        "damaged copies not lower": p is not None and p > thresholds.damaged_p,
        "too few damaged copies rated": p is None and damaged,
        "repeats disagree": gap is not None and gap > thresholds.repeat_gap,
        "references low": mean is not None and mean < thresholds.reference_mean,
    }
    found = "; ".join(fault for fault, holds in faults.items() if holds)
    passed = "not checked" if (p, gap, mean) == (None, None, None) else "passed"
    return replace(verdict, kept=not found, reason=found or passed)


def paired_p(differences: Sequence[float]) -> float:
    """The p-value of a one-sided paired t-test that the differences are above 0."""
    if len(set(differences)) == 1:  # t is undefined
        return 0.0 if differences[0] > 0 else 1.0
    test = require("scipy.stats", "eval").ttest_1samp
    return float(test(differences, 0, alternative="greater").pvalue)


def _rank(dataset: str, criterion: str, scores: _Scores) -> Ranking:
    standings = []
    z_scores = {}
    for system, sentences in scores.items():
        raw = fmean(fmean(score for score, _ in each) for each in sentences.values())
        z_scores[system] = [fmean(z for _, z in each) for each in sentences.values()]
        mean, bounds = ratio(z_scores[system], [1] * len(sentences))
        total = sum(map(len, sentences.values()))
        standings.append(Standing(system, {"raw": raw, "z": mean}, bounds, len(sentences), total))
    standings.sort(key=lambda each: (-each.scores["z"], each.system != HUMAN, each.system))
    ranking = Ranking(dataset, criterion, "z", standings)
    ranking.compare(z_scores)
    level = [
        each.second if each.first == HUMAN else each.first
        for each in ranking.comparisons
        if each.second == HUMAN or (each.first == HUMAN and each.p > ALPHA)
    ]
    if level:
        ranking.notes.append(f"Not significantly below {HUMAN}: {', '.join(level)}.")
    return ranking
