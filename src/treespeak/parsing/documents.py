"""Parsed sentences as trees for editing, which remember their words."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, cast

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Table, parse_table, read_blocks
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.parsing import parsers
from treespeak.parsing.blanks import filled
from treespeak.parsing.coverage import check_language
from treespeak.parsing.editable import editable
from treespeak.parsing.installed import load_pipeline
from treespeak.parsing.mending import mended_sentence, stated_language
from treespeak.parsing.pipelines import parse_text
from treespeak.trees.text import compose
from treespeak.trees.tree import Tree


def parse(text: str, language: str = "en") -> list[Tree]:
    """Parse raw text with spaCy, and give a tree for editing for each of its sentences.

    Args:
        language: A language's code, or a spaCy pipeline's name or folder.

    Raises:
        TreespeakError: If spaCy or the pipeline is missing, with the command that installs it;
            or if the language's dictionary knows too few of the words.
    """
    if not isinstance(text, str):
        raise TreespeakError(f"expected text, not {type(text).__name__}")
    code = load_pipeline(language).lang
    sentences = parse_text(text, language)
    check_language(sentences, code)
    return [editable(sentence, code) for sentence in sentences]


def read_parses(source: Source | Any, language: str | None = None) -> Iterator[Tree]:
    """A tree for editing for each sentence of a parse.

    Args:
        source: CoNLL-U or its path, a spaCy `Doc` or `Span`, or a Stanza `Document`.
        language: Its code. It is needed unless the document or a treebank's file name gives it.
    """
    if parsers.is_doc(source):
        language = language or cast(Any, source).vocab.lang
        sentences = iter(parsers.sentences_from_doc(source))
    elif parsers.is_stanza(source):
        language = language or getattr(source, "lang", None)
        sentences = iter(parsers.sentences_from_stanza(source))
    else:
        tables = _tables(source)
        if not (first := list(islice(tables, 1 if language else 200))):
            return
        language = language or stated_language(first)
        sentences = (mended_sentence(table, language) for table in chain(first, tables))
    if not language:
        raise TreespeakError("this parse does not say its language; give it, as language='en'")
    for sentence in sentences:
        yield editable(filled(sentence, language), language)


def _tables(source: Source) -> Iterator[Table]:
    if isinstance(source, str) and (not source or "\n" in source or "\t" in source):
        lines = re.split("\r\n?|\n", compose(source.lstrip("\ufeff")))
        blocks = read_blocks(lines, "<string>")
    elif isinstance(source, str) or hasattr(source, "__fspath__"):
        blocks = read_blocks(read_lines(source), source_name(source))
    else:
        kinds = "CoNLL-U, a path, a spaCy Doc or a Stanza Document"
        raise TreespeakError(f"expected {kinds}, not {type(source).__name__}")
    return map(parse_table, blocks)
