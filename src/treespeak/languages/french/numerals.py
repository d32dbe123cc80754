"""French numbers in words, in the traditional spelling."""

import re

_UNITS = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze"
_SMALL = [*_UNITS.split(), "seize", "dix-sept", "dix-huit", "dix-neuf"]
_TENS = {20: "vingt", 30: "trente", 40: "quarante", 50: "cinquante", 60: "soixante"}
_SCALES = ((10**18, "trillion"), (10**12, "billion"), (10**9, "milliard"), (10**6, "million"))


def cardinal(number: int, feminine: bool = False, attributive: bool = False) -> str:
    """
    >>> cardinal(71), cardinal(80), cardinal(280_021, feminine=True)
    ('soixante et onze', 'quatre-vingts', 'deux cent quatre-vingt mille vingt et une')
    """
    if number < 20:
        return "une" if number == 1 and feminine else _SMALL[number]
    if number < 100:
        tens = number // 10 * 10 if number < 60 else number // 20 * 20
        word, rest = _TENS.get(tens, "quatre-vingt"), number - tens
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
