"""One self-contained page: the tables, BLEU by sentence length, and the worst sentences."""

import itertools
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from html import escape
from importlib.resources import files

import numpy as np

from treespeak.metrics.ngrams import ORDER, Array
from treespeak.metrics.tokens import Kind, split_words
from treespeak.scoring.comparison import ranking
from treespeak.scoring.evaluation import METRICS, System, entry_texts
from treespeak.scoring.report import Result, Table, score_tables, signatures

_WORST = 20
_LENGTHS = (0, 5, 10, 15, 20, 30, 40, np.inf)


def render_page(results: Sequence[Result]) -> str:
    """The page. It loads nothing and runs no script."""
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
        f"<title>Treespeak scores</title>\n<style>\n{style}</style>\n<main>",
        f"<h1>Scores on {escape(_subject(results))}</h1>",
        *(f'<p class="note"><code>{escape(each)}</code></p>' for each in signatures(results)),
        *(f'<p class="warning">{escape(n)}</p>' for each in results for n in each.evaluation.notes),
        *map(_table, score_tables(results)),
    ]
    for result in results:
        parts += _dataset(result, named=len(results) > 1)
    return "\n".join([*parts, "</main>\n</html>\n"])


def _subject(results: Sequence[Result]) -> str:
    return results[0].dataset if len(results) == 1 else f"{len(results)} test sets"


def _table(table: Table) -> str:
    def row(cells: list[str], tag: str) -> str:
        kinds = itertools.chain([""] * table.labels, itertools.repeat(' class="figure"'))
        return "<tr>" + "".join(
            f"<{tag}{kind}>{escape(cell)}</{tag}>" for cell, kind in zip(cells, kinds, strict=False)
        )

    rows = "\n".join([row(table.header, "th"), *(row(cells, "td") for cells in table.rows)])
    return f'<h2>{escape(table.title)}</h2>\n<div class="scroll"><table>\n{rows}\n</table></div>'


def _dataset(result: Result, named: bool) -> Iterator[str]:
    systems = [system for _, system in ranking(result.evaluation)]
    bleu = METRICS[systems[0].corpus.task]["bleu"]
    tables = [bleu.statistics(system.corpus) for system in systems]
    lengths = systems[0].corpus.overlap.lengths[:, 0]
    prefix = f"{escape(result.dataset)}: " if named else ""

    yield f'<h2>{prefix}BLEU by sentence length</h2>\n<div class="scroll"><table class="bars">'
    yield '<tr><th>Reference words</th><th class="figure">Sentences</th>'
    yield "".join(f"<th>{escape(result.name(system))}</th>" for system in systems)
    for low, high in itertools.pairwise(_LENGTHS):
        chosen = (low < lengths) & (lengths <= high)
        if chosen.any():
            span = f"{low + 1}–{high}" if high < np.inf else f"over {low}"
            yield f'<tr><td>{span}</td><td class="figure">{chosen.sum():,}</td>'
            for value in bleu.score(np.array([table[chosen].sum(axis=0) for table in tables])):
                yield f'<td class="bar" style="--score: {value:.1f}%">{value:.2f}</td>'
    yield "</table></div>"
    if systems[0].corpus.task == "sr19" and (lengths < ORDER).any():
        yield '<p class="note">SR\'19 BLEU is under 100 even for a perfect output of 1–3 words.</p>'

    yield f"<h2>{prefix}{'worst' if named else 'Worst'} sentences</h2>"
    yield (
        '<p class="note">Lowest BLEU first, leaving references of 1–3 words until last. '
        "The output lacks or has moved the <ins>green</ins> words, and has the <del>red</del> "
        "ones instead.</p>"
    )
    for system, table in zip(systems, tables, strict=True):
        yield f"<details{' open' if system is systems[0] and not named else ''}>"
        yield f"<summary>{escape(result.name(system))}</summary>"
        yield from _worst(result, system, bleu.score(table), lengths)
        yield "</details>"


def _worst(result: Result, system: System, scores: Array, lengths: Array) -> Iterator[str]:
    kind = system.corpus.kind
    wrong = [
        place for place, (ours, theirs) in enumerate(system.corpus.texts()) if ours not in theirs
    ]
    wrong.sort(key=lambda place: (lengths[place] < ORDER, scores[place], -lengths[place]))
    yield f'<p class="note">{len(wrong):,} of {len(scores):,} differ from their references.</p>'
    for place in wrong[:_WORST]:
        entries = [each.entries[place] for each in result.evaluation.references]
        output = entry_texts(system.submission.entries[place], kind)[0]
        references = [text for entry in entries for text in entry_texts(entry, kind) if text]
        wanted, given = _difference(references, output, kind)
        yield (
            f'<p class="note case">Sentence {escape(entries[0].id)}, BLEU {scores[place]:.2f}</p>'
            f'<dl><dt>Reference</dt><dd dir="auto">{wanted}</dd>'
            f'<dt>Output</dt><dd dir="auto">{given or "<em>missing</em>"}</dd></dl>'
        )


def _difference(references: list[str], output: str, kind: Kind) -> tuple[str, str]:
    """The closest reference and the output, each with the words that the other lacks marked."""
    ours = split_words(output.lower(), kind)
    matchers = {
        text: SequenceMatcher(None, split_words(text.lower(), kind), ours, autojunk=False)
        for text in references
    }
    reference = max(matchers, key=lambda text: matchers[text].ratio())
    changes = [each for each in matchers[reference].get_opcodes() if each[0] != "equal"]
    return (
        _marked(reference, kind, [each[1:3] for each in changes], "ins"),
        _marked(output, kind, [each[3:] for each in changes], "del"),
    )


def _marked(text: str, kind: Kind, spans: list[tuple[int, int]], tag: str) -> str:
    starts = {start for start, end in spans if start < end}
    ends = {end for start, end in spans if start < end}
    parts = []
    position = 0
    for place, word in enumerate(split_words(text, kind)):
        found = text.index(word, position)
        parts += [text[position:found], f"<{tag}>" * (place in starts), escape(word)]
        parts.append(f"</{tag}>" * (place + 1 in ends))
        position = found + len(word)
    return "".join(parts)
