"""Italian noun phrases: the partitive, and where the article is left out."""

from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.terminals import Terminal, function_words
from treespeak.languages.italian import WORDS
from treespeak.languages.romance import nouns
from treespeak.languages.romance.differences import State

_TOWNS = {name: rest for name, *rest in WORDS.rows("spelling.towns")}


def choose_preposition(grammar: State, phrase: Phrase, slot: Slot) -> Slot:
    last = (phrase.preposition or slot.preposition).split(" ")[-1]
    if phrase.lemma in _TOWNS and grammar.is_in("prepositions.contracting", last):
        (phrase.lemma, phrase.gender), phrase.definite = _TOWNS[phrase.lemma], "Def"
    return slot


def is_bare_place(grammar: State, phrase: Phrase, slot: Slot) -> bool:
    singular = grammar.agreement(phrase).number == "Sing"
    return slot.preposition == "in" and singular and not phrase.dependents()


def unasked_article(grammar: State, phrase: Phrase, slot: Slot, possessive: str) -> str:
    another = phrase.determiner == "altro" and phrase.number != "Plur"
    return nouns.unasked_article(grammar, phrase, slot, possessive) or ("Ind" if another else "")


def article_before(grammar: State, possessive: str, phrase: Phrase) -> bool:
    """Mia madre, but la loro madre and le mie sorelle."""
    kin = grammar.is_in("nouns.kin", phrase.lemma) and phrase.number != "Plur"
    keeps = grammar.is_in("determiners.article_with_kin", possessive)
    return not kin or keeps or bool(phrase.modifiers)


def article(
    grammar: State, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
) -> list[Terminal]:
    mass = grammar.is_in("nouns.mass", phrase.lemma) and phrase.number != "Plur"
    if definite == "Ind" and mass and not (phrase.modifiers or phrase.count or phrase.owner):
        definite = "Partitive"
    plural = grammar.agreement(phrase).number == "Plur"
    some = definite == "Partitive" or (definite == "Ind" and plural)
    if some and slot.preposition.split(" ")[-1] in ("di", "da", "senza"):
        return []
    if definite == "Partitive":
        of = function_words(grammar.language.of, "DET", "det", head)
        return of + nouns.article(grammar, phrase, slot, "Def", head, adjectives)
    return nouns.article(grammar, phrase, slot, definite, head, adjectives)
