"""`treespeak silver`."""

from typing import Annotated

from treespeak.cli.options import Output, argument, flag, option


def silver(
    text: Annotated[str, argument("TEXT", "Raw text, a sentence a line.")],
    pipeline: Annotated[str, option("NAME", "A spaCy pipeline: a language, package or folder.")],
    split: Annotated[
        bool, flag("--split", "Each line is a paragraph; split it into sentences.")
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
