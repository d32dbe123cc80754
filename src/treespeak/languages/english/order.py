"""The classes of English modifiers, which settle their places and their order."""

import re

from treespeak.grammar.rules import Clause, Grammar, Phrase, Slot, Terminal
from treespeak.languages.english import LISTS, ruled

MEDIAL = LISTS.outside_negation | LISTS.manner | LISTS.medial
# Among the verbs: before the first auxiliary, before its "not", after that, before the main verb.
FIELDS = ("early", "middle", "inner", "late")


def rank(grammar: Grammar, modifier: Phrase, head: Phrase) -> float:
    if not head.is_nominal:
        return adjunct_rank(modifier)
    role = grammar.role_under_noun(modifier)
    if role in ("attribute", "relative") and not follows(grammar, modifier, head):
        return attribute_rank(modifier) - 20
    return {"title": -1, "attribute": 7.5}.get(role) or adjunct_rank(modifier)


def is_time(phrase: Phrase) -> bool:
    phrase = phrase.first
    unit = str(phrase.node.options.get("unit", "")).rpartition("-")[2]
    if phrase.value == "measure":
        return unit in LISTS.periods and "-per-" not in str(phrase.node.options["unit"])
    start, noun = phrase.lemma.partition(" ")[0], phrase.lemma.rpartition(" ")[2]
    dated = phrase.value in ("date", "time") or re.fullmatch("(1[5-9]|20)[0-9]{2}", phrase.lemma)
    named = start in LISTS.days or start in LISTS.months
    return bool(dated or named or noun in LISTS.periods or noun in LISTS.deictic)


def adjunct_rank(phrase: Phrase) -> float:
    first, preposition = phrase.first, phrase.preposition or phrase.first.preposition
    known = {"timed": is_time(first), "whole": f"{preposition} {first.lemma}"}
    return float(ruled("rank", first, preposition=preposition, **known))


def attribute_rank(phrase: Phrase) -> float:
    lemma = phrase.first.lemma
    known = {"capital": lemma[:1].isupper(), "classifying": re.search("..(al|ic|ar)$", lemma)}
    return float(ruled("attribute_rank", phrase.first, **known))


def follows(grammar: Grammar, modifier: Phrase, head: Phrase) -> bool:
    if modifier.position:
        return modifier.position in ("after", "last")
    role, first = grammar.role_under_noun(modifier), modifier.first
    if role == "attribute":
        below = (each for leaf in modifier.leaves() for each in leaf.dependents())
        split = modifier.kind == "adjective"
        early = (n.first.kind == "adverb" or (split and n.preposition == "than") for n in below)
        return head.kind == "pronoun" or not all(early)
    if first.kind in ("adverb", "word") and not first.preposition:
        return first.lemma in LISTS.after_noun
    return True


def say_modifiers(grammar: Grammar, phrase: Phrase, head: Terminal) -> list[list[Terminal]]:
    """Those before the determiner, before the count, before the noun, and after it."""
    fields: list[list[Terminal]] = [[], [], [], []]
    complement = phrase.complement
    compared: list[Terminal] = []
    for each in grammar.in_order(phrase.modifiers, phrase):
        said = grammar.noun_modifier(each, phrase, head)
        role = grammar.role_under_noun(each)
        if follows(grammar, each, phrase):
            if complement and role != "title":
                fields[3] += grammar.say(complement, Slot("complement", phrase), head)
                complement = None
            fields[3] += said
        elif each.first.kind in ("adverb", "word") and not asked_field(each):
            fields[0] += said
        else:
            for below in each.modifiers:  # "a bigger room than this"
                compared += grammar.extract(below, said) if below.preposition == "than" else []
            serial = role == "attribute" and attribute_rank(each) < 1 and "late" not in each.wording
            fields[1 if "early" in each.wording or (serial and phrase.count) else 2] += said
    fields[3] += grammar.say(complement, Slot("complement", phrase), head) + compared
    return fields


def asked_field(modifier: Phrase) -> str:
    """The field that a modifier's wording names, unless its `position` says otherwise."""
    if not modifier.wording or (modifier.place is None and modifier.position not in ("", "before")):
        return ""
    return next((each for each in FIELDS if each in modifier.wording), "")


def usual_field(lemma: str) -> str:
    """`outside` is `early` or `middle`, as suits the auxiliary."""
    if lemma in LISTS.outside_negation or lemma in LISTS.sentential or lemma in LISTS.connective:
        return "outside"
    manner = lemma in LISTS.manner or (lemma.endswith("ly") and lemma not in MEDIAL)
    return "late" if manner else "inner"


def field_of(grammar: Grammar, modifier: Phrase, clause: Clause) -> str:
    """Where a modifier stands among the verbs, or "" if it follows them."""
    if asked := asked_field(modifier):
        return asked
    phrase, pinned = clause.phrase, modifier.position == "before" and modifier.place is None
    if pinned and phrase.lemma == "be" and modifier.node not in grammar.choices.written:
        helped = phrase.tense == "Fut" or phrase.modal or phrase.mood or phrase.aspect
        return "inner" if helped else "early"
    grading = clause.copula and modifier.lemma.endswith("ly") and not modifier.position
    grading &= modifier.kind == "adverb" and not modifier.modifiers  # "is temporarily closed"
    return usual_field(modifier.lemma) if grading or is_medial(grammar, modifier) else ""


def is_medial(grammar: Grammar, modifier: Phrase) -> bool:
    """Whether an adverb stands by the first auxiliary."""
    if modifier.first.kind not in ("adverb", "word") or grammar.is_question_phrase(modifier):
        return False
    if modifier.position:
        return modifier.position == "before"
    return modifier.lemma in MEDIAL or modifier.lemma == "please" or bool(asked_field(modifier))


def opens_clause(grammar: Grammar, modifier: Phrase, clause: Clause) -> bool:
    if modifier.lemma == "please":
        return clause.phrase.mood == "Imp"
    return modifier.upos == "INTJ" or modifier.lemma in LISTS.sentential
