"""A tree in one expression, for any language that has a grammar.

>>> cats = noun("cat", number="Plur", definite="Def")
>>> mouse = noun("mouse", adjective("grey"), definite="Ind")
>>> chase = verb("chase", subject=cats, object=mouse, tense="Past", negated=True)
>>> [(node.relation, node.lemma) for node in chase.walk()]
[('ROOT', 'chase'), ('A1', 'cat'), ('A2', 'mouse'), ('A1INV', 'grey')]

Each function takes a lemma or a value, any modifiers, and the options of `Node.set`. It copies the
nodes that it is given, so one node can serve in many places.
"""

import datetime
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.defaults import fill_node, is_clause
from treespeak.grammar.edits import attach, change
from treespeak.grammar.options import OPTIONS, check_node, check_number, check_record
from treespeak.trees import labels
from treespeak.trees.tree import Node

__all__ = [
    *("adjective", "adverb", "coordinate", "name", "noun", "pronoun", "verb", "word"),
    *("date", "measure", "money", "numeral", "ordinal", "percent", "time", "verbatim"),
]

Number = int | float | Decimal | str


def verb(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """A clause. The lemma may have a particle or a reflexive pronoun: "pick up", "se laver".

    The language's copula takes a `complement`. Without one, it is "there is".

    >>> verb("be", subject=pronoun("we"), complement=adjective("late"), tense="Past").features
    {'Tense': 'Past', 'ClauseType': 'Dec'}
    """
    lemma, *particles = labels.check_text(lemma, "the lemma").split()
    head = Node(lemma, "VERB", "ROOT")
    _spell_out(head, [Node(particle, "ADP") for particle in particles], 1)
    return _build(head, modifiers, options)


def noun(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """A common noun, or a compound such as "kitchen table". It has no article unless given one."""
    *others, lemma = labels.check_text(lemma, "the lemma").split()
    head = Node(lemma, "NOUN", "ROOT")
    _spell_out(head, [Node(other, "NOUN") for other in reversed(others)], -1)
    return _build(head, modifiers, options)


def name(text: str, /, *modifiers: Node, **options: Any) -> Node:
    """A proper name of one word or several. It comes out as given, but for case endings."""
    lemma, *others = filter(None, labels.check_text(text, "the name").strip().split(" "))
    head = Node(lemma, "PROPN", "ROOT")
    _spell_out(head, [Node(other, "PROPN") for other in others], 1)
    return _build(head, modifiers, options)


def pronoun(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """A pronoun, such as "she", "who" or "something". Its case follows from its role."""
    return word(lemma, "PRON", *modifiers, **options)


def adjective(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """An adjective. With `degree`, it is graded as its language does it."""
    return word(lemma, "ADJ", *modifiers, **options)


def adverb(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """An adverb, such as "quickly", "never" or "why"."""
    return word(lemma, "ADV", *modifiers, **options)


def word(lemma: str, upos: str, /, *modifiers: Node, **options: Any) -> Node:
    """A word of any part of speech, with its lemma taken as it is.

    >>> word("please", "INTJ").upos
    'INTJ'
    """
    upos = labels.check(upos, labels.UPOS, "a part of speech")
    return _build(Node(labels.check_text(lemma, "the lemma"), upos, "ROOT"), modifiers, options)


def coordinate(conjunction: str, /, *members: Node, **options: Any) -> Node:
    """Members in the order given, joined by a conjunction. One member stands alone.

    Options hold for every member, and a subject is said once.

    >>> both = coordinate("and", name("Ada"), pronoun("I"))
    >>> [(node.relation, node.lemma) for node in both.walk()]
    [('ROOT', 'and'), ('LIST', 'Ada'), ('LIST', 'I')]
    """
    labels.check_text(conjunction, "the conjunction, which comes before the members,")
    if not members:
        raise TreespeakError("a coordination needs at least one member")
    head = Node(conjunction, "CCONJ", "ROOT")
    for place, member in enumerate(members, 1):
        attach(head, check_node(member, "a member"), "LIST").lin = place
    if len(members) == 1 and not options.keys() & {"serial_comma"}:
        head = members[0].copy()
    return _build(head, (), options)


def verbatim(text: str, /, *modifiers: Node, **options: Any) -> Node:
    """Text that nothing alters, such as a code, an address or a user's input."""
    node = Node(labels.check_text(text, "the text"), "X", "ROOT", options={"value": "verbatim"})
    return _build(node, modifiers, options)


def numeral(number: Number, /, *modifiers: Node, **options: Any) -> Node:
    """A number, alone or as a `count`. With `words=True` it is spelt out."""
    return _value("numeral", check_number(number), "NUM", modifiers, options)


def ordinal(number: int, /, *modifiers: Node, **options: Any) -> Node:
    """The adjective "3rd", or with `words=True` "third"."""
    if not check_number(number).isdigit():
        raise TreespeakError(f"an ordinal is a whole number from 0 up, not {number}")
    return _value("ordinal", check_number(number), "ADJ", modifiers, options)


def money(amount: Number, currency: str, /, *modifiers: Node, **options: Any) -> Node:
    """An amount in the currency with this ISO 4217 code: "$42.50"."""
    return _value("money", check_number(amount), "NUM", modifiers, options, currency)


def measure(amount: Number, unit: str, /, *modifiers: Node, **options: Any) -> Node:
    """An amount of a CLDR unit, such as "hour" or "kilometer-per-hour"."""
    return _value("measure", check_number(amount), "NUM", modifiers, options, unit)


def percent(share: Number, /, *modifiers: Node, **options: Any) -> Node:
    """A share of one as a percentage: 0.25 is "25%"."""
    return _value("percent", check_number(share), "NUM", modifiers, options)


def date(day: datetime.date | str, /, *modifiers: Node, **options: Any) -> Node:
    """A date, given as one or as "2027-03-03"."""
    day = day.date() if isinstance(day, datetime.datetime) else day
    return _value("date", _iso(day, datetime.date), "NUM", modifiers, options)


def time(
    moment: datetime.time | datetime.datetime | str, /, *modifiers: Node, **options: Any
) -> Node:
    """A time of day, given as one or as "14:30"."""
    moment = moment.time() if isinstance(moment, datetime.datetime) else moment
    return _value("time", _iso(moment, datetime.time), "NUM", modifiers, options)


def _iso(given: object, kind: type[datetime.date] | type[datetime.time]) -> str:
    try:
        return kind.fromisoformat(str(given)).isoformat()
    except ValueError:
        example = "2027-03-03" if kind is datetime.date else "14:30"
        cause = f"is not a {kind.__name__}; give a datetime.{kind.__name__}, or text like {example}"
        raise TreespeakError(f"{labels.show(given)} {cause}") from None


def _value(
    kind: str,
    text: str,
    upos: str,
    modifiers: Iterable[Node],
    options: dict[str, Any],
    unit: str | None = None,
) -> Node:
    records = {key: options.pop(key, None) for key in ("style", "locale", "words")}
    records = {key: value for key, value in records.items() if value not in (None, False)}
    if kind in ("money", "measure"):
        records["unit"] = unit
    stored = dict(check_record(*each) for each in ({"value": kind} | records).items())
    return _build(Node(text, upos, "ROOT", options=stored), modifiers, options)


def _spell_out(head: Node, parts: list[Node], direction: int) -> None:
    for place, part in enumerate(parts, 1):
        fill_node(part)
        part.relation, part.lin = "NAME", place * direction
        head.dependents.append(part)


def _build(head: Node, modifiers: Iterable[Node], options: dict[str, Any]) -> Node:
    given = {key: value for key, value in options.items() if _is_set(key, value)}
    if given:
        change(head, given)
    for modifier in modifiers:
        attach(head, modifier)
    fill_node(head)
    if is_clause(head):
        head.features.setdefault("ClauseType", "Dec")
    return head


def _is_set(key: str, value: object) -> bool:
    """In building there is nothing to remove, so None and False stand for an option left out."""
    labels.check(key, OPTIONS, "an option")
    return value is not None and not (value is False and key in ("negated", "question"))
