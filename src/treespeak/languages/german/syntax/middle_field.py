"""The order of what stands between a German clause's verbs, and how negation shows there."""

from collections.abc import Sequence
from enum import IntEnum, auto

from treespeak.grammar.phrases import Phrase, Slot
from treespeak.languages.german.syntax import closed_classes as closed
from treespeak.languages.german.syntax import word_classes as classes
from treespeak.languages.german.syntax.determiners import is_bare
from treespeak.languages.german.syntax.modifiers import is_time


class Rank(IntEnum):
    """The neutral order: pronouns, what is known, time, negation, manner, what is new, place."""

    SUBJECT = auto()
    ACCUSATIVE_PRONOUN = auto()
    DATIVE_PRONOUN = auto()
    NEW_SUBJECT = auto()
    OPENING = auto()
    DATIVE = auto()
    COMMENT = auto()
    KNOWN_OBJECT = auto()
    TIME_ADVERB = auto()
    TIME = auto()
    CAUSE = auto()
    PHASE = auto()
    NOT = auto()
    HABIT = auto()
    AGENT = auto()
    MANNER = auto()
    NEW_OBJECT = auto()
    MEANS = auto()
    PLACE = auto()
    SOURCE = auto()
    GOAL = auto()
    PREDICATE = auto()
    LAST = auto()
    INFINITIVE = auto()
    AFTER = auto()  # This and the rest follow the verbs.
    COMPLEMENT_CLAUSE = auto()
    ADVERBIAL_CLAUSE = auto()


def _is_new(phrase: Phrase) -> bool:
    first = phrase.first
    if first.kind == "pronoun":
        return first.lemma in closed.OTHER_PRONOUNS and first.lemma != "man"
    known = first.definite == "Def" or first.kind == "name" or (first.owner and not first.definite)
    return not (known or first.determiner in closed.POSSESSIVES | {"dies", "jen", "all", "jed"})


def argument_rank(phrase: Phrase, slot: Slot) -> float:
    if phrase.is_clause:
        return (
            Rank.SUBJECT if slot.role == "subject" and phrase.position else Rank.COMPLEMENT_CLAUSE
        )
    if slot.role in ("agent", "complement"):
        measured = slot.role == "complement" and phrase.is_nominal and not phrase.preposition
        return Rank.AGENT if slot.role == "agent" else Rank.PREDICATE - 0.5 * measured
    if slot.role == "subject":
        return Rank.NEW_SUBJECT if _is_new(phrase) else Rank.SUBJECT
    if slot.preposition or phrase.preposition:
        return Rank.GOAL
    dative = (phrase.case or slot.case) == "Dat"
    if phrase.kind == "pronoun" and (
        phrase.lemma in closed.SUBJECT_FORMS or phrase.lemma == "sich"
    ):
        return Rank.DATIVE_PRONOUN if dative else Rank.ACCUSATIVE_PRONOUN
    if slot.role == "recipient":
        return Rank.KNOWN_OBJECT + 0.5 if _is_new(phrase) else Rank.DATIVE
    return Rank.NEW_OBJECT if _is_new(phrase) else Rank.KNOWN_OBJECT


def modifier_rank(modifier: Phrase, verb: Phrase) -> float:
    first = modifier.first
    if modifier.is_clause:
        return Rank.ADVERBIAL_CLAUSE if first.verb_form != "Part" else Rank.MANNER
    preposition = modifier.preposition or first.preposition
    if preposition in closed.COMPARING:
        compared = any(each.degree == "Cmp" for each in verb.walk()) or preposition == "wie"
        return Rank.AFTER if compared else Rank.PREDICATE
    if not modifier.is_nominal and not preposition:
        return _adverb_rank(first, verb)
    if first.determiner == "jed" and is_time(modifier) and not verb.negated:
        return Rank.COMMENT + 0.2
    year = first.kind == "value" and not preposition
    if is_time(modifier) or year or preposition in classes.TIME_PREPOSITIONS:
        if verb.lemma in ("verschieben", "warten", "freuen") and preposition == "auf":
            return Rank.GOAL
        return (
            Rank.TIME
            + 0.5 * (first.value == "time" or first.lemma == "Uhr")
            + 0.2 * (preposition == "bis")
        )
    if preposition in classes.CAUSE_PREPOSITIONS:
        return Rank.CAUSE
    if preposition in ("mit", "ohne", "per"):
        return Rank.MEANS
    if preposition in ("von", "aus"):
        return Rank.SOURCE
    directed = modifier.case == "Acc" or verb.lemma in classes.ACCUSATIVE_AFTER.get(preposition, ())
    return Rank.GOAL if directed or preposition in ("zu", "nach", "um") else Rank.PLACE


def _has_known_object(verb: Phrase) -> bool:
    """A habit goes before such an object, unless there is a time to follow: "immer den Bus"."""
    timed = any(
        each.lemma in classes.TIME_ADVERBS | classes.PHASE_ADVERBS for each in verb.modifiers
    )
    return verb.object is not None and not _is_new(verb.object) and not timed


def _adverb_rank(adverb: Phrase, verb: Phrase) -> float:
    lemma = adverb.lemma
    if lemma in classes.SENTENCE_ADVERBS or adverb.upos == "INTJ":
        return Rank.COMMENT
    if lemma in classes.TIME_ADVERBS:
        return Rank.TIME_ADVERB
    if lemma in classes.PHASE_ADVERBS:
        return Rank.HABIT if verb.negated and lemma in ("wieder", "nur") else Rank.PHASE
    if lemma in closed.NEGATIVE_WORDS:
        return Rank.NOT
    if lemma == "mehr" and not adverb.modifiers:
        return (
            Rank.NEW_OBJECT + 0.5
            if verb.object or (verb.lemma == "sein" and not verb.complement)
            else Rank.NOT + 0.5
        )
    if lemma in classes.HABIT_ADVERBS and not verb.negated:
        return Rank.COMMENT + 0.5 if _has_known_object(verb) else Rank.HABIT
    if lemma in classes.HABIT_ADVERBS:
        return Rank.PHASE if lemma in ("manchmal", "meistens") else Rank.HABIT
    if lemma in classes.PLACE_ADVERBS:
        needed = verb.lemma in classes.VERBS_OF_PLACE and not verb.complement
        setting = lemma in ("hier", "dort") and not (
            needed and (verb.negated or verb.lemma != "sein")
        )
        return Rank.CAUSE if setting else Rank.PLACE
    return Rank.MANNER


def negate(dependents: Sequence[tuple[Phrase, Slot]]) -> bool:
    """Put a clause's negation into an indefinite, as kein or nichts. True if it needs nicht."""
    for phrase, _ in dependents:
        for each in phrase.leaves():
            if not each.is_clause and {each.lemma, each.determiner} & closed.NEGATIVE_WORDS:
                return False
    for phrase, slot in dependents:
        passive = slot.role == "subject" and slot.governor is not None and slot.governor.passive
        if (
            not (passive or slot.role in ("object", "complement"))
            or slot.preposition
            or phrase.preposition
        ):
            continue
        if phrase.kind == "pronoun" and phrase.lemma in ("etwas", "jemand"):
            phrase.lemma = {"etwas": "nichts", "jemand": "niemand"}[phrase.lemma]
            return False
        manner = any(
            each.kind in ("adverb", "adjective")
            and place.role == "modifier"
            and slot.governor
            and _adverb_rank(each, slot.governor) in (Rank.MANNER, Rank.HABIT)
            for each, place in dependents
        )
        leaves = phrase.leaves()
        if all(map(_takes_kein, leaves)) and not (manner and is_bare(leaves[0])):
            for each in leaves:
                each.determiner, each.definite = "kein", ""
            return False
    return True


def _takes_kein(phrase: Phrase) -> bool:
    indefinite = phrase.definite == "Ind" and not phrase.count and not phrase.determiner
    return phrase.kind == "noun" and not phrase.preposition and (indefinite or is_bare(phrase))
