"""What a slot takes: the kind of its example, and a plain value as a node of that kind."""

import datetime
import functools
import re
from collections.abc import Sequence
from decimal import Decimal
from numbers import Real
from typing import Any

from treespeak import build
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.grammar.words.values import locale_named
from treespeak.languages import part_of
from treespeak.trees.defaults import role_of
from treespeak.trees.text import compose
from treespeak.trees.tree import Node

_SIGNS = {"$": "USD", "£": "GBP", "€": "EUR", "₽": "RUB", "R$": "BRL", "%": "percent"}
_BY_TAG = {"NOUN": "noun", "PROPN": "name", "PRON": "name", "ADJ": "adjective", "ADV": "adverb"}
_WORDS = ("noun", "adjective", "adverb", "name", "verbatim")


def kind_of(example: str, head: Node, language: str) -> str:
    """The function of `treespeak.build` that makes such a phrase, or a currency's code."""
    if not any(map(str.isdigit, example)):
        if (
            head.upos == "NOUN"
            and head.id > 2
            and example.istitle()
            and _pair(language)[0].islower()
        ):
            return "name"  # which the parser missed
        return "numeral" if head.upos == "NUM" else _BY_TAG.get(head.upos, "verbatim")
    if (sign := re.sub(r"[-−\d\s.,]", "", example)) in _SIGNS:
        return _SIGNS[sign]
    if re.fullmatch(r"1\d{3}|20\d\d", example) and head.relation != "A1INV":
        return "date"
    if re.fullmatch(r"\d\d?(:\d\d(\s\w+)?|\s?(h|h\s?\d\d|[AP]M|Uhr))", example, re.I):
        return "time"
    if not sign:
        return "numeral"
    months = locale_named(language).months["format"]["wide"].values()
    if {each.lower() for each in months} & set(re.findall(r"\w+", example.lower())):
        return "date"
    return _BY_TAG.get(head.upos, "verbatim") if " " in example or sign.isalpha() else "verbatim"


def node_for(value: object, kind: str, conjunction: str) -> Node | None:
    """A string is only ever the one phrase that its slot's example is."""
    if isinstance(value, str) or (type(value) is int and kind not in _WORDS[:3]):
        return _plain(compose(str(value)).strip(), kind).copy()
    if isinstance(value, Node | dict):
        return value.copy() if isinstance(value, Node) else tree_from_json(value).root
    if isinstance(value, list | tuple) and not any(isinstance(e, list | tuple) for e in value):
        members = [node for each in value if (node := node_for(each, kind, conjunction))]
        return build.coordinate(conjunction, *members) if members else None
    if isinstance(value, datetime.date | datetime.time):
        dated = isinstance(value, datetime.date) and kind != "time"
        return _plain.__wrapped__(value, "date" if dated else "time")
    if isinstance(value, Real | Decimal) and kind not in _WORDS:
        return _plain.__wrapped__(value, kind)
    if value is not None:
        raise TreespeakError(f"this {type(value).__name__} cannot stand for a {kind}; give a node")
    return None


@functools.lru_cache(4096)
def _plain(value: Any, kind: str) -> Node:
    if kind == "percent":
        value = Decimal(build.numeral(value).lemma).scaleb(-2)
    return build.money(value, kind) if kind.isupper() else getattr(build, kind)(value)


def trials(kind: str, example: Node, language: str) -> Sequence[object]:
    """Values that between them change all that can agree with a slot of this kind."""
    if kind == "noun":
        counted = any(role_of(each) == "count" for each in example.dependents)
        name, values = ("count", (1, 2)) if counted else ("number", ("Sing", "Plur"))
        return [build.noun(each, **{name: value}) for each in _pair(language) for value in values]
    if kind == "name":
        return [build.name("Ana", gender="Fem"), build.name("Tom", gender="Masc")]
    if kind in _WORDS:
        return [f"a{example.lemma}"] * (kind == "verbatim")
    return {"date": ["2027-03-08"], "time": ["01:00", "08:30"]}.get(kind, ["1", "8"])


def _pair(language: str) -> list[str]:
    """A language's nouns for some man and some woman."""
    pairs = part_of(language, "morphology", "MORPHOLOGY").flagged["NOUN"]["pairs"]
    return str(min(sorted(pairs), key=len)).split("/")
