"""The forms of Russian pronouns."""

from treespeak.grammar.phrases import Agreement
from treespeak.languages.russian import WORDS
from treespeak.languages.russian.declension import CASES

_DECLINED = {row[0]: row for row in WORDS.rows("pronouns.declined")}
PERSONAL = {lemma: Agreement(*rest) for lemma, *rest in WORDS.rows("pronouns.personal")}
POSSESSIVES = dict(WORDS.rows("pronouns.possessives"))


def personal(agreement: Agreement) -> str:
    """
    >>> personal(Agreement("3", "Sing", "Fem")), personal(Agreement("1", "Plur", "Fem"))
    ('она', 'мы')
    """
    third = (agreement.person, agreement.number) == ("3", "Sing")
    wanted = Agreement(agreement.person, agreement.number, (agreement.gender or "Masc") * third)
    return next(lemma for lemma, each in PERSONAL.items() if each == wanted)


def decline_pronoun(lemma: str, case: str, after_preposition: bool = False) -> str | None:
    """
    >>> decline_pronoun("она", "Dat", True), decline_pronoun("кто-то", "Ins")
    ('ней', 'кем-то')
    """
    stem, hyphen, particle = lemma.partition("-")
    if stem not in _DECLINED:
        return None
    form = _DECLINED[stem][CASES.index(case)]
    third = stem.startswith("он") and case != "Nom"
    if (stem, case, after_preposition) == ("она", "Ins", False):
        return "ею"
    return "н" * (third and (after_preposition or case == "Loc")) + form + hyphen + particle
