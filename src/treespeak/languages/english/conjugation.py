"""English forms that depend on a word's sense or its writer: "lied" and "lay", "learnt"."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from treespeak.grammar.clauses import Clause
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase
from treespeak.grammar.terminals import Terminal
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.english import WORDS
from treespeak.languages.english.morphology import regular_forms

HOMONYMS = WORDS.set("conjugation.homonyms")
_SENSES = frozenset({"regular", "irregular"})
_PASTS_IN_T = dict(WORDS.rows("conjugation.pasts_in_t"))
_RESTING = WORDS.set("conjugation.resting")
_PLACES = WORDS.set("conjugation.places")
_SUSPENDING = WORDS.set("conjugation.suspending")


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


def main_verb(grammar: Grammar, clause: Clause, lemma: str, features: dict[str, str]) -> Terminal:
    phrase, entry = clause.phrase, grammar.entry(lemma, "VERB")
    if lemma not in HOMONYMS or features.get("Tense") != "Past" or phrase.wording & _SENSES:
        return grammar.head_word(phrase, features, variant(entry, phrase.wording))
    entry, sure = sense_of(entry, _use(grammar, clause))
    word = grammar.head_word(phrase, features, entry)
    if not (sure or phrase.form or grammar.lexicon.form(lemma, features)):
        grammar.guess("form", phrase.node, f"{word.form!r} is a guess at the sense of {lemma!r}")
    return word


def variant(entry: Entry, wording: frozenset[str]) -> Entry:
    """An entry with the writer's forms: "persons", "lied", "cancelled", "learnt", "gotten"."""
    if not wording:
        return entry
    lemma, other = entry.lemma, {}
    if "regular" in wording:
        other = regular_forms(lemma, entry.upos)
        other |= {"Ger": entry.forms["Ger"]} if "Ger" in entry.forms else {}
    elif "gotten" in wording and lemma == "get":
        other = {"Part": "gotten"}
    elif "British" in wording and lemma in _PASTS_IN_T:
        other = dict.fromkeys(("Past", "Part"), _PASTS_IN_T[lemma])
    elif "British" in wording and re.search("[^aeiou][aeiou]l$|[iu][ae]l$", lemma):
        other = {"Past": f"{lemma}led", "Part": f"{lemma}led", "Ger": f"{lemma}ling"}
    return _with(entry, **other)


def _use(grammar: Grammar, clause: Clause) -> Use:
    def is_person(each: Phrase | None) -> bool | None:
        return grammar.is_human(each.first) if each else None

    phrase = clause.phrase
    markers = {each.preposition or each.lemma for each in phrase.modifiers}
    told = any(each.preposition == "to" and is_person(each) for each in phrase.modifiers)
    return Use(
        frozenset(markers.union(phrase.lemma.split()[1:])),
        told or phrase.recipient is not None,
        phrase.complement is not None,
        phrase.passive,
        is_person(phrase.subject),
        is_person(phrase.object),
    )


def sense_of(entry: Entry, use: Use) -> Sense:
    """The entry of one of `HOMONYMS` in the sense that it has here."""
    if entry.lemma == "bear":
        born = use.passive and use.actor is None and not use.markers & {"out", "away"}
        born = born and (use.patient is not False or bool(use.markers & {"of", "out of", "from"}))
        return Sense(_with(entry, Part="born") if born else entry, True)
    if entry.lemma == "hang":
        executed = use.patient and not use.markers & _SUSPENDING
        return Sense(_with(entry, Past="hanged", Part="hanged") if executed else entry, True)
    untrue = _with(entry, Past="lied", Part="lied")
    if use.addressed or ("about" in use.markers and use.actor is not False):
        return Sense(untrue, True)
    if use.described or use.markers & _RESTING or (use.actor is False and use.markers):
        return Sense(entry, True)
    return Sense(entry if use.markers & _PLACES else untrue, False)


def _with(entry: Entry, **forms: str) -> Entry:
    return replace(entry, forms={**entry.forms, **forms})
