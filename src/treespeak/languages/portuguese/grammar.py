"""How Portuguese differs from the other Romance languages."""

import re

from treespeak.languages.portuguese import WORDS, clauses, nouns, spelling, verbs
from treespeak.languages.portuguese.morphology import MORPHOLOGY
from treespeak.languages.romance.differences import Differences
from treespeak.languages.romance.grammar import grammar_of, shared_rules
from treespeak.languages.romance.tables import Words

GRAMMAR = grammar_of(
    Differences(
        morphology=MORPHOLOGY,
        words=Words(WORDS),
        rules=shared_rules(
            nominal=nouns.nominal,
            order_clitics=verbs.order_clitics,
            follows_host=verbs.follows_host,
            enclisis=verbs.enclisis,
            pronoun_lemma=nouns.pronoun_lemma,
            adjust_verb=verbs.adjust_verb,
            sandhi=spelling.sandhi,
            question_subject=clauses.question_subject,
        ),
        cardinal=spelling.cardinal,
        ordinal=spelling.ordinal,
        ordinal_in_digits=spelling.ordinal_in_digits,
        is_plural=lambda amount: not 0 < abs(amount) < 2,
        pronominal=re.compile(r"(\w*r)-se\b"),
        quotes=("“", "”", ":"),
        **WORDS.map("function_words"),
    )
)
