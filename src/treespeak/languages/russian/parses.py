"""spaCy's Russian, whose lemmas are all in lower case and whose pronouns have no type."""

from treespeak.languages.parses import ParseRules
from treespeak.languages.russian import WORDS
from treespeak.trees.sentence import Sentence

_PRONOUNS = WORDS["reading.pronouns"].items()
_PERSONAL = {form: read.split()[0] for forms, read in _PRONOUNS for form in forms.split()}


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
