"""The cases and prepositions that German words ask for. Verbs' own flags are in `flags.toml`."""

from treespeak.grammar.clauses import Clause
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.languages.german import WORDS
from treespeak.languages.german.determiners import is_bare

CASE_AFTER = {w: case for case, text in WORDS["government.case_after"].items() for w in words(text)}
TWO_WAY = WORDS.set("government.two_way")
COMPARING = WORDS.set("government.comparing")
POSTPOSITIONS = WORDS.set("government.postpositions")
PRONOMINAL = TWO_WAY | WORDS.set("government.pronominal")
ACCUSATIVE_AFTER = {k: words(v) for k, v in WORDS.map("government.accusative_after").items()}
TRANSFERS = WORDS.set("government.transfers")
SURFACES = WORDS.set("government.surfaces")
PREPOSITION_OF = dict(WORDS.rows("government.preposition_of"))
PLAIN_OBJECTS = {k: words(v) for k, v in WORDS.map("government.plain_objects").items()}
REQUIRED_PREPOSITIONS = frozenset(
    (verb, preposition)
    for preposition, text in WORDS["government.required_prepositions"].items()
    for verb in words(text)
)
REFLEXIVE_PREPOSITION_OF = dict(WORDS.rows("government.reflexive_preposition_of"))
CORRELATE_OF = dict(WORDS.rows("government.correlate_of"))
DATIVE_BEFORE_CLAUSE = WORDS.set("government.dative_before_clause")
QUESTION_VERBS = WORDS.set("government.questioning")
OBJECT_CONTROL = WORDS.set("government.object_control")
DAYS = WORDS.set("government.days")
MONTHS = WORDS.set("government.months")
TIME_NOUNS = DAYS | MONTHS | WORDS.set("government.periods")
_THINGS = WORDS.list("government.things")
_NOMINALISING = WORDS.set("government.nominalising")
_ASKING_UM = WORDS.set("government.asking_um")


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
        named = phrase.lemma in DAYS or phrase.lemma in MONTHS
        if named and is_bare(phrase) and not phrase.modifiers:
            phrase.definite = "Def"
            return "an" if phrase.lemma in DAYS else "in"
        phrase.case = "Acc"
        return ""
    return None


def case_after(grammar: Grammar, phrase: Phrase, slot: Slot) -> str:
    preposition = slot.preposition.split()[-1].lower()
    governor = slot.governor.lemma if slot.governor else ""
    if preposition in COMPARING:
        return "Nom"
    if preposition == "auf" and phrase.end:  # von 2 auf 3 Tage
        return "Acc"
    if preposition in TWO_WAY:
        return "Acc" if _governs_accusative(grammar, governor, preposition, phrase) else "Dat"
    if preposition not in CASE_AFTER and phrase.is_nominal:
        cause = f"does not know the case after {slot.preposition!r}; give `case`"
        raise grammar.error(phrase.node, cause)
    return CASE_AFTER.get(preposition, "")


def _governs_accusative(grammar: Grammar, governor: str, preposition: str, phrase: Phrase) -> bool:
    first = phrase.first
    if preposition == "an" and governor in TRANSFERS:
        return first.kind == "pronoun" or (first.kind != "value" and grammar.is_human(first))
    if preposition in ("an", "in") and is_time(phrase):
        return governor in ("denken", "erinnern")
    placed = (governor, preposition) == ("warten", "auf") and first.lemma in SURFACES
    return not placed and governor in ACCUSATIVE_AFTER.get(preposition, ())


def object_marking(
    grammar: Grammar, clause: Clause, target: Phrase | None, flags: frozenset[str]
) -> tuple[str, str]:
    phrase = clause.phrase
    if target is None or clause.existential:
        return "Acc", ""
    if not (target.is_clause or target.case or target.lemma == "sich"):
        reflexive = phrase.reflexive or phrase.lemma == "kümmern"
        table = REFLEXIVE_PREPOSITION_OF if reflexive else PREPOSITION_OF
        own = target.kind == "pronoun" and grammar.reflects(target, clause.place("object"))
        if phrase.lemma in table and not (own or _is_plain_object(phrase.lemma, target)):
            return "Acc", table[phrase.lemma]
    if "linking" in flags:
        return "Nom", ""
    if "genitive" in flags:
        return "Gen", ""
    thing = phrase.lemma in ("glauben", "antworten", "raten") and target.lemma in _THINGS
    dative = "dative" in flags and not thing
    dative |= phrase.lemma in DATIVE_BEFORE_CLAUSE and bool(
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
    temporal = preposition in _NOMINALISING and slot.role == "modifier"
    asked = slot.role == "complement" and slot.governor.lemma in _ASKING_UM
    purpose = preposition == "um" and not asked
    return preposition in PRONOMINAL and not (temporal or purpose)
