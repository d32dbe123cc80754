"""Hindi: UD 2.3 spells out the lemmas of two punctuation marks."""

from treespeak.languages import Language

_MARKS = {"COMMA": ",", "SINGLE_QUOTE": "'"}

RULES = Language(plain=lambda lemma: _MARKS.get(lemma, lemma))
