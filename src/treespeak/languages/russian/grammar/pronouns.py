"""Pronouns and determiners."""

import functools

from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import words
from treespeak.languages.russian.declension import CASES
from treespeak.languages.russian.morphology import MORPHOLOGY

_FORMS = """
я меня мне меня мной мне
ты тебя тебе тебя тобой тебе
он его ему его им ём
оно его ему его им ём
она её ей её ей ей
мы нас нам нас нами нас
вы вас вам вас вами вас
они их им их ими их
себя себя себе себя собой себе
кто кого кому кого кем ком
что чего чему что чем чём
никто никого никому никого никем ником
ничто ничего ничему ничего ничем ничём
это этого этому это этим этом
то того тому то тем том
всё всего всему всё всем всём
все всех всем всех всеми всех
"""
_DECLINED = {row[0]: row for row in map(str.split, _FORMS.strip().splitlines())}
_DECLINED["ничего"] = ["ничего", *_DECLINED["ничто"][1:]]
_DECLINED["друг друга"] = [f"друг друг{end}" for end in ("а", "а", "у", "а", "ом", "е")]

PERSONAL = {
    "я": Agreement("1"),
    "ты": Agreement("2"),
    "он": Agreement(gender="Masc"),
    "она": Agreement(gender="Fem"),
    "оно": Agreement(gender="Neut"),
    "мы": Agreement("1", "Plur"),
    "вы": Agreement("2", "Plur"),
    "они": Agreement("3", "Plur"),
}
POSSESSIVES = {"я": "мой", "ты": "твой", "он": "его", "оно": "его", "она": "её", "мы": "наш"}
POSSESSIVES |= {"вы": "ваш", "они": "их", "себя": "свой", "кто": "чей", "никто": "ничей"}
UNCHANGING = words("его её ее их ни")
DETERMINERS = words("""
    этот тот весь каждый любой всякий какой который чей такой никакой ничей некоторый другой иной
    один сам самый мой твой наш ваш свой какой-то какой-нибудь какой-либо чей-то некий данный
""")
NEGATIVE = words("""
    никто ничто ничего никакой ничей никогда нигде никуда ниоткуда никак нисколько ничуть ни
""")
QUESTION_WORDS = words(
    "кто что какой который чей где куда откуда когда почему зачем как сколько отчего"
)
RELATIVE_WORDS = words("который чей где куда откуда когда кто что")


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


@functools.cache
def _nominatives() -> dict[str, tuple[str, str]]:
    found = {"многие": ("многие", "Plur"), "все": ("весь", "Plur")}
    for lemma in sorted(DETERMINERS):
        forms = MORPHOLOGY.entry(lemma, "ADJ").forms
        for column in ("Fem", "Neut", "Plur"):
            found.setdefault(forms[f"Nom.{column}"], (lemma, column))
    return found


def determiner_lemma(word: str) -> tuple[str, str] | None:
    """A determiner's lemma, and the gender or number of the nominative that was given.

    >>> determiner_lemma("эти"), determiner_lemma("the")
    (('этот', 'Plur'), None)
    """
    return (word, "") if word in DETERMINERS or word in UNCHANGING else _nominatives().get(word)
