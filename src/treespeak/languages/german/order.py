"""The order of a German noun's modifiers, and of what stands between a clause's verbs."""

import re
from enum import IntEnum

from treespeak.grammar.rules import Clause, Grammar, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.languages.german import LISTS, WORDS, government
from treespeak.languages.german.declension import KNOWN, OTHER_PRONOUNS, SUBJECT_FORMS
from treespeak.languages.german.morphology import MORPHOLOGY

TIME_ADVERBS = LISTS.linking_adverbs | LISTS.other_times
_RANKS = WORDS.by_word("order.ranks")
_ADVERBS = {w: k for name, k in WORDS["order.adverbs"].items() for w in getattr(LISTS, name)}
_DENIED_ADVERBS = dict(WORDS.rows("order.denied_adverbs"))
_YEAR = re.compile("1[0-9]{3}|20[0-9]{2}")
ADJECTIVE_ORDER = tuple(map(words, WORDS["order.adjectives"].values()))
# The neutral order. Its lines are: pronouns and what is known; time, negation and manner;
# what is new, and place; what follows the verbs.
Rank = IntEnum(
    "Rank",
    """SUBJECT ACCUSATIVE_PRONOUN DATIVE_PRONOUN NEW_SUBJECT OPENING DATIVE COMMENT KNOWN_OBJECT
    TIME_ADVERB TIME CAUSE PHASE NOT HABIT AGENT MANNER
    NEW_OBJECT MEANS PLACE SOURCE GOAL PREDICATE LAST INFINITIVE
    AFTER COMPLEMENT_CLAUSE ADVERBIAL_CLAUSE""",
)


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


def is_new(phrase: Phrase) -> bool:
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
        return Rank.NEW_SUBJECT if is_new(phrase) else Rank.SUBJECT
    if slot.preposition or phrase.preposition:
        return Rank.GOAL
    dative = (phrase.case or slot.case) == "Dat"
    if is_light(phrase):
        return Rank.DATIVE_PRONOUN if dative else Rank.ACCUSATIVE_PRONOUN
    if phrase.kind == "pronoun" and phrase.lemma in ("das", "der", "dies"):
        return Rank.OPENING - 0.5
    if slot.role == "recipient":
        return Rank.KNOWN_OBJECT + 0.5 if is_new(phrase) else Rank.DATIVE
    return Rank.NEW_OBJECT if is_new(phrase) else Rank.KNOWN_OBJECT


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
    lemma = f"{adverb.lemma}er" if adverb.degree == "Cmp" else adverb.lemma
    listed = (verb.negated and _DENIED_ADVERBS.get(lemma)) or _ADVERBS.get(lemma)
    if adverb.upos == "INTJ" or lemma.endswith("erweise"):
        return Rank.COMMENT
    if lemma == "mehr" and not adverb.modifiers:
        late = verb.object or (verb.lemma == "sein" and not verb.complement)
        return (Rank.NEW_OBJECT if late else Rank.NOT) + 0.5
    if listed == "HABIT" and not verb.negated and verb.object and not is_new(verb.object):
        timed = any(each.lemma in TIME_ADVERBS | LISTS.phase_adverbs for each in verb.modifiers)
        return Rank.HABIT if timed else Rank.COMMENT + 0.5  # nimmt immer den Bus
    needed = verb.lemma in LISTS.verbs_of_place and not verb.complement
    if lemma in ("hier", "dort") and not (needed and (verb.negated or verb.lemma != "sein")):
        return Rank.CAUSE
    if (lemma, verb.clause_type) == ("mal", "Dec"):
        return Rank.PHASE
    if lemma in government.PRONOMINAL_ADVERBS and not listed:
        return Rank.GOAL if not verb.complement or verb.complement.is_clause else Rank.CAUSE
    manner = adverb.kind == "adjective" or adverb.degree or MORPHOLOGY.find(lemma, "ADJ")
    return Rank[listed or ("LAST" if adverb.kind == "word" else "MANNER" if manner else "CAUSE")]
