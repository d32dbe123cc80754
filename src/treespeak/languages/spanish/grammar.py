"""How Spanish differs from the other Romance languages."""

import re

from treespeak.languages.romance.differences import Differences
from treespeak.languages.romance.grammar import grammar_of, shared_rules
from treespeak.languages.romance.tables import Words
from treespeak.languages.spanish import WORDS, clauses, nouns, phrases, spelling, verbs
from treespeak.languages.spanish.morphology import MORPHOLOGY

GRAMMAR = grammar_of(
    Differences(
        morphology=MORPHOLOGY,
        words=Words(WORDS),
        rules=shared_rules(
            settle=phrases.settle,
            pronoun=nouns.pronoun,
            order_clitics=verbs.order_clitics,
            object_preposition=nouns.object_preposition,
            place_subject=clauses.place_subject,
            enclisis=verbs.enclisis,
            adjust_verb=verbs.adjust_verb,
            question_subject=clauses.question_subject,
            sandhi=spelling.sandhi,
        ),
        cardinal=spelling.cardinal,
        ordinal=spelling.ordinal,
        ordinal_in_digits=spelling.ordinal_in_digits,
        pronominal=re.compile(r"(\w*[aeií]r)se\b"),
        **WORDS.map("function_words"),
    )
)
