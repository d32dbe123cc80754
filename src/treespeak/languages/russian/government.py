"""The case that a Russian verb or preposition gives. Where there is a choice, rules make it."""

import functools
import re

from treespeak.grammar.rules import Clause, Grammar, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.words.amounts import full_unit
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.values import locale_named
from treespeak.languages.russian import CLAUSES, GOVERNMENT, WORDS, numbers, ruled
from treespeak.languages.russian.agreement import is_animate, is_negative
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.spelling import shortest

ADDRESSING = WORDS.by_word("government.addressing")
_RECIPIENTS = WORDS.by_word("government.recipients")
QUESTION_VERBS = GOVERNMENT.asking | GOVERNMENT.questioning
IMPERSONAL = GOVERNMENT.experiencing | GOVERNMENT.impersonal
TIMES = GOVERNMENT.days | GOVERNMENT.moments | GOVERNMENT.periods | GOVERNMENT.seasons
EXTENTS = TIMES | GOVERNMENT.extents
CASES = WORDS.by_word("government.case_after")
POSSIBLE_CASES = {preposition: [case] for preposition, case in CASES.items() if case != "Nom"}
POSSIBLE_CASES |= {each: cases for each, *cases in WORDS.rows("government.possible_cases")}
_PREFIXES = "|".join(WORDS.list("government.motion_prefixes"))
_GOING = re.compile(f"(?:{_PREFIXES})?(?:{'|'.join(WORDS.list('government.motion'))})")
# Such a phrase is no rival for the goal of its verb.
_SETTLED = words("Acc Loc vehicles periods days moments seasons")


def taken_by(grammar: Grammar, governor: Phrase) -> list[str]:
    """What a verb's object takes in place of the accusative: a case, after any preposition."""
    if governor.kind != "clause":
        return []
    return grammar.entry(governor.lemma, "VERB").value("object").replace("+", " ").split()


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    if slot.governor is None or not slot.governor.is_clause:
        return ""
    if phrase.value in ("date", "time"):
        return grammar.moment_preposition(phrase)
    return "" if ruled("cases.bare", _facts(grammar, phrase, slot.governor, "")) else None


def case_of(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    """The slot's case, or that of a modifier with no preposition."""
    if slot.case or slot.role != "modifier" or slot.governor is None:
        return slot.case or "Nom"
    found = ruled("cases.bare", _facts(grammar, phrase, slot.governor, ""))
    if found.endswith("?") and phrase.node not in grammar.choices.written:
        if is_animate(grammar, phrase):
            raise grammar.error(phrase.node, "needs a `case` here, or this as the `owner`")
        grammar.guess("word", phrase.node, f"{phrase.lemma!r} was put in the case {found[:3]}")
    return found.rstrip("?") or "Acc"


def governed_by(grammar: Grammar, clause: Clause, role: str, phrase: Phrase) -> str:
    """The case of an object or a recipient, perhaps after a preposition."""
    verb, first = clause.phrase.lemma, phrase.first
    if phrase.preposition or phrase.case or first.preposition or first.case:
        return "Acc"
    if verb in ADDRESSING and clause.recipient:
        return "Acc" if role == "recipient" else ADDRESSING[verb]
    person = verb in GOVERNMENT.dative_person and is_animate(grammar, phrase)
    if role == "recipient" or (person and not clause.recipient):
        return _RECIPIENTS.get(verb, "Dat")
    if not (found := ruled("cases.object", _facts(grammar, phrase, clause.phrase, ""))):
        cause = f"has no direct object with {verb!r}; give it a `case` or a `preposition`"
        raise grammar.error(first.node if first.lemma else clause.phrase.node, cause)
    return " ".join(taken_by(grammar, clause.phrase)) if found == "own" else found


def goes(verb: str) -> bool:
    directed = verb in GOVERNMENT.directed or verb in MORPHOLOGY.flagged["VERB"]["placing"]
    return directed or (bool(_GOING.fullmatch(verb)) and verb not in GOVERNMENT.not_motion)


def case_after(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    supplied = not phrase.preposition and slot.preposition != "чем" and slot.role != "modifier"
    if slot.case and (supplied or slot.preposition in CLAUSES.including):
        return slot.case
    first, preposition = phrase.first, shortest(slot.preposition)
    start, *rest = preposition.split()
    case = CASES.get(preposition)
    if case is None and rest:  # That of its last word, as in вплоть до; or genitive, as in по мере.
        known = shortest(start) in CASES and preposition not in CLAUSES.including
        case = CASES.get(shortest(rest[-1]), "Gen" if known else None)
    if case is None and (first.is_nominal or first.is_clause) and not (first.closed or first.case):
        cause = f"has no preposition {preposition!r}; if it is one, give a `case`"
        raise grammar.error(first.node, cause)
    if preposition not in WORDS["cases"] or case is None:
        return case or ""
    facts = _facts(grammar, phrase, slot.governor or phrase, preposition)
    found = ruled(f"cases.{preposition}", facts)
    if found[-1:] in "?!" and _shows_case(grammar, first):
        if not found.endswith("?"):
            choices = " or ".join(POSSIBLE_CASES[preposition][:2])
            cause = f"cannot tell the case after {preposition!r} here; give the `case` {choices}"
            raise grammar.error(first.node, cause)
        grammar.guess("word", first.node, f"{preposition!r} was taken to govern {found[:3]}")
    return found.rstrip("?!") or case


def _shows_case(grammar: Grammar, phrase: Phrase) -> bool:
    if phrase.closed or phrase.case or phrase.kind in ("value", "adverb", "word"):
        return False
    fixed = phrase.kind in ("noun", "name") and "indeclinable" in grammar.entry_of(phrase).flags
    return not fixed or bool(phrase.determiner or phrase.modifiers or phrase.owner)


@functools.lru_cache(maxsize=4096)
def _listed(lemma: str, place: str) -> set[str]:
    """A lemma and the lists that hold it. One that is named for this place gives only its case."""
    names = (name.replace("_", " ") for name, listed in vars(GOVERNMENT).items() if lemma in listed)
    return {lemma, *(name.removeprefix(f"{place} ") for name in names)}


def _facts(grammar: Grammar, phrase: Phrase, governor: Phrase, preposition: str) -> set[str]:
    """What the rules can ask about a phrase and its governor."""
    noun, taken, doer = phrase.first, taken_by(grammar, governor), governor.surface_subject
    verb = "" if governor.object and governor.lemma.endswith("смотреть") else governor.lemma
    others = [each for each in governor.modifiers if each is not phrase]
    rivals = [e.first for e in others if e.preposition == preposition and not (e.case or e.value)]
    attributes = [e.first.lemma for e in noun.modifiers if e.first.kind in ("adjective", "value")]
    attributes += noun.determiner.split()
    entry = grammar.entry_of(noun) if noun.kind in ("noun", "name") else Entry("", "X")
    unit = noun.value == "measure" and full_unit(str(noun.node.options["unit"]), locale_named("ru"))
    facts = {
        "closed": phrase.closed,
        "counted": noun.count or numbers.rough_words(noun),
        "specified": attributes,
        "figured": any(each[0].isdigit() for each in attributes),
        "owned": noun.owner or any(each.is_nominal for each in noun.modifiers),
        "animate": is_animate(grammar, phrase) and (noun.gender or not entry.guessed),
        "length": unit and unit.startswith("length"),
        "twice": any(not _SETTLED & _listed(e.lemma, f"before {preposition}") for e in rivals),
        "set phrase": f"{verb} {preposition} {noun.lemma}" in GOVERNMENT.set_phrases,
        f"^takes {''.join(taken[1:])}": taken[:1] == [preposition],
        "^takes": taken,
        "^transitive": governor.is_clause and "transitive" in grammar.entry_of(governor).flags,
        "^negated": governor.negated,
        "genitive": "genitive" in phrase.wording or (phrase.kind == "noun" and is_negative(phrase)),
        "abstract": noun.lemma.endswith(("ние", "тие")),
        "^goes": goes(verb),
        "^going": _GOING.fullmatch(verb),
        "^thing": doer and doer.first.kind != "pronoun" and not is_animate(grammar, doer),
    }
    found = {name for name, holds in facts.items() if holds} | (entry.flags & {"human", "place"})
    found |= {noun.kind, noun.value, grammar.grain(noun), noun.number}
    found |= _listed(noun.lemma, f"before {preposition}")
    found |= {f"+{each}" for each in (*attributes, *(e.preposition for e in noun.modifiers))}
    found |= {f"&{each.preposition or each.lemma}" for each in others}
    above = (_listed(each, f"after {preposition}") for each in (verb, verb.removesuffix("ся")))
    return found | {f"^{each}" for each in {governor.kind}.union(*above)}
