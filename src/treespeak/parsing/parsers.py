"""Sentences from spaCy and Stanza, read by their attributes so that neither need be imported."""

from typing import Any

from treespeak.errors import TreespeakError
from treespeak.parsing.mending import from_spacy, mend
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Contraction, Sentence, Word
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.text import compose
from treespeak.trees.tree import Tree

_UNPARSED = "the spaCy pipeline needs a parser, a morphologizer and a lemmatizer"


def is_doc(value: object) -> bool:
    """Whether this is a spaCy `Doc` or `Span`."""
    return hasattr(value, "vocab") and hasattr(value, "noun_chunks")


def tree_from_doc(doc: Any) -> Tree:
    """The shallow tree of one sentence, as a `Doc` or `Span`."""
    return shallow_alignment(sentence_from_doc(doc)).tree


def sentences_from_doc(doc: Any) -> list[Sentence]:
    """The sentences of a `Doc`, or the part of each that lies in a `Span`, in UD."""
    return [sentence_from_doc(tokens) for tokens in split_sentences(doc)]


def split_sentences(doc: Any) -> list[list[Any]]:
    """The tokens of each sentence that has more than white space."""
    sentences: list[list[Any]] = []
    for token in doc:
        if token.is_sent_start or not sentences:
            sentences.append([])
        sentences[-1].append(token)
    return [tokens for tokens in sentences if any(token.text.strip() for token in tokens)]


def sentence_from_doc(doc: Any) -> Sentence:
    """One sentence or phrase, in UD."""
    tokens = list(doc)
    text = compose("".join(token.text + token.whitespace_ for token in tokens)).strip()
    return mended_words(words_of(tokens), text, tokens[0].lang_ if tokens else None)


def words_of(tokens: Any) -> list[Word]:
    """A sentence's words as spaCy annotates them."""
    if len(tokens) > MAX_WORDS:
        raise TreespeakError(f"the sentence has more than {MAX_WORDS:,} words, which is the limit")
    numbers = {token.i: number for number, token in enumerate(tokens, 1)}
    return [_spacy_word(token, numbers) for token in tokens]


def mended_words(words: list[Word], text: str, language: str | None) -> Sentence:
    sentence = from_spacy(Sentence(words, text=text), language)
    if (roots := sum(not word.head for word in sentence.words)) > 1:
        raise TreespeakError(f"this holds {roots} sentences or phrases; give each of doc.sents")
    sentence.words[-1].space_after = sentence.tokens()[-1].space_after = True
    return sentence


def _spacy_word(token: Any, numbers: dict[int, int]) -> Word:
    form = compose(" ".join(token.text.split()))
    if form and not (token.dep_ and token.pos_ and token.lemma_):
        raise TreespeakError(f"{token.text[:40]!r} lacks a relation, tag or lemma; {_UNPARSED}")
    return Word(
        numbers[token.i],
        form,
        compose(" ".join(token.lemma_.split())) or form,
        token.pos_,
        token.tag_ or "_",
        token.morph.to_dict(),
        0 if token.head.i == token.i else numbers.get(token.head.i, 0),
        token.dep_ if form else "dep",
        bool(token.whitespace_),
    )


def is_stanza(value: object) -> bool:
    """Whether this is a Stanza `Document`."""
    return hasattr(type(value), "iter_words") and hasattr(value, "sentences")


def sentences_from_stanza(document: Any) -> list[Sentence]:
    return [sentence_from_stanza(each, document.lang) for each in document.sentences]


def sentence_from_stanza(given: Any, language: str | None) -> Sentence:
    if len(given.words) > MAX_WORDS:
        raise TreespeakError(f"a sentence has more than {MAX_WORDS:,} words, which is the limit")
    sentence = Sentence([_stanza_word(word) for word in given.words], id=given.sent_id)
    for token in given.tokens:
        first, last, spaced = token.words[0].id, token.words[-1].id, bool(token.spaces_after)
        if last > first:
            sentence.contractions.append(Contraction(first, last, compose(token.text), spaced))
        else:
            sentence.words[first - 1].space_after = spaced
    written = "".join(token.text + token.spaces_after for token in given.tokens)
    sentence.text = compose(written).strip()
    return mend(sentence, language)


def _stanza_word(word: Any) -> Word:
    if word.head is None or not (word.deprel and word.upos):
        raise TreespeakError(
            f"{word.text[:40]!r} lacks a head, relation or tag; "
            "the Stanza pipeline needs the processors pos, lemma and depparse"
        )
    form, lemma, xpos = compose(word.text), compose(word.lemma or "_"), word.xpos or "_"
    features = dict(parse_features(word.feats or "_")[0])
    return Word(word.id, form, lemma, word.upos, xpos, features, word.head, word.deprel)
