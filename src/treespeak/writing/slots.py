"""What a slot takes: the kind of its example, and a plain value as a node of that kind."""

import contextlib
import datetime
import functools
import re
from decimal import Decimal
from itertools import product
from numbers import Real
from typing import Any, NamedTuple, cast

from treespeak import build
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.grammar.words.values import locale_named
from treespeak.languages import morphology_for
from treespeak.trees.numbers import check_number
from treespeak.trees.text import compose
from treespeak.trees.tree import Node

LEMMAS = ("noun", "adjective", "adverb")
_BY_TAG = {"NOUN": "noun", "PROPN": "name", "PRON": "name", "ADJ": "adjective", "ADV": "adverb"}
_CURRENCIES = {"$": "USD", "£": "GBP", "€": "EUR", "₽": "RUB", "R$": "BRL"}
_FIGURES = re.compile(r"[-−\d\s.,]")
_SHAPES = {
    "date": r"1\d{3}|20\d\d",
    "time": r"\d\d?(:\d\d(\s\w+)?|\s?(h|h\s?\d\d|[AP]M|[ap]m|Uhr))",
    "ordinal": r"\d+(st|nd|rd|th|er|re|e|\.|\.?[ºª])",
    "verbatim": r"0\d+|\d{5,}",  # an order's number
}


class Kind(NamedTuple):
    """The function of `build` for such a phrase. `sign` is the example without its figures."""

    name: str
    sign: str = ""
    unit: str = ""
    style: str | None = None
    whole: bool = False


def kind_of(example: str, head: Node, counts: bool, language: str) -> Kind:
    """`head` is the example's top node, and `counts` whether it is the count of a noun."""
    sign = _FIGURES.sub("", example)
    if not any(map(str.isdigit, example)):
        return Kind(_kind_of_words(example, head, language))
    for name, shape in _SHAPES.items():
        if re.fullmatch(shape, example) and not counts:
            return Kind(name)
    if sign in ("", "%"):
        return Kind("percent" if sign else "numeral", sign)
    if sign in _CURRENCIES:
        return Kind("money", sign, _CURRENCIES[sign], whole=not re.search(r"[.,]\d\d\b", example))
    from babel.units import format_unit  # which is slow to import

    locale = locale_named(language)
    months = {each.lower() for each in locale.months["format"]["wide"].values()}
    if not months.isdisjoint(re.findall(r"\w+", example.lower())):
        return Kind("date")
    for style, number in product(("short", "long", "narrow"), (2, 5, 1)):
        for unit in locale.unit_display_names if example[0] in "-−0123456789" else ():
            if _FIGURES.sub("", format_unit(number, unit, style, locale=locale)) == sign:
                return Kind("measure", sign, unit, style)
    return Kind(_BY_TAG.get(head.upos, "verbatim") if " " in example else "verbatim")


def _kind_of_words(example: str, head: Node, language: str) -> str:
    """Parsers confuse nouns with names, so the capital and the dictionary have the last word."""
    if head.upos not in ("NOUN", "PROPN"):
        return "numeral" if head.upos == "NUM" else _BY_TAG.get(head.upos, "verbatim")
    if example.islower():
        return "noun"
    if head.upos == "PROPN" or not example.istitle():
        return _BY_TAG[head.upos]
    morphology = morphology_for(language)
    if entry := morphology and morphology.find(head.lemma, "NOUN"):
        return "name" if entry.lemma.islower() and head.id > 2 else "noun"
    return "noun" if head.dependents or "Definite" in head.features else "name"


def node_for(value: object, kind: Kind, language: str, conjunction: str) -> Node | None:
    """A string is only ever the one phrase that its slot's example is."""
    if isinstance(value, str) or type(value) is int:
        return _from_text(str(value), kind, language).copy()
    if isinstance(value, Node | dict):
        return value.copy() if isinstance(value, Node) else tree_from_json(value).root
    if isinstance(value, list | tuple) and not any(isinstance(e, list | tuple) for e in value):
        nodes = [node_for(each, kind, language, conjunction) for each in value]
        return build.coordinate(conjunction, *nodes) if any(nodes) else None
    if isinstance(value, datetime.date | datetime.time):
        dated = isinstance(value, datetime.date) and kind.name != "time"
        return _built(value, Kind("date" if dated else "time"))
    if isinstance(value, Real | Decimal) and kind.name not in (*LEMMAS, "name", "verbatim"):
        return _built(value, kind)
    if value is not None:
        raise TreespeakError(f"this {type(value).__name__} is no {kind.name}; give a node")
    return None


@functools.lru_cache(4096)
def _from_text(text: str, kind: Kind, language: str) -> Node:
    text = compose(text).strip()
    if kind.name in LEMMAS and not any(map(str.isalpha, text)):
        raise TreespeakError(f"{text!r} is no {kind.name}; give a word or a node")
    if kind.name in ("date", "time") and re.match(r"\d{4}-\d\d-\d\d[T ]", text):
        with contextlib.suppress(ValueError):
            return _built(datetime.datetime.fromisoformat(text), kind)
    amount = kind.sign or kind.name == "numeral"
    return _built(_number(text, kind.sign, language) if amount else text, kind)


def _number(text: str, sign: str, language: str) -> str:
    """A number as a spreadsheet in this language shows it, "1 200,50 €", in plain notation."""
    group, point = ",." if language == "en" else ".,"
    if group == "." and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text):
        raise TreespeakError(f"the point in {text!r} is unclear; write a comma, or nothing")
    text = text.replace("−", "-").replace(sign, "").strip()
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}([\s{group}]\d{{3}})+([{point}]\d+)?", text):
        text = re.sub(rf"[\s{group}]", "", text)
    return text.replace(point, ".")


def _built(value: Any, kind: Kind) -> Node:
    if kind.name == "measure":
        return build.measure(value, kind.unit, style=kind.style)
    if kind.name == "money":
        whole = kind.whole and Decimal(check_number(value, 60)) % 1 == 0
        return build.money(value, kind.unit, digits=0 if whole else None)
    if kind.name == "percent":
        return build.percent(Decimal(check_number(value)).scaleb(-2))
    return cast(Node, getattr(build, kind.name)(value))
