"""Filling templates from a file of records, one record at a time."""

import csv
import json
import re
from collections.abc import Sequence

from treespeak.errors import TreespeakError, tell
from treespeak.formats.lines import read_lines
from treespeak.formats.output import open_output
from treespeak.formats.records import Record, read_records
from treespeak.realiser import Realiser, load
from treespeak.writing.paragraphs import Paragraph
from treespeak.writing.templates import Template, blaming, template, template_from_json

_FORMULA = re.compile(r"\s*(?![-+][\d.,]+\Z)[-=+@]")  # a plain number with a sign is safe


def fill_file(
    source: str, given: Sequence[str], language: str, format: str, output: str | None
) -> bool:
    """Write every good record, report each bad one, and return whether all were good."""
    templates = [template(each, language) if "{" in each else _saved(each) for each in given]
    slots = [slot for each in templates for slot in each.slots]
    realiser, columns, good = load(templates[0].language), list[str](), True
    with open_output(output, [source, *given]) as file:

        def report(error: TreespeakError) -> None:
            nonlocal good
            good = False
            tell(error)
            file.write("\n" * (format not in ("csv", "jsonl")))  # which keeps the lines in step

        for record in read_records(source, on_error=report):
            if record.is_header:
                if lacking := [each for each in slots if each not in _values(record)]:
                    raise record.error(f"the slot {lacking[0]!r} has no column")
                continue
            try:
                result = _filled(realiser, templates, _values(record))
            except TreespeakError as error:
                report(record.error(error.cause))
                continue
            for guess in (guess for each in result.sentences for guess in each.guesses):
                tell(f"warning: {record.error(guess.text)}")
            said = {"text": result.text} | ({} if format == "csv" else {"html": result.html})
            row = {f"{k}_input" if k in said else k: v for k, v in record.fields.items()} | said
            if format == "csv":
                rows = [] if columns else [columns := list(row)]
                csv.writer(file).writerows(map(_cell, e) for e in (*rows, map(row.get, columns)))
            elif format == "jsonl":
                print(json.dumps(row, ensure_ascii=False), file=file)
            else:
                print(said.get(format, result.text), file=file)
    return good


def _saved(path: str) -> Template:
    try:
        return template_from_json(json.loads("\n".join(read_lines(path))))
    except (ValueError, RecursionError, TreespeakError) as error:
        raise TreespeakError(getattr(error, "cause", "this is no saved template"), path) from None


def _values(record: Record) -> dict[str, object]:
    """By slot, so the column "first name" is `first_name`. A blank cell drops its phrase."""
    pairs = ((re.sub("[ -]", "_", name), value) for name, value in record.fields.items())
    return {k: None if isinstance(v, str) and not v.strip() else v for k, v in pairs}


def _filled(realiser: Realiser, templates: list[Template], values: dict[str, object]) -> Paragraph:
    trees = [each(**{k: v for k, v in values.items() if k in each.slots}) for each in templates]
    try:
        result = realiser.paragraph(trees)
        _ = result.html  # unsafe markup raises
    except TreespeakError:
        for each, slot in ((e, slot) for e in templates for slot in e.slots):
            with blaming(f"slot {slot!r}"):  # the one at fault fails alone
                _ = realiser(each.with_only(slot, values[slot])).html
        raise
    return result


def _cell(value: object) -> str:
    text = "" if value is None else str(value).encode(errors="backslashreplace").decode()
    return "'" + text if _FORMULA.match(text) else text
