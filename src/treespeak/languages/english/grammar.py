"""The English grammar: its rules, bound to the engine's hooks."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.options import option_table
from treespeak.languages.english import (
    LISTS,
    WORDS,
    adjectives,
    clauses,
    coordination,
    nouns,
    order,
    pronouns,
    spelling,
)
from treespeak.languages.english.morphology import MORPHOLOGY

_CLOSED = WORDS.by_word("grammar.closed_classes") | dict.fromkeys(pronouns.PERSONS, "PRON")
_CLOSED |= dict.fromkeys(LISTS.subordinators, "SCONJ")
_SENTENCE_OPTIONS = {"tag": (), "contractions": ()}
_NOUNLESS = {"definite": ("Def", "Ind"), "number": ("Sing", "Plur"), "determiner": (), "owner": ()}


class English(Grammar, tables=WORDS):
    name = "English"
    locale = "en"
    values = WORDS["values"]
    morphology = MORPHOLOGY
    gendered = False
    options = option_table(
        clause=_SENTENCE_OPTIONS,
        list={**_SENTENCE_OPTIONS, "serial_comma": ()},
        pronoun={"determiner": ()},
        adjective=_NOUNLESS,
    )
    negator = "not"
    copulas = ("be",)
    early_adverbs = order.MEDIAL | LISTS.sentential
    closed_classes = _CLOSED
    quotes = ("“", "”", ",")
    stop_inside_quotes = True

    sandhi = spelling.sandhi
    cardinal = spelling.cardinal
    ordinal = spelling.ordinal
    rank = order.rank
    opens_clause = order.opens_clause
    preposition_for = nouns.preposition_for
    pronoun = pronouns.say_pronoun
    is_relative_phrase = pronouns.is_relative_phrase
    nominal = nouns.nominal
    own_agreement = nouns.own_agreement
    agreement = nouns.agreement
    is_human = nouns.is_human
    adjective = adjectives.adjective
    linking = coordination.linking
    list_agreement = coordination.list_agreement
    settle = clauses.settle
    phrase = clauses.any_phrase
    is_existential = clauses.is_existential
    supply_subject = clauses.supply_subject
    demands = clauses.demands
    clause = clauses.say_clause


GRAMMAR = English
