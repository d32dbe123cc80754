"""`treespeak silver`."""

from typing import Annotated

import typer

from treespeak.cli.options import Output


def silver(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="Raw text, a sentence a line.")],
    pipeline: Annotated[
        str,
        typer.Option(metavar="NAME", help="A spaCy pipeline with UD labels: a package or folder."),
    ],
    split: Annotated[
        bool, typer.Option("--split", help="Each line is a paragraph; split it into sentences.")
    ] = False,
    output: Output = None,
) -> None:
    """Parse raw text into a CoNLL-U treebank to train on."""
    from treespeak.formats.lines import read_lines, source_name
    from treespeak.formats.output import open_output
    from treespeak.prepare.silver import format_sentence, load_pipeline, parse_lines

    with open_output(output, [text]) as file:
        sentences = parse_lines(read_lines(text), load_pipeline(pipeline), source_name(text), split)
        file.writelines(map(format_sentence, sentences))
