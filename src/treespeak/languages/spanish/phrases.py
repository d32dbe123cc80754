"""Spanish phrases as they are read: ojalá, tampoco, muy and otro."""

from treespeak.grammar.phrases import Phrase
from treespeak.languages.romance import phrases
from treespeak.languages.romance.differences import State


def settle(grammar: State, phrase: Phrase) -> None:
    if phrase.kind == "list":
        phrase.lemma = {"e": "y", "u": "o"}.get(phrase.lemma, phrase.lemma)
    for each in list(phrase.modifiers):
        if each.lemma == "ojalá" and phrase.kind == "clause" and not phrase.conjunction:
            phrase.conjunction, phrase.mood = each.lemma, phrase.mood or "Sub"
            phrase.modifiers.remove(each)
        elif each.lemma == "también" and phrase.negated:
            each.lemma = "tampoco"
        elif each.lemma == "mucho" and phrase.kind in ("adjective", "adverb"):
            compared = phrase.degree or grammar.is_in("adverbs.after_mucho", phrase.lemma)
            each.lemma = "mucho" if compared else "muy"
    for each in phrase.dependents() if "free" in phrase.wording else ():
        if each.lemma in ("lo que", "el que", "quien", "donde", "cuando") and each.place is None:
            each.position, phrase.given["conjunction"] = "first", ""
    phrases.settle(grammar, phrase)
    lemmas = [phrase.determiner, *(each.lemma for each in phrase.modifiers)]
    if phrase.definite == "Ind" and "otro" in lemmas:
        phrase.definite = ""  # Otro is indefinite by itself.
