"""How Italian differs from the other Romance languages."""

import re

from treespeak.languages.italian import WORDS, nouns, phrases, spelling, verbs
from treespeak.languages.italian.morphology import MORPHOLOGY
from treespeak.languages.romance.differences import Differences
from treespeak.languages.romance.grammar import grammar_of, shared_rules
from treespeak.languages.romance.tables import Words

GRAMMAR = grammar_of(
    Differences(
        morphology=MORPHOLOGY,
        words=Words(WORDS),
        rules=shared_rules(
            settle=phrases.settle,
            unasked_article=nouns.unasked_article,
            article=nouns.article,
            article_before=nouns.article_before,
            order_clitics=verbs.order_clitics,
            follows_host=verbs.follows_host,
            command_features=verbs.command_features,
            enclisis=verbs.enclisis,
            is_bare_place=nouns.is_bare_place,
            choose_preposition=nouns.choose_preposition,
            adjust_verb=verbs.adjust_verb,
            question_subject=verbs.question_subject,
            sandhi=spelling.sandhi,
        ),
        cardinal=spelling.cardinal,
        ordinal=spelling.ordinal,
        is_plural=lambda amount: str(abs(amount)) != "1",  # 1,0 punti
        ordinal_in_digits=spelling.ordinal_in_digits,
        pronominal=re.compile(r"(\w+r)si\b"),
        **WORDS.map("function_words"),
    )
)
