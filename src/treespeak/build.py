"""A deep tree in one expression.

>>> cats = noun("cat", number="Plur", definite="Def")
>>> mouse = noun("mouse", adjective("grey"), definite="Ind")
>>> chase = verb("chase", subject=cats, object=mouse, tense="Past", negated=True)
>>> [(node.relation, node.lemma) for node in chase.walk()]
[('ROOT', 'chase'), ('A1', 'cat'), ('A2', 'mouse'), ('A1INV', 'grey'), ('A1INV', 'not')]

Each function takes a lemma, any modifiers, and the options of `Node.set`. It copies the nodes that
it is given, so one node can serve in many places.
"""

from collections.abc import Iterable
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.defaults import PRONOUNS, dependents_as, fill_node, is_clause
from treespeak.grammar.edits import OPTIONS, attach, change, check_node
from treespeak.trees import labels
from treespeak.trees.tree import Node

_PRONOUN_LEMMAS = {"i": "I", "me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
_PRONOUN_LEMMAS |= {"whom": "who", "these": "this", "those": "that"}


def verb(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """A clause. A particle follows its verb in the lemma, as in "pick up".

    "Be" with a `complement` is the copula, and deep trees put its complement in its place.
    Without one it is "there is".

    >>> verb("be", subject=pronoun("we"), complement=adjective("late"), tense="Past").features
    {'Degree': 'Pos', 'Tense': 'Past', 'ClauseType': 'Dec'}
    """
    lemma, *particles = labels.check_text(lemma, "the lemma").split()
    if lemma == "be" and not particles:
        role = "complement" if options.get("complement") is not None else "object"
        if options.get(role) is not None and not is_clause(
            check_node(options[role], f"the {role}")
        ):
            return _copula(options.pop(role).copy(), modifiers, options)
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
    """A proper name of one word or several, which keep their order."""
    lemma, *others = labels.check_text(text, "the name").split()
    head = Node(lemma, "PROPN", "ROOT")
    _spell_out(head, [Node(other, "PROPN") for other in others], 1)
    return _build(head, modifiers, options)


def pronoun(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """A pronoun, such as "she", "who" or "something". Its case follows from its role."""
    lemma = labels.check_text(lemma, "the lemma")
    if lemma in ("these", "those"):
        options.setdefault("number", "Plur")
    if lemma.lower() in _PRONOUN_LEMMAS.keys() | PRONOUNS.keys():
        lemma = _PRONOUN_LEMMAS.get(lemma.lower(), lemma.lower())
    return word(lemma, "PRON", *modifiers, **options)


def adjective(lemma: str, /, *modifiers: Node, **options: Any) -> Node:
    """An adjective. With `degree`, a long one takes "more" or "most"."""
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
    """Members in the order given, joined by "and", "or" or "but". One member stands alone.

    The first member is the head, and so the options go to it.

    >>> both = coordinate("and", name("Ada"), pronoun("I"))
    >>> [(node.relation, node.lemma) for node in both.walk()]
    [('ROOT', 'Ada'), ('LIST', 'I'), ('A2INV', 'and')]
    """
    labels.check_text(conjunction, "the conjunction, which comes before the members,")
    if not members:
        raise TreespeakError("a coordination needs at least one member")
    head = check_node(members[0], "a member").copy()
    added = [attach(head, member, "LIST") for member in members[1:]]
    if added:
        added[-1].dependents.append(Node(conjunction, "CCONJ", "A2INV"))
    for member in added:
        member.lin = None
        if mark := member.features.pop("ClauseType", None):
            head.features["ClauseType"] = mark
    # As in the task's files, a head's only dependent with a fixed order has no number.
    after = [each for each in head.dependents if each.relation == "NAME" and (each.lin or 0) > 0]
    after += dependents_as(head, "LIST")
    if len(after) > 1:
        for place, each in enumerate(sorted(after, key=lambda each: each.lin or len(after)), 1):
            each.lin = place
    return _build(head, (), options)


def _spell_out(head: Node, parts: list[Node], direction: int) -> None:
    for place, part in enumerate(parts, 1):
        fill_node(part)
        part.relation, part.lin = "NAME", place * direction
        head.dependents.append(part)


def _copula(predicate: Node, modifiers: Iterable[Node], options: dict[str, Any]) -> Node:
    if options.get("form") is not None:
        raise TreespeakError("the copula is not a node, so its form cannot be pinned")
    return _build(predicate, modifiers, options)


def _build(head: Node, modifiers: Iterable[Node], options: dict[str, Any]) -> Node:
    for modifier in modifiers:
        attach(head, modifier)
    change(head, {key: value for key, value in options.items() if _is_set(key, value)})
    fill_node(head)
    if is_clause(head):
        head.features.setdefault("ClauseType", "Dec")
    return head


def _is_set(key: str, value: object) -> bool:
    """In building there is nothing to remove, so None and False stand for an option left out."""
    labels.check(key, OPTIONS, "an option")
    return value is not None and not (value is False and key in ("negated", "question"))
