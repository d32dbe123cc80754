"""What marks a Russian phrase as a dependent: prepositions, conjunctions and commas."""

from dataclasses import replace
from itertools import pairwise

from treespeak.grammar.rules import Clause, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, in_commas
from treespeak.languages.russian import CLAUSES, PRONOUNS, WORDS, government, order, ruled
from treespeak.languages.russian.declension import without_yo
from treespeak.languages.russian.pronouns import decline_pronoun
from treespeak.languages.russian.spelling import CHANGING, before, shortest
from treespeak.languages.russian.verbs import is_converb

_CORRELATIVES = dict(WORDS.rows("clauses.correlatives"))


def with_preposition(
    grammar: Grammar, said: Constituent, phrase: Phrase, slot: Slot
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
    grammar: Grammar, said: Constituent, phrase: Phrase, slot: Slot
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
    opened = slot.conjunction or "introduced" in phrase.first.wording
    link = "" if opened else "что" if phrase.is_finite else "чтобы"
    return marks + in_commas([*function_words(link, "SCONJ", "mark", head), *said.words], head)


def sandhi(grammar: Grammar, words: list[Terminal]) -> list[Terminal]:
    plain = [each.node for each in grammar.said if "no-ё" in each.wording]
    plain += [below for each in plain if each.relation in ("ROOT", "LIST") for below in each.walk()]
    for word in (each for each in words if "ё" in each.form.lower() and each.node in plain):
        word.form = without_yo(word.form)
    for at, (word, following) in enumerate(pairwise(words)):
        if word.upos == "ADP" and word.form in CHANGING and not word.fixed:
            heard = words[at + 2] if following.upos == "PUNCT" and words[at + 2 :] else following
            word.form = before(word.form, without_yo(heard.form).split(" ")[0])
    return words


def say(grammar: Grammar, phrase: Phrase | None, slot: Slot, head: Terminal) -> list[Terminal]:
    """Every clause but a bare infinitive stands in commas."""
    said = Grammar.say(grammar, phrase, slot, head)
    if phrase is None or (phrase.quoted and phrase.is_clause):
        return said
    own = grammar.said[phrase].head
    if phrase.conjunction and not phrase.is_clause:
        return in_commas([*function_words(phrase.conjunction, "SCONJ", "mark", own), *said], own)
    if phrase.is_clause:
        converb = is_converb(phrase.first, replace(slot, preposition=phrase.preposition))
        apart = phrase.is_finite or "introduced" in phrase.first.wording
        apart |= phrase.verb_form == "Part" and slot.role == "relative"  # that of a list of nouns
        set_off = converb or (apart and not (phrase.preposition or slot.preposition))
    else:
        outside = slot.role == "outside" and slot.governor is not None and slot.governor.is_clause
        apart = order.is_aside(phrase) or phrase.preposition in CLAUSES.apart | CLAUSES.including
        set_off = apart and (slot.role == "modifier" or outside)
    return in_commas(said, own) if set_off else said


def conjunction_of(grammar: Grammar, clause: Clause) -> str:
    phrase, slot, governor = clause.phrase, clause.slot, clause.slot.governor
    if slot.conjunction not in ("", "если"):
        return slot.conjunction
    previous = slot.previous if phrase.shares_subject else None
    predicate = governor.complement if governor and governor.lemma == "быть" else None
    known = {
        "slot": {slot.role, slot.conjunction, slot.clause_type},
        "bare": slot.preposition or phrase.given.get("conjunction") == "",
        "unmarked": is_converb(phrase, slot) or (governor and government.goes(governor.lemma)),
        "continues": previous and "introduced" not in previous.first.wording,
    }
    found = ruled("conjunction", clause, governor=governor, above=predicate or governor, **known)
    if found == "!":
        raise grammar.error(phrase.node, "needs a `conjunction` for this clause")
    return found
