"""Silver data: raw text parsed into training trees by a spaCy pipeline."""

from collections.abc import Iterable, Iterator
from itertools import chain

from treespeak.formats.conll.rows import format_features
from treespeak.formats.parsers.pipelines import parse_lines
from treespeak.trees.sentence import Sentence


def silver_sentences(
    lines: Iterable[str], pipeline: str, path: str, split: bool = False
) -> Iterator[Sentence]:
    """Parse a sentence on each line, or with `split` a paragraph. Blank lines are skipped."""
    return chain.from_iterable(parse_lines(lines, pipeline, path, split))


def format_sentence(sentence: Sentence) -> str:
    """A sentence as CoNLL-U."""
    starts = {each.first: each for each in sentence.contractions}
    lines = [f"# sent_id = {sentence.id}", f"# text = {sentence.natural()}"]
    for word in sentence.words:
        if token := starts.get(word.id):
            blanks = "\t_" * 7
            lines.append(
                f"{token.first}-{token.last}\t{token.form}{blanks}\t{_misc(token.space_after)}"
            )
        tags = (word.lemma, word.upos, word.xpos, format_features(word.features))
        columns = (
            word.id,
            word.form,
            *tags,
            word.head,
            word.relation,
            "_",
            _misc(word.space_after),
        )
        lines.append("\t".join(map(str, columns)))
    return "\n".join(lines) + "\n\n"


def _misc(space_after: bool) -> str:
    return "_" if space_after else "SpaceAfter=No"
