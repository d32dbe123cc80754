"""What a Russian preposition and the word after it do to each other: во дворе, в лесу."""

import re

from treespeak.grammar.tables import rows, words
from treespeak.languages.russian import WORDS
from treespeak.languages.russian.declension import without_yo

SECOND_LOCATIVE = {
    noun: (form, words(prepositions))
    for prepositions, nouns in WORDS["spelling.locatives"].items()
    for noun, form in rows(nouns)
}
_LONGER = WORDS["spelling.longer"]
_SHORT = {long: short for short, forms in _LONGER.items() for long in (short, *forms)}
_SET_PHRASES = WORDS.set("spelling.set_phrases")
CHANGING = frozenset(_SHORT)
# Letters whose names begin with a vowel, in an acronym that is read letter by letter: об МФЦ.
_SPELT = re.compile(r"[ЛМНРСФ][БВГДЖЗКЛМНПРСТФХЦЧШЩ]+$")


def locative(lemma: str, preposition: str) -> str | None:
    """A noun's second locative, if this preposition calls for it."""
    form, prepositions = SECOND_LOCATIVE.get(without_yo(lemma.lower()), ("", frozenset()))
    return lemma[0] + form[1:] if shortest(preposition.lower()) in prepositions else None


def shortest(preposition: str) -> str:
    return _SHORT.get(preposition, preposition)


def before(preposition: str, word: str) -> str:
    """
    >>> before("в", "Франции"), before("со", "братом"), before("о", "отпуске"), before("о", "еде")
    ('во', 'с', 'об', 'о')
    """
    short, word = shortest(preposition), word.lstrip('«"„“(')
    if word in _SET_PHRASES:
        return preposition
    if word.isupper() and len(word) > 1 and word[0] not in "АИОУЭ":
        return "об" if short == "о" and _SPELT.match(word) else short
    forms = _LONGER.get(short, {}).items()
    return next((long for long, start in forms if re.match(start, word.lower(), re.X)), short)
