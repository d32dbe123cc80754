"""Sentences from Stanza, read by their attributes so that Stanza need not be imported."""

from typing import Any

from treespeak.errors import TreespeakError
from treespeak.parsing.mending import mend
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Contraction, Sentence, Word
from treespeak.trees.text import compose


def is_stanza(value: object) -> bool:
    """Whether this is a Stanza `Document`."""
    return hasattr(type(value), "iter_words") and hasattr(value, "sentences")


def sentences_from_stanza(document: Any) -> list[Sentence]:
    return [sentence_from_stanza(each, document.lang) for each in document.sentences]


def sentence_from_stanza(given: Any, language: str | None) -> Sentence:
    if len(given.words) > MAX_WORDS:
        raise TreespeakError(f"a sentence has more than {MAX_WORDS:,} words, which is the limit")
    sentence = Sentence([_word(word) for word in given.words], id=given.sent_id)
    for token in given.tokens:
        first, last, spaced = token.words[0].id, token.words[-1].id, bool(token.spaces_after)
        if last > first:
            sentence.contractions.append(Contraction(first, last, compose(token.text), spaced))
        else:
            sentence.words[first - 1].space_after = spaced
    written = "".join(token.text + token.spaces_after for token in given.tokens)
    sentence.text = compose(written).strip()
    return mend(sentence, language)


def _word(word: Any) -> Word:
    if word.head is None or not (word.deprel and word.upos):
        raise TreespeakError(
            f"{word.text[:40]!r} lacks a head, relation or tag; "
            "the Stanza pipeline needs the processors pos, lemma and depparse"
        )
    return Word(
        word.id,
        compose(word.text),
        compose(word.lemma or "_"),
        word.upos,
        word.xpos or "_",
        dict(parse_features(word.feats or "_")[0]),
        word.head,
        word.deprel,
    )
