"""Sentences from spaCy, read by their attributes so that spaCy need not be imported."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.languages import rules_for
from treespeak.trees.labels import SHALLOW_RELATIONS
from treespeak.trees.sentence import Contraction, Sentence, Word
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.text import compose
from treespeak.trees.tree import MAX_WORDS, Tree


def is_doc(value: object) -> bool:
    """Whether this is a spaCy `Doc` or `Span`."""
    return hasattr(value, "vocab") and hasattr(value, "noun_chunks")


def tree_from_doc(doc: Any) -> Tree:
    """The shallow tree of one sentence, as a `Doc` or `Span` from a pipeline with UD labels."""
    return shallow_alignment(sentence_from_doc(doc)).tree


def sentence_from_doc(doc: Any) -> Sentence:
    """The words of one sentence, with tokens such as "du" split as the treebanks split them."""
    tokens = [token for token in doc if token.text.strip()]
    if not tokens:
        raise TreespeakError("the spaCy document has no words")
    if len(tokens) > MAX_WORDS:
        raise TreespeakError(f"the sentence has more than {MAX_WORDS:,} words, which is the limit")
    numbers = {token.i: number for number, token in enumerate(tokens, 1)}
    words = [_word(token, numbers) for token in tokens]
    roots = sum(not word.head for word in words)
    if roots > 1:
        raise TreespeakError(f"this holds {roots} sentences or phrases; give each of doc.sents")
    sentence = _unfuse(words, tokens[0].lang_)
    sentence.text = sentence.natural()
    return sentence


def _word(token: Any, numbers: dict[int, int]) -> Word:
    if not (token.dep_ and token.pos_ and token.lemma_):
        raise TreespeakError(
            f"{token.text!r} lacks a relation, tag or lemma; "
            "the spaCy pipeline needs a parser, a morphologizer and a lemmatizer"
        )
    relation = token.dep_.lower()
    if relation.partition(":")[0] not in {*SHALLOW_RELATIONS, "root"}:
        raise TreespeakError(
            f"{token.text!r} has the relation {token.dep_!r}, which is not in Universal "
            "Dependencies; spaCy's English and German pipelines use other labels"
        )
    above = token.head
    while not above.text.strip() and above.head.i != above.i:
        above = above.head
    head = 0 if above.i == token.i else numbers.get(above.i, 0)
    form = compose(" ".join(token.text.split()))
    return Word(
        numbers[token.i],
        form,
        compose(" ".join(token.lemma_.split())) or form,
        "X" if token.pos_ == "SPACE" else token.pos_,
        # A pipeline with no tagger copies the UPOS here.
        "_" if token.tag_ in ("", token.pos_) else token.tag_,
        token.morph.to_dict(),
        head,
        relation if head else "root",
        bool(token.whitespace_) or token.i + 1 not in numbers,
    )


def _unfuse(tokens: Sequence[Word], language: str) -> Sentence:
    unfuse = rules_for(language).unfuse
    sentence = Sentence([])
    numbers = {0: 0}
    for token in tokens:
        parts = unfuse(token)
        first = len(sentence.words) + 1
        if len(parts) > 1:
            last = first + len(parts) - 1
            sentence.contractions.append(Contraction(first, last, token.form, token.space_after))
            parts = [replace(part, space_after=True) for part in parts]
        for number, part in enumerate(parts, first):
            if part.id:
                numbers[token.id] = number
            elif part.relation == "det":
                part.head, part.relation = _article_place(token, tokens)
            part.id = number
        sentence.words += parts
    for word in sentence.words:
        word.head = numbers[word.head]
    return sentence


def _article_place(token: Word, tokens: Sequence[Word]) -> tuple[int, str]:
    """The article in "du" goes with the preposition's noun, or else into a fixed expression."""
    marker = tokens[token.head - 1] if token.relation == "fixed" else token
    continued = any(
        each.relation == "fixed" and each.head == marker.id for each in tokens[token.id :]
    )
    if marker.relation in ("case", "mark", "det") and marker.head > token.id and not continued:
        return marker.head, "det"
    return marker.id, "fixed"
