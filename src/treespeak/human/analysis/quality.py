"""Quality control of Direct Assessment raters (Mille et al. 2019, section 3.2)."""

import statistics
from collections.abc import Sequence

from treespeak.errors import require
from treespeak.human.analysis.ratings import Rating
from treespeak.human.analysis.results import Thresholds, Verdict


def check_rater(ratings: Sequence[Rating], thresholds: Thresholds | None, damaged: bool) -> Verdict:
    """Judge one rater by all their ratings in a language, for one criterion.

    Args:
        thresholds: None to ask only that the scores vary, which z-scores need.
        damaged: Whether the experiment has damaged copies, which the rater must then have met.
    """
    first = ratings[0]
    verdict = Verdict(first.rater, first.language, first.criterion, len(ratings), False, "")
    if len({each.score for each in ratings}) == 1:
        verdict.reason = f"always gave {first.score:g}" if ratings[1:] else "only one judgement"
        return verdict
    faults = _faults(ratings, thresholds, damaged, verdict) if thresholds else []
    figures = (verdict.damaged_p, verdict.repeat_gap, verdict.reference_mean)
    verdict.kept = not faults
    verdict.reason = "; ".join(faults) or ("passed" if set(figures) != {None} else "not checked")
    return verdict


def _faults(
    ratings: Sequence[Rating], thresholds: Thresholds, damaged: bool, verdict: Verdict
) -> list[str]:
    """What is wrong, if anything. The figures go into `verdict`."""
    drops, gaps = (
        [
            each.original - each.score
            for each in ratings
            if each.kind == kind and each.original is not None
        ]
        for kind in ("damaged", "repeat")
    )
    references = [each.score for each in ratings if each.kind == "reference"]
    faults = []
    if len(drops) >= 2:
        verdict.damaged_p = paired_p(drops)
        if verdict.damaged_p > thresholds.damaged_p:
            faults.append("damaged copies not lower")
    elif damaged:
        faults.append("too few damaged copies rated")
    if gaps:
        verdict.repeat_gap = statistics.fmean(map(abs, gaps))
        if verdict.repeat_gap > thresholds.repeat_gap:
            faults.append("repeats disagree")
    if references:
        verdict.reference_mean = statistics.fmean(references)
        if verdict.reference_mean < thresholds.reference_mean:
            faults.append("references low")
    return faults


def paired_p(differences: Sequence[float]) -> float:
    """The p-value of a one-sided paired t-test that the differences are above 0."""
    if len(set(differences)) == 1:  # t is undefined
        return 0.0 if differences[0] > 0 else 1.0
    test = require("scipy.stats", "eval").ttest_1samp
    return float(test(differences, 0, alternative="greater").pvalue)
