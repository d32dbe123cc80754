"""`treespeak silver`."""

from typing import Annotated

import typer

from treespeak.cli.options import Output


def silver(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="Raw text, a sentence a line.")],
    pipeline: Annotated[
        str,
        typer.Option(metavar="NAME", help="A spaCy pipeline: a language, package or folder."),
    ],
    split: Annotated[
        bool, typer.Option("--split", help="Each line is a paragraph; split it into sentences.")
    ] = False,
    output: Output = None,
) -> None:
    """Parse raw text into a CoNLL-U treebank to train on."""
    from treespeak.formats.conll.conllu import format_sentence
    from treespeak.formats.lines import read_lines, source_name
    from treespeak.formats.output import open_output
    from treespeak.prepare.silver import silver_sentences

    with open_output(output, [text]) as file:
        sentences = silver_sentences(read_lines(text), pipeline, source_name(text), split)
        file.writelines(map(format_sentence, sentences))
