"""From a campaign, or a table of judgements, to a report."""

import dataclasses
import itertools
import json
from collections import Counter
from collections.abc import Sequence

from treespeak.errors import TreespeakError, require
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.formats.output import is_database
from treespeak.human.analysis.assessment import assess
from treespeak.human.analysis.hter import rank_post_edits
from treespeak.human.analysis.preference import rank_preferences
from treespeak.human.analysis.results import CRITERIA, Correlation, Ranking, Report, Thresholds
from treespeak.human.campaign.items import DESIGNS, Judgement
from treespeak.human.campaign.outline import Entrant, Outline, entrants, outlines
from treespeak.human.campaign.store import Campaign
from treespeak.human.exchange import judgements as exported
from treespeak.human.exchange.metric_scores import add_metric_scores
from treespeak.human.exchange.spreadsheet import read_table
from treespeak.human.exchange.wmt import read_wmt
from treespeak.metrics.statistics import pearson

JSON_VERSION = 1


def make_report(
    source: Source,
    thresholds: Thresholds | None,
    metric_files: Sequence[Source] = (),
    excluded: Sequence[str] = (),
) -> Report:
    """Analyse all the judgements so far. With no thresholds, controls are not checked."""
    require("scipy.stats", "eval")
    report = Report(thresholds, [], [], [], {}, [])
    if thresholds is None:
        report.notes.append("Quality control was skipped, as asked.")
    datasets = {each.dataset: each.systems for each in _analyse(source, excluded, report)}
    order = {criterion: place for place, criterion in enumerate(CRITERIA)}
    report.rankings.sort(key=lambda each: (order.get(each.criterion, len(order)), each.dataset))
    for file in metric_files:
        report.notes += add_metric_scores(file, datasets)
    for name, systems in datasets.items():
        report.correlations += _correlate(name, systems, report.rankings)
        report.metrics[name] = {system.name: system.metrics for system in systems}
    return report


def report_json(report: Report) -> str:
    """The report as JSON, with its numbers unrounded."""
    return json.dumps({"version": JSON_VERSION} | dataclasses.asdict(report), indent=2) + "\n"


def _analyse(source: Source, excluded: Sequence[str], report: Report) -> list[Outline]:
    name, notes = source_name(source), report.notes
    if is_database(source):
        with Campaign(source) as campaign:
            experiments, judgements = outlines(campaign), campaign.judgements()
            pseudonyms = campaign.pseudonyms()
    else:
        lines, pseudonyms = list(read_lines(source)), {}
        if (rows := read_table(lines, exported.NEEDED, name)) is None:
            ratings = read_wmt(lines, name, notes)
            return _from_wmt(exported.without_raters(ratings, excluded, notes, {}), report)
        experiments, judgements = exported.read_judgements(rows, name, notes)
    judgements = exported.without_raters(judgements, excluded, notes, pseudonyms)
    if not judgements and not excluded:
        cause = "there are no judgements yet; collect them with `treespeak human serve`"
        raise TreespeakError(cause, name)
    _from_campaign(experiments, judgements, report)
    return experiments


def _from_wmt(ratings: list[Judgement], report: Report) -> list[Outline]:
    controlled = {each.dataset for each in ratings if each.item.kind != "system"}
    pairs = sorted({each.dataset for each in ratings})
    if report.thresholds and (bare := [pair for pair in pairs if pair not in controlled]):
        where = f" for {', '.join(bare)}" if controlled else ""
        report.notes.append(f"Quality control was skipped{where}: there are no control items.")
    if not controlled:
        report.thresholds = None
    report.raters, report.rankings = assess(ratings, {it: it for it in pairs}, report.thresholds)
    experiments = {
        pair: Outline(pair, "meaning", pair, entrants(it for it in ratings if it.dataset == pair))
        for pair in pairs
    }
    for ranking in report.rankings:
        _describe_systems(ranking, experiments[ranking.dataset])
    if unranked := sorted(set(pairs) - {ranking.dataset for ranking in report.rankings}):
        report.notes.append(f"No usable judgements for {', '.join(unranked)}.")
    return list(experiments.values())


def _from_campaign(experiments: list[Outline], judgements: list[Judgement], report: Report) -> None:
    sliders = [each for each in judgements if DESIGNS[each.design].form == "slider"]
    languages = {each.dataset: each.language for each in experiments}
    report.raters, assessed = assess(sliders, languages, report.thresholds, planned_controls=True)
    if not sliders:
        report.thresholds = None
    verdicts = {(each.rater, each.language, each.criterion): each for each in report.raters}
    for outline in experiments:
        experiment = (outline.dataset, outline.design)
        own = [each for each in judgements if (each.dataset, each.design) == experiment]
        done = Counter((each.rater, each.batch) for each in own)
        finishers: Counter[int] = Counter()
        for (rater, batch), count in done.items():
            verdict = verdicts.get((rater, outline.language, outline.design))
            if count >= outline.batches[batch]:
                finishers[batch] += verdict is None or verdict.kept
            elif verdict:
                verdict.finished = False
                if not verdict.kept:
                    verdict.reason += f" so far: {count} of {outline.batches[batch]} items done"
        design = DESIGNS[outline.design]
        title = f"{design.title}, {outline.dataset}"
        rankings = [each for each in assessed if (each.dataset, each.criterion) == experiment]
        if own and design.form == "preference":
            rankings = [rank_preferences(outline, each, own) for each in design.statements]
        elif own and design.form == "post-editing":
            rankings = [rank_post_edits(outline.dataset, own)]
        elif own and design.form == "rewriting":
            written = {each.item.sentence for each in own if each.answer["text"]}
            report.notes.append(
                f"{title}: written for {len(written):,} sentence{'s' * (len(written) != 1)}."
            )
        for ranking in rankings:
            _describe_systems(ranking, outline)
        report.rankings += rankings
        if not own or (design.form == "slider" and not rankings):
            report.notes.append(f"{title}: no usable judgements yet.")
        elif short := [batch for batch in outline.batches if finishers[batch] < outline.raters]:
            listed = ", ".join(
                f"{batch}" + f" ({finishers[batch]} of {outline.raters})" * (outline.raters > 1)
                for batch in short
            )
            report.notes.append(
                f"{title}: these batches are short of raters who finished and were kept: {listed}."
            )


def _describe_systems(ranking: Ranking, outline: Outline) -> None:
    """Add tracks, and say which systems have outputs or judgements missing."""
    standings = {standing.system: standing for standing in ranking.systems}
    for system in outline.systems:
        if system.name not in standings:
            ranking.notes.append(f"{system.name} has no usable judgements.")
            continue
        standing = standings[system.name]
        standing.track, standing.missing = system.track, system.missing
        if not 0 < system.missing <= outline.sentences:
            continue
        share = system.missing / outline.sentences
        note = (
            f"{system.name} has no output for {system.missing} of {outline.sentences} "
            "sentences, which its score leaves out."
        )
        # SR'11 reports scores both ways (its instructions, section 5.5.1).
        for measure, label, worst in (("raw", "Ave.", 0), ("hter", "HTER", 100)):
            if measure in standing.scores:
                value = (1 - share) * standing.scores[measure] + share * worst
                standing.scores[f"{measure}_with_missing"] = value
                note += f" With {worst} for each, its {label} is {value:.1f}."
        ranking.notes.append(note)


def _correlate(dataset: str, systems: list[Entrant], rankings: list[Ranking]) -> list[Correlation]:
    """For each track, each criterion against each metric and criterion: SR'19's Table 10."""
    human = {
        ranking.criterion: {each.system: each.scores[ranking.measure] for each in ranking.systems}
        for ranking in rankings
        if ranking.dataset == dataset
    }
    automatic: dict[str, dict[str, float]] = {}
    for system in systems:
        for metric, value in system.metrics.items():
            name = f"{metric} (metric)" if metric in human else metric
            automatic.setdefault(name, {})[system.name] = value
    tracks = sorted({system.track for system in systems}, reverse=True)
    scores, found = automatic | human, []
    for track, criterion, against in itertools.product(tracks, human, scores):
        if against != criterion:
            ours, theirs = scores[criterion], scores[against]
            names = [each.name for each in systems if each.track == track]
            both = [(ours[name], theirs[name]) for name in names if name in ours and name in theirs]
            found.append(Correlation(dataset, track, criterion, against, len(both), pearson(both)))
    return found
