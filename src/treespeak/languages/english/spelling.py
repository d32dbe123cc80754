"""English sandhi, which is "an" and "cannot", and numbers in words."""

import re
import unicodedata
from itertools import pairwise

from treespeak.grammar.rules import Agreement, Grammar, Terminal
from treespeak.grammar.terminals import fuse
from treespeak.grammar.words.numbers import Numbers
from treespeak.languages.english import LISTS, WORDS

_VOWEL_LETTER_NAMES = "AEFHILMNORSX"
_SILENT_H = re.compile(r"hour(?!i)|honest|honou?r|honorar|heir|hors\b|homage")
_GLIDE = re.compile(
    r"eu(?!ler)|ewe|one(?:s|ness|self|time)?\b|once|oui|uk[reu]|ubi|ufo|ugand|uy"
    r"|unanim|unesco|unary|uni(?![dmn]|ss|rr|ll|ron|gn|nst)|unid(?:i|o)|unimo"
    r"|u[cflrstv][aeiouy]"
)
# Capitals that are read as a word, not letter by letter: NASA, SARS, FIFA, but not FBI or SUV.
_READABLE = re.compile(r"(?:[FHLMNRS]|F[LR]|S[CHKLMNPTW]|SCR|STR)[AEIOU][A-Z]{2,}$")
_NUMBER = re.compile(r"[0-9][0-9,]*")
_NUMBERS = Numbers(WORDS["numbers"])


def sandhi(grammar: Grammar, words: list[Terminal]) -> list[Terminal]:
    for at, (word, following) in enumerate(pairwise(words), 1):
        if word.form == "a" and word.upos == "DET":
            sounded = next((each for each in words[at:] if each.upos != "PUNCT"), following)
            word.form = "an" if starts_with_vowel(sounded.form) else "a"
            if following.form == "other" and not following.asked:
                fuse([word, following], "another")
        elif (word.form, word.upos, following.form) == ("can", "AUX", "not"):
            fuse([word, following], "cannot")
    return words


def starts_with_vowel(word: str) -> bool:
    """Go by the spelling, with the exceptions that English has.

    >>> [starts_with_vowel(word) for word in ("hour", "university", "FBI", "NASA", "8", "180")]
    [True, False, True, False, True, False]
    """
    word = unicodedata.normalize("NFD", word.lstrip("$£€#'\"“‘(["))
    word = "".join(char for char in word if not unicodedata.combining(char))
    if number := _NUMBER.match(word):
        digits = number[0].replace(",", "")
        year = len(number[0]) == 4
        return digits[0] == "8" or (digits[:2] in ("11", "18") and (len(digits) % 3 == 2 or year))
    start = re.match(r"[A-Z]+(?![a-z])|[A-Z]{2,}(?=s\b)|[a-z](?![a-z'’])", word)
    if start and _is_spelt_out(start[0]):
        return start[0][0].upper() in _VOWEL_LETTER_NAMES
    word = word.lower()
    if re.match(r"[fhlmnrsx][b-df-hj-np-tv-xz]*(?![a-z])", word) and word[:2] not in ("mr", "st"):
        return True
    return bool(_SILENT_H.match(word)) or (word[:1] in tuple("aeiou") and not _GLIDE.match(word))


def _is_spelt_out(capitals: str) -> bool:
    if capitals in LISTS.spelt_out or len(capitals) <= 3:
        return capitals not in LISTS.read_as_words
    if capitals[0] == "U":
        return len(capitals) == 4 and capitals != "UGLY"
    return capitals[0] in "FHLMNRSX" and not _READABLE.match(capitals)


def cardinal(grammar: Grammar, number: int, agreement: Agreement, case: str) -> str:
    return "minus " * (number < 0) + _NUMBERS.cardinal(abs(number))


def ordinal(grammar: Grammar, number: int, words: bool, agreement: Agreement, case: str) -> str:
    """
    >>> from treespeak.languages.english.grammar import GRAMMAR
    >>> [GRAMMAR().ordinal(n, n < 100, Agreement(), "") for n in (112, 122, 22, 40)]
    ['112th', '122nd', 'twenty-second', 'fortieth']
    """
    spelt = _NUMBERS.ordinal(number if words else number % 100, True, False, False)
    return spelt if words else f"{number:,}{spelt[-2:]}"
