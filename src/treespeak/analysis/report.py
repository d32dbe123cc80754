"""The report on one system or two: as JSON, as tables with plots, and as a page."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from treespeak.analysis.errors import CLASSES, FAULTS, Analysis, compare
from treespeak.errors import TreespeakError
from treespeak.formats.submission import read_submission
from treespeak.grammar.tables import Tables
from treespeak.reports.html import render
from treespeak.reports.table import Table, fixed, p_value
from treespeak.scoring.evaluation import check_lengths
from treespeak.scoring.pairing import Pairing, detect_kind
from treespeak.scoring.report import difference

JSON_VERSION = 1
_FEWEST_ALIGNED = 0.3  # of an output's words
_Figures = dict[str, Any]
_COMMONEST = 15
_WORDS = Tables(__package__)
_HEADINGS, _FAULTS = _WORDS["headings"], _WORDS["faults"]


def analyse_files(outputs: Sequence[str], treebank: str) -> tuple[dict[str, Any], list[str]]:
    """The report, as JSON, and any warnings."""
    references = read_submission(treebank)
    if references.format != "conllu":
        cause = "the analysis needs the references' trees; give the treebank's CoNLL-U"
        raise TreespeakError(cause, references.path)
    pairing = Pairing(list(map(read_submission, outputs)), [references]).unseen()
    check_lengths(pairing.systems, "an analysis", "natural")
    sentences = [each.sentence for each in pairing.references[0].entries if each.sentence]
    analyses, systems = [], []
    for each in pairing.systems:
        texts = each.texts()
        analysis = Analysis(texts, sentences, detect_kind(texts) == "tokenised")
        partners = [at for own in analysis.aligned for at in own.partners]
        if len(partners) - partners.count(None) < _FEWEST_ALIGNED * len(partners):
            cause = f"few of its words are in {references.path}; give the treebank that it is for"
            raise TreespeakError(cause, each.path)
        analyses.append(analysis)
        systems.append({"file": each.path, **analysis.figures()})
    report = {"version": JSON_VERSION, "reference": references.path, "systems": systems}
    return report | (compare(*analyses) if len(analyses) == 2 else {}), pairing.notes


def analysis_tables(report: _Figures) -> list[Table]:
    """With two systems, each figure has a column for A and one for B."""
    systems = report["systems"]
    letters = [" A", " B"] if len(systems) > 1 else [""]

    def table(title: str, first: list[str], rows: list[list[Any]], columns: list[str]) -> Table:
        header = [*first, *(name + letter for name in columns for letter in letters)]
        return Table(title, header, "l", [[name, *map(_cell, values)] for name, *values in rows])

    def breakdown(key: str) -> Table:
        title, first, count, measures = _WORDS["breakdowns"][key]
        rows = []
        for name, group in systems[0][key].items():
            values = [each[key].get(name, {}).get(it) for it in measures for each in systems]
            rows.append([name, group[count], *values])
        made = table(title, [first, count.capitalize()], rows, [_HEADINGS[it] for it in measures])
        points = [(name, values[: len(systems)]) for name, _, *values in rows]
        axis = _HEADINGS[measures[0]]
        made.figure = Markup(render("analysis/plot.svg", rows=points, axis=axis, letters=letters))
        return made

    rows = [[each["file"], *(_cell(each[key]) for key in _HEADINGS)] for each in systems]
    overview = Table("Overview", ["System", *_HEADINGS.values()], "l", rows, _WORDS["overview"])
    if "p_values" in report:
        for letter, row in zip("AB", rows, strict=True):
            row[0] = f"{letter}: {row[0]}"
        found = [f"{_HEADINGS[key]} {p_value(p)}" for key, p in report["p_values"].items()]
        overview.notes = [f"The paired bootstrap's p for the difference: {', '.join(found)}."]
    faults = [
        [_FAULTS[fault], *(100 - each["free_of"][fault] for each in systems)]
        + [each["bleu_if_mended"][fault] - each["bleu"] for each in systems]
        for fault in FAULTS
    ]
    sides = [each[side] for side in ("missing", "added") for each in systems]
    common = sum((Counter(each["function"]) for each in sides), Counter[str]())
    words = [[f"all {name}", *(sum(each[name].values()) for each in sides)] for name in CLASSES]
    for form, _ in common.most_common(_COMMONEST):
        words.append([form, *(each["function"].get(form, 0) for each in sides)])
    changed = table("Missing and added words", ["Words"], words, ["Missing", "Added"])
    changed.rules = {len(CLASSES)}
    lost = table("Order against inflection", ["Fault"], faults, ["% of sentences", "BLEU lost"])
    relations, tags, *by_sentence = map(breakdown, _WORDS["breakdowns"])
    return [overview, lost, relations, tags, changed, *by_sentence]


def _examples(report: _Figures) -> list[tuple[str, list[list[tuple[str, _Figures]]]]]:
    """Lists of sentences by title. A sentence has one labelled output, or one for each system."""
    lists = [
        (f"Worst sentences: {each['file']}", [[("Output", case)] for case in each["worst"]])
        for each in report["systems"]
    ]
    pairs = [list(zip("AB", each, strict=True)) for each in report.get("widest", ())]
    return [each for each in (*lists, ("Where A and B differ most", pairs)) if each[1]]


def _verdict(case: _Figures) -> str:
    faults = "".join(f"; {_FAULTS[each]}" for each in case["faults"])
    return f"{case['wrong_edges']} of {case['edges']} edges wrong{faults}"


def example_lines(report: _Figures) -> list[str]:
    """The worst sentences, for the terminal."""
    text = render("analysis/examples.txt", examples=_examples(report), verdict=_verdict)
    return text.split("\n")[:-1]


def render_page(report: _Figures, warnings: Sequence[str]) -> str:
    """The page. It loads nothing and runs no script."""
    shown = {"tables": analysis_tables(report), "examples": _examples(report), "warnings": warnings}
    return render("analysis/page.html", **report, **shown, verdict=_verdict, difference=difference)


def _cell(value: float | None) -> str:
    return f"{value:,}" if isinstance(value, int) else fixed(value, 2)
