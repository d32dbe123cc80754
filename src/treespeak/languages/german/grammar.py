"""The German grammar: its rules, bound to the engine's hooks."""

from treespeak.grammar.options import option_table
from treespeak.grammar.tables import words
from treespeak.languages.german import (
    LISTS,
    WORDS,
    adjectives,
    clauses,
    coordination,
    declension,
    government,
    nouns,
    order,
    spelling,
)
from treespeak.languages.german.morphology import CASES, MORPHOLOGY
from treespeak.languages.german.state import State

_CASED = {"case": CASES}
_NOUN = option_table(noun=_CASED)["noun"]


class German(State, tables=WORDS):
    name = "German"
    locale = "de"
    values = WORDS["values"]
    morphology = MORPHOLOGY
    options = option_table(
        clause={"aspect": ("Perf",), "verb_form": ("Inf", "Part"), "tag": ()},
        list=_CASED,
        noun=_CASED,
        name=_CASED,
        value=_CASED,
        pronoun=_CASED | {"determiner": ()},
        adjective={name: _NOUN[name] for name in (*clauses.OF_NOUNS, "apposition", "case")},
    )
    copulas = WORDS.list("grammar.copulas")
    negator = "nicht"
    early_adverbs = LISTS.sentence_adverbs | order.TIME_ADVERBS | LISTS.habit_adverbs
    question_words = LISTS.question_words | words("welcher welche welches")
    closed_classes = dict.fromkeys([*declension.SUBJECT_FORMS, *declension.OTHER_PRONOUNS], "PRON")
    quotes = ("„", "“", ":")
    stop_inside_quotes = True

    preposition_for = government.preposition_for
    case_after = government.case_after
    with_preposition = spelling.with_preposition
    cardinal = spelling.cardinal
    ordinal = spelling.ordinal
    rank = order.rank
    opens_clause = order.opens_clause
    entry_of = nouns.entry_of
    own_agreement = nouns.own_agreement
    nominal = nouns.nominal
    is_restrictive = nouns.is_restrictive
    pronoun = nouns.say_pronoun
    adjective = adjectives.adjective
    linking = coordination.linking
    list_agreement = coordination.list_agreement
    phrase = coordination.any_phrase
    demands = clauses.demands
    settle = clauses.settle
    supply_subject = clauses.supply_subject
    is_existential = clauses.is_existential
    clause = clauses.say_clause


GRAMMAR = German
