"""Runs of annotated words, which the grammar joins into sentences."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from treespeak.training.data.synthetic.spelling import indefinite_article
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Sentence, Word

T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Token:
    """A word that does not know its place yet."""

    form: str
    lemma: str
    upos: str
    xpos: str
    features: str
    relation: str = "root"
    head: Token | None = None


@dataclass(slots=True)
class Phrase:
    """Words in order, with their head and what a verb would agree with."""

    tokens: list[Token]
    head: Token
    person: str = "3"
    number: str = "Sing"

    def under(self, head: Token, relation: str) -> list[Token]:
        """Attach this phrase to a word, and return its tokens."""
        self.head.head, self.head.relation = head, relation
        return self.tokens

    def prepend(self, dependent: Phrase, relation: str) -> Phrase:
        self.tokens = dependent.under(self.head, relation) + self.tokens
        return self

    def append(self, dependent: Phrase, relation: str) -> Phrase:
        self.tokens = self.tokens + dependent.under(self.head, relation)
        return self


def word(lemma: str, upos: str, xpos: str, features: str = "_", form: str = "") -> Phrase:
    token = Token(form or lemma, lemma, upos, xpos, features)
    return Phrase([token], token)


def comma() -> Phrase:
    return word(",", "PUNCT", ",")


def pick(rng: Random, weights: dict[T, float]) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]


def to_sentence(phrase: Phrase, sentence_id: str) -> Sentence:
    """Number the words, and settle what depends on neighbours: "an", spaces and the capital."""
    tokens = phrase.tokens
    ids: dict[Token | None, int] = {token: place for place, token in enumerate(tokens, 1)}
    ids[None] = 0
    words: list[Word] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        form = indefinite_article(following.form) if following and token.form == "a" else token.form
        words.append(
            Word(
                ids[token],
                form if words else form[0].upper() + form[1:],
                token.lemma,
                token.upos,
                token.xpos,
                dict(parse_features(token.features)[0]),
                ids[token.head],
                token.relation,
                following is None or not _joined(token, following),
            )
        )
    sentence = Sentence(words, id=sentence_id)
    sentence.text = sentence.natural()
    return sentence


def _joined(token: Token, following: Token) -> bool:
    return following.xpos in (",", ".", "POS") or (token.form, following.form) == ("can", "not")
