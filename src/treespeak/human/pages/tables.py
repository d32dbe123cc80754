"""A campaign and its report as tables of text, ready for the terminal, LaTeX or HTML."""

import math
import textwrap
from statistics import fmean

from markupsafe import Markup

from treespeak.formats.file_names import TRACK_LABELS
from treespeak.grammar.tables import Tables
from treespeak.human.analysis.results import CRITERIA, Correlation, Ranking, Report, Standing
from treespeak.human.campaign.outline import outlines
from treespeak.human.campaign.store import Campaign
from treespeak.reports.html import render
from treespeak.reports.table import Table, fixed, latex_tables, p_value

_WORDS = Tables(__package__)
_CAPTIONS = _WORDS["captions"]
_RANGES = {"z": (-math.inf, math.inf), "preferred": (0, 100), "hter": (0, math.inf)}
_LETTERS = 44  # in a line of a system's name in a plot
_OUTCOMES = ("wins", "losses", "ties", "identical", "unjudged")


def contents_table(campaign: Campaign) -> Table:
    """A row for each experiment."""
    shares = [campaign.progress(rater) for rater in campaign.raters()]
    rows, systems = [], {}
    for each in outlines(campaign):
        totals = [it.total for it in shares if it.batches[0] in each.batches]
        counts = (len(each.systems), each.sentences, len(each.batches), len(totals), sum(totals))
        rows.append([each.dataset, each.design, *(f"{count:,}" for count in counts)])
        systems[each.dataset] = ", ".join(system.name for system in each.systems)
    header = ["Dataset", "Design", "Systems", "Sentences", "Batches", "Links", "Judgements"]
    notes = [f"Systems on {name}: {names}" for name, names in systems.items() if names]
    return Table(campaign.path, header, "ll", rows, notes=notes)


def links_table(campaign: Campaign, url: str) -> Table:
    """A row for each rater."""
    rows = []
    for rater in campaign.raters():
        share = campaign.progress(rater)
        done = f"{share.done}/{share.total}"
        rows.append([rater.name, share.dataset, share.design, done, rater.link(url)])
    header = ["Rater", "Dataset", "Design", "Done", "Link"]
    return Table(campaign.path, header, "lllrl", rows, "Give each link to one person.")


def report_html(report: Report, name: str) -> str:
    """A page with plots. `name` says where the judgements came from."""
    about = {"title": "Human evaluation", "about": [name], "warnings": report.notes}
    tables = result_tables(report) + quality_tables(report)
    return render("reports/page.html", tables=tables, **about)


def report_latex(report: Report) -> str:
    """The rankings, correlations and quality control."""
    return latex_tables(result_tables(report) + quality_tables(report), report.notes)


def result_tables(report: Report) -> list[Table]:
    """The rankings and correlations."""
    tables = []
    for ranking in report.rankings:
        tables.append(_ranking_table(ranking))
        if ranking.measure == "preferred":
            tables.append(_pairs_table(ranking))
    criteria = list(dict.fromkeys(ranking.criterion for ranking in report.rankings))
    for criterion in criteria:
        if own := [each for each in report.correlations if each.criterion == criterion]:
            automatic = [each for each in own if each.against not in criteria]
            tables += [_correlation_table(criterion, own), *_metric_tables(criterion, automatic)]
    return tables


def quality_tables(report: Report) -> list[Table]:
    """Each Direct Assessment rater's result and reason, if there are any such raters."""
    checked = report.thresholds is not None
    rows = []
    for each in report.raters:
        about = [each.rater, each.language, each.criterion, f"{each.judgements:,}"]
        figures = [p_value(each.damaged_p), fixed(each.repeat_gap), fixed(each.reference_mean)]
        result = "kept" if each.kept else "rejected" if each.finished else "unfinished"
        rows.append([*about, *figures * checked, result, each.reason])
    kept = sum(each.kept for each in report.raters)
    title = f"{'Quality control' if checked else 'Raters'}: {kept} of {len(rows)} kept"
    controls = ["Damaged p", "Repeat gap", "References"] * checked
    header = ["Rater", "Language", "Criterion", "N", *controls, "Result", "Reason"]
    rules = _CAPTIONS["checked" if checked else "unchecked"].format(report.thresholds)
    return [Table(title, header, f"lllr{'r' * len(controls)}ll", rows, rules)] if rows else []


def _ranking_table(ranking: Ranking) -> Table:
    columns = _WORDS["columns"][ranking.measure]
    clusters = [each.cluster for each in ranking.systems]
    rows = []
    for each in ranking.systems:
        scores = [fixed(each.scores[key], 3 if key == "z" else 1) for key in columns]
        rows.append([_rank(each), *scores, f"{each.n:,}", f"{each.N:,}", each.system])
    return Table(
        f"{_title(ranking.criterion)}: {ranking.dataset}",
        ["Rank", *columns.values(), "n", "N", "System"],
        f"l{'r' * len(columns)}rrl",
        rows,
        _CAPTIONS[ranking.measure] + (_CAPTIONS["human"] if None in clusters else ""),
        {clusters.index(each) for each in clusters if each and each[0] > 1},
        ranking.notes,
        _plot(ranking),
    )


def _plot(ranking: Ranking) -> Markup:
    """Each system's score with its 95% interval, as SVG."""
    floor, ceiling = _RANGES[ranking.measure]
    rows = []
    for each in ranking.systems:
        interval = each.interval or [each.scores[ranking.measure]] * 2
        ends = [min(max(end, floor), ceiling) for end in interval]
        rows.append((each, textwrap.wrap(each.system, _LETTERS), ends))
    marks = _ticks(min(ends[0] for *_, ends in rows), max(ends[1] for *_, ends in rows))
    return Markup(render("human/pages/plot.svg", rows=rows, marks=marks, measure=ranking.measure))


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that span a range.

    >>> _ticks(-0.42, 0.61)
    [-0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6, 0.8]
    """
    if high - low < 1e-6:
        low, high = low - 1, high + 1
    power = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = power * next(it for it in (1, 2, 2.5, 5, 10) if power * it * 6 >= high - low - 1e-9)
    places = range(math.floor(low / step), math.ceil(high / step) + 1)
    return [round(place * step, 10) for place in places]


def _rank(standing: Standing) -> str:
    if standing.cluster is None:
        return "–"
    first, last = standing.cluster
    return str(first) if first == last else f"{first}–{last}"


def _pairs_table(ranking: Ranking) -> Table:
    title = f"{_title(ranking.criterion)} by pair: {ranking.dataset}"
    header = ["System", "Against", *map(str.title, _OUTCOMES), "p"]
    rows = [
        [it.first, it.second, *(str(it.counts.get(key, 0)) for key in _OUTCOMES), p_value(it.p)]
        for it in ranking.comparisons
    ]
    return Table(title, header, "ll", rows, _CAPTIONS["pairs"])


def _correlation_table(criterion: str, correlations: list[Correlation]) -> Table:
    columns = sorted(dict.fromkeys(it.against for it in correlations), key=CRITERIA.__contains__)
    groups: dict[str, list[Correlation]] = {}
    for each in correlations:
        name = f"{each.dataset} {TRACK_LABELS.get(each.track, '')}".strip()
        groups.setdefault(name, []).append(each)
    rows = []
    for name, group in groups.items():
        most = max(each.systems for each in group)
        cells = dict.fromkeys(columns, "–")
        for each in group:
            fewer = each.r is not None and each.systems < most
            cells[each.against] = fixed(each.r, 3) + (f" ({each.systems})" if fewer else "")
        rows.append([name, str(most), *cells.values()])
    title = f"Correlation with {_title(criterion)}"
    header = ["Dataset", "Systems", *(CRITERIA.get(column, column.upper()) for column in columns)]
    return Table(title, header, "l", rows, _CAPTIONS["correlation"])


def _metric_tables(criterion: str, correlations: list[Correlation]) -> list[Table]:
    """Metrics ranked as in SR'11's metrics track, if the user has brought any of their own."""
    found: dict[str, list[float]] = {}
    for each in correlations:
        if each.r is not None:
            found.setdefault(each.against, []).append(each.r)
    if len(found) < 2 or found.keys() <= {"bleu", "nist", "dist"}:
        return []
    ranked = sorted(found.items(), key=lambda each: -abs(fmean(each[1])))
    rows = [[name.upper(), fixed(fmean(values), 3), str(len(values))] for name, values in ranked]
    title, header = f"Metrics ranked for {_title(criterion)}", ["Metric", "Mean r", "Datasets"]
    return [Table(title, header, "l", rows, _CAPTIONS["metrics"])]


def _title(criterion: str) -> str:
    return CRITERIA.get(criterion, criterion)
