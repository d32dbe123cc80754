"""`treespeak tree`."""

import json
from typing import Annotated, Literal

import typer


def tree(
    text: Annotated[str, typer.Argument(help="One sentence or several.")],
    lang: Annotated[str, typer.Option(metavar="L", help="A language, or a spaCy pipeline.")] = "en",
    format_: Annotated[
        Literal["python", "json"], typer.Option("--format", help="json gives a line for each tree.")
    ] = "python",
) -> None:
    """Show the tree that builds a sentence."""
    from treespeak.formats.code import to_nested, to_python
    from treespeak.parsing.documents import parse

    for parsed in parse(text, lang):
        built = parsed.built()
        as_json = format_ == "json"
        print(json.dumps(to_nested(built), ensure_ascii=False) if as_json else to_python(built))
