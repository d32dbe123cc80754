"""A tree in one expression, for any language that has a grammar.

>>> cats = noun("cat", number="Plur", definite="Def")
>>> mouse = noun("mouse", adjective("grey"), definite="Ind")
>>> chase = verb("chase", subject=cats, object=mouse, tense="Past", negated=True)
>>> [(node.relation, node.lemma) for node in chase.walk()]
[('ROOT', 'chase'), ('A1', 'cat'), ('A2', 'mouse'), ('A1INV', 'grey')]

Each function takes a lemma or a value, any modifiers, and the options of `Node.set`. It copies the
nodes that it is given, so one node can serve in many places. A modifier that is None is left out.
"""

import datetime
import json
from collections.abc import Iterable
from decimal import Decimal
from numbers import Integral
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.words.amounts import currency_digits
from treespeak.grammar.words.moments import check_date, check_time
from treespeak.trees import labels
from treespeak.trees.defaults import fill_node, is_clause
from treespeak.trees.edits import attach, change
from treespeak.trees.numbers import check_number, rounded
from treespeak.trees.options import OPTIONS, check_node, check_record
from treespeak.trees.tree import Node

__all__ = [
    *("adjective", "adverb", "coordinate", "name", "noun", "pronoun", "verb", "word"),
    *("entity", "interval"),
    *("date", "measure", "money", "numeral", "ordinal", "percent", "time", "verbatim"),
]

Number = int | float | Decimal | str
_Modifiers = Iterable[Node | None]
_OF_AMOUNTS = ("digits", "compact")


def verb(lemma: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """A clause. The lemma may have a particle or a reflexive pronoun: "pick up", "se laver".

    The language's copula takes a `complement`. Without one, it is "there is".

    >>> verb("be", subject=pronoun("we"), complement=adjective("late"), tense="Past").features
    {'Tense': 'Past', 'ClauseType': 'Dec'}
    """
    lemma, *particles = labels.check_text(lemma, "the lemma").split()
    head = Node(lemma, "VERB", "ROOT")
    _spell_out(head, [Node(particle, "ADP") for particle in particles], 1)
    return _build(head, modifiers, options)


def noun(lemma: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """A common noun, or a compound such as "kitchen table". It has no article unless given one."""
    *others, lemma = labels.check_text(lemma, "the lemma").split()
    head = Node(lemma, "NOUN", "ROOT")
    _spell_out(head, [Node(other, "NOUN") for other in reversed(others)], -1)
    return _build(head, modifiers, options)


def name(text: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """A proper name of one word or several. It comes out as given, but for case endings."""
    lemma, *others = filter(None, labels.check_text(text, "the name").strip().split(" "))
    head = Node(lemma, "PROPN", "ROOT")
    _spell_out(head, [Node(other, "PROPN") for other in others], 1)
    return _build(head, modifiers, options)


def pronoun(lemma: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """A pronoun, such as "she", "who" or "something". Its case follows from its role."""
    return word(lemma, "PRON", *modifiers, **options)


def adjective(lemma: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """An adjective. With `degree`, it is graded as its language does it."""
    return word(lemma, "ADJ", *modifiers, **options)


def adverb(lemma: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """An adverb, such as "quickly", "never" or "why"."""
    return word(lemma, "ADV", *modifiers, **options)


def word(lemma: str, upos: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """A word of any part of speech, with its lemma taken as it is.

    >>> word("please", "INTJ").upos
    'INTJ'
    """
    upos = labels.check(upos, labels.UPOS, "a part of speech")
    return _build(Node(labels.check_text(lemma, "the lemma"), upos, "ROOT"), modifiers, options)


def coordinate(conjunction: str, /, *members: Node | None, **options: Any) -> Node:
    """Members in the order given, joined by a conjunction. One member stands alone.

    Options hold for every member, and a subject is said once.

    >>> both = coordinate("and", name("Ada"), pronoun("I"))
    >>> [(node.relation, node.lemma) for node in both.walk()]
    [('ROOT', 'and'), ('LIST', 'Ada'), ('LIST', 'I')]
    """
    labels.check_text(conjunction, "the conjunction, which comes before the members,")
    present = [each for each in members if each is not None]
    if not present:
        raise TreespeakError("a coordination needs at least one member")
    head = Node(conjunction, "CCONJ", "ROOT")
    for place, member in enumerate(present, 1):
        attach(head, check_node(member, "a member"), "LIST").lin = place
    if len(present) == 1 and not options.keys() & {"serial_comma"}:
        head = present[0].copy()
    return _build(head, (), options)


def entity(full: Node, /, *, short: Node | None = None, **options: Any) -> Node:
    """What a paragraph mentions more than once. `short` is said where a pronoun is unclear."""
    node = _build(check_node(full, "an entity").copy(), (), options)
    if short is None:
        short = node.copy().set(markup=None, **{"definite": None} if node.upos == "NOUN" else {})
        short.drop(*(e for e in short.dependents if node.upos == "NOUN" and e.relation != "NAME"))
    words, stored = [each.lemma for each in node.walk()], _nested(check_node(short, "short"))
    node.options["entity"] = json.dumps({"words": words, "is": node.features, "short": stored})
    return node


def verbatim(text: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """Text that nothing alters, such as a code, an address or a user's input."""
    node = Node(labels.check_text(text, "the text"), "X", "ROOT", options={"value": "verbatim"})
    return _build(node, modifiers, options)


def numeral(number: Number, /, *modifiers: Node | None, **options: Any) -> Node:
    """A number, alone or as a `count`. With `words=True` it is spelt out."""
    return _amount("numeral", number, modifiers, options)


def ordinal(number: int, /, *modifiers: Node | None, **options: Any) -> Node:
    """The adjective "3rd", or with `words=True` "third"."""
    if not check_number(number).isdigit():
        raise TreespeakError(f"an ordinal is a whole number from 0 up, not {number}")
    return _value("ordinal", check_number(number), modifiers, options)


def money(amount: Number, currency: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """An amount in the currency with this ISO 4217 code: "$42.50"."""
    return _amount("money", amount, modifiers, options, unit=currency)


def measure(amount: Number, unit: str, /, *modifiers: Node | None, **options: Any) -> Node:
    """An amount of a CLDR unit, such as "hour" or "kilometer-per-hour"."""
    return _amount("measure", amount, modifiers, options, unit=unit)


def percent(share: Number, /, *modifiers: Node | None, **options: Any) -> Node:
    """A share of one as a percentage: 0.25 is "25%"."""
    return _amount("percent", share, modifiers, options)


def date(day: datetime.date | str, /, *modifiers: Node | None, **options: Any) -> Node:
    """A date, given as one or as "2027-03-03", or a part of one: "1963", "1963-10", "--07-18".

    With `today`, a date within a day of that one is "yesterday", "today" or "tomorrow".
    """
    today = options.pop("today", None)
    near = {} if today is None else {"today": check_date(today)}
    if near and len(near["today"]) != len("2027-03-03"):
        raise TreespeakError(f"today must be a whole date, not {today!r}")
    return _value("date", check_date(day), modifiers, options, **near)


def time(
    moment: datetime.time | datetime.datetime | str, /, *modifiers: Node | None, **options: Any
) -> Node:
    """A time of day, given as one or as "14:30"."""
    return _value("time", check_time(moment), modifiers, options)


def interval(
    start: Node | Number, end: Node | Number, /, *modifiers: Node | None, **options: Any
) -> Node:
    """From one value to another of the same kind, unit and options: "20–30 km/h"."""
    first, last = (each if isinstance(each, Node) else numeral(each) for each in (start, end))
    kind = last.options.get("value", "verbatim")
    if kind in ("verbatim", "ordinal") or "start" in last.options:
        raise TreespeakError("an interval's ends must be numbers, amounts, dates or times")
    if first.options != last.options or first.pins or first.dependents:
        raise TreespeakError("an interval's ends must be alike in kind, unit and options")
    head = last.copy()
    head.options |= _records(options, *_OF_AMOUNTS * (kind not in ("date", "time")))
    head.options |= {"start": first.lemma} if first.lemma != last.lemma else {}
    return _build(head, modifiers, options)


def _nested(node: Node) -> dict[str, Any]:
    """A node as nested JSON."""
    if node.parse:
        raise TreespeakError("an entity's short form must be built, and not part of a parse")
    names = ("lemma", "upos", "relation", "features", "pins", "options", "lin")
    own = {name: getattr(node, name) for name in names}
    return own | {"dependents": list(map(_nested, node.dependents))}


def _amount(
    kind: str, number: Number, modifiers: _Modifiers, options: dict[str, Any], **unit: str
) -> Node:
    records = _records(options, *_OF_AMOUNTS)
    shift = 2 * (kind == "percent")
    if "digits" in records and "compact" not in records:
        places = int(records["digits"]) + shift
        text = f"{rounded(Decimal(check_number(number, 60)), places):f}"
    else:
        inexact = kind == "money" and not isinstance(number, int | Decimal | str)
        text = check_number(number, currency_digits(unit["unit"]) if inexact else 3 + shift)
    return _value(kind, text, modifiers, options, **unit, **records)


def _value(
    kind: str, text: str, modifiers: _Modifiers, options: dict[str, Any], **own: object
) -> Node:
    stored = dict(check_record(*each) for each in ({"value": kind} | own).items())
    upos = "ADJ" if kind == "ordinal" else "NUM"
    return _build(Node(text, upos, "ROOT", options=stored | _records(options)), modifiers, options)


def _records(options: dict[str, Any], *others: str) -> dict[str, str | bool]:
    """Take out the options that say how a value is written."""
    given = {key: options.pop(key, None) for key in ("style", "locale", "words", *others)}
    if isinstance(given.get("digits"), Integral):
        given["digits"] = str(given["digits"])
    return dict(check_record(*each) for each in given.items() if each[1] not in (None, False))


def _spell_out(head: Node, parts: list[Node], direction: int) -> None:
    for place, part in enumerate(parts, 1):
        fill_node(part)
        part.relation, part.lin = "NAME", place * direction
        head.dependents.append(part)


def _build(head: Node, modifiers: _Modifiers, options: dict[str, Any]) -> Node:
    given = {key: value for key, value in options.items() if _is_set(key, value)}
    if given:
        change(head, given)
    for modifier in modifiers:
        if modifier is not None:
            attach(head, modifier)
    fill_node(head)
    if is_clause(head):
        head.features.setdefault("ClauseType", "Dec")
    return head


def _is_set(key: str, value: object) -> bool:
    """In building there is nothing to remove, so None and False stand for an option left out."""
    labels.check(key, OPTIONS, "an option")
    return value is not None and not (value is False and key in ("negated", "question"))
