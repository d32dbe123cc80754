"""A report as tables of text, ready for the terminal, LaTeX or HTML."""

from statistics import fmean

from treespeak.formats.file_names import TRACK_LABELS
from treespeak.human.analysis.results import (
    CRITERIA,
    Correlation,
    Ranking,
    Report,
    Standing,
    Thresholds,
)
from treespeak.human.campaign.designs import CATEGORIES
from treespeak.human.pages.plot import plot
from treespeak.reports.html import render
from treespeak.reports.latex import latex_tables
from treespeak.reports.table import Table, fixed, p_value

_CLUSTERS = "Each system significantly beats every system with a worse rank"
_RANK_SUM = f"{_CLUSTERS} (one-sided Wilcoxon rank-sum test, p ≤ 0.05)."
_COUNTS = "n counts sentences, and N judgements."
_OUTCOMES = ("wins", "losses", "ties", "identical", "unjudged")
# For each measure: its columns as heading, score and decimals, and what they mean.
MEASURES = {
    "z": (
        [("Ave.", "raw", 1), ("Ave. z", "z", 3)],
        f"Ave. is the mean score from 0 to 100, and Ave. z the mean z-score. {_COUNTS} {_RANK_SUM}",
    ),
    "preferred": (
        [("Preferred %", "preferred", 1)],
        "Preferred % is the system's wins and half its ties, as a share of its wins, losses and "
        "ties in the table by pair. A system stands above those that it beats head to head "
        "(p ≤ 0.05 before correction). "
        f"{_COUNTS} {_CLUSTERS} (sign test, p ≤ 0.05).",
    ),
    "hter": (
        [("HTER", "hter", 1), *((name.title(), name, 1) for name in CATEGORIES)],
        "Edits for each 100 post-edited words, in all and by category; lower is better. "
        f"An edit can be in several categories. {_COUNTS} {_RANK_SUM}",
    ),
}


def report_html(report: Report, name: str) -> str:
    """A page with plots. `name` says where the judgements came from."""
    tables = result_tables(report) + quality_tables(report)
    return render(
        "reports/page.html",
        title="Human evaluation",
        about=[name],
        warnings=report.notes,
        tables=tables,
    )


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
    criteria = {ranking.criterion: None for ranking in report.rankings}
    for criterion in criteria:
        if own := [each for each in report.correlations if each.criterion == criterion]:
            tables += [_correlation_table(criterion, own), *_metric_tables(criterion, own, report)]
    return tables


def quality_tables(report: Report) -> list[Table]:
    """Each Direct Assessment rater's result and reason, if there are any such raters."""
    if not report.raters:
        return []
    checked = report.thresholds is not None
    rows = [
        [
            *(each.rater, each.language, each.criterion, f"{each.judgements:,}"),
            *[p_value(each.damaged_p), fixed(each.repeat_gap, 1), fixed(each.reference_mean, 1)]
            * checked,
            *("kept" if each.kept else "rejected" if each.finished else "unfinished", each.reason),
        ]
        for each in report.raters
    ]
    figures = ["Damaged p", "Repeat gap", "References"] * checked
    kept = sum(each.kept for each in report.raters)
    return [
        Table(
            f"{'Quality control' if checked else 'Raters'}: {kept} of {len(rows)} kept",
            ["Rater", "Language", "Criterion", "N", *figures, "Result", "Reason"],
            f"lllr{'r' * len(figures)}ll",
            rows,
            _rules(report.thresholds),
        )
    ]


def _rules(thresholds: Thresholds | None) -> str:
    if thresholds is None:
        return "A rater is dropped only if their scores do not vary."
    return (
        "A rater is kept if their scores vary, damaged copies score below their originals "
        f"(one-sided paired t-test, p ≤ {thresholds.damaged_p:g}), repeats differ from their "
        f"originals by at most {thresholds.repeat_gap:g} points on average, and references "
        f"average at least {thresholds.reference_mean:g}."
    )


def _ranking_table(ranking: Ranking) -> Table:
    columns, caption = MEASURES[ranking.measure]
    clusters = [each.cluster for each in ranking.systems]
    rows = [
        [
            _rank(each),
            *(fixed(each.scores[key], decimals) for _, key, decimals in columns),
            *(f"{each.n:,}", f"{each.N:,}", each.system),
        ]
        for each in ranking.systems
    ]
    return Table(
        f"{_title(ranking.criterion)}: {ranking.dataset}",
        ["Rank", *(heading for heading, _, _ in columns), "n", "N", "System"],
        f"l{'r' * len(columns)}rrl",
        rows,
        caption + (" HUMAN is the reference text, and has no rank." if None in clusters else ""),
        {clusters.index(each) for each in clusters if each and each[0] > 1},
        ranking.notes,
        plot(ranking),
    )


def _rank(standing: Standing) -> str:
    if standing.cluster is None:
        return "–"
    first, last = standing.cluster
    return str(first) if first == last else f"{first}–{last}"


def _pairs_table(ranking: Ranking) -> Table:
    return Table(
        f"{_title(ranking.criterion)} by pair: {ranking.dataset}",
        ["System", "Against", *map(str.title, _OUTCOMES), "p"],
        "llrrrrrr",
        [
            [
                each.first,
                each.second,
                *(str(each.counts.get(key, 0)) for key in _OUTCOMES),
                p_value(each.p),
            ]
            for each in ranking.comparisons
        ],
        "Counts of sentences. Identical outputs need no rater, and are counted over the whole "
        "sample. Unjudged ones await a rater, or lack an output. p is from a two-sided "
        "sign test, with Holm's correction for the number of pairs.",
    )


def _correlation_table(criterion: str, correlations: list[Correlation]) -> Table:
    columns = sorted(
        dict.fromkeys(each.against for each in correlations), key=CRITERIA.__contains__
    )
    groups: dict[str, dict[str, Correlation]] = {}
    for each in correlations:
        name = f"{each.dataset} {TRACK_LABELS.get(each.track, '')}".strip()
        groups.setdefault(name, {})[each.against] = each
    rows = []
    for name, group in groups.items():
        most = max(each.systems for each in group.values())
        cells = {
            against: fixed(each.r, 3)
            + (f" ({each.systems})" if each.r is not None and each.systems < most else "")
            for against, each in group.items()
        }
        rows.append([name, str(most), *(cells.get(column, "–") for column in columns)])
    return Table(
        f"Correlation with {_title(criterion)}",
        ["Dataset", "Systems", *(CRITERIA.get(column, column.upper()) for column in columns)],
        "l" + "r" * (len(columns) + 1),
        rows,
        "Pearson's r over systems, without human text. It needs three systems whose scores vary. "
        "Where fewer systems have a score, their number is in brackets.",
    )


def _metric_tables(criterion: str, correlations: list[Correlation], report: Report) -> list[Table]:
    """Metrics ranked as in SR'11's metrics track, if the user has brought any of their own."""
    human = {ranking.criterion for ranking in report.rankings}
    found: dict[str, list[float]] = {}
    for each in correlations:
        if each.against not in human and each.r is not None:
            found.setdefault(each.against, []).append(each.r)
    if len(found) < 2 or found.keys() <= {"bleu", "nist", "dist"}:
        return []
    ranked = sorted(found, key=lambda metric: -abs(fmean(found[metric])))
    rows = [
        [metric.upper(), fixed(fmean(found[metric]), 3), str(len(found[metric]))]
        for metric in ranked
    ]
    caption = "Strongest first, whatever the sign, by the mean over datasets and tracks."
    header = ["Metric", "Mean r", "Datasets"]
    return [Table(f"Metrics ranked for {_title(criterion)}", header, "lrr", rows, caption)]


def _title(criterion: str) -> str:
    return CRITERIA.get(criterion, criterion)
