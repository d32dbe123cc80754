"""French elision, the forms before a vowel, and numbers in the traditional spelling."""

import re

from treespeak.grammar.terminals import Terminal
from treespeak.languages.french import WORDS
from treespeak.languages.romance.spelling import precedes_its_noun

_ELIDED = WORDS.set("spelling.elided")
_DETERMINERS = dict(WORDS.rows("spelling.determiners"))
_ADJECTIVES = dict(WORDS.rows("spelling.adjectives"))
_VOWEL = re.compile(r"[aeiouàâäéèêëîïôöùûüœæh]|y$|y[^aeiouéè]|yeu[xs]|yonne")
_ASPIRATED = re.compile(WORDS["spelling.aspirated"], re.VERBOSE)
TOWNS = WORDS.set("spelling.towns")
_ROMAN = re.compile(r"I[IVX]*(?:e|er|re|ère|ème)")
_SMALL = WORDS.list("numbers.small")
_TENS = WORDS.list("numbers.tens")
_SCALES = ((10**18, "trillion"), (10**12, "billion"), (10**9, "milliard"), (10**6, "million"))


def sandhi(words: list[Terminal]) -> None:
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


def cardinal(number: int, feminine: bool = False, attributive: bool = False) -> str:
    """
    >>> cardinal(71), cardinal(80), cardinal(280_021, feminine=True)
    ('soixante et onze', 'quatre-vingts', 'deux cent quatre-vingt mille vingt et une')
    """
    if number < 20:
        return "une" if number == 1 and feminine else _SMALL[number]
    if number < 100:
        tens = number // 10 * 10 if number < 60 else number // 20 * 20
        word, rest = _TENS[tens // 10], number - tens
        if not rest:
            return word + "s" * (tens == 80)
        return word + (" et " if rest in (1, 11) and tens != 80 else "-") + cardinal(rest, feminine)
    size, name = next(s for s in (*_SCALES, (1000, "mille"), (100, "cent")) if number >= s[0])
    times, rest = divmod(number, size)
    if size > 1000:
        head = f"{cardinal(times)} {name}{'s' * (times > 1)}"
    elif times == 1:
        head = name
    else:
        multiplier = re.sub("(?<=vingt)s$|(?<=cent)s$", "", cardinal(times))
        head = f"{multiplier} {name}{'s' * (size == 100 and not rest)}"
    return f"{head} {cardinal(rest, feminine)}" if rest else head


def ordinal(number: int, feminine: bool = False, plural: bool = False) -> str:
    """
    >>> ordinal(1, feminine=True), ordinal(5), ordinal(21), ordinal(80)
    ('première', 'cinquième', 'vingt et unième', 'quatre-vingtième')
    """
    if number == 1:
        return ("première" if feminine else "premier") + "s" * plural
    stem = re.sub("^un (?=\\w+$)|e$|(?<=[tnd])s$", "", cardinal(number))
    return re.sub("f$", "v", re.sub("q$", "qu", stem)) + "ième" + "s" * plural


def ordinal_in_digits(digits: str, feminine: bool = False, plural: bool = False) -> str:
    return digits + ("e" if digits != "1" else "re" if feminine else "er") + "s" * plural
