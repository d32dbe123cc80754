"""German numbers in words, and prepositions that join an article or a pronoun: im, damit."""

import re
from collections.abc import Container

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words, fuse
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.declension import SUBJECT_FORMS, personal
from treespeak.languages.german.government import PRONOMINAL, pronominal_adverb

_SMALL = WORDS.list("spelling.small")
_TENS = WORDS.list("spelling.tens")
_LARGE = ((10**9, "Milliarde", "Milliarden"), (10**6, "Million", "Millionen"))
_ORDINALS = {int(number): stem for number, stem in WORDS.rows("spelling.ordinals")}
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


def in_words(number: int) -> str:
    """A final one is "ein", which the caller declines or makes "eins".

    >>> in_words(2_300_021)
    'zwei Millionen dreihunderttausendeinundzwanzig'
    """
    if number < 0:
        return "minus " + in_words(-number)
    for size, one, several in _LARGE:
        if number >= size:
            count, rest = divmod(number, size)
            start = in_words(count) + "e" * (count % 100 == 1)
            return f"{start} {one if count == 1 else several}" + f" {in_words(rest)}" * bool(rest)
    for size, name in ((1000, "tausend"), (100, "hundert")):
        if number >= size:
            count, rest = divmod(number, size)
            return in_words(count) + name + in_words(rest) * bool(rest)
    if number < 20:
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return f"{_SMALL[units]}und" * bool(units) + _TENS[tens - 2]


def ordinal_stem(number: int) -> str:
    """
    >>> ordinal_stem(103), ordinal_stem(20)
    ('einhundertdritt', 'zwanzigst')
    """
    last = number % 100
    text = in_words(number).replace(" ", "").lower()
    if number and not number % 10**6:
        return text.removesuffix("en").removesuffix("e").replace("einemilli", "milli") + "st"
    if last in _ORDINALS:
        return text.removesuffix(_SMALL[last]) + _ORDINALS[last]
    return text + ("t" if 0 < last < 20 or not number else "st")


def cardinal(grammar: Grammar, number: int, agreement: Agreement, case: str) -> str:
    text = in_words(number)
    if case in ("Dat", "Gen"):
        text = text.replace("eine Milli", "einer Milli")
    return text + "s" * text.endswith("ein")


def ordinal(grammar: Grammar, number: int, words: bool, agreement: Agreement, case: str) -> str:
    """In words, the stem, to which `adjective` adds the ending."""
    return ordinal_stem(number) if words else f"{number}."
