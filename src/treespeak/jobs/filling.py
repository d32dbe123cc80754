"""Filling templates from a file of records, one record at a time."""

import csv
import json
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.formats.lines import read_lines
from treespeak.formats.output import open_output
from treespeak.formats.records import read_records
from treespeak.realiser import Realiser, load
from treespeak.trees import labels
from treespeak.writing.paragraphs import Paragraph
from treespeak.writing.templates import Template, template, template_from_json

# What a spreadsheet would run. A plain number with a sign is safe.
_FORMULA = re.compile(r"\s*(?![-+][\d.,]+\Z)[-=+@]")


def fill_file(
    source: str,
    given: Sequence[str],
    language: str,
    format: str | None,
    output: str | None,
    strict: bool,
) -> int:
    """Write every good record, report each bad one, and return how many were bad."""
    templates = [template(each, language) if "{" in each else _saved(each) for each in given]
    if len({each.language for each in templates}) > 1:
        raise TreespeakError("the templates are in different languages")
    realiser = load(templates[0].language, strict=strict)
    format = format or Path((output or "").removesuffix(".gz")).suffix[1:].lower()
    bad, columns = 0, list[str]()
    with open_output(output, [source, *given]) as file:

        def report(error: TreespeakError) -> None:
            nonlocal bad
            bad += 1
            print(f"treespeak: {error}", file=sys.stderr)
            file.write("\n" * (format not in ("csv", "jsonl")))  # which keeps lines in step

        for record in read_records(source, on_error=report):
            if record.is_header:
                for slot in (slot for each in templates for slot in each.slots):
                    try:
                        labels.check(slot, record.fields, "a column")
                    except TreespeakError as error:
                        raise record.error(f"the slot {error.cause}") from None
                continue
            try:
                result = _filled(realiser, templates, record.fields)
                said = {"text": result.text}
                if format in ("html", "jsonl"):
                    said["html"] = result.html
            except TreespeakError as error:
                report(record.error(error.cause))
                continue
            for guess in (guess for each in result.sentences for guess in each.guesses):
                print(f"treespeak: warning: {record.error(guess.text)}", file=sys.stderr)
            row = {f"{k}_input" if k in said else k: v for k, v in record.fields.items()} | said
            if format == "csv":
                rows = [] if columns else [columns := list(row)]
                rows.append([row.get(each) for each in columns])  # type: ignore[misc]
                csv.writer(file).writerows([map(_cell, each) for each in rows])
            elif format == "jsonl":
                file.write(
                    json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace").decode()
                    + "\n"
                )
            else:
                file.write(said.get(format, result.text) + "\n")
    return bad


def _saved(path: str) -> Template:
    try:
        return template_from_json(json.loads("\n".join(read_lines(path))))
    except (ValueError, RecursionError):
        raise TreespeakError("this is not JSON, so it is no saved template", path) from None
    except TreespeakError as error:
        raise TreespeakError(error.cause, path, error.line) from None


def _filled(realiser: Realiser, templates: list[Template], fields: Mapping[str, Any]) -> Paragraph:
    values = {}
    for slot in (slot for each in templates for slot in each.slots if slot in fields):
        try:
            values[slot] = _value(fields[slot])
        except TreespeakError as error:
            raise TreespeakError(f"slot {slot!r}: {error.cause}") from None
    trees = [each(**{k: v for k, v in values.items() if k in each.slots}) for each in templates]
    try:
        result = realiser.paragraph(trees)
        _ = result.spans and result.html
    except TreespeakError:
        for each in templates:  # the slot at fault is the one that fails alone
            for slot in each.slots:
                try:
                    _ = realiser(each(**each.slots | {slot: values[slot]})).html
                except TreespeakError as error:
                    raise TreespeakError(f"slot {slot!r}: {error.cause}") from None
        raise
    return result


def _value(field: object) -> object:
    """A JSON object is a node. An empty cell is no value."""
    if isinstance(field, list):
        return [each if isinstance(each, list) else _value(each) for each in field]
    if isinstance(field, dict):
        return tree_from_json(field)
    return None if isinstance(field, str) and not field.strip() else field


def _cell(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = "" if value is None else text.encode(errors="backslashreplace").decode()
    return "'" + text if _FORMULA.match(text) else text
