"""The forms of German pronouns, articles and other determiners."""

import re
from dataclasses import replace

from treespeak.grammar.phrases import Agreement
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import CASES, ending

# The polite Sie agrees as a third person plural. Its gender tells it from "they".
POLITE = Agreement("3", "Plur", "Com")
# The four cases, then the possessive.
PERSONAL = {
    Agreement(person, number, gender.strip("-")): tuple(forms)
    for person, number, gender, *forms in WORDS.rows("declension.personal")
}
SUBJECT_FORMS = {forms[0]: who for who, forms in reversed(PERSONAL.items())}
OBLIQUE_FORMS = dict(WORDS.rows("declension.oblique"))
OTHER_PRONOUNS = {row[0]: row for row in WORDS.rows("declension.other_pronouns")}
_DER = {(kind, column): forms for kind, column, *forms in WORDS.rows("declension.der")}
POSSESSIVES = LISTS.ein_words - {"ein", "kein", "irgendein"}


def personal(agreement: Agreement) -> tuple[str, ...]:
    """A personal pronoun's four cases, and its possessive."""
    gendered = agreement.person == "3" and agreement.number == "Sing"
    gender = (agreement.gender or "Neut") if gendered else ""
    return PERSONAL.get(agreement) or PERSONAL[replace(agreement, gender=gender)]


def reflexive(agreement: Agreement, case: str) -> str:
    return "sich" if agreement.person == "3" else personal(agreement)[CASES.index(case)]


def der(kind: str, case: str, gender: str, number: str) -> str:
    """The definite `article`, or the `pronoun` that is like it."""
    return _DER[kind, "Plur" if number == "Plur" else gender][CASES.index(case)]


def determiner_stem(word: str) -> str | None:
    """
    >>> determiner_stem("eure"), determiner_stem("jeder"), determiner_stem("unser")
    ('euer', 'jed', 'unser')
    """
    if word in LISTS.invariable:
        return word
    if re.fullmatch("d(er|ie|as|en|em|es)((selb|jenig)en?)?", word):
        return "derselbe" if "selb" in word else "derjenige" if "jenig" in word else "der"
    for stem in (word, re.sub("e[mnrs]?$", "", word).replace("eur", "euer")):
        if stem in LISTS.der_words or stem in LISTS.ein_words or stem in LISTS.quantifiers:
            return stem
    return None


def determiner(stem: str, case: str, gender: str, number: str, declension: str = "Strong") -> str:
    """A determiner's form. `declension` is what any determiner before it asks for."""
    if stem in LISTS.invariable:
        return stem
    if stem in ("der", "derselbe", "derjenige"):
        rest = "" if stem == "der" else stem[3:-1] + ending("Weak", case, gender, number)
        return der("article", case, gender, number) + rest
    if stem in LISTS.quantifiers or stem == "beid":
        bare = stem in ("viel", "wenig") and number == "Sing" and declension == "Strong"
        return stem if bare else stem + ending(declension, case, gender, number)
    suffix = ending("Strong", case, gender, number)
    if case == "Gen" and suffix == "en":
        suffix = "es"
    if stem in LISTS.ein_words and ending("Mixed", case, gender, number) in ("er", "es"):
        return stem
    return stem.replace("euer", "eur") + suffix
