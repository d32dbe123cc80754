"""`treespeak tree` and `treespeak fill`, for writing new sentences."""

import json
from typing import Literal

import typer

from treespeak.cli.options import command


@command("tree")
def tree(text: str, *, lang: str = "en", format: Literal["python", "json"] = "python") -> None:
    """Show the tree that builds a sentence."""
    from treespeak.formats.code import to_nested, to_python
    from treespeak.parsing.documents import parse

    for parsed in parse(text, lang):
        built = parsed.built()
        as_json = format == "json"
        print(json.dumps(to_nested(built), ensure_ascii=False) if as_json else to_python(built))


@command("fill")
def fill(
    records: str,
    *,
    template: list[str],
    lang: str = "en",
    format: Literal["text", "html", "csv", "jsonl"] | None = None,
    output: str | None = None,
) -> None:
    """Write a text for each record, with a sentence for each template."""
    from treespeak.jobs.filling import fill_file

    suffix = (output or "").lower().removesuffix(".gz").rpartition(".")[2]
    if not fill_file(records, template, lang, format or suffix, output):
        raise typer.Exit(1)
