"""Raw text, parsed by one of spaCy's pipelines."""

import functools
import importlib.util
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from treespeak.errors import TreespeakError, require
from treespeak.languages.parses import parse_rules
from treespeak.parsing.hyphens import keep_whole
from treespeak.parsing.mending import check_labels
from treespeak.parsing.spacy_doc import sentence_from_doc, split_sentences
from treespeak.trees.sentence import Sentence
from treespeak.trees.text import compose
from treespeak.trees.tree import MAX_WORDS

_SIZES = ("lg", "md", "sm", "trf")
_CODE = re.compile("[a-z]{2,3}")
_WITHOUT_PIPELINE = ("ar", "hi", "id")
_BATCH = 64


def pipeline_for(language: str) -> str | None:
    """The name of the installed pipeline that would parse a language, if there is one."""
    if not _CODE.fullmatch(language) or not importlib.util.find_spec("spacy"):
        return None
    names = [_package(language, size) for size in _SIZES]
    return next(filter(importlib.util.find_spec, names), None)


def _package(language: str, size: str) -> str:
    return f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_{size}"


@functools.cache
def load_pipeline(name: str) -> Any:
    """A pipeline, by its language's code, its package's name or its folder."""
    if name in _WITHOUT_PIPELINE:
        raise TreespeakError(f"spaCy has no pipeline for {name!r}; give a parse in CoNLL-U")
    spacy = require("spacy", "parse")
    if _CODE.fullmatch(name):
        name = pipeline_for(name) or _package(name, "md")
    # Russian pipelines before 3.5 ask for pymorphy2, which does not run on Python 3.11.
    config = {"components.lemmatizer.mode": "pymorphy3"} if name.startswith("ru_core_") else {}
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"\[W095\]")  # trained with an earlier spaCy
            pipeline = spacy.load(name, exclude=["ner"], config=config)
    except (OSError, ValueError) as error:
        raise TreespeakError(
            f"cannot load the spaCy pipeline {name!r}; "
            f"install it with: python -m spacy download {name}"
        ) from error
    except ImportError as error:
        raise TreespeakError(f"the spaCy pipeline {name!r} lacks a library: {error}") from error
    try:
        check_labels(pipeline.pipe_labels.get("parser", ()), pipeline.lang)
    except TreespeakError as error:
        raise TreespeakError(f"the spaCy pipeline {name!r} cannot be used: {error}") from error
    return pipeline


def parse_text(text: str, language: str) -> list[Sentence]:
    """The sentences of a text. None runs across a blank line."""
    paragraphs = re.split(r"\n\s*\n", text)
    try:
        return [sentence for each in parse_lines(paragraphs, language) for sentence in each]
    except TreespeakError as error:
        raise TreespeakError(error.cause) from error


def parse_lines(
    lines: Iterable[str], language: str, path: str = "<text>", split: bool = True
) -> Iterator[list[Sentence]]:
    """Stream the sentences of each line: none for a blank one, and without `split` only one.

    A sentence's id is its line's number, then its number in the line if that may be split.

    Args:
        language: A language's code, or a pipeline's name or folder.
        path: What to call the text in an error.
    """
    pipeline = load_pipeline(language)

    def documents() -> Iterator[tuple[Any, tuple[int, str]]]:
        for number, line in enumerate(map(compose, lines), 1):
            try:
                yield _tokenise(line, pipeline, split), (number, line)
            except TreespeakError as error:
                raise TreespeakError(error.cause, path, number) from error

    for doc, (number, line) in pipeline.pipe(documents(), as_tuples=True, batch_size=_BATCH):
        try:
            sentences = _sentences(doc, line)
        except TreespeakError as error:
            raise TreespeakError(error.cause, path, number) from error
        for part, sentence in enumerate(sentences, 1):
            sentence.id = f"{number}-{part}" if split else str(number)
        yield sentences


def _tokenise(line: str, pipeline: Any, split: bool) -> Any:
    """The pipelines learnt from single spaces and straight apostrophes, and parse those best."""
    if len(line) > pipeline.max_length:
        raise TreespeakError("the text is too long for spaCy; give it a paragraph at a time")
    if re.search("[\0\ud800-\udfff]", line):
        raise TreespeakError("the text holds a broken character")
    doc = pipeline.make_doc(re.sub(r"(?<=\w)’(?=\w)", "'", " ".join(line.split())))
    keep_whole(doc, parse_rules(pipeline.lang).prefixes)
    if not split and len(doc) > MAX_WORDS:
        raise TreespeakError(f"the line has more than {MAX_WORDS:,} words; split it into sentences")
    for token in doc[1:]:
        # Left alone, the parser also starts a sentence wherever it is puzzled.
        before = doc[token.i - 1]
        closed = not before.text[-1].isalnum() and before.text not in (",", ";", ":", "-", "(")
        if not (split and closed and (before.whitespace_ or not before.text.isascii())):
            token.is_sent_start = False
    return doc


def _sentences(doc: Any, line: str) -> list[Sentence]:
    places = [place for place, letter in enumerate(line) if not letter.isspace()]
    sentences, start = [], 0
    for tokens in split_sentences(doc):
        end = start + sum(len("".join(token.text.split())) for token in tokens)
        sentences.append(sentence_from_doc(tokens, line[places[start] : places[end - 1] + 1]))
        start = end
    return sentences
