"""Silver data: raw text parsed into training trees by a spaCy pipeline."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError, require
from treespeak.formats.conll.rows import format_features
from treespeak.formats.output import open_output
from treespeak.formats.parsers.spacy_doc import sentence_from_doc
from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import MAX_WORDS

CACHE = Path("runs/silver")
_VERSION = 1  # of the conversion; raising it sets aside what is in the cache


def load_pipeline(name: str) -> Any:
    """A spaCy pipeline, by its package's name or its folder, without its entity recogniser."""
    spacy = require("spacy", "silver")
    try:
        return spacy.load(name, exclude=["ner"])
    except (OSError, ValueError) as error:
        raise TreespeakError(
            f"cannot load the spaCy pipeline {name!r}; give its folder, "
            f"or install it with: python -m spacy download {name}"
        ) from error


def parse_lines(
    lines: Iterable[str], pipeline: Any, path: str, split: bool = False
) -> Iterator[Sentence]:
    """Parse a sentence on each line, or with `split` a paragraph. Blank lines are skipped.

    A sentence's id is its line's number, then its number in the line if that was split.
    """

    def documents() -> Iterator[tuple[Any, int]]:
        for number, line in enumerate(lines, 1):
            if len(line) > pipeline.max_length:
                raise TreespeakError("the line is too long for spaCy", path, number)
            doc = pipeline.make_doc(" ".join(line.split()))
            if not split:
                if len(doc) > MAX_WORDS:
                    cause = (
                        f"the line has more than {MAX_WORDS:,} words; use --split for paragraphs"
                    )
                    raise TreespeakError(cause, path, number)
                for token in doc:
                    token.is_sent_start = token.i == 0
            if len(doc):
                yield doc, number

    for doc, number in pipeline.pipe(documents(), as_tuples=True):
        spans = doc.sents if split and doc.has_annotation("SENT_START") else [doc]
        for part, span in enumerate(spans, 1):
            try:
                sentence = sentence_from_doc(span)
            except TreespeakError as error:
                raise TreespeakError(error.cause, path, number) from error
            sentence.id = f"{number}-{part}" if split else str(number)
            yield sentence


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


def cached_silver(lines: Sequence[str], pipeline: str, path: str) -> Path:
    """A treebank of these sentences, parsed only if the cache does not have it yet."""
    digest = hashlib.sha256("\n".join([str(_VERSION), pipeline, *lines]).encode()).hexdigest()
    target = CACHE / f"{Path(path).name.partition('.')[0]}-{digest[:12]}.conllu.gz"
    if not target.exists():
        sentences = parse_lines(lines, load_pipeline(pipeline), path)
        try:
            CACHE.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise TreespeakError(
                f"cannot make this folder: {error.strerror}", str(CACHE)
            ) from error
        with open_output(target) as file:
            file.writelines(map(format_sentence, sentences))
    return target
