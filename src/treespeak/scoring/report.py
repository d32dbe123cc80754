"""Scores as JSON, and as a page with BLEU by sentence length and the worst sentences."""

import itertools
from collections.abc import Sequence
from dataclasses import asdict
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import numpy as np

from treespeak.formats.file_names import Kind
from treespeak.formats.lines import source_name
from treespeak.formats.submission import Entry
from treespeak.metrics.corpus import ORDER, Array, split_words
from treespeak.reports.html import render
from treespeak.reports.table import Table
from treespeak.scoring.evaluation import METRICS, Evaluation, System, entry_texts
from treespeak.scoring.tables import signatures

JSON_VERSION = 1
_LENGTHS = (0, 5, 10, 15, 20, 30, 40, np.inf)

# A text in pieces, each with whether the text that it is compared with lacks it.
_Runs = list[tuple[str, bool]]


def json_objects(results: Sequence[Evaluation], given: Sequence[str]) -> list[dict[str, Any]]:
    """An object for each file of outputs, in the order of the files and folders `given`."""
    objects = []
    for result in results:
        ranks = {system.submission.path: rank for rank, system in result.ranking()}
        correlations = result.correlations()
        for system in result.systems:
            scores = asdict(system.scores)
            others = [each for each in result.systems if each is not system and each.resampled]
            entry = {
                "version": JSON_VERSION,
                "file": system.submission.path,
                "system": system.name,
                "dataset": result.dataset,
                "track": result.track or None,
                "references": [each.path for each in result.references],
                "rank": ranks[system.submission.path],
                "seen": result.seen,
                "p_values": {each.submission.path: system.p_values(each) for each in others},
                "correlations": correlations,
            }
            objects.append(entry | scores.pop("values") | scores)
    places = {source_name(path): place for place, path in enumerate(given)}
    return sorted(objects, key=lambda each: _place(each["file"], places))


def _place(path: str, places: dict[str, int]) -> int:
    """Where on the command line a file, or the folder that holds it, was given."""
    if path in places:
        return places[path]
    return next(place for given, place in places.items() if Path(path).is_relative_to(given))


def render_page(results: Sequence[Evaluation], tables: list[Table], warnings: list[str]) -> str:
    """The page. It loads nothing and runs no script."""
    shown = {"about": signatures(results), "warnings": warnings, "tables": tables}
    return render(
        "scoring/page.html", results=results, details=_details, compared=_compared, **shown
    )


def _details(
    result: Evaluation, suffix: str
) -> tuple[Table, list[tuple[System, Array, list[int]]]]:
    """BLEU by length; and each system with its sentences' BLEU, and its wrong ones, worst first."""
    systems = [system for _, system in result.ranking()]
    bleu = METRICS[systems[0].corpus.task]["bleu"]
    tables = [bleu.statistics(system.corpus) for system in systems]
    lengths = systems[0].corpus.overlap.lengths[:, 0]
    header = ["Reference words", "Sentences", *(each.name for each in systems)]
    by_length = Table(f"BLEU by sentence length{suffix}", header, "lr".ljust(len(header), "l"), [])
    for low, high in itertools.pairwise(_LENGTHS):
        chosen = (low < lengths) & (lengths <= high)
        if chosen.any():
            span = f"{low + 1}–{high}" if high < np.inf else f"over {low}"
            scores = bleu.score(np.array([table[chosen].sum(axis=0) for table in tables]))
            by_length.rows.append([span, f"{chosen.sum():,}", *(f"{each:.2f}" for each in scores)])
    if systems[0].corpus.task == "sr19" and (lengths < ORDER).any():
        by_length.caption = "SR'19 BLEU is under 100 even for a perfect output of 1–3 words."
    worst = []
    for system, scores in zip(systems, map(bleu.score, tables), strict=True):
        wrong = [
            at for at, (ours, theirs) in enumerate(system.corpus.texts()) if ours not in theirs
        ]
        ranked = sorted((lengths[at] < ORDER, scores[at], -lengths[at], at) for at in wrong)
        worst.append((system, scores, [at for *_, at in ranked]))
    return by_length, worst


def _compared(entries: list[Entry], output: Entry, kind: Kind) -> tuple[_Runs, _Runs]:
    references = [text for entry in entries for text in entry_texts(entry, kind) if text]
    return difference(references, entry_texts(output, kind)[0], kind)


def difference(references: list[str], output: str, kind: Kind) -> tuple[_Runs, _Runs]:
    """The closest reference and the output, each with the words that the other lacks marked."""
    ours = split_words(output.lower(), kind)
    matchers = {
        text: SequenceMatcher(None, split_words(text.lower(), kind), ours, autojunk=False)
        for text in references
    }
    reference = max(matchers, key=lambda text: matchers[text].ratio())
    changes = [each for each in matchers[reference].get_opcodes() if each[0] != "equal"]
    return (
        _marked(reference, kind, [each[1:3] for each in changes]),
        _marked(output, kind, [each[3:] for each in changes]),
    )


def _marked(text: str, kind: Kind, spans: list[tuple[int, int]]) -> _Runs:
    starts, ends = [], [0]
    for word in split_words(text, kind):
        starts.append(text.index(word, ends[-1]))
        ends.append(starts[-1] + len(word))
    cuts = [cut for start, end in spans if start < end for cut in (starts[start], ends[end])]
    pieces = [text[start:end] for start, end in itertools.pairwise([0, *cuts, len(text)])]
    return [(piece, place % 2 == 1) for place, piece in enumerate(pieces) if piece]
