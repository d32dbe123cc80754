"""Spanish numbers in words."""

import re

_WORDS = {
    "small": """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
        quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés
        veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve""",
    "tens": "- - - treinta cuarenta cincuenta sesenta setenta ochenta noventa",
    "hundreds": """- ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos
        ochocientos novecientos""",
    "nth": "- primero segundo tercero cuarto quinto sexto séptimo octavo noveno",
    "tenth": """- décimo vigésimo trigésimo cuadragésimo quincuagésimo sexagésimo septuagésimo
        octogésimo nonagésimo""",
    "hundredth": """- centésimo ducentésimo tricentésimo cuadringentésimo quingentésimo
        sexcentésimo septingentésimo octingentésimo noningentésimo""",
}
_SMALL, _TENS, _HUNDREDS, _NTH, _TENTH, _HUNDREDTH = (each.split() for each in _WORDS.values())
_SCALES = ((10**18, "trill"), (10**12, "bill"), (10**6, "mill"))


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
