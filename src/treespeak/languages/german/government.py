"""The cases and prepositions that German words ask for. Verbs' own flags are in `flags.toml`."""

from treespeak.grammar.rules import Clause, Grammar, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.declension import is_bare

CASE_AFTER = WORDS.by_word("government.case_after")
PRONOMINAL = LISTS.two_way | LISTS.other_pronominal
ACCUSATIVE_AFTER = {k: words(v) for k, v in WORDS.map("government.accusative_after").items()}
PLAIN_OBJECTS = {k: words(v) for k, v in WORDS.map("government.plain_objects").items()}
CORRELATE_OF = dict(WORDS.rows("government.correlate_of"))
_GOALS = WORDS.by_word("government.goals")
TIME_NOUNS = LISTS.days | LISTS.months | LISTS.periods


def pronominal_adverb(start: str, preposition: str) -> str:
    """Damit, worauf."""
    return start + "r" * (preposition[0] in "aiuü") + preposition


PRONOMINAL_ADVERBS = frozenset(pronominal_adverb("da", each) for each in PRONOMINAL)


def is_time(phrase: Phrase) -> bool:
    return phrase.first.value in ("date", "time") or phrase.first.lemma in TIME_NOUNS


def preposition_for(grammar: Grammar, phrase: Phrase, slot: Slot) -> str | None:
    if phrase.value in ("date", "time"):
        dates_noun = phrase.value == "date" and slot.governor and slot.governor.is_nominal
        return "von" if dates_noun else grammar.moment_preposition(phrase)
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
    preposition = slot.preposition.split()[0 if slot.preposition in LISTS.enclosing else -1].lower()
    if slot.preposition in LISTS.reaching or (preposition == "auf" and phrase.end):  # von 2 auf 3
        return "Acc"
    if preposition in LISTS.two_way:
        return _two_way_case(grammar, slot, preposition, phrase)
    case = CASE_AFTER.get(slot.preposition) or CASE_AFTER.get(preposition, "")
    if not case and phrase.is_nominal:
        cause = f"does not know the case after {slot.preposition!r}; give `case`"
        raise grammar.error(phrase.node, cause)
    return case


def _two_way_case(grammar: Grammar, slot: Slot, preposition: str, phrase: Phrase) -> str:
    first, head = phrase.first, slot.governor
    governor = head.lemma if head else ""
    if preposition == "an" and governor in LISTS.transfer_verbs:
        person = first.kind == "pronoun" or (first.kind != "value" and grammar.is_human(first))
        if person or governor not in LISTS.carrying_verbs:
            return "Acc" if person else "Dat"
    if preposition in ("an", "in", "vor", "zwischen") and is_time(phrase):
        return "Acc" if governor in ("denken", "erinnern") and preposition == "an" else "Dat"
    if (governor, preposition) == ("warten", "auf") and first.lemma in LISTS.surfaces:
        return "Dat"
    idiom = head.object.lemma if head and head.object and is_bare(head.object) else ""  # Wert auf
    if {governor, idiom} & ACCUSATIVE_AFTER.get(preposition, set()):
        return "Acc"
    if head is None or head.kind != "clause":
        return "Dat"
    entry = grammar.entry(governor, "VERB")
    for name in ("object", "reflexive_object", "topic"):
        if entry.value(name).startswith(f"{preposition}+"):
            return entry.value(name)[-3:]
    if preposition == "über":
        return "Dat" if governor in LISTS.verbs_of_place | LISTS.hovering_verbs else "Acc"
    placing = "placing" in entry.flags and "stative" not in head.wording
    moving = "be" in entry.flags and "linking" not in entry.flags
    if not (placing or moving or entry.guessed or governor in LISTS.carrying_verbs):
        return "Dat"
    rivals = [e for e in head.modifiers if e is not phrase and _may_be_goal(e, preposition)]
    going = governor in LISTS.going_verbs and not head.complement
    going &= preposition == "in" or first.lemma not in LISTS.surfaces
    goal = (placing or going) and (is_set_phrase(phrase) or not rivals)
    if rivals or not placing:
        text = f"{preposition!r} was taken to say {'where to' if goal else 'where'}"
        grammar.guess("form", phrase.node, text)
    return "Acc" if goal else "Dat"


def _may_be_goal(modifier: Phrase, beside: str) -> bool:
    """Beside another place, "in" mostly says where: "stellt es in der Küche auf den Tisch"."""
    own = modifier.preposition
    placed = beside == "in" != own or is_set_phrase(modifier) or modifier.case == "Acc"
    open_case = own in LISTS.two_way and modifier.case != "Dat" and not is_time(modifier)
    return own in ("zu", "nach") or (open_case and placed)


def is_set_phrase(phrase: Phrase) -> bool:
    """A bare singular after a two-way preposition belongs closely to its verb: "in Umlauf"."""
    plain = phrase.kind == "noun" and not (phrase.number or phrase.node.dependents)
    return plain and is_bare(phrase) and phrase.preposition in LISTS.two_way


def settle_goal(grammar: Grammar, name: Phrase, slot: Slot) -> None:
    """One goes "nach Berlin", but "in die Schweiz" and "an den Rhein"."""
    sought = slot.governor is not None and slot.governor.lemma in LISTS.seeking_verbs
    free = name.preposition == "nach" and not (sought or name.definite or name.case)
    if free and {"article", "place"} <= grammar.entry_of(name).flags:
        name.preposition, name.case = _GOALS.get(name.lemma, "in"), "Acc"


def settle_complement(grammar: Grammar, adjective: Phrase, complement: Phrase) -> None:
    """Give a noun that depends on an adjective the preposition and case that this governs."""
    entry = grammar.entry(adjective.lemma, "ADJ")
    if complement.first.count or complement.first.kind == "value":
        complement.case = "Acc"
    elif entry.value("object") and "preposition" not in complement.given:
        complement.preposition, _, complement.case = entry.value("object").rpartition("+")
    else:
        complement.case = "Dat"
        if "dative" not in entry.flags:
            grammar.guess("form", complement.node, f"{adjective.lemma!r} was given a dative")


def object_marking(grammar: Grammar, clause: Clause) -> tuple[str, str]:
    """The case and the preposition of a clause's object."""
    phrase, target, entry = clause.phrase, clause.object, grammar.entry(clause.phrase.lemma, "VERB")
    if target is None or clause.existential:
        return "Acc", ""
    if not (target.is_clause or target.case or target.lemma == "sich"):
        reflexive = phrase.reflexive or phrase.lemma == "kümmern"
        governed = entry.value("reflexive_object" if reflexive else "object")
        governed = entry.value("topic") if clause.recipient else governed
        own = target.kind == "pronoun" and grammar.reflects(target, clause.place("object"))
        unmarked = reflexive or (clause.subject is not None and clause.subject.lemma == "es")
        own |= unmarked and target.node in grammar.choices.written  # "bereitet sich Tee zu"
        if "dative" in entry.flags and not clause.recipient:  # "antwortet ihm", "auf die Frage"
            own |= target.first.kind != "noun" or grammar.is_human(target.first)
        if governed and not (own or _is_plain_object(phrase.lemma, target)):
            return governed[-3:], governed[:-4]
    if "linking" in entry.flags:
        return "Nom", ""
    if "genitive" in entry.flags:
        return "Gen", ""
    thing = phrase.lemma in ("glauben", "antworten", "raten") and target.lemma in LISTS.things
    dative = "dative" in entry.flags and not thing
    if clause.complement and clause.complement.is_clause:
        dative |= phrase.lemma in LISTS.dative_before_clause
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
