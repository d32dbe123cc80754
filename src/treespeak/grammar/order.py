"""What a `position` that is a number does, in any language."""

from collections.abc import Sequence

from treespeak.grammar.phrases import Phrase
from treespeak.grammar.terminals import Constituent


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
