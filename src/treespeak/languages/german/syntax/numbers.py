"""German numbers in words."""

from treespeak.grammar.tables import rows

(_SMALL, _TENS) = rows(
    """null ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
    sechzehn siebzehn achtzehn neunzehn,
    zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"""
)
_LARGE = ((10**9, "Milliarde", "Milliarden"), (10**6, "Million", "Millionen"))
_ORDINALS = {1: "erst", 3: "dritt", 7: "siebt", 8: "acht"}


def cardinal(number: int) -> str:
    """A final one is "ein", which the caller declines or makes "eins".

    >>> cardinal(2_300_021)
    'zwei Millionen dreihunderttausendeinundzwanzig'
    """
    if number < 0:
        return "minus " + cardinal(-number)
    for size, one, several in _LARGE:
        if number >= size:
            count, rest = divmod(number, size)
            start = cardinal(count) + "e" * (count % 100 == 1)
            return f"{start} {one if count == 1 else several}" + f" {cardinal(rest)}" * bool(rest)
    for size, name in ((1000, "tausend"), (100, "hundert")):
        if number >= size:
            count, rest = divmod(number, size)
            return cardinal(count) + name + cardinal(rest) * bool(rest)
    if number < 20:
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return f"{_SMALL[units]}und" * bool(units) + _TENS[tens - 2]


def ordinal_stem(number: int) -> str:
    """
    >>> ordinal_stem(103), ordinal_stem(20)
    ('einhundertdritt', 'zwanzigst')
    """
    last = number % 100
    text = cardinal(number).replace(" ", "").lower()
    if number and not number % 10**6:
        return text.removesuffix("en").removesuffix("e").replace("einemilli", "milli") + "st"
    if last in _ORDINALS:
        return text.removesuffix(_SMALL[last]) + _ORDINALS[last]
    return text + ("t" if 0 < last < 20 or not number else "st")
