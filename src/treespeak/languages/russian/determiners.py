"""Russian determiners and possessives, and the features in which they agree."""

import functools

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Terminal
from treespeak.languages.russian import DETERMINERS
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.pronouns import PERSONAL, POSSESSIVES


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
        return Terminal(lemma, lemma, "PART" if lemma == "ни" else "DET")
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


def possessive_of(grammar: Grammar, owner: Phrase, slot: Slot) -> str | None:
    lemma = owner.lemma.lower()
    if owner.kind != "pronoun" or owner.case or owner.preposition or lemma == "который":
        return None
    kept = owner.given.get("reflexive") is False
    if lemma in PERSONAL and not kept and grammar.reflects(owner, slot):
        return "свой"
    given = lemma in POSSESSIVES.values() or lemma == "ее"
    return lemma if given else POSSESSIVES.get(lemma)
