"""Editing whole files, in batches of lines, records or parses."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import IO

from treespeak.errors import UsageError, tell
from treespeak.formats.conll.rows import parse_table, read_blocks
from treespeak.formats.lines import plain_line, source_name, written_lines
from treespeak.formats.passages import unwrapped
from treespeak.formats.records import Record, parse_records, record_format
from treespeak.jobs.editing import EDITED, LEFT, REFUSED, Item, Job, edit_batch
from treespeak.jobs.executors import open_map
from treespeak.jobs.stream import Tally
from treespeak.neural.batching import batched
from treespeak.parsing.mending import stated_language, treebank_language

_ROW = re.compile(r"[0-9][0-9.-]*(\t[^\t]*){7}|1( +\S+){5} +[0-9]+ +[A-Za-z:]+( +\S+){2} *$")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_BATCH_WORDS, _SAMPLE, _REASONS = 2000, 200, 6


def edit_files(
    sources: list[str], format: str | None, job: Job, file: IO[str], processes: int
) -> Counter[str]:
    """Write the edited text of each source in turn, and count what became of the sentences."""
    tally, headers, last = Tally(keep_going=False), list[Record](), ""
    work = (batch for source in sources for batch in _work(source, format, job, headers))
    with open_map(processes) as run:
        outputs = tally.outputs(run(edit_batch, work), file)
        first = list(islice(outputs, 1))  # a table's header is known once a batch has been read
        if headers and headers[0].is_header and not job.as_json:
            added = ["variant"] * ("" not in job.variants) + ["status", "reason", "guesses"]
            file.write(last := headers[0].with_fields({f"edit_{e}": f"edit_{e}" for e in added}))
        for text, messages in chain(first, outputs):
            for message in messages:
                tell(message)
            if text:
                gap = "" if last.endswith(("\n", "\r")) else "\n"
                file.write(gap + text.lstrip("\ufeff") if last else text)
                last = text
    return tally.notes


def summarise(notes: Counter[str]) -> str:
    counts = (
        f"{sum(count for note, count in notes.items() if note.startswith(kind)):,} {kind}"
        for kind in (EDITED, LEFT, REFUSED)
    )
    reasons = [each for each in notes.most_common() if each[0] != EDITED]
    lines = [f"sentences: {', '.join(counts)}"]
    lines += [f"{count:>9,}  {reason}" for reason, count in reasons[:_REASONS]]
    if rest := sum(count for _, count in reasons[_REASONS:]):
        lines.append(f"{rest:>9,}  for other reasons")
    return "\n".join(lines)


def _work(
    source: str, format: str | None, job: Job, headers: list[Record]
) -> Iterator[tuple[Job, bool, list[Item]]]:
    """What `edit_batch` takes. A table's header goes in `headers`, or must match the one there."""
    path, lines = source_name(source), written_lines(source)
    sample = list(islice(lines, _SAMPLE))
    lines = chain(sample, lines)
    first = next((s for s in map(plain_line, sample) if s.strip() and s[0] != "#"), "")
    is_parse = not job.field and (_ROW.match(first) or ".conllu" in path)
    format = format or ("conllu" if is_parse else record_format(path, sample))
    format = format or ("csv" if job.field else "text")
    if (format in ("text", "conllu")) == bool(job.field):
        advice = "say which to edit with --field, or give --input-format text if it is prose"
        cause = f"{format} has no fields" if job.field else f"this has fields; {advice}"
        raise UsageError(f"{path}: {cause}")
    language = job.language or treebank_language(path)
    items: Iterator[Item]
    if format == "conllu":
        blocks = read_blocks(map(plain_line, lines), path)
        some = list(islice(blocks, 1 if language else _SAMPLE))
        language = language or stated_language(map(parse_table, some))
        if some and not re.fullmatch("[a-z]{2,3}", language or ""):
            raise UsageError(f"{path}: give this parse's language by its code, as in --lang fr")
        items = (Item(path, each.first_line, each.lines, each) for each in chain(some, blocks))
    elif job.field:
        items = _fields(parse_records(lines, path, format), job.field, headers)
    else:
        items = _lines(lines, path)
    job = replace(job, language=language or "en")
    batches = batched(items, _size, _BATCH_WORDS)
    return ((job, not number, batch) for number, batch in enumerate(batches))


def _size(item: Item) -> int:
    """About as many words as it has."""
    return len(item.lines) if item.lines[1:] else sum(map(len, item.lines)) // 5 + 1


def _lines(lines: Iterator[str], path: str) -> Iterator[Item]:
    number = 1
    for text in unwrapped(lines):
        yield Item(path, number, [text])
        number += len(_LINE.findall(text))


def _fields(records: Iterator[Record], wanted: str, headers: list[Record]) -> Iterator[Item]:
    for record in records:
        alike = (each for each in record.fields if each.casefold() == wanted.casefold())
        name = wanted if wanted in record.fields else next(alike, wanted)
        if name not in record.fields:
            known = ", ".join(map(repr, islice(record.fields, 20))) or "none"
            raise record.error(f"there is no field {name!r}; the fields are: {known}")
        if not headers:
            headers.append(record)
        shapes = [(r.delimiter, r.delimiter and list(r.fields)) for r in (headers[0], record)]
        if shapes[0] != shapes[1]:
            raise record.error(f"its columns are not those of {headers[0].path}; edit it apart")
        if not isinstance(text := record.fields[name], str | None):
            raise record.error(f"the field {name!r} is not text")
        if not record.is_header:
            lines = list(unwrapped(_LINE.findall(text or "")))
            yield Item(record.path, record.line, lines, record, name)
