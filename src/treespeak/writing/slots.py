"""A slot: where its braces are in a parse, the kind of its example, and a value of that kind."""

import datetime
import functools
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import accumulate, product
from numbers import Real
from typing import Any, NamedTuple, cast

from treespeak import build
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.grammar.words.values import locale_named
from treespeak.parsing.editable import first_reading
from treespeak.trees.numbers import check_number
from treespeak.trees.parse import Parse
from treespeak.trees.sentence import Contraction, Word
from treespeak.trees.syntax import Syntax
from treespeak.trees.text import compose
from treespeak.trees.tree import Node, Tree

LEMMAS = ("noun", "adjective", "adverb")
_BRACES = re.compile(r"\{\{|\}\}|\{\s*([^\W\d]\w*)\s*:\s*([^{}]*[^{}\s])\s*\}|[{}]")
_BY_TAG = {"NOUN": "noun", "PROPN": "name", "PRON": "name", "ADJ": "adjective", "ADV": "adverb"}
_CURRENCIES = {"$": "USD", "£": "GBP", "€": "EUR", "₽": "RUB", "R$": "BRL"}
_FIGURES = re.compile(r"[-−\d\s.,]")
_STYLES: tuple[Any, ...] = ("short", "long", "narrow")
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


class Place(NamedTuple):
    """One pair of braces. `head` and `inside` are the ids of its top node and of all its words."""

    slot: str
    example: str
    head: int
    inside: frozenset[int]
    kind: Kind


def unmarked(text: str) -> tuple[str, list[tuple[str, str, int]]]:
    """The sentence; and each slot's name and example, with how many letters come before it."""
    sentence, marked, at = "", [], 0
    for found in _BRACES.finditer(text):
        if len(found[0]) == 1:
            raise TreespeakError("write a slot as {name:its words}, and a brace as {{ or }}")
        sentence += text[at : found.start()]
        marked += [(found[1], found[2], len(_letters(sentence)))] if found[1] else []
        sentence, at = sentence + (found[2] or found[0][0]), found.end()
    return sentence + text[at:], marked


def find_places(text: str, tree: Tree, parse: Parse) -> Iterator[Place]:
    (sentence, marked), tokens = unmarked(text), list[Word | Contraction]()
    for token in parse.sentence.tokens():
        words = parse.sentence.words_of(token)
        tokens += words if "".join(each.form for each in words) == token.form else [token]
    forms = [_letters(each.form) for each in tokens]
    if "".join(forms) != _letters(sentence):
        raise TreespeakError(f"the parse is of another sentence: {parse.sentence.natural()!r}")
    starts = [0, *accumulate(map(len, forms))]
    syntax, nodes = first_reading(parse)[0], {node.id: node for node in tree.walk()}
    for slot, example, start in marked:
        end = start + len(_letters(example))
        own = [token for token, at in zip(tokens, starts, strict=False) if start <= at < end]
        inside = frozenset(word.id for token in own for word in parse.sentence.words_of(token))
        beside = {syntax.place(e.id) for e in parse.sentence.words if e.id not in inside}
        if not ({start, end} <= set(starts) and beside.isdisjoint(map(syntax.place, inside))):
            raise TreespeakError(f"slot {slot!r}: its braces must go around whole words")
        tops = [at for at in inside if at in nodes and parse.nodes[at].head not in inside]
        head = syntax.words[syntax.place(tops[0])] if len(tops) == 1 else None
        if not (head and _is_phrase(syntax, head, {*map(syntax.place, inside)})):
            raise TreespeakError(f"slot {slot!r}: the parse does not have {example!r} as a phrase")
        counts = head.relation.startswith("nummod") and head.id < head.head and example.isdigit()
        takes = _kind_of(example, nodes[tops[0]], counts, parse.language)
        yield Place(slot, example, tops[0], inside, takes)


def _is_phrase(syntax: Syntax, head: Word, inside: set[int]) -> bool:
    """Whether these words are a head, the rest of its name, and some of its dependents whole."""
    parts = syntax.having(head, "flat", "fixed")
    below = [e for e in syntax.below[head.id] if e.id in inside or e in parts]
    words = {head.id, *(word.id for each in below for word in syntax.walk(each))}
    clausal = any(each in below for each in syntax.having(head, "cop", "aux", "nsubj"))
    return words == inside - syntax.marks and not clausal


def _letters(text: str) -> str:
    return "".join(text.split())


def _kind_of(example: str, head: Node, counts: bool, language: str) -> Kind:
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
    for style, number in product(_STYLES, (2, 5, 1)):
        for unit in locale.unit_display_names if example[0] in "-−0123456789" else ():
            if _FIGURES.sub("", format_unit(number, unit, style, locale=locale)) == sign:
                return Kind("measure", sign, unit, style)
    return Kind(_BY_TAG.get(head.upos, "verbatim") if " " in example else "verbatim")


def _kind_of_words(example: str, head: Node, language: str) -> str:
    """Parsers confuse nouns with names, so a capital has the last word, but in German."""
    if head.upos == "PROPN" and example.islower():
        return "noun"
    if head.upos == "NOUN" and example.istitle() and head.id > 2 and language != "de":
        return "name"
    return "numeral" if head.upos == "NUM" else _BY_TAG.get(head.upos, "verbatim")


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
    if stamp := re.fullmatch(r"(?P<date>\d{4}-\d\d-\d\d)[T ](?P<time>\d\d:\S+)", text):
        text = stamp.groupdict().get(kind.name, text)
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
