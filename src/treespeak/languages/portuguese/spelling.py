"""Portuguese numbers in words, as Brazil writes them."""

import re
from itertools import pairwise

from treespeak.grammar.terminals import Terminal
from treespeak.languages.portuguese import WORDS

_ALL = ("todo", "tudo", "sempre")
_SCALES = ((10**15, "quatrilh"), (10**12, "trilh"), (10**9, "bilh"), (10**6, "milh"))
_SMALL, _TENS, _HUNDREDS = (WORDS.list(f"numbers.{each}") for each in ("small", "tens", "hundreds"))
_NTH, _TENTH, _HUNDREDTH = (WORDS.list(f"numbers.{each}") for each in ("nth", "tenth", "hundredth"))


def sandhi(words: list[Terminal]) -> None:
    """Tudo isso, nem todos and nem sempre."""
    for word, following in pairwise(words):
        if word.form == "todo" and following.form in ("isto", "isso", "aquilo"):
            word.form = "tudo"
        elif word.form == "não" and following.lemma.startswith(_ALL):
            word.form = "nem"


def cardinal(number: int, feminine: bool = False, attributive: bool = False) -> str:
    """
    >>> cardinal(202, feminine=True), cardinal(1200), cardinal(1234)
    ('duzentas e duas', 'mil e duzentos', 'mil duzentos e trinta e quatro')
    """
    if number < 20:
        return ("uma", "duas")[number - 1] if feminine and number in (1, 2) else _SMALL[number]
    if number < 100:
        head, rest = _TENS[number // 10], number % 10
    elif number < 1000:
        head, rest = "cem" if number == 100 else _HUNDREDS[number // 100], number % 100
        head = re.sub("os$", "as", head) if feminine else head
    elif number < 10**6:
        times, rest = divmod(number, 1000)
        head = "mil" if times == 1 else cardinal(times, feminine) + " mil"
    else:
        size, stem = next(each for each in _SCALES if number >= each[0])
        times, rest = divmod(number, size)
        head = f"{cardinal(times)} {stem}{'ão' if times == 1 else 'ões'}"
    if not rest:
        return head
    last = int(re.sub("(000)+$", "", str(rest)))
    link = " e " if last < 100 or (last < 1000 and last % 100 == 0) else " "
    return head + link + cardinal(rest, feminine)


def ordinal(number: int, feminine: bool = False, plural: bool = False) -> str:
    """Below a million.

    >>> ordinal(21, feminine=True)
    'vigésima primeira'
    """
    thousands, rest = divmod(number, 1000)
    words = ["milésimo"] * bool(thousands)
    words += [_HUNDREDTH[rest // 100], _TENTH[rest // 10 % 10], _NTH[rest % 10]]
    said = " ".join(word[:-1] + "oa"[feminine] + "s" * plural for word in words if word != "-")
    return f"{ordinal(thousands, feminine, plural)} {said}" if thousands > 1 else said


def ordinal_in_digits(digits: str, feminine: bool = False, plural: bool = False) -> str:
    return digits + "ºª"[feminine] + "s" * plural
