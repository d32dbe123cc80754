"""Dates, whole or partial, and times of day: as they are given, and as they are written."""

import datetime
import re
from collections.abc import Mapping
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.words.values import style_of
from treespeak.trees import labels
from treespeak.trees.tree import Node

_PARTIAL = re.compile(r"([0-9]{3,4})(?:-([0-9]{2}))?|--([0-9]{2})-([0-9]{2})")
_TIME = re.compile(
    r"([0-9]{1,2})(?:[:.]([0-9]{2})(:[0-9]{2}(?:\.[0-9]+)?)?(Z|[+-][0-9]{2}(?::?[0-9]{2})?)?)?"
)
_MONTHS = {"long": "MMMM", "medium": "MMM", "short": "M"}
_LEAP_YEAR = 2000


def check_date(given: object) -> str:
    """A date in ISO 8601's notation, which may lack the day, the month too, or the year."""
    text = str(given.date() if isinstance(given, datetime.datetime) else given)
    try:
        day = _day(text)
    except ValueError:
        cause = "is not a date; give a datetime.date, or 2027-03-03, 2027-03, 2027 or --03-03"
        raise TreespeakError(f"{labels.show(given)} {cause}") from None
    return text if _PARTIAL.fullmatch(text) else day.isoformat()


def check_time(given: object) -> str:
    """
    >>> check_time("9.30"), check_time("14:30Z")
    ('09:30:00', '14:30:00+00:00')
    """
    text = given.isoformat().partition("T")[2] if isinstance(given, datetime.datetime) else given
    try:
        if not (match := _TIME.fullmatch(str(text))):
            raise ValueError
        hour, minute, second, offset = match.groups("")
        return datetime.time.fromisoformat(f"{hour:0>2}:{minute:0>2}{second}{offset}").isoformat()
    except ValueError:
        cause = "is not a time; give a datetime.time, or text like 14:30"
        raise TreespeakError(f"{labels.show(given)} {cause}") from None


def grain(node: Node, text: str) -> str:
    """What a value names first, which decides its preposition and its article.

    A date's is `year`, `month`, `day`, `weekday` or `near`, for yesterday, today and tomorrow.
    Any other value's is its kind.
    """
    if node.options.get("value") != "date":
        return str(node.options.get("value", ""))
    if match := _PARTIAL.fullmatch(text):
        return "month" if match[2] else "year" if match[1] else "day"
    if "today" in node.options and abs(_days_ahead(node, text)) <= 1:
        return "near"
    return "weekday" if style_of(node) == "full" else "day"


def write_date(node: Node, text: str, locale: Any, own: Mapping[str, Any]) -> str:
    """`own` is the language's `[values]` table, if the locale is of that language."""
    from babel.dates import format_date

    day, style, named = _day(text), style_of(node), grain(node, text)
    if named == "near" and "near" in own:
        return str(own["near"][_days_ahead(node, text) + 1])
    pattern = locale.date_formats[style].pattern
    if _PARTIAL.fullmatch(text):
        if style == "full":
            raise TreespeakError(f"the date {text!r} is partial, so it has no weekday")
        fields = {"year": "y", "month": f"y{_MONTHS[style]}", "day": f"{_MONTHS[style]}d"}
        pattern = locale.datetime_skeletons[fields[named]].pattern
    firsts = own.get("first", {})
    if day.day == 1 and "MMM" in pattern and locale.language in firsts:
        pattern = re.sub(r"\bd\b", f"'{firsts.get(str(locale), firsts[locale.language])}'", pattern)
    return format_date(day, pattern, locale)


def write_time(node: Node, text: str, locale: Any, own: Mapping[str, Any]) -> str:
    """With no `style`, as running text has it, unless the locale has the other clock."""
    from babel.dates import format_time

    moment = datetime.time.fromisoformat(text)
    pattern = locale.time_formats[style_of(node)].pattern
    if "times" in own and "style" not in node.options:
        running = own["times"][bool(moment.minute)]
        pattern = running if ("H" in running) == ("H" in pattern) else pattern
    written = format_time(moment.replace(tzinfo=None), pattern, locale=locale)
    if moment.tzinfo is None:
        return written
    return written + "\N{NO-BREAK SPACE}" + re.sub("(?<=[+-])0|:00$", "", str(moment.tzname()))


def _day(text: str) -> datetime.date:
    if match := _PARTIAL.fullmatch(text):
        month = match[2] or match[3] or 1
        return datetime.date(int(match[1] or _LEAP_YEAR), int(month), int(match[4] or 1))
    return datetime.date.fromisoformat(text)


def _days_ahead(node: Node, text: str) -> int:
    return (_day(check_date(text)) - _day(check_date(node.options["today"]))).days
