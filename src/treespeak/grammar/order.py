"""What a `position` that is a number does, and the check that each node was said in its place."""

from collections.abc import Sequence
from itertools import pairwise

from treespeak.grammar.phrases import Phrase
from treespeak.grammar.planner import Planner
from treespeak.grammar.terminals import Constituent, Terminal


def take_sides(head: Phrase, place: int) -> None:
    """Tell each numbered dependent its side of the head, and whether it precedes the subject."""
    subject = head.surface_subject
    start = subject.place if subject and subject.place is not None and subject.place < place else 0
    for each in head.dependents():
        if each.place is None or each in head.members:
            continue
        if each.place > place:
            each.position = "after"
        elif each is not subject:
            each.position = "first" if each.place < start else "before"


def rearrange(
    said: Constituent, dependents: Sequence[tuple[int | None, Constituent | None]]
) -> None:
    """Numbered dependents on one side of their head change places until they are in order.

    A language's rules choose the sides, so a subject and an object cross the verb only where
    the language allows that.
    """
    places = {word: at for at, word in enumerate(said.words)}
    sides: tuple[list[tuple[int, int, int]], ...] = ([], [])
    for number, each in dependents:
        if number is not None and each and all(word in places for word in each.words):
            start, stop = places[each.words[0]], places[each.words[-1]] + 1
            if stop - start == len(each.words) and said.head not in each.words:
                sides[start > places[said.head]].append((start, stop, number))
    words = list(said.words)
    for side in reversed(sides):
        wanted = sorted(side, key=lambda each: (each[2], each[0]), reverse=True)
        side.sort(reverse=True)
        for (start, stop, _), (first, last, _) in zip(side, wanted, strict=True):
            said.words[start:stop] = words[first:last]


def _may_be(phrase: Phrase, edge: str) -> bool:
    """Several phrases can share an edge, and what is outside the syntax does not count."""
    return phrase.position == edge or "outside" in phrase.wording


def check_sentence(grammar: Planner, phrases: list[Phrase], words: list[Terminal]) -> None:
    """Raise if a language's rules lost a phrase, or could not honour a `position`."""
    places = {word.node: place for place, word in enumerate(words) if word.node}
    unsaid = {below for each in phrases if each.closed for below in list(each.walk())[1:]}
    phrases = [each for each in phrases if each not in unsaid] if unsaid else phrases
    for phrase in phrases:
        if phrase.node not in places and phrase.node not in grammar.omitted:
            raise grammar.error(phrase.node, "has no way to say this here")
        node = phrase.determiner and not phrase.closed and phrase.determiner_node
        if node and node not in places and node not in grammar.omitted:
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
