"""The last word on a sentence: each node was said, and where it was asked to be."""

from __future__ import annotations

from itertools import pairwise

from treespeak.grammar.phrases import Phrase
from treespeak.grammar.planner import Planner
from treespeak.grammar.terminals import Terminal


def _may_be(phrase: Phrase, edge: str) -> bool:
    """Several phrases can share an edge, and what is outside the syntax does not count."""
    return phrase.position == edge or "outside" in phrase.wording


def check_sentence(grammar: Planner, phrases: list[Phrase], words: list[Terminal]) -> None:
    """Raise if a language's rules lost a phrase, or could not honour a `position`."""
    places = {word.node: place for place, word in enumerate(words) if word.node}
    unsaid = {below for each in phrases if each.closed for below in list(each.walk())[1:]}
    phrases = [each for each in phrases if each not in unsaid] if unsaid else phrases
    for phrase in phrases:
        lost = (
            not phrase.closed
            and phrase.determiner
            and phrase.determiner_node not in (None, *places)
        )
        if phrase.node not in places and phrase.node not in grammar.omitted:
            raise grammar.error(phrase.node, "has no way to say this here")
        if lost and phrase.determiner_node not in grammar.omitted:
            raise grammar.error(phrase.node, f"cannot say {phrase.determiner!r} with this")
    if not any(each.position or each.place is not None for each in phrases):
        return
    for phrase in phrases:
        said = [each for each in phrase.dependents() if each.first.node in places]
        said.sort(key=lambda each: places[each.first.node])
        head = places.get(phrase.first.node)
        for at, each in enumerate(said):
            left = head is not None and places[each.first.node] < head
            honoured = {
                "before": left,
                "after": not left,
                "first": left and all(_may_be(e, "first") for e in said[:at]),
                "last": not left and all(_may_be(e, "last") for e in said[at:]),
            }
            pinned = each.place is None and each.node not in grammar.choices.written
            if pinned and head is not None and not honoured.get(each.position, True):
                raise grammar.error(each.node, f"cannot put this in position {each.position!r}")
    numbered = [each for each in phrases if each.place is not None and each.first.node in places]
    for one, other in pairwise(sorted(numbered, key=lambda each: each.place or 0)):
        if one.place != other.place and places[one.first.node] > places[other.first.node]:
            raise grammar.error(one.node, f"cannot put this before {other.lemma!r}")
