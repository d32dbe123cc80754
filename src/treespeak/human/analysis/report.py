"""From a campaign or a WMT judgements file to a report."""

import dataclasses
import json
from collections.abc import Sequence

from treespeak.errors import TreespeakError, require
from treespeak.formats.lines import Source
from treespeak.human.analysis.assessment import assess
from treespeak.human.analysis.correlation import correlate
from treespeak.human.analysis.hter import rank_post_edits
from treespeak.human.analysis.preference import rank_preferences
from treespeak.human.analysis.ratings import campaign_ratings, read_wmt
from treespeak.human.analysis.results import CRITERIA, Ranking, Report, Thresholds
from treespeak.human.campaign.designs import DESIGNS
from treespeak.human.campaign.items import Dataset, System
from treespeak.human.campaign.names import split_track
from treespeak.human.campaign.store import Campaign, is_database
from treespeak.human.exchange.metric_scores import add_metric_scores

JSON_VERSION = 1


def make_report(
    source: Source, thresholds: Thresholds | None, metric_files: Sequence[Source] = ()
) -> Report:
    """Analyse all the judgements so far. With no thresholds, controls are not checked."""
    require("scipy.stats", "eval")
    report = Report(thresholds, [], [], [], {}, [])
    if thresholds is None:
        report.notes.append("Quality control was skipped, as asked.")
    datasets = (_from_campaign if is_database(source) else _from_wmt)(source, report)
    order = {criterion: place for place, criterion in enumerate(CRITERIA)}
    report.rankings.sort(key=lambda each: (order.get(each.criterion, len(order)), each.dataset))
    for file in metric_files:
        report.notes += add_metric_scores(file, datasets)
    for dataset in datasets:
        report.correlations += correlate(dataset, report.rankings)
        report.metrics[dataset.name] = {system.name: system.metrics for system in dataset.systems}
    return report


def report_json(report: Report) -> str:
    """The report as JSON, with its numbers unrounded."""
    return json.dumps({"version": JSON_VERSION} | dataclasses.asdict(report), indent=2) + "\n"


def _from_wmt(source: Source, report: Report) -> list[Dataset]:
    ratings = read_wmt(source)
    controlled = {each.dataset for each in ratings if each.kind != "system"}
    pairs = sorted({each.dataset for each in ratings})
    if report.thresholds and (bare := [pair for pair in pairs if pair not in controlled]):
        where = f" for {', '.join(bare)}" if controlled else ""
        report.notes.append(f"Quality control was skipped{where}: there are no control items.")
    if not controlled:
        report.thresholds = None
    report.raters, report.rankings = assess(ratings, report.thresholds)
    datasets = {}
    for pair in pairs:
        names = {
            name
            for each in ratings
            if each.dataset == pair and each.kind in ("system", "repeat")
            for name in each.systems
        }
        systems = [System(name, split_track(name)[1]) for name in sorted(names)]
        datasets[pair] = Dataset(pair, pair, "ltr", {}, systems)
    for ranking in report.rankings:
        _describe_systems(ranking, datasets[ranking.dataset])
    if unranked := sorted(set(pairs) - {ranking.dataset for ranking in report.rankings}):
        report.notes.append(f"No usable judgements for {', '.join(unranked)}.")
    return list(datasets.values())


def _from_campaign(source: Source, report: Report) -> list[Dataset]:
    with Campaign(source) as campaign:
        experiments = campaign.experiments()
        judgements = campaign.judgements()
        batches = list(campaign.batches().values())
    if not judgements:
        raise TreespeakError(
            "there are no judgements yet; collect them with `treespeak human serve`", campaign.path
        )
    sliders = [each for each in judgements if DESIGNS[each.design].form == "slider"]
    languages = {
        each.name: each.name if each.language == "und" else each.language for _, each in experiments
    }
    ratings = campaign_ratings(sliders, languages)
    report.raters, assessed = assess(ratings, report.thresholds, planned_controls=True)
    if not ratings:
        report.thresholds = None
    rejected = {
        (each.rater, each.language, each.criterion) for each in report.raters if not each.kept
    }
    for design, dataset in experiments:
        usable = [
            each
            for each in judgements
            if (each.dataset, each.design) == (dataset.name, design)
            and (each.rater, languages[dataset.name], design) not in rejected
        ]
        if DESIGNS[design].form == "slider":
            rankings = [r for r in assessed if (r.dataset, r.criterion) == (dataset.name, design)]
        elif design == "preference" and usable:
            criteria = DESIGNS[design].statements
            rankings = [rank_preferences(dataset, criterion, usable) for criterion in criteria]
        else:
            rankings = [rank_post_edits(dataset.name, usable)] if usable else []
        for ranking in rankings:
            _describe_systems(ranking, dataset)
        report.rankings += rankings
        judged = {(each.batch, each.position) for each in usable}
        wanting = [
            str(number)
            for number, batch in batches
            if (batch.dataset, batch.design) == (dataset.name, design)
            and (number, len(batch.items)) not in judged
        ]
        title = f"{DESIGNS[design].title}, {dataset.name}"
        if not rankings:
            report.notes.append(f"{title}: no usable judgements yet.")
        elif wanting:
            report.notes.append(
                f"{title}: these batches are unfinished, or their raters were rejected: "
                f"{', '.join(wanting)}."
            )
    return list({dataset.name: dataset for _, dataset in experiments}.values())


def _describe_systems(ranking: Ranking, dataset: Dataset) -> None:
    """Add tracks, and say which systems have outputs or judgements missing."""
    standings = {standing.system: standing for standing in ranking.systems}
    for system in dataset.systems:
        if system.name not in standings:
            ranking.notes.append(f"{system.name} has no usable judgements.")
            continue
        standing = standings[system.name]
        standing.track = system.track
        standing.missing = sum(not text for text in system.outputs.values())
        if not standing.missing:
            continue
        share = standing.missing / len(system.outputs)
        note = (
            f"{system.name} has no output for {standing.missing} of {len(system.outputs)} "
            "sentences, which its score leaves out."
        )
        # SR'11 reports scores both ways (its instructions, section 5.5.1).
        for measure, label, worst in (("raw", "Ave.", 0), ("hter", "HTER", 100)):
            if measure in standing.scores:
                value = (1 - share) * standing.scores[measure] + share * worst
                standing.scores[f"{measure}_with_missing"] = value
                note += f" With {worst} for each, its {label} is {value:.1f}."
        ranking.notes.append(note)
