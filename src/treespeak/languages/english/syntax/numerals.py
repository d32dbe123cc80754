"""English numbers in words."""

import re

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth"}
_ORDINALS |= {"eight": "eighth", "nine": "ninth", "twelve": "twelfth"}


def cardinal(number: int) -> str:
    """
    >>> cardinal(2342)
    'two thousand three hundred forty-two'
    """
    if number < 0:
        return f"minus {cardinal(-number)}"
    for scale, word in _SCALES:
        if number >= scale:
            rest = f" {cardinal(number % scale)}" if number % scale else ""
            return f"{cardinal(number // scale)} {word}{rest}"
    if number < 20:
        return _SMALL[number]
    return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")


def ordinal(number: int, words: bool) -> str:
    """
    >>> ordinal(112, False), ordinal(22, False), ordinal(22, True), ordinal(40, True)
    ('112th', '22nd', 'twenty-second', 'fortieth')
    """

    def last(match: re.Match[str]) -> str:
        return _ORDINALS.get(match[0]) or re.sub("y$", "ie", match[0]) + "th"

    spelt = re.sub("[a-z]+$", last, cardinal(number if words else number % 100))
    return spelt if words else f"{number:,}{spelt[-2:]}"
