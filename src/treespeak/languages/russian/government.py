"""The case that a Russian verb or preposition gives."""

import re

from treespeak.grammar.clauses import Clause
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.words.amounts import full_unit
from treespeak.grammar.words.values import locale_named
from treespeak.languages.russian import GOVERNMENT, PRONOUNS, WORDS
from treespeak.languages.russian.agreement import is_animate, is_negative
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.spelling import shortest


def _by_preposition(name: str) -> dict[tuple[str, str], str]:
    """The case for a preposition and a lemma, from lists whose keys are like "в Acc"."""
    lists = WORDS[name].items()
    return {(key[:-4], each): key[-3:] for key, text in lists for each in words(text)}


ADDRESSING = WORDS.by_word("government.addressing")
QUESTION_VERBS = GOVERNMENT.asking | GOVERNMENT.questioning
IMPERSONAL = GOVERNMENT.experiencing | GOVERNMENT.impersonal
CASES = WORDS.by_word("government.case_after")
POSSIBLE_CASES = {preposition: [case] for preposition, case in CASES.items() if case != "Nom"}
POSSIBLE_CASES |= {each: cases for each, *cases in WORDS.rows("government.possible_cases")}
_PREFIXES = "|".join(WORDS.list("government.motion_prefixes"))
_GOING = re.compile(f"(?:{_PREFIXES})?(?:{'|'.join(WORDS.list('government.motion'))})")
_BY_GOVERNOR = _by_preposition("government.by_governor")
_BY_NOUN = _by_preposition("government.by_noun")
TIMES = GOVERNMENT.days | GOVERNMENT.moments | GOVERNMENT.periods | GOVERNMENT.seasons
EXTENTS = TIMES | GOVERNMENT.extents
_AMOUNTS = ("money", "measure", "percent")


def taken_by(grammar: Grammar, governor: Phrase | None) -> list[str]:
    """What a verb's object takes in place of the accusative: a case, after any preposition."""
    if governor is None or governor.kind != "clause":
        return []
    return grammar.entry(governor.lemma, "VERB").value("object").replace("+", " ").split()


def goes(verb: str) -> bool:
    directed = verb in GOVERNMENT.directed or verb in MORPHOLOGY.flagged["VERB"]["placing"]
    return directed or (bool(_GOING.fullmatch(verb)) and verb not in GOVERNMENT.not_motion)


def usual_case(preposition: str, noun: str, governor: str, counted: bool = False) -> str | None:
    """The usual case after a preposition, between these two lemmas.

    >>> usual_case("в", "школа", "идти"), usual_case("в", "школа", "работать")
    ('Acc', 'Loc')
    """
    first, *rest = preposition.split() or [""]
    case = CASES.get(preposition)
    if case is None and rest:  # That of its last word, as in вплоть до; or genitive, as in по мере.
        return CASES.get(shortest(rest[-1]), "Gen" if shortest(first) in CASES else None)
    if f"{governor} {preposition} {noun}" in GOVERNMENT.set_phrases:
        return "Acc"
    aimed = "Acc" if preposition in ("в", "на") and governor in GOVERNMENT.goals else None
    aimed = aimed or _BY_GOVERNOR.get((preposition, governor))
    if preposition in ("в", "на") and noun in TIMES:
        spanned = preposition == "на" and (aimed or noun != "неделя")
        return "Acc" if noun not in GOVERNMENT.periods or counted or spanned else "Loc"
    if (preposition, noun) in _BY_NOUN:
        return _BY_NOUN[preposition, noun]
    going = _GOING.fullmatch(governor)
    if preposition == "на" and noun in GOVERNMENT.vehicles and going:
        return "Loc"
    if preposition == "на" and noun in GOVERNMENT.venues and governor.endswith(("ть", "ся")):
        aimed = None
    if preposition in ("в", "на"):
        game = preposition == "в" and noun in GOVERNMENT.games and re.search("[иы]гр", governor)
        return "Acc" if aimed or game or goes(governor) else "Loc"
    if preposition == "с" and noun in TIMES:
        return "Ins" if governor.startswith("поздрав") else "Gen"
    if preposition == "с" and noun in GOVERNMENT.sources and goes(governor):
        return "Gen"
    if preposition == "за":
        return "Ins" if (aimed or going) and not (noun in EXTENTS or counted) else "Acc"
    return "Acc" if preposition == "под" and goes(governor) and not going else aimed or case


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    if slot.governor and not slot.governor.is_clause:
        return ""
    if phrase.value in ("date", "time"):
        return grammar.moment_preposition(phrase)
    measured = phrase.count or phrase.determiner or phrase.modifiers
    timed = phrase.lemma in GOVERNMENT.seasons or (phrase.lemma in EXTENTS and measured)
    return "" if timed or phrase.value == "measure" else None


def case_after(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    supplied = not phrase.preposition and slot.preposition != "чем"
    if slot.case and supplied and slot.role != "modifier":
        return slot.case
    first, governor = phrase.first, slot.governor
    preposition, lemma = shortest(slot.preposition), governor.lemma if governor else ""
    taken = taken_by(grammar, governor)
    counted = bool(first.count) or first.value in _AMOUNTS
    siblings = governor.modifiers if governor else []
    if preposition == "с" and is_animate(grammar, phrase):
        return "Ins"
    ranged = any(e.preposition in ("до", "по") and e.first.kind == first.kind for e in siblings)
    ranged &= first.kind != "noun" or first.lemma in GOVERNMENT.sources or counted
    if preposition == "с" and (ranged or first.value in ("date", "time")):
        return "Gen"
    if preposition == "в" and (grammar.grain(first) in ("year", "month") or _is_away(first, slot)):
        return "Loc"
    since = any(each.preposition == "с" for each in siblings) and first.lemma in TIMES
    if preposition == "по" and (first.value == "date" or since):
        return "Acc"
    if preposition in ("в", "на") and first.value in ("date", "time", *_AMOUNTS):
        return "Acc"
    specified = (first.determiner or first.modifiers) and not counted
    if preposition == "на" and first.lemma == "неделя" and specified:
        return "Loc"
    if governor and governor.object and lemma.endswith("смотреть"):
        lemma = ""
    if taken[:1] == [preposition] and (first.lemma not in TIMES or taken == ["на", "Acc"]):
        return taken[1]
    person = grammar.is_human(first) if first.kind == "noun" else first.lemma in PRONOUNS.speakers
    if preposition == "на" and person:
        return "Loc" if lemma in GOVERNMENT.resting else "Acc"
    case = usual_case(preposition, first.lemma, lemma, counted)
    if case is None and first.is_nominal and not (first.closed or first.case):
        cause = f"has no preposition {preposition!r}; if it is one, give a `case`"
        raise grammar.error(first.node, cause)
    return case or ""


def _is_away(phrase: Phrase, slot: Slot) -> bool:
    """Whether a measure tells where something is: в 5 километрах, в 10 минутах от вокзала."""
    if phrase.value != "measure" or slot.governor is None:
        return False
    if any(each.preposition == "от" for each in (*phrase.modifiers, *slot.governor.modifiers)):
        return True
    unit = full_unit(str(phrase.node.options["unit"]), locale_named("ru"))
    verb = slot.governor.lemma if slot.governor.is_clause else ""
    return unit.startswith("length") and bool(verb) and not verb.startswith(("оцени", "уложи"))


def governed_by(grammar: Grammar, clause: Clause, role: str, phrase: Phrase) -> str:
    """The case of an object or a recipient, perhaps after a preposition."""
    verb, first = clause.phrase.lemma, phrase.first
    if phrase.preposition or phrase.case or first.preposition or first.case:
        return "Acc"
    if verb in ADDRESSING and clause.recipient:
        return "Acc" if role == "recipient" else ADDRESSING[verb]
    person = verb in GOVERNMENT.dative_person and is_animate(grammar, phrase)
    if role == "recipient" or (person and not clause.recipient):
        return "Dat"
    extent = first.lemma in EXTENTS or first.lemma == "сколько"
    extent |= first.value in ("measure", "money")
    if (taken := taken_by(grammar, clause.phrase)) and not (extent and verb in GOVERNMENT.lasting):
        concrete = verb.endswith("требовать") and first.lemma in GOVERNMENT.demanded
        return "Acc" if concrete else " ".join(taken)
    abstract = first.lemma in GOVERNMENT.awaited or first.lemma.endswith(("ние", "тие"))
    denied = verb == "иметь" or (phrase.kind == "noun" and is_negative(phrase))
    denied |= "genitive" in phrase.wording or first.lemma in GOVERNMENT.denied
    if (verb in GOVERNMENT.awaiting and abstract) or (denied and clause.phrase.negated):
        return "Gen"
    if verb in GOVERNMENT.playing and first.lemma in GOVERNMENT.games - {"игра"}:
        return "в Acc"
    direct = verb in ("стоить", "весить") or "transitive" in grammar.entry(verb, "VERB").flags
    if not (direct or extent or phrase.closed):
        cause = f"has no direct object with {verb!r}; give it a `case` or a `preposition`"
        raise grammar.error(first.node if first.lemma else clause.phrase.node, cause)
    return "Acc"
