"""Negating a parsed Russian clause, and taking its negation away."""

from treespeak.editing.clauses import Clause
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.languages.russian.editing import nouns
from treespeak.languages.russian.editing.forms import plain
from treespeak.languages.russian.editing.verbs import (
    agreement_of,
    conjugate,
    group_start,
    is_existential,
    is_predicate,
    tense_of,
)
from treespeak.languages.russian.government import AWAITING, OBJECTS
from treespeak.languages.russian.numbers import QUANTIFIERS
from treespeak.languages.russian.pronouns import NEGATIVE
from treespeak.languages.russian.verbs import finite_features


def negation_of(draft: Draft, clause: Clause) -> Word | None:
    start = group_start(draft, clause)
    found = (each for word in (clause.head, *clause.verbs) for each in word.dependents)
    return (
        start if start.lower == "не" else next((each for each in found if each.lower == "не"), None)
    )


def set_negation(draft: Draft, clause: Clause, negated: bool) -> None:
    head, negation = clause.head, negation_of(draft, clause)
    inherent = head.lower in ("нет", "нету", "нельзя")
    if negated == bool(negation or inherent):
        return
    if not (clause.verbs or is_predicate(clause)) and head.upos not in ("ADJ", "ADV"):
        raise refuse(f"{head.form!r} is not the predicate of a clause")
    if not negated:
        _check_concord(head)
    existential = head.lower in ("нет", "нету") or is_existential(clause)
    tense = tense_of(clause)
    if head.lower in ("можно", "нельзя") and not negation:
        head.lemma = "нельзя" if negated else "можно"
        head.respell(head.lemma)
    elif existential and tense == "Pres":
        head.respell("нет" if negated else "есть")
        head.lemma = "нет" if negated else "быть"
        head.features = {} if negated else finite_features("Pres", Agreement())
    elif negation:
        draft.remove(negation)
    else:
        word = Word("не", "не", "PART", "advmod", {"Polarity": "Neg"}).attach(head)
        draft.put_before(group_start(draft, clause), word)
    _set_denied_cases(draft, clause, negated, existential, tense)


def _check_concord(head: Word) -> None:
    found = [head]
    for word in found:
        if word is not head and plain(word.lemma) in NEGATIVE:
            raise refuse(f"{word.form!r} needs the negation; drop or replace it")
        found += word.having(
            "nsubj", "obj", "iobj", "obl", "advmod", "xcomp", "det", "cc", "nummod"
        )


def _set_denied_cases(
    draft: Draft, clause: Clause, negated: bool, existential: bool, tense: str
) -> None:
    """What is denied to exist, or to be had, is in the genitive."""
    head, subject = clause.head, clause.subject
    count = nouns.count_of(subject) if subject else None
    if existential and subject and not (count and count.lemma.lower() in QUANTIFIERS):
        nouns.set_case(draft, subject, "Gen" if negated else "Nom")
        if tense != "Pres":
            agreement = Agreement(gender="Neut") if negated else agreement_of(draft, clause, True)
            conjugate(draft, head, tense, agreement)
        return
    lemma = head.lemma.lower()
    for each in head.having("obj"):
        case = each.features.get("Case")
        if (
            nouns.count_of(each)
            or each.having("case")
            or each.upos not in ("NOUN", "PROPN", "PRON")
        ):
            continue
        if negated and lemma == "иметь" and case == "Acc":
            nouns.set_case(draft, each, "Gen")
        elif not negated and case == "Gen" and lemma not in OBJECTS.keys() | AWAITING:
            nouns.set_case(draft, each, "Acc")
