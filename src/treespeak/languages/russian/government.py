"""The case that a Russian verb or preposition gives."""

import re

from treespeak.grammar.clauses import Clause
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.words.amounts import full_unit
from treespeak.grammar.words.values import locale_named
from treespeak.languages.russian import WORDS
from treespeak.languages.russian.agreement import is_animate, is_negative
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.spelling import shortest


def _by_word(name: str) -> dict[str, str]:
    return {word: key for key, text in WORDS[name].items() for word in words(text)}


AWAITING = WORDS.set("government.awaiting")
AWAITED = WORDS.set("government.awaited")
DEMANDED = WORDS.set("government.demanded")
DATIVE_PERSON = WORDS.set("government.dative_person")
ADDRESSING = _by_word("government.addressing")
OBJECT_CONTROL = WORDS.set("government.object_control")
WISHING = WORDS.set("government.wishing")
ASKING = WORDS.set("government.asking")
QUESTION_VERBS = ASKING | WORDS.set("government.questioning")
EXPERIENCING = WORDS.set("government.experiencing")
IMPERSONAL = EXPERIENCING | WORDS.set("government.impersonal")
CASES = _by_word("government.case_after")
POSSIBLE_CASES = {preposition: [case] for preposition, case in CASES.items() if case != "Nom"}
POSSIBLE_CASES |= {each: cases for each, *cases in WORDS.rows("government.possible_cases")}
WITHOUT_N = WORDS.set("government.without_n")
PLACES = WORDS.set("government.places")
_PREFIXES = "|".join(WORDS.list("government.motion_prefixes"))
_GOING = re.compile(f"(?:{_PREFIXES})?(?:{'|'.join(WORDS.list('government.motion'))})")
_NOT_GOING = WORDS.set("government.not_motion")
_DIRECTED = WORDS.set("government.directed")
_ONTO = WORDS.set("government.onto")
_GOALS = WORDS.set("government.goals")
_VEHICLES = WORDS.set("government.vehicles")
GAMES = WORDS.set("government.games")
DAYS = WORDS.set("government.days")
_MOMENTS = DAYS | WORDS.set("government.moments")
_PERIODS = WORDS.set("government.periods")
SEASONS = WORDS.set("government.seasons")
TIMES = _MOMENTS | _PERIODS | SEASONS
EXTENTS = TIMES | WORDS.set("government.extents")
_LEAVING = WORDS.set("government.leaving")
_SOURCES = WORDS.set("government.sources")
_BEHIND = WORDS.set("government.behind")
_POINTS = WORDS.set("government.points")
_AMOUNTS = ("money", "measure", "percent")
_DURATIVE = WORDS.set("government.lasting")
_PLAYING = WORDS.set("government.playing")


def taken_by(grammar: Grammar, governor: Phrase | None) -> list[str]:
    """What a verb's object takes in place of the accusative: a case, after any preposition."""
    if governor is None or governor.kind != "clause":
        return []
    return grammar.entry(governor.lemma, "VERB").value("object").replace("+", " ").split()


def _directs(verb: str) -> bool:
    entry = MORPHOLOGY.find(verb, "VERB")
    return verb in _DIRECTED or (entry is not None and "placing" in entry.flags)


def goes(verb: str) -> bool:
    return _directs(verb) or (bool(_GOING.fullmatch(verb)) and verb not in _NOT_GOING)


def usual_case(preposition: str, noun: str, governor: str, counted: bool = False) -> str | None:
    """The usual case after a preposition, between these two lemmas.

    >>> usual_case("в", "школа", "идти"), usual_case("в", "школа", "работать")
    ('Acc', 'Loc')
    """
    first, *rest = preposition.split() or [""]
    case = CASES.get(preposition)
    if case is None and rest and shortest(rest[-1]) in CASES:  # вплоть до, наряду с
        return CASES[shortest(rest[-1])]
    if case is None and rest and shortest(first) in CASES:  # по мере, со стороны
        return "Gen"
    if preposition in ("в", "на") and noun in TIMES:
        on_day = noun in _MOMENTS or noun in SEASONS or counted
        aimed = preposition == "на" and (governor in _ONTO or governor in _GOALS)
        return "Acc" if on_day or aimed or (preposition == "на" and noun != "неделя") else "Loc"
    if preposition == "в" and noun in _POINTS:
        return "Loc"
    if preposition == "на" and noun in _VEHICLES and _GOING.fullmatch(governor):
        return "Loc"
    if preposition in ("в", "на"):
        aimed = (
            preposition == "на" and governor in _ONTO and noun not in ("сайт", "станция", "работа")
        )
        game = preposition == "в" and noun in GAMES and bool(re.search("[иы]гр", governor))
        return "Acc" if aimed or game or goes(governor) or governor in _GOALS else "Loc"
    if preposition == "с":
        source = governor in _LEAVING or (noun in _SOURCES and goes(governor))
        return "Gen" if source or (noun in TIMES and governor[:7] != "поздрав") else "Ins"
    if preposition == "за" and noun not in EXTENTS and not counted:
        return "Ins" if governor in _BEHIND or _GOING.fullmatch(governor) else "Acc"
    if preposition == "под" and _directs(governor):
        return "Acc"
    return case


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    if slot.governor and not slot.governor.is_clause:
        return ""
    if phrase.value in ("date", "time"):
        return grammar.moment_preposition(phrase)
    measured = phrase.count or phrase.determiner or phrase.modifiers
    timed = phrase.lemma in SEASONS or (phrase.lemma in EXTENTS and measured)
    return "" if timed or phrase.value == "measure" else None


def case_after(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    supplied = not phrase.preposition and slot.preposition != "чем"
    if slot.case and supplied and slot.role != "modifier":
        return slot.case
    first, governor = phrase.first, slot.governor
    preposition, lemma = shortest(slot.preposition), governor.lemma if governor else ""
    taken = taken_by(grammar, governor)
    counted = bool(first.count) or first.value in _AMOUNTS
    siblings = {each.preposition for each in governor.modifiers} if governor else set()
    if preposition == "с" and is_animate(grammar, phrase):
        return "Ins"
    if preposition == "с" and (siblings & {"до", "по"} or first.value in ("date", "time")):
        return "Gen"
    if preposition == "в" and (grammar.grain(first) in ("year", "month") or _is_away(first, slot)):
        return "Loc"
    if preposition == "по" and first.value == "date":
        return "Acc"
    if preposition in ("в", "на") and first.value in ("date", "time", *_AMOUNTS):
        return "Acc"
    specified = (first.determiner or first.modifiers) and not counted
    if preposition == "на" and first.lemma == "неделя" and specified:
        return "Loc"
    if preposition == "по" and "с" in siblings and first.lemma in TIMES:
        return "Acc"
    if governor and governor.object and lemma.endswith("смотреть"):
        lemma = ""
    if taken[:1] == [preposition] and (first.lemma not in TIMES or taken == ["на", "Acc"]):
        return taken[1]
    case = usual_case(preposition, first.lemma, lemma, counted)
    if case is None and first.is_nominal and not (first.closed or first.case):
        raise grammar.error(
            first.node, f"has no preposition {preposition!r}; if it is one, give a `case`"
        )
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
    person = verb in DATIVE_PERSON and is_animate(grammar, phrase)
    if role == "recipient" or (person and not clause.recipient):
        return "Dat"
    extent = first.lemma in EXTENTS or first.lemma == "сколько"
    extent |= first.value in ("measure", "money")
    if (taken := taken_by(grammar, clause.phrase)) and not (extent and verb in _DURATIVE):
        concrete = verb.endswith("требовать") and first.lemma in DEMANDED
        return "Acc" if concrete else " ".join(taken)
    abstract = first.lemma in AWAITED or first.lemma.endswith(("ние", "тие"))
    denied = verb == "иметь" or (phrase.kind == "noun" and is_negative(phrase))
    denied |= "genitive" in phrase.wording
    if (verb in AWAITING and abstract) or (denied and clause.phrase.negated):
        return "Gen"
    if verb in _PLAYING and first.lemma in GAMES - {"игра"}:
        return "в Acc"
    if not (
        extent
        or phrase.closed
        or verb in ("стоить", "весить")
        or "transitive" in grammar.entry(verb, "VERB").flags
    ):
        cause = f"has no direct object with {verb!r}; give it a `case` or a `preposition`"
        raise grammar.error(first.node if first.lemma else clause.phrase.node, cause)
    return "Acc"
