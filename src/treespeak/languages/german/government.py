"""The cases and prepositions that German words ask for. Verbs' own flags are in `flags.toml`."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Clause, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.determiners import is_bare

CASE_AFTER = {w: case for case, text in WORDS["government.case_after"].items() for w in words(text)}
PRONOMINAL = LISTS.two_way | LISTS.other_pronominal
PRONOMINAL_ADVERBS = frozenset("da" + "r" * (each[0] in "aiuü") + each for each in PRONOMINAL)
ACCUSATIVE_AFTER = {k: words(v) for k, v in WORDS.map("government.accusative_after").items()}
PLAIN_OBJECTS = {k: words(v) for k, v in WORDS.map("government.plain_objects").items()}
CORRELATE_OF = dict(WORDS.rows("government.correlate_of"))
TIME_NOUNS = LISTS.days | LISTS.months | LISTS.periods
_THINGS = WORDS.list("government.things")


def is_time(phrase: Phrase) -> bool:
    first = phrase.first
    return first.value in ("date", "time") or first.lemma in TIME_NOUNS


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    if phrase.value in ("date", "time"):
        under_noun = slot.governor is not None and slot.governor.is_nominal
        return (
            "von" if under_noun and phrase.value == "date" else grammar.moment_preposition(phrase)
        )
    if phrase.kind == "value" or (phrase.kind == "pronoun" and phrase.reflexive):
        return ""
    if phrase.lemma in TIME_NOUNS:
        named = phrase.lemma in LISTS.days or phrase.lemma in LISTS.months
        if named and is_bare(phrase) and not phrase.modifiers:
            phrase.definite = "Def"
            return "an" if phrase.lemma in LISTS.days else "in"
        phrase.case = "Acc"
        return ""
    return None


def case_after(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    preposition = slot.preposition.split()[-1].lower()
    if preposition in LISTS.comparing:
        return "Nom"
    if preposition == "auf" and phrase.end:  # von 2 auf 3 Tage
        return "Acc"
    if preposition in LISTS.two_way:
        return _two_way_case(grammar, slot, preposition, phrase)
    if preposition not in CASE_AFTER and phrase.is_nominal:
        cause = f"does not know the case after {slot.preposition!r}; give `case`"
        raise grammar.error(phrase.node, cause)
    return CASE_AFTER.get(preposition, "")


def _two_way_case(grammar: Grammar, slot: Slot, preposition: str, phrase: Phrase) -> str:
    first, head = phrase.first, slot.governor
    governor = head.lemma if head else ""
    if preposition == "an" and governor in LISTS.transfer_verbs:
        person = first.kind == "pronoun" or (first.kind != "value" and grammar.is_human(first))
        return "Acc" if person else "Dat"
    if preposition in ("an", "in", "vor", "zwischen") and is_time(phrase):
        return "Acc" if governor in ("denken", "erinnern") and preposition == "an" else "Dat"
    if (governor, preposition) == ("warten", "auf") and first.lemma in LISTS.surfaces:
        return "Dat"
    if governor in ACCUSATIVE_AFTER.get(preposition, ()):
        return "Acc"
    if head is None or head.kind != "clause":
        return "Dat"
    entry = grammar.entry(governor, "VERB")
    for name in ("object", "reflexive_object"):
        if entry.value(name).startswith(f"{preposition}+"):
            return entry.value(name)[-3:]
    if "placing" in entry.flags and "stative" not in head.wording:
        return "Acc"
    if "be" not in entry.flags or "linking" in entry.flags:
        return "Dat"
    goals = [e for e in head.modifiers if e.preposition in ("zu", "nach") or e.case == "Acc"]
    going = governor in LISTS.going_verbs and preposition == "in" and not (goals or head.complement)
    text = f"{preposition!r} was taken to say {'where to' if going else 'where'}"
    grammar.guess("form", phrase.node, text)
    return "Acc" if going else "Dat"


def object_marking(
    grammar: Grammar, clause: Clause, target: Phrase | None, flags: frozenset[str]
) -> tuple[str, str]:
    phrase = clause.phrase
    if target is None or clause.existential:
        return "Acc", ""
    if not (target.is_clause or target.case or target.lemma == "sich"):
        entry = grammar.entry(phrase.lemma, "VERB")
        reflexive = phrase.reflexive or phrase.lemma == "kümmern"
        governed = entry.value("reflexive_object" if reflexive else "object")
        own = target.kind == "pronoun" and grammar.reflects(target, clause.place("object"))
        if governed and not (own or _is_plain_object(phrase.lemma, target)):
            return governed[-3:], governed[:-4]
    if "linking" in flags:
        return "Nom", ""
    if "genitive" in flags:
        return "Gen", ""
    thing = phrase.lemma in ("glauben", "antworten", "raten") and target.lemma in _THINGS
    dative = "dative" in flags and not thing
    dative |= phrase.lemma in LISTS.dative_before_clause and bool(
        clause.complement and clause.complement.is_clause
    )
    return ("Dat" if dative and not clause.recipient else "Acc"), ""


def _is_plain_object(verb: str, target: Phrase) -> bool:
    """One waits for a train, but "wartet" an engine. A compound counts as its last part."""
    listed, lemma = PLAIN_OBJECTS.get(verb, ()), target.first.lemma
    return lemma in listed or lemma.endswith(tuple(e.lower() for e in listed if e.istitle()))


def announces(phrase: Phrase, slot: Slot) -> bool:
    """Whether a clause's preposition goes into the clause above, as darauf or damit."""
    preposition = phrase.preposition or slot.preposition
    if slot.governor is None or slot.governor.kind != "clause":
        return False
    temporal = preposition in LISTS.nominalising and slot.role == "modifier"
    asked = slot.role == "complement" and slot.governor.lemma in LISTS.asking_um
    purpose = preposition == "um" and not asked
    return preposition in PRONOMINAL and not (temporal or purpose)
