"""Spanish forms that follow from the next word (el agua, buen día, e, u), and numbers in words."""

import re

from treespeak.grammar.terminals import Terminal
from treespeak.languages.romance.spelling import precedes_its_noun
from treespeak.languages.spanish import WORDS
from treespeak.languages.spanish.model_rules import BEFORE_STRESSED_A, CONJUNCTIONS, SHORT

_SCALES = ((10**18, "trill"), (10**12, "bill"), (10**6, "mill"))
_SMALL, _TENS, _HUNDREDS = (WORDS.list(f"numbers.{each}") for each in ("small", "tens", "hundreds"))
_NTH, _TENTH, _HUNDREDTH = (WORDS.list(f"numbers.{each}") for each in ("nth", "tenth", "hundredth"))


def sandhi(words: list[Terminal]) -> None:
    """Change the words in place. Each must be in its full form: la, bueno, y, de and el."""
    for at, word in enumerate(words[:-1]):
        form, following = word.form, words[at + 1]
        if form in CONJUNCTIONS and word.upos == "CCONJ":
            changed, sound = CONJUNCTIONS[form]
            word.form = changed if sound.match(following.form.lower()) else form
        elif form in SHORT and precedes_its_noun(at, words):
            word.form = SHORT[form]
        elif form in BEFORE_STRESSED_A and word.upos == "DET" and following.upos == "NOUN":
            stressed = following.entry and "stressed_a" in following.entry.flags
            word.form = BEFORE_STRESSED_A[form] if stressed else form


def cardinal(number: int, feminine: bool = False, attributive: bool = False) -> str:
    """
    >>> cardinal(21, attributive=True), cardinal(531, feminine=True), cardinal(100_000)
    ('veintiún', 'quinientas treinta y una', 'cien mil')
    """
    if number < 30:
        word = _SMALL[number]
        if word.endswith("uno") and (feminine or attributive):
            return word[:-1] + "a" if feminine else "un" if number == 1 else "veintiún"
        return word
    if number < 100:
        head, rest = _TENS[number // 10] + " y" * bool(number % 10), number % 10
    elif number < 1000:
        head, rest = "cien" if number == 100 else _HUNDREDS[number // 100], number % 100
        head = re.sub("os$", "as", head) if feminine else head
    elif number < 10**6:
        times, rest = divmod(number, 1000)
        head = "mil" if times == 1 else cardinal(times, feminine, True) + " mil"
    else:
        size, stem = next(each for each in _SCALES if number >= each[0])
        times, rest = divmod(number, size)
        head = f"{cardinal(times, False, True)} {stem}{'ón' if times == 1 else 'ones'}"
    return f"{head} {cardinal(rest, feminine, attributive)}" if rest else head


def ordinal(number: int, feminine: bool = False, plural: bool = False) -> str:
    """Below a million.

    >>> ordinal(3), ordinal(13, feminine=True), ordinal(42)
    ('tercero', 'decimotercera', 'cuadragésimo segundo')
    """
    thousands, rest = divmod(number, 1000)
    words = [cardinal(thousands).replace(" ", "") * (thousands > 1) + "milésimo"] * bool(thousands)
    words.append(_HUNDREDTH[rest // 100])
    tens, units = divmod(rest % 100, 10)
    if tens == 1 and units:
        joined = ("decimo" + _NTH[units]).replace("oo", "o")
        words.append({1: "undécimo", 2: "duodécimo"}.get(units, joined))
    else:
        words += [_TENTH[tens], _NTH[units]]
    return " ".join(word[:-1] + "oa"[feminine] + "s" * plural for word in words if word != "-")


def ordinal_in_digits(digits: str, feminine: bool = False, plural: bool = False) -> str:
    return f"{digits}.{'ªº'[not feminine]}" if not plural else f"{digits}.{'ᵒᵃ'[feminine]}ˢ"
