"""German numbers in words, and prepositions that join an article or a pronoun: im, damit."""

import re
from collections.abc import Container

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, fuse
from treespeak.grammar.words.numbers import Numbers
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.declension import SUBJECT_FORMS, personal
from treespeak.languages.german.government import PRONOMINAL, pronominal_adverb

_NUMBERS = Numbers(WORDS["numbers"])
CONTRACTIONS = {tuple(pair): token for token, *pair in WORDS.rows("spelling.contractions")}
ALL_CONTRACTIONS = CONTRACTIONS | {tuple(p): token for token, *p in WORDS.rows("spelling.informal")}
CONTRACTED = {token: pair for pair, token in ALL_CONTRACTIONS.items()}
_OLD = re.compile(WORDS["spelling.old"].replace("\n", ""))


def is_old(form: str) -> bool:
    """Whether a word has an ß that became ss in 1996."""
    return "ß" in form and bool(_OLD.search(form.lower()))


def respelt(form: str, wording: Container[str]) -> str:
    """
    >>> respelt("musste", {"ß"}), respelt("müssen", {"ß"}), respelt("groß", {"ss"})
    ('mußte', 'müssen', 'gross')
    """
    if "ß" in wording:
        return re.sub("ss(?![aeiouäöü])", "ß", form)
    return form.replace("ß", "ss") if "ss" in wording else form


def with_preposition(
    grammar: Grammar, said: Constituent, phrase: Phrase, slot: Slot
) -> list[Terminal]:
    preposition, first = slot.preposition, said.words[0]
    if phrase.is_clause:
        return said.words
    if phrase.kind == "pronoun" and first is said.head and not phrase.form:
        cause = slot.role == "agent" and grammar.agreement(phrase).gender == "Neut"
        thing = phrase.lemma in ("das", "dies", "der" if cause else "es")
        start = "da" if thing and not (phrase.antecedent or phrase.modifiers) else ""
        start = "wo" if first.form == "was" else start
        if start and preposition in PRONOMINAL:
            first.form = pronominal_adverb(start, "durch" if cause else preposition)
            first.upos = "ADV"
            return said.words
        if preposition == "wegen" and phrase.lemma in SUBJECT_FORMS:
            stem = personal(grammar.agreement(phrase))[4].replace("euer", "eur")
            first.form, first.upos = stem + ("t" if stem == "unser" else "et") + "wegen", "ADV"
            return said.words
    words = function_words(preposition, "ADP", "case", said.head)
    closing = [words.pop()] if preposition in LISTS.enclosing else []
    follows = preposition == "gegenüber" and phrase.kind == "pronoun"
    if follows or preposition in LISTS.postpositions or "postposed" in phrase.wording:
        return said.words + words
    asked = "contracted" in phrase.first.wording
    token = (ALL_CONTRACTIONS if asked else CONTRACTIONS).get((words[-1].form, first.form))
    relatives = (each for each in phrase.modifiers if grammar.role_under_noun(each) == "relative")
    pointed = any(each.is_finite and each.restrictive is not False for each in relatives)
    apart = "uncontracted" in phrase.first.wording or (pointed and not asked)
    if token and first.upos == "DET" and not apart:
        fuse([words[-1], first], token)
    return words + said.words + closing


def cardinal(grammar: Grammar, number: int, agreement: Agreement, case: str) -> str:
    text = "minus " * (number < 0) + _NUMBERS.cardinal(abs(number))
    return text.replace("eine Milli", "einer Milli") if case in ("Dat", "Gen") else text


def ordinal(grammar: Grammar, number: int, words: bool, agreement: Agreement, case: str) -> str:
    """In words, the stem, to which `adjective` adds the ending."""
    return _NUMBERS.ordinal(number, True, False, False) if words else f"{number}."
