"""How French differs from the other Romance languages."""

import re

from treespeak.languages.french import WORDS, clauses, nouns, phrases, spelling, verbs
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.romance.differences import Differences
from treespeak.languages.romance.grammar import grammar_of, shared_rules
from treespeak.languages.romance.tables import Words

GRAMMAR = grammar_of(
    Differences(
        morphology=MORPHOLOGY,
        words=Words(WORDS),
        rules=shared_rules(
            settle=phrases.settle,
            nominal=nouns.nominal,
            unasked_article=nouns.unasked_article,
            article=nouns.article,
            late_possessive=nouns.late_possessive,
            precedes_noun=nouns.precedes_noun,
            pronoun=nouns.pronoun,
            is_stressed=nouns.is_stressed,
            follows_host=verbs.follows_host,
            command_features=verbs.command_features,
            govern=verbs.govern,
            supply_subject=phrases.supply_subject,
            place_subject=clauses.place_subject,
            negate=clauses.negate,
            repeated=clauses.repeated,
            enclisis=verbs.enclisis,
            choose_preposition=nouns.choose_preposition,
            is_bare_place=nouns.is_bare_place,
            pronoun_lemma=nouns.pronoun_lemma,
            adjust_verb=verbs.adjust_verb,
            sandhi=spelling.sandhi,
        ),
        cardinal=spelling.cardinal,
        ordinal=spelling.ordinal,
        ordinal_in_digits=spelling.ordinal_in_digits,
        is_plural=lambda amount: abs(amount) >= 2,
        pronominal=re.compile(r"(?:se |s['’] ?)(\S+)"),
        **WORDS.map("function_words"),
    )
)
