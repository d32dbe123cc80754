"""Numbers, money, units, dates and times, written by Babel from the Unicode CLDR's data."""

import datetime
import functools
from decimal import Decimal
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.trees import labels
from treespeak.trees.tree import Node

_STYLES = {
    "money": ("short", "long"),
    "measure": ("short", "long", "narrow"),
    "date": ("long", "short", "medium", "full"),
    "time": ("short", "medium"),
}


def style_of(node: Node) -> str:
    """The style asked for, or the usual one for that kind of value."""
    kind = str(node.options.get("value"))
    styles = _STYLES.get(kind, ("",))
    style = str(node.options.get("style", styles[0]))
    if style not in styles:
        advice = f"; use one of {', '.join(styles)}" if kind in _STYLES else ""
        raise TreespeakError(f"the {kind} {node.lemma!r} has no style {style!r}{advice}")
    return style


def write_value(node: Node, locale: str) -> str:
    """A value in figures, for the node's own locale if it has one.

    >>> write_value(Node("42.5", options={"value": "money", "unit": "USD"}), "en")
    '$42.50'
    """
    kind, text = str(node.options.get("value", "verbatim")), node.lemma
    style, unit = style_of(node), str(node.options.get("unit", ""))
    small = kind == "numeral" and text.isdigit() and len(text) < 4 and "locale" not in node.options
    if kind == "verbatim" or small:  # which saves loading Babel
        return text
    try:
        return _write(kind, text, unit, style, _locale(str(node.options.get("locale", locale))))
    except (ValueError, ArithmeticError):
        raise TreespeakError(f"{text!r} is not a {kind}") from None


@functools.lru_cache(maxsize=32)
def _locale(name: str) -> Any:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(name.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise TreespeakError(f"{name!r} is not a locale, such as en_GB or pt_PT") from None


def _write(kind: str, text: str, unit: str, style: Any, locale: Any) -> str:
    from babel import dates, numbers, units

    if kind == "date":
        return dates.format_date(datetime.date.fromisoformat(text), style, locale)
    if kind == "time":
        return dates.format_time(datetime.time.fromisoformat(text), style, locale=locale)
    amount = Decimal(text)
    # A format of the amount's own precision, so that nothing is rounded and "2.50" keeps its zero.
    places = len(text.partition(".")[2])
    pattern = "#,##0" + "." * bool(places) + "0" * places
    if kind == "percent":
        return numbers.format_percent(amount, locale=locale, decimal_quantization=False)
    if kind == "money":
        labels.check(unit, locale.currencies, "a currency's ISO 4217 code")
        form: Any = "name" if style == "long" else "standard"
        return numbers.format_currency(
            amount, unit, locale=locale, format_type=form, decimal_quantization=False
        )
    if kind == "measure":
        return units.format_unit(amount, _unit(unit, locale), style, pattern, locale)
    return numbers.format_decimal(amount, pattern, locale)


def _unit(name: str, locale: Any) -> str:
    """CLDR's full name for a unit. Babel would take any ending: "ter" for "liter"."""
    known = {each.partition("-")[2]: each for each in locale.unit_display_names}
    if name in known.values():
        return name
    return known[
        labels.check(name.replace("metre", "meter").replace("litre", "liter"), known, "a unit")
    ]
