"""What marks a Russian phrase as a dependent: prepositions, conjunctions and commas."""

from dataclasses import replace

from treespeak.grammar.rules import Clause, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, in_commas
from treespeak.languages.russian import CLAUSES, PRONOUNS, WORDS, government, order
from treespeak.languages.russian.pronouns import decline_pronoun
from treespeak.languages.russian.rules import ruled
from treespeak.languages.russian.spelling import shortest
from treespeak.languages.russian.state import State
from treespeak.languages.russian.verbs import is_converb

_CORRELATIVES = dict(WORDS.rows("clauses.correlatives"))


def with_preposition(
    grammar: State, said: Constituent, phrase: Phrase, slot: Slot
) -> list[Terminal]:
    preposition, head = slot.preposition, said.head
    compared = slot.governor and slot.governor.kind != "clause" and phrase.case in ("", "Nom")
    if preposition in CLAUSES.comparing or (preposition.split()[0] == "как" and compared):
        return in_commas([*function_words(preposition, "SCONJ", "mark", head), *said.words], head)
    if phrase.is_clause:
        return _after_preposition(grammar, said, phrase, slot)
    marks = function_words(preposition, "ADP", "case", head)
    first, *rest = said.words
    # The preposition goes inside these: ни с кем, друг о друге.
    start = "друг" if first.lemma == "друг друга" else "ни" * (first.lemma in PRONOUNS.negative)
    if not start or first.upos == "ADV":
        return [*marks, *said.words]
    first.form = first.form.removeprefix(start).strip()
    particle = Terminal(start, start, "PART" if start == "ни" else "PRON", "advmod", head)
    return [particle, *marks, *([first] if first.form else []), *rest]


def _after_preposition(
    grammar: State, said: Constituent, phrase: Phrase, slot: Slot
) -> list[Terminal]:
    preposition, head = shortest(slot.preposition), said.head
    if is_converb(phrase.first, slot):
        return said.words
    if preposition in _CORRELATIVES and not slot.conjunction:
        marks = function_words(f"{preposition} {_CORRELATIVES[preposition]}", "SCONJ", "mark", head)
        return in_commas([*marks, *said.words], head)
    case = phrase.case or grammar.case_after(phrase, replace(slot, case=""))
    marks = function_words(preposition, "ADP", "case", head)
    marks += function_words(decline_pronoun("то", case) or "", "PRON", "mark", head)
    opened = slot.conjunction or phrase.first in grammar.introduced
    link = "" if opened else "что" if phrase.is_finite else "чтобы"
    return marks + in_commas([*function_words(link, "SCONJ", "mark", head), *said.words], head)


def say(grammar: State, phrase: Phrase | None, slot: Slot, head: Terminal) -> list[Terminal]:
    """Every clause but a bare infinitive stands in commas."""
    said = Grammar.say(grammar, phrase, slot, head)
    if phrase is None or (phrase.quoted and phrase.is_clause):
        return said
    own = grammar.said[phrase].head
    if phrase.conjunction and not phrase.is_clause:
        return in_commas([*function_words(phrase.conjunction, "SCONJ", "mark", own), *said], own)
    if phrase.is_clause:
        converb = is_converb(phrase.first, replace(slot, preposition=phrase.preposition))
        apart = phrase.is_finite or phrase.first in grammar.introduced
        apart |= phrase.verb_form == "Part" and slot.role == "relative"  # that of a list of nouns
        set_off = converb or (apart and not (phrase.preposition or slot.preposition))
    else:
        outside = slot.role == "outside" and slot.governor is not None and slot.governor.is_clause
        apart = order.is_aside(phrase) or phrase.preposition in CLAUSES.apart | CLAUSES.including
        set_off = apart and (slot.role == "modifier" or outside)
    return in_commas(said, own) if set_off else said


def conjunction_of(grammar: State, clause: Clause) -> str:
    phrase, slot, governor = clause.phrase, clause.slot, clause.slot.governor
    if slot.conjunction not in ("", "если"):
        return slot.conjunction
    previous = slot.previous if phrase.shares_subject else None
    predicate = governor.complement if governor and governor.lemma == "быть" else None
    known = {
        "slot": {slot.role, slot.conjunction, slot.clause_type},
        "bare": slot.preposition or phrase.given.get("conjunction") == "",
        "unmarked": is_converb(phrase, slot) or (governor and government.goes(governor.lemma)),
        "continues": previous and previous.first not in grammar.introduced,
        "tensed": "tense" in phrase.given,
    }
    found = ruled("conjunction", clause, governor=governor, above=predicate or governor, **known)
    if found == "!":
        raise grammar.error(phrase.node, "needs a `conjunction` for this clause")
    return found
