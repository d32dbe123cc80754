"""Plurals and feminines of Spanish nouns and adjectives, from their spelling."""

import re

BARE, ACUTE = str.maketrans("áéíóú", "aeiou"), str.maketrans("aeiou", "áéíóú")
# A syllable's vowels: a strong one with its glides, or weak ones alone. The group is stressed.
NUCLEUS = re.compile(r"[iuü]?([aeoáéíóú])(?:[iu](?![aeo]))?|[iuü]?([iu])", re.I)
_COMPARATIVE = re.compile(r"(?:erior|mayor|menor|mejor|peor|color)$")


def plural(word: str) -> str:
    """
    >>> [plural(each) for each in ("luz", "camión", "examen", "país", "crisis", "robot")]
    ['luces', 'camiones', 'exámenes', 'países', 'crisis', 'robots']
    """
    nuclei = list(NUCLEUS.finditer(word))
    if not nuclei or re.search("[^aeiouáéíóú][sx]$", word):
        return word
    if not re.search("(?:[aeiouáéíóú][dlnrjzsxy]|[íú])$", word):
        return word + "s"
    final_stress = len(nuclei) == 1 or bool(re.search("[áéíóú]", nuclei[-1][0]))
    if word[-1] in "sx" and not final_stress:
        return word
    if word[-1] == "n" and not final_stress and not re.search("[áéíóú]", word):
        at = nuclei[-2].start(nuclei[-2].lastindex or 0)
        word = word[:at] + word[at].translate(ACUTE) + word[at + 1 :]
    return re.sub("z$", "c", _lengthened(word)) + "es"


def _lengthened(word: str) -> str:
    """A word as it is spelt when a syllable is added: the accent goes, unless it marks a hiatus."""
    return re.sub("(?:[áéó]|(?<![aeo])[íú])[ns]$", lambda end: end[0].translate(BARE), word)


def feminine(word: str, noun: bool = False) -> str:
    """
    >>> [feminine(each) for each in ("rojo", "inglés", "trabajador", "mejor", "verde")]
    ['roja', 'inglesa', 'trabajadora', 'mejor', 'verde']
    """
    if word.endswith("o"):
        return word[:-1] + "a"
    if re.search("(?:or|[áóí]n|és)$", word) and (noun or not _COMPARATIVE.search(word)):
        return _lengthened(word) + "a"
    return word
