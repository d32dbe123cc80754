"""Numbers, money, units and percentages, from the Unicode CLDR's data as Babel has it."""

import copy
import functools
import re
from collections.abc import Mapping
from decimal import Decimal, localcontext
from typing import Any

from treespeak.grammar.words.values import style_of
from treespeak.trees import labels
from treespeak.trees.numbers import EXACT, rounded, tidied
from treespeak.trees.tree import Node

_FIGURE = "\N{OBJECT REPLACEMENT CHARACTER}"
# Where the CLDR's minimumGroupingDigits is 2, so that 1234 has no separator. Babel lacks it.
_LATE_GROUPING = re.compile("(es|es_(ES|EA|IC|GQ|PH)|pt_(?!BR).*|(be|bg|et|hu|it|lv|pl|sl)(_.*)?)")


def currency_digits(currency: object) -> int:
    from babel.numbers import get_currency_precision

    return get_currency_precision(str(currency))


def shown(node: Node, text: str) -> Decimal:
    """A value's number with the digits that are written, which decide a plural: 1.00, or 25%."""
    number, options = Decimal(text), node.options
    if options.get("value") == "percent":
        number = EXACT.normalize(EXACT.multiply(number, 100))
    if "compact" in options:
        return number
    if "digits" in options:
        return rounded(number, int(options["digits"]))
    if options.get("value") != "money":
        return number
    places = max(_places(EXACT.normalize(number)), currency_digits(options.get("unit")))
    return rounded(number, places)


def write_amount(node: Node, texts: list[str], locale: Any, own: Mapping[str, Any]) -> str:
    """One number or the two ends of an interval, with the value's unit.

    Args:
        own: The language's `[values]` table, if the locale is of that language.
    """
    from babel import numbers

    kind, style, unit = node.options["value"], style_of(node), str(node.options.get("unit"))
    pattern, scales = locale.decimal_formats[None], locale.compact_decimal_formats["long"]
    symbol = ""
    if kind == "percent":
        pattern = locale.percent_formats[None]
    elif kind == "money":
        labels.check(unit, locale.currencies, "a currency's ISO 4217 code")
        if style == "short":
            pattern = locale.currency_formats["standard"]
            symbol = numbers.get_currency_symbol(unit, locale)
            if "¤" in pattern.suffix[0]:  # 1,2 Mio. €, but $1.2 million
                scales = locale.compact_decimal_formats["short"]
    ends = []
    for text in texts:
        number, scale = shown(node, text), "0"
        whole = abs(number)
        if "compact" in node.options:
            number, scale = _compacted(number, node.options.get("digits"), scales, locale)
        figure = re.sub("0+", _figure(number, pattern, locale), scale)
        before, after = (each[number < 0] for each in (pattern.prefix, pattern.suffix))
        if before.endswith("¤") and symbol[-1].isalpha():
            before += "\N{NO-BREAK SPACE}"
        ends.append([before.replace("¤", symbol), figure, after.replace("¤", symbol)])
    if ends[1:]:
        ends[0][2] = " – " if any(text.startswith("-") for text in texts) else "–"
    written = "".join(part for end in ends for part in end)
    if kind != "measure" and style != "long":
        return written
    named = unit_pattern(node, number.copy_abs() if scale == "0" else Decimal(100), locale, style)
    if scale != "0" and whole >= 10**6 and own.get("of"):  # 2 millions d'euros
        name = named.partition(_FIGURE)[2].strip()
        elided = own.get("elided_of") if re.match("[aeiouéh]", name) else None
        return f"{written} {elided or own['of'] + ' '}{name}"
    return named.replace(_FIGURE, written)


def unit_pattern(node: Node, number: Decimal, locale: Any, style: Any = "long") -> str:
    """A measure's unit or a currency's name in the form for this number, around a placeholder."""
    from babel import numbers, units

    unit = str(node.options["unit"])
    if node.options["value"] == "measure":
        return units.format_unit(number, full_unit(unit, locale), style, _FIGURE, locale)
    name = numbers.get_currency_name(unit, number, locale)
    return numbers.get_currency_unit_pattern(unit, number, locale).format(_FIGURE, name)


def unit_name(node: Node, locale: Any, number: Decimal = Decimal(1)) -> str:
    return unit_pattern(node, number, locale).replace(_FIGURE, "").strip()


@functools.lru_cache(maxsize=256)
def full_unit(name: str, locale: Any) -> str:
    """CLDR's full name for a unit. Babel would take any ending: "ter" for "liter"."""
    known = {each.partition("-")[2]: each for each in locale.unit_display_names}
    if name in known.values():
        return name
    name = name.replace("metre", "meter").replace("litre", "liter")
    return str(known[labels.check(name, known, "a unit")])


def _places(number: Decimal) -> int:
    return max(0, -int(number.as_tuple().exponent))


def _figure(number: Decimal, pattern: Any, locale: Any) -> str:
    """The digits alone, grouped as the pattern has them."""
    bare = copy.copy(pattern)
    bare.prefix = bare.suffix = ("", "")
    bare.scale, bare.frac_prec = 0, (_places(number),) * 2
    with localcontext(EXACT):
        grouped = abs(number) >= 10_000 or not _LATE_GROUPING.fullmatch(str(locale))
        return str(bare.apply(number, locale, group_separator=grouped))


def _compacted(number: Decimal, digits: Any, scales: Any, locale: Any) -> tuple[Decimal, str]:
    """1.2 and "0 million". With no `digits`, a number keeps two figures or all its whole ones."""
    short, size = number, ""
    for power in (0, *sorted(map(int, scales["other"]))):
        zeros = scales["other"][str(power)].pattern if power else "0"
        if power and zeros == "0":
            continue
        if abs(short) * 10 ** _shift(size, scales) < power:
            break
        size = str(power or "")
        short = number.scaleb(-_shift(size, scales))
        usual = tidied(short, max(0, 1 - short.adjusted()))
        short = usual if digits is None else rounded(short, int(digits))
    if not size:
        return short, "0"
    forms = scales.get(locale.plural_form(abs(short)), {})
    return short, (forms.get(size) or scales["other"][size]).pattern.replace("'", "")


def _shift(size: str, scales: Any) -> int:
    """The power of ten that a scale's word stands for: 6 for "00 million"."""
    return len(size) - int(scales["other"][size].pattern.count("0")) if size else 0
