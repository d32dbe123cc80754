"""The Russian grammar: its rules, bound to the engine's hooks."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.options import option_table
from treespeak.languages.russian import (
    WORDS,
    adjectives,
    agreement,
    clauses,
    government,
    nouns,
    numbers,
    order,
    pronouns,
    subordination,
)
from treespeak.languages.russian.morphology import WITH_YO
from treespeak.trees.options import CASES

_CASED = {"case": CASES, "conjunction": ()}
_DETERMINED = _CASED | {"determiner": ()}
_CLOSED = dict.fromkeys(WORDS.set("determiners.declining"), "DET") | {"не": "PART"}
_CLOSED |= dict.fromkeys([*pronouns.PERSONAL, *WORDS.list("grammar.pronouns")], "PRON")


class Russian(Grammar, tables=WORDS):
    name = "Russian"
    locale = "ru"
    values = WORDS["values"]
    morphology = WITH_YO
    options = option_table(
        without=("aspect",),
        clause={"verb_form": ("Inf", "Ger", "Conv", "Part"), "case": CASES},
        adjective=_DETERMINED | {"number": ("Sing", "Plur"), "gender": ("Masc", "Fem", "Neut")},
        pronoun=_DETERMINED,
        **dict.fromkeys(("noun", "name", "value", "list"), _CASED),
    )
    copulas = ("быть",)
    negator = "не"
    early_adverbs = order.EARLY
    question_verbs = government.QUESTION_VERBS
    closed_classes = _CLOSED

    sandhi = subordination.sandhi
    cardinal = numbers.cardinal
    ordinal = numbers.ordinal
    entry_of = agreement.entry_of
    demands = agreement.demands
    own_agreement = agreement.own_agreement
    preposition_for = government.preposition_for
    case_after = government.case_after
    rank = order.rank
    opens_clause = order.opens_clause
    nominal = nouns.nominal
    pronoun = nouns.say_pronoun
    adjective = adjectives.adjective
    linking = clauses.linking
    with_preposition = subordination.with_preposition
    say = subordination.say
    settle = clauses.settle
    supply_subject = clauses.supply_subject
    is_existential = clauses.is_existential
    is_question_phrase = clauses.is_question_phrase
    clause = clauses.say_clause
    agreement = agreement.agreement_of  # last, since it hides the module


GRAMMAR = Russian
