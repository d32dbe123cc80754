"""Rankings by Direct Assessment: quality control, z-scores, means and clusters."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, stdev

from treespeak.human.analysis.quality import check_rater
from treespeak.human.analysis.ratings import Rating
from treespeak.human.analysis.results import Ranking, Standing, Thresholds, Verdict
from treespeak.human.analysis.significance import ALPHA, add_clusters, interval, rank_sum_tests
from treespeak.human.campaign.items import HUMAN

# For each system and sentence, its raw scores and z-scores.
_Scores = dict[str, dict[str, list[tuple[float, float]]]]


def assess(
    ratings: Sequence[Rating], thresholds: Thresholds | None, planned_controls: bool = False
) -> tuple[list[Verdict], list[Ranking]]:
    """Each rater's verdict, and rankings from the raters who are kept.

    `planned_controls` says that every batch has damaged copies, even if none is rated yet.
    """
    by_rater = defaultdict(list)
    for rating in ratings:
        by_rater[rating.language, rating.criterion, rating.rater].append(rating)
    damaged = {(each.language, each.criterion) for each in ratings if each.kind == "damaged"}
    verdicts = []
    scores: dict[tuple[str, str], _Scores] = defaultdict(dict)
    for key, own in sorted(by_rater.items()):
        verdicts.append(check_rater(own, thresholds, planned_controls or key[:2] in damaged))
        if not verdicts[-1].kept:
            continue
        raw = [rating.score for rating in own]
        mean, deviation = fmean(raw), stdev(raw)
        for rating in own:
            if rating.kind in ("system", "repeat"):
                for system in rating.systems:
                    sentences = scores[rating.dataset, rating.criterion].setdefault(system, {})
                    z = (rating.score - mean) / (deviation or 1)
                    sentences.setdefault(rating.sentence, []).append((rating.score, z))
    return verdicts, [_rank(*key, each) for key, each in sorted(scores.items())]


def _rank(dataset: str, criterion: str, scores: _Scores) -> Ranking:
    standings = []
    z_scores = {}
    for system, sentences in scores.items():
        raw = fmean(fmean(score for score, _ in each) for each in sentences.values())
        z_scores[system] = [fmean(z for _, z in each) for each in sentences.values()]
        mean = fmean(z_scores[system])
        bounds = interval(mean, z_scores[system])
        judgements = sum(map(len, sentences.values()))
        standings.append(
            Standing(system, {"raw": raw, "z": mean}, bounds, len(sentences), judgements)
        )
    standings.sort(key=lambda each: (-each.scores["z"], each.system != HUMAN, each.system))
    ranking = Ranking(dataset, criterion, "z", standings, rank_sum_tests(standings, z_scores))
    level = [
        each.second if each.first == HUMAN else each.first
        for each in ranking.comparisons
        if each.second == HUMAN or (each.first == HUMAN and each.p > ALPHA)
    ]
    if level:
        ranking.notes.append(f"Not significantly below {HUMAN}: {', '.join(level)}.")
    return add_clusters(ranking)
