"""spaCy's Russian, whose lemmas are all in lower case and whose pronouns have no type."""

import re
from itertools import product

from treespeak.languages.parses import ParseRules
from treespeak.languages.russian.declension import CASES, without_yo
from treespeak.languages.russian.pronouns import PERSONAL, decline_pronoun
from treespeak.trees.sentence import Sentence

_PERSONAL = {
    spelt: lemma
    for lemma in reversed(PERSONAL)
    for form in (decline_pronoun(lemma, *each) or "" for each in product(CASES, (False, True)))
    for spelt in (form, without_yo(form), re.sub("й$", "ю", form))
}


def _correct(sentence: Sentence) -> None:
    for word in sentence.words:
        form = word.form.lower()
        if word.upos == "PROPN" and word.form.isupper():
            word.lemma = word.lemma.upper()
        elif word.upos == "PROPN" and word.form[0].isupper():
            shared = word.form[: len(word.lemma)]
            same = shared.lower() == word.lemma
            word.lemma = shared if same else word.lemma.title()
        elif word.upos in ("PRON", "DET") and form.startswith("котор"):
            word.lemma = "который"
        elif word.upos == "PRON" and "Person" in word.features:
            singular = "оно" if word.features.get("Gender") == "Neut" else "он"
            shared = "они" if word.features.get("Number") == "Plur" else singular
            word.lemma = shared if form in ("им", "ним") else _PERSONAL.get(form, word.lemma)
            word.features["PronType"] = "Prs"


RULES = ParseRules(correct=_correct, sound_features=True)
