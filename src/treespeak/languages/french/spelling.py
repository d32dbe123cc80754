"""French elision, and the forms before a vowel."""

import re

from treespeak.grammar.terminals import Terminal
from treespeak.languages.french import WORDS
from treespeak.languages.romance.adjectives import precedes_its_noun

_ELIDED = WORDS.set("spelling.elided")
_DETERMINERS = dict(WORDS.rows("spelling.determiners"))
_ADJECTIVES = dict(WORDS.rows("spelling.adjectives"))
_VOWEL = re.compile(r"[aeiouàâäéèêëîïôöùûüœæh]|y$|y[^aeiouéè]|yeu[xs]|yonne")
_ASPIRATED = re.compile(WORDS["spelling.aspirated"], re.VERBOSE)
TOWNS = WORDS.set("spelling.towns")
_ROMAN = re.compile(r"I[IVX]*(?:e|er|re|ère|ème)")


def elide(words: list[Terminal]) -> None:
    """Change the words in place. Each must be in its full form: le, ma, beau, de and le."""
    for at, word in enumerate(words[:-1]):
        form, following = word.form, words[at + 1]
        if word.fixed or word.upos in ("NOUN", "PROPN"):
            continue
        if form == "si":
            elides = word.upos == "SCONJ" and following.form in ("il", "ils")
        elif form == "ce" and word.upos == "PRON":
            elides = following.form.startswith(("e", "é", "a", "ont"))
        elif form in _ELIDED:
            elides = opens_with_vowel(following)
        else:
            elides = False
            if form in _DETERMINERS and word.upos == "DET" and opens_with_vowel(following):
                word.form = _DETERMINERS[form]
            elif (form, word.upos, following.upos) == ("tout", "ADV", "ADJ"):  # toute seule
                shown = following.features
                if shown.get("Gender") == "Fem" and not opens_with_vowel(following):
                    word.form += "es" if shown.get("Number") == "Plur" else "e"
            elif form in _ADJECTIVES and word.features.get("Number") != "Plur":
                before = precedes_its_noun(at, words) and opens_with_vowel(following)
                word.form = _ADJECTIVES[form] if before else form
        if elides:
            word.form = "ç'" if form == "ce" and following.form[0] in "ao" else form[:-1] + "'"
            word.space_after = False


def opens_with_vowel(word: Terminal) -> bool:
    """A lexicon's flag `aspirated` or `mute` outweighs the spelling."""
    flags = word.entry.flags if word.entry else ()
    return "mute" in flags or ("aspirated" not in flags and starts_with_vowel(word.form))


def starts_with_vowel(text: str) -> bool:
    """
    >>> [starts_with_vowel(each) for each in ("hameçon", "héros", "héroïne", "yeux", "yaourt")]
    [True, False, True, True, False]
    """
    word = text.partition(" ")[0]
    lowered = word.lower()
    return bool(_VOWEL.match(lowered)) and not (_ASPIRATED.match(lowered) or _ROMAN.fullmatch(word))
