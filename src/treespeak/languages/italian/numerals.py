"""Italian numbers in words."""

import re

_WORDS = {
    "small": """zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici
        quattordici quindici sedici diciassette diciotto diciannove""",
    "tens": "- - venti trenta quaranta cinquanta sessanta settanta ottanta novanta",
    "nth": "- primo secondo terzo quarto quinto sesto settimo ottavo nono decimo",
}
_SMALL, _TENS, _NTH = (each.split() for each in _WORDS.values())


def cardinal(number: int, feminine: bool = False, attributive: bool = False) -> str:
    """
    >>> cardinal(23), cardinal(188), cardinal(2_001_000)
    ('ventitré', 'centottantotto', 'due milioni mille')
    """
    if number == 1:
        return "una" if feminine else "un" if attributive else "uno"
    if number < 10**6:
        return re.sub("(?<=.)tre$", "tré", _joined(number))
    size, one, many = (10**9, "miliardo", "miliardi")
    if number < size:
        size, one, many = (10**6, "milione", "milioni")
    times, rest = divmod(number, size)
    head = f"un {one}" if times == 1 else f"{cardinal(times)} {many}"
    return f"{head} {cardinal(rest, feminine)}" if rest else head


def _joined(number: int) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        head, rest = _TENS[number // 10], number % 10
        head = head[:-1] if rest in (1, 8) else head
    elif number < 1000:
        times, rest = divmod(number, 100)
        head = _SMALL[times] * (times > 1) + ("cent" if 8 in (rest, rest // 10) else "cento")
    else:
        times, rest = divmod(number, 1000)
        head = "mille" if times == 1 else _joined(times) + "mila"
    return head + _joined(rest) if rest else head


def ordinal(number: int, feminine: bool = False, plural: bool = False) -> str:
    """Below a million.

    >>> ordinal(3, feminine=True), ordinal(23), ordinal(26), ordinal(2000)
    ('terza', 'ventitreesimo', 'ventiseiesimo', 'duemillesimo')
    """
    if number <= 10:
        stem = _NTH[number][:-1]
    else:
        word = re.sub("mila$", "mille", _joined(number))
        stem = (word if word.endswith(("tre", "sei")) else word[:-1]) + "esim"
    return stem + ("oa", "ie")[plural][feminine]


def ordinal_in_digits(digits: str, feminine: bool = False, plural: bool = False) -> str:
    return digits + "ºª"[feminine]
