"""A file to edit, as batches of lines, records or parses."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import parse_table, read_blocks
from treespeak.formats.lines import plain_line, source_name, written_lines
from treespeak.formats.passages import unwrapped
from treespeak.formats.records import Record, parse_records, record_format
from treespeak.jobs.editing import Item, Job
from treespeak.neural.batching import batched
from treespeak.parsing.mending import stated_language, treebank_language

_ROW = re.compile(r"[0-9][0-9.-]*(\t[^\t]*){7}|1( +\S+){5} +[0-9]+ +[A-Za-z:]+( +\S+){2} *$")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_BATCH_WORDS, _SAMPLE = 2000, 200


class MissingOption(TreespeakError):
    """An input that needs an option which was not given."""


def edit_work(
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
        raise MissingOption(cause, path)
    language = job.language or treebank_language(path)
    items: Iterator[Item]
    if format == "conllu":
        blocks = read_blocks(map(plain_line, lines), path)
        some = list(islice(blocks, 1 if language else _SAMPLE))
        language = language or stated_language(map(parse_table, some))
        if some and not re.fullmatch("[a-z]{2,3}", language or ""):
            raise MissingOption("give this parse's language by its code, as in --lang fr", path)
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
