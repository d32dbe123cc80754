"""English verbs whose past depends on their sense: "lied" and "lay", "hanged" and "hung"."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from treespeak.grammar.tables import words
from treespeak.grammar.words.dictionary import Entry

HOMONYMS = words("bear hang lie")
_RESTING = words("down back ahead around asleep awake low still there here")
_PLACES = words("across against along among behind below beneath beside between in near on under")


@dataclass(frozen=True, slots=True)
class Use:
    """What surrounds a verb.

    Attributes:
        markers: Its modifiers' prepositions, its adverbs and its particle.
        addressed: Whether it has a recipient, or "to" and a person.
        described: Whether it has a complement: "lies empty".
        actor, patient: Whether each is a person; None where there is none.
    """

    markers: frozenset[str]
    addressed: bool
    described: bool
    passive: bool
    actor: bool | None
    patient: bool | None


class Sense(NamedTuple):
    entry: Entry
    sure: bool


def sense_of(entry: Entry, use: Use) -> Sense:
    """The entry of one of `HOMONYMS` in the sense that it has here."""
    if entry.lemma == "bear":
        born = use.passive and use.actor is None and not use.markers & {"out", "away"}
        born = born and use.patient is not False
        return Sense(_with(entry, Part="born") if born else entry, True)
    if entry.lemma == "hang":
        executed = use.patient and not use.markers & {"up", "out", "from", "on", "by"}
        return Sense(_with(entry, Past="hanged", Part="hanged") if executed else entry, True)
    untrue = _with(entry, Past="lied", Part="lied")
    if use.addressed or ("about" in use.markers and use.actor is not False):
        return Sense(untrue, True)
    if use.described or use.markers & _RESTING or (use.actor is False and use.markers):
        return Sense(entry, True)
    return Sense(entry if use.markers & _PLACES else untrue, False)


def _with(entry: Entry, **forms: str) -> Entry:
    return replace(entry, forms={**entry.forms, **forms})
