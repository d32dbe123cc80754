"""Raw text, parsed by spaCy or Stanza."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from treespeak.errors import TreespeakError
from treespeak.languages.parses import parse_rules, parse_tables, word_set
from treespeak.parsing.installed import load_pipeline
from treespeak.parsing.parsers import sentence_from_stanza, split_sentences, words_of
from treespeak.parsing.stand_ins import best_parse
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.sentence import Sentence
from treespeak.trees.text import compose

_BATCH, _PIECE = 64, 1000
# Where a sentence surely ends: not after "Mr." or "etc.", nor before a small letter.
_SURE_END = re.compile(r"(?:(?<!\w)[a-zà-ÿа-я]{5,}\.|[!?])\s+(?=[A-ZÀ-ÞА-Я¿¡])|。")
_ANY_END = re.compile(r"[.!?…]\S{0,3}\s+|。")


class Span(NamedTuple):
    """Where a sentence is in its text, with its parse or the reason that it has none."""

    start: int
    end: int
    parse: Sentence | TreespeakError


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
    for number, spans in enumerate(parse_spans(map(compose, lines), language, split), 1):
        sentences = []
        for part, (_, _, parse) in enumerate(spans, 1):
            if isinstance(parse, TreespeakError):
                raise TreespeakError(parse.cause, path, number) from parse
            parse.id = f"{number}-{part}" if split else str(number)
            sentences.append(parse)
        yield sentences


def parse_spans(texts: Iterable[str], language: str, split: bool = True) -> Iterator[list[Span]]:
    """Stream the sentences of each composed text. One that cannot be parsed spoils no other."""
    pipeline = load_pipeline(language)
    pieces = (
        (text[start:end], number, start)
        for number, text in enumerate(texts)
        for start, end in (_pieces(text) if split else [(0, len(text))])
    )
    parser = _by_spacy if hasattr(pipeline, "make_doc") else _by_stanza
    for _, group in groupby(parser(pieces, pipeline, split), key=lambda each: each[0]):
        yield [Span(at + s.start, at + s.end, s.parse) for _, at, spans in group for s in spans]


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    """A long text is parsed in pieces, as a parser's time and memory outgrow its input."""
    start = 0
    while len(text) - start > 2 * _PIECE:
        end = _SURE_END.search(text, start + _PIECE, start + 3 * _PIECE)
        if not (end := end or _ANY_END.search(text, start + _PIECE)):
            break
        yield start, end.end()
        start = end.end()
    yield start, len(text)


def _unparsable(text: str, split: bool) -> list[Span]:
    if re.search("[\0\ud800-\udfff]", text):
        cause = "the text holds a broken character"
    elif len(text) > 20 * MAX_WORDS or (not split and len(text.split()) > MAX_WORDS):
        cause = f"the sentence has more than {MAX_WORDS:,} words, or is as long, which is the limit"
    else:
        return []
    return [Span(len(text) - len(text.lstrip()), len(text.rstrip()), TreespeakError(cause))]


_Pieces = Iterable[tuple[str, int, int]]
_Parsed = Iterator[tuple[int, int, list[Span]]]


def _by_stanza(pieces: _Pieces, pipeline: Any, split: bool) -> _Parsed:
    for text, number, at in pieces:
        spans = _unparsable(text, split)
        for given in pipeline(text).sentences if text.strip() and not spans else ():
            start, end = given.tokens[0].start_char, given.tokens[-1].end_char
            try:
                sentence = sentence_from_stanza(given, pipeline.lang)
                sentence.text = text[start:end]
                spans.append(Span(start, end, sentence))
            except TreespeakError as error:
                spans.append(Span(start, end, error))
        yield number, at, spans


def _by_spacy(pieces: _Pieces, pipeline: Any, split: bool) -> _Parsed:
    documents = (
        (_tokenise("" if _unparsable(piece[0], split) else piece[0], pipeline, split), piece)
        for piece in pieces
    )
    for doc, (text, number, at) in pipeline.pipe(documents, as_tuples=True, batch_size=_BATCH):
        yield number, at, _unparsable(text, split) or list(_sentences(doc, text, pipeline))


def _tokenise(line: str, pipeline: Any, split: bool) -> Any:
    """The pipelines learnt from single spaces and straight apostrophes, and parse those best."""
    plain = re.sub(r"(?<=\w)’(?=\w)", "'", " ".join(line.split()))
    doc = pipeline.make_doc(re.sub("[^.!?]+", _quieter, plain))
    _retokenise(doc, pipeline.lang)
    for token in doc[1:]:
        # Left alone, the parser also starts a sentence wherever it is puzzled.
        before = doc[token.i - 1]
        closed = not before.text[-1].isalnum() and before.text not in (",", ";", ":", "-", "(")
        if not (split and closed and (before.whitespace_ or not before.text.isascii())):
            token.is_sent_start = False
    return doc


def _retokenise(doc: Any, language: str) -> None:
    """Join or cut the tokens that mislead the parser."""
    prefixes, end = parse_rules(language).prefixes, 0
    tables = parse_tables(language)
    enclitics, elided = (word_set(tables.get(each, "")) for each in ("enclitics", "elided"))
    with doc.retokenize() as retokeniser:
        for token in (each for each in doc if each.i >= end):
            two, three = doc[token.i : token.i + 2], doc[token.i : token.i + 3]
            verb, hyphen, last = token.text.rpartition("-")
            if token.lower_ in prefixes and re.fullmatch(r"\w+-[^\W\d]+", three.text):
                # Alone, a prefix is often taken for the verb. The tagger knows only "wrote".
                retokeniser.merge(three, attrs={"NORM": three[-1].norm_})
                end = three.end
            elif token.is_upper and re.fullmatch(r"[IVXL]+\.", two.text) and three[-1].is_lower:
                retokeniser.merge(two)  # a stop that ends no sentence: "Pius XII. bei"
            elif token.lower_ in elided and two.text[len(token) :] in ("'", "’"):  # l' uomo
                retokeniser.merge(two, attrs={"NORM": f"{token.lower_}'"})
            elif token.text == "-" and two.text.lower() in enclitics:
                retokeniser.merge(two)  # "-tu" is one token, as the pipelines know "-il"
            elif verb.isalpha() and (hyphen + last).lower() in enclitics:
                retokeniser.split(token, [verb, hyphen + last], [(token, 0), (token, 0)])


def _quieter(match: re.Match[str]) -> str:
    """In capitals, every word is taken for a name."""
    text = match[0]
    quiet = re.sub(r"\w", lambda first: first[0].upper(), text.lower(), count=1)
    shouted = text.isupper() and sum(map(str.isalpha, text.split())) > 2
    return quiet if shouted and len(quiet) == len(text) else text


def _sentences(doc: Any, text: str, pipeline: Any) -> Iterator[Span]:
    """Each word gets back the writer's own letters."""
    places = (place for place, letter in enumerate(text) if not letter.isspace())
    for tokens in split_sentences(doc):
        own = [[next(places) for _ in "".join(token.text.split())] for token in tokens]
        start, end = own[0][0], own[-1][-1] + 1
        try:
            words = words_of(tokens)
            for word, letters in zip(words, own, strict=True):
                word.form = text[letters[0] : letters[-1] + 1]
            yield Span(start, end, best_parse(words, text[start:end], pipeline))
        except TreespeakError as error:
            yield Span(start, end, error)
