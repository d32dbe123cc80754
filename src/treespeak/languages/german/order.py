"""The order of a German noun's modifiers, and of what stands between a clause's verbs."""

import re
from enum import IntEnum, auto

from treespeak.grammar.rules import Clause, Grammar, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.languages.german import LISTS, WORDS, government
from treespeak.languages.german.declension import OTHER_PRONOUNS, SUBJECT_FORMS
from treespeak.languages.german.determiners import KNOWN
from treespeak.languages.german.morphology import MORPHOLOGY

TIME_ADVERBS = LISTS.linking_adverbs | LISTS.other_times
_RANKS = WORDS.by_word("order.ranks")
_YEAR = re.compile("1[0-9]{3}|20[0-9]{2}")
ADJECTIVE_ORDER = tuple(map(words, WORDS["order.adjectives"].values()))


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


def rank(grammar: Grammar, modifier: Phrase, head: Phrase) -> float:
    if head.kind == "clause":
        return modifier_rank(modifier, head)
    if not head.is_nominal and modifier.first.kind in ("adjective", "adverb"):
        return -(modifier.lemma in LISTS.focus_adverbs | {"viel", "nicht"})
    if modifier.first.kind == "adjective":
        lemma, order = modifier.first.lemma, ADJECTIVE_ORDER
        found = (at for at, group in enumerate(order) if lemma in group)
        return 0 if modifier.value == "ordinal" else next(found, order.index(frozenset()))
    if grammar.role_under_noun(modifier) == "title" or modifier.lemma in LISTS.focus_adverbs:
        return 9
    return 20 if modifier.is_clause else 10 + (modifier.preposition in ("nach", "bis", "zu"))


def opens_clause(grammar: Grammar, modifier: Phrase, clause: Clause) -> bool:
    greeting = modifier.upos == "INTJ" and modifier.lemma != "bitte"
    free = clause.main and not (clause.question or clause.phrase.shares_subject)
    return greeting or (free and modifier.lemma in LISTS.linking_adverbs)


def is_light(phrase: Phrase) -> bool:
    return phrase.kind == "pronoun" and phrase.lemma in (*SUBJECT_FORMS, "sich", "man")


def _is_new(phrase: Phrase) -> bool:
    first = phrase.first
    if first.kind == "pronoun":
        return first.lemma in OTHER_PRONOUNS and first.lemma not in ("man", "einander", "dies")
    if any(e.upos == "PROPN" and not e.pins.get("preposition") for e in first.node.dependents):
        return False
    known = first.definite == "Def" or first.kind == "name" or (first.owner and not first.definite)
    return not (known or first.determiner in KNOWN)


def argument_rank(phrase: Phrase, slot: Slot) -> float:
    if phrase.is_clause:
        return Rank.COMPLEMENT_CLAUSE
    if slot.role == "agent":
        return Rank.AGENT
    if slot.role == "complement" and (phrase.preposition or not is_light(phrase)):
        return Rank.PREDICATE - 0.5 * (phrase.is_nominal and not phrase.preposition)
    if slot.role == "subject":
        return Rank.NEW_SUBJECT if _is_new(phrase) else Rank.SUBJECT
    if slot.preposition or phrase.preposition:
        return Rank.GOAL
    dative = (phrase.case or slot.case) == "Dat"
    if is_light(phrase):
        return Rank.DATIVE_PRONOUN if dative else Rank.ACCUSATIVE_PRONOUN
    if phrase.kind == "pronoun" and phrase.lemma in ("das", "der", "dies"):
        return Rank.OPENING - 0.5
    if slot.role == "recipient":
        return Rank.KNOWN_OBJECT + 0.5 if _is_new(phrase) else Rank.DATIVE
    return Rank.NEW_OBJECT if _is_new(phrase) else Rank.KNOWN_OBJECT


def modifier_rank(modifier: Phrase, verb: Phrase) -> float:
    first = modifier.first
    if modifier.is_clause:
        participle = first.verb_form == "Part" and not (first.conjunction or first.surface_subject)
        return Rank.MANNER if participle else Rank.ADVERBIAL_CLAUSE
    preposition = modifier.preposition or first.preposition
    if preposition in LISTS.comparing:
        near = [e for top in verb.dependents() if not top.is_clause for e in top.walk()]
        graded = any(e.degree == "Cmp" or e.lemma in ("ander", "anders", "mehr") for e in near)
        return Rank.AFTER if graded or preposition == "wie" else Rank.PREDICATE
    if not modifier.is_nominal and not preposition:
        compared = any("als" in (e.lemma, *e.pins.values()) for e in modifier.node.walk())
        return Rank.MANNER if compared else adverb_rank(first, verb)
    if first.kind == "pronoun" and not preposition:
        return Rank.DATIVE_PRONOUN if is_light(first) else Rank.KNOWN_OBJECT
    if f"{preposition} {first.lemma}" in LISTS.sentence_adverbs:
        return Rank.COMMENT
    if first.determiner == "jed" and government.is_time(modifier) and not verb.negated:
        return Rank.COMMENT + 0.2
    year = first.kind == "value" and (not preposition or _YEAR.fullmatch(first.lemma))
    year = year or (not preposition and first.lemma in ("Anfang", "Mitte", "Ende"))
    timed = government.is_time(modifier) and preposition not in ("auf", "um", "mit", "über", "zu")
    timed |= first.value == "time" or first.lemma in ("Uhr", "Mitternacht", "Zeit", "Beginn")
    event = preposition == "nach" and first.kind == "noun" and first.lemma != "Haus"
    timed |= event and verb.lemma not in LISTS.seeking_verbs and bool(first.definite or first.owner)
    if (timed or year or preposition in LISTS.time_prepositions) and preposition != "auf":
        if verb.negated and verb.lemma in LISTS.timed_verbs:
            return Rank.MANNER
        hour = first.value == "time" or first.lemma == "Uhr"
        return Rank.TIME + 0.5 * hour + 0.2 * (preposition == "bis")
    directed = modifier.case == "Acc" or government.is_set_phrase(modifier)
    directed |= verb.lemma in government.ACCUSATIVE_AFTER.get(preposition, ())
    return Rank[_RANKS.get(preposition, "GOAL" if directed else "PLACE")]


def adverb_rank(adverb: Phrase, verb: Phrase) -> float:
    lemma = adverb.lemma
    if lemma in LISTS.sentence_adverbs or adverb.upos == "INTJ" or lemma.endswith("erweise"):
        return Rank.COMMENT
    if lemma in TIME_ADVERBS or (adverb.degree == "Cmp" and f"{lemma}er" in TIME_ADVERBS):
        return Rank.TIME_ADVERB
    if lemma in LISTS.phase_adverbs or (lemma, verb.clause_type) == ("mal", "Dec"):
        return Rank.HABIT if verb.negated and lemma in ("wieder", "nur") else Rank.PHASE
    if lemma in LISTS.negative_words:
        return Rank.NOT
    if lemma == "mehr" and not adverb.modifiers:
        late = verb.object or (verb.lemma == "sein" and not verb.complement)
        return (Rank.NEW_OBJECT if late else Rank.NOT) + 0.5
    if lemma in LISTS.habit_adverbs and not verb.negated:
        timed = any(each.lemma in TIME_ADVERBS | LISTS.phase_adverbs for each in verb.modifiers)
        early = verb.object and not (_is_new(verb.object) or timed)  # nimmt immer den Bus
        return Rank.COMMENT + 0.5 if early else Rank.HABIT
    if lemma in LISTS.habit_adverbs:
        return Rank.PHASE if lemma in ("manchmal", "meistens") else Rank.HABIT
    if lemma in LISTS.place_adverbs:
        needed = verb.lemma in LISTS.verbs_of_place and not verb.complement
        needed &= verb.negated or verb.lemma != "sein"
        return Rank.CAUSE if lemma in ("hier", "dort") and not needed else Rank.PLACE
    if lemma in government.PRONOMINAL_ADVERBS:
        return Rank.GOAL if not verb.complement or verb.complement.is_clause else Rank.CAUSE
    if adverb.kind == "word":
        return Rank.LAST
    manner = lemma in LISTS.manner_adverbs or adverb.kind == "adjective" or adverb.degree
    return Rank.MANNER if manner or MORPHOLOGY.find(lemma, "ADJ") else Rank.CAUSE
