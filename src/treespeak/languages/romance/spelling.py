"""Contractions, punctuation and numbers in words."""

import functools
from collections.abc import Callable
from decimal import Decimal
from itertools import pairwise

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Constituent, Terminal, fuse, punctuation
from treespeak.languages.romance.differences import State


def amount(grammar: State, phrase: Phrase) -> Decimal | None:
    if phrase.upos == "NUM" and phrase.lemma.islower():
        return _spelt_numbers(grammar.language.cardinal).get(phrase.lemma)
    return Grammar.amount(grammar, phrase)


def cardinal(grammar: State, number: int, agreement: Agreement, case: str) -> str:
    """The case is `count` before a noun, where a numeral may be shorter: un libro."""
    words = grammar.language.cardinal(abs(number), agreement.gender == "Fem", case == "count")
    return f"{grammar.language.minus} {words}" if number < 0 else words


def ordinal(grammar: State, number: int, words: bool, agreement: Agreement, case: str) -> str:
    feminine, plural = agreement.gender == "Fem", agreement.number == "Plur"
    if words:
        return grammar.language.ordinal(number, feminine, plural)
    return grammar.language.ordinal_in_digits(str(number), feminine, plural)


@functools.cache
def _spelt_numbers(spell: Callable[[int, bool, bool], str]) -> dict[str, Decimal]:
    return {
        spell(number, feminine, attributive): Decimal(number)
        for number in (*range(102), *range(200, 1001, 100))
        for feminine, attributive in ((False, False), (False, True), (True, False))
    }


def precedes_its_noun(at: int, words: list[Terminal]) -> bool:
    """Whether an adjective stands before the noun that it describes, and not in a list."""
    word = words[at]
    listed = at + 1 < len(words) and words[at + 1].upos in ("CCONJ", "PUNCT")
    return word.relation == "amod" and not listed and word.head in words[at + 1 :]


def sandhi(grammar: State, words: list[Terminal]) -> list[Terminal]:
    """Elide, then fuse each listed pair. A clitic that looks like an article stays apart."""
    grammar.rules.sandhi(words)
    for left, right in pairwise(words):
        token = grammar.words.contractions.get((left.form, right.form))
        if token and not (left.fixed or right.fixed or left.fused or right.token):
            pronoun = right.upos == "PRON" and "Case" not in right.features
            if left.upos in ("ADP", "DET") and (pronoun or right.upos in ("DET", "ADV")):
                fuse([left, right], token)
    return words


def mark(grammar: State, text: str, head: Terminal, opening: bool = False) -> Terminal:
    if grammar.language.spaced_marks:
        return punctuation(text, head, before=text != ".")
    return Grammar.mark(grammar, text, head, opening)


def close(grammar: State, said: Constituent, clause_type: str) -> list[Terminal]:
    closed = Grammar.close(grammar, said, clause_type)
    opening = grammar.language.opening_marks.get(clause_type)
    if not opening:
        return closed
    at = 0
    while closed[at] in grammar.preamble or (at and closed[at].form == ","):
        at += 1
    return [*closed[:at], grammar.mark(opening, said.head, opening=True), *closed[at:]]
