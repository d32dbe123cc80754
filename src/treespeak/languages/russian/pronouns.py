"""The forms of Russian pronouns and determiners, and the features in which they agree."""

import functools

from treespeak.grammar.rules import Agreement, Grammar, Phrase, Terminal
from treespeak.languages.russian import DETERMINERS, GOVERNMENT, WORDS
from treespeak.languages.russian.declension import CASES
from treespeak.languages.russian.morphology import MORPHOLOGY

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


def decline_pronoun(lemma: str, case: str, preposition: str = "") -> str | None:
    """
    >>> decline_pronoun("она", "Dat", "к"), decline_pronoun("кто-то", "Ins")
    ('ней', 'кем-то')
    """
    stem, hyphen, particle = lemma.partition("-")
    if stem not in _DECLINED:
        return None
    form = _DECLINED[stem][CASES.index(case)]
    third = stem.startswith("он") and case != "Nom"
    after = bool(preposition) and preposition not in GOVERNMENT.without_n
    if (stem, case, after) == ("она", "Ins", False):
        return "ею"
    form = "ничто" if form == "ничего" and case == "Acc" and after else form
    return "н" * (third and (after or case == "Loc")) + form + hyphen + particle


def gender_and_number(agreement: Agreement) -> dict[str, str]:
    gender = {"Gender": agreement.gender or "Masc"} if agreement.number == "Sing" else {}
    return {"Number": agreement.number, **gender}


def short_features(agreement: Agreement) -> dict[str, str]:
    return gender_and_number(agreement) | {"Variant": "Short"}


def agreeing(agreement: Agreement, case: str, animate: bool = False) -> dict[str, str]:
    features = {"Case": case} | gender_and_number(agreement)
    return features | ({"Animacy": "Anim" if animate else "Inan"} if case == "Acc" else {})


@functools.cache
def _nominatives() -> dict[str, tuple[str, str]]:
    found = {"многие": ("многие", "Plur"), "многое": ("многие", "Neut"), "все": ("весь", "Plur")}
    for lemma in sorted(DETERMINERS.declining):
        forms = MORPHOLOGY.entry(lemma, "ADJ").forms
        for column in ("Fem", "Neut", "Plur"):
            found.setdefault(forms[f"Nom.{column}"], (lemma, column))
    return found


def determiner_lemma(word: str) -> tuple[str, str] | None:
    """A determiner's lemma, and the gender or number of the nominative that was given.

    >>> determiner_lemma("эти"), determiner_lemma("the")
    (('этот', 'Plur'), None)
    """
    own = word in DETERMINERS.declining or word in DETERMINERS.invariable
    return (word, "") if own else _nominatives().get(word)


def say_determiner(grammar: Grammar, lemma: str, features: dict[str, str]) -> Terminal:
    if lemma in DETERMINERS.invariable:
        return Terminal(lemma, lemma, "PART" if lemma in ("ни", "же", "и") else "DET")
    word = grammar.inflect(grammar.entry("многий" if lemma == "многие" else lemma, "ADJ"), features)
    word.upos = "DET"
    return word


def say_determiners(
    grammar: Grammar, phrase: Phrase, features: dict[str, str], head: Terminal
) -> list[Terminal]:
    said = []
    for word in phrase.determiner.split():
        lemma = (determiner_lemma(word) or (word,))[0]
        said.append(say_determiner(grammar, lemma, features))
        said[-1].head, said[-1].relation = head, "det"
        said[-1].node = phrase.determiner_node if word == phrase.determiner.split()[-1] else None
    return said
