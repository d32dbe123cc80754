"""English negation, both ways."""

from itertools import pairwise

from treespeak.editing.clauses import Clause, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import cut
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.english.editing.clauses import change
from treespeak.languages.english.editing.polarity import affirm, deny
from treespeak.languages.english.editing.verb_groups import (
    chain_of,
    is_correlative,
    is_inverted,
    negation_of,
)

_NEGATIVE = tables.words("no none nobody nothing neither nor nowhere hardly scarcely barely")


def set_negation(draft: Draft, clause: Clause, negated: bool) -> None:
    head = clause.head
    if not clause.verbs:
        raise refuse(f"{head.form!r} has no verb to negate")
    adverbs = [] if clause.outer else head.having("advmod")
    never = [each for each in adverbs if each.lower == "never"]
    never += [each for each in adverbs if [w.lower for w in draft.phrase(each)] == ["no", "longer"]]
    negation = negation_of(draft, clause)
    us = draft.after(head) if head.lower == "let" else None
    if us and us.lower in ("'s", "us") and (following := draft.after(us)):
        if following.lower == "not" and not negated:
            draft.remove(following)
        elif following.lower != "not" and negated:
            draft.put_after(us, Word("not", "not", "PART", "advmod").attach(head))
        return
    if negated and (never or negation):
        return
    if never:
        cut(draft, never[0])
    elif not negation and (other := _other_negative(draft, clause)):
        raise refuse(f"the clause is negative through {other.form!r}")
    if not negated and not negation:
        return
    chain = chain_of(draft, clause)
    first = leader(draft, clause)
    # In "Did he stay and not eat?" the second verb can have no auxiliary of its own.
    sharing = chain and chain.shared and (not negated or (first and is_inverted(draft, first)))
    if chain and head.head and (not chain.group.finite or sharing):
        if negation:
            draft.remove(negation)
        else:
            start = next((e for e in head.having("mark") if e.lower == "to"), clause.verbs[0])
            draft.put_before(start, Word("not", "not", "PART", "advmod").attach(head))
    else:
        change(draft, clause, negated=negated)
        (deny if negated else affirm)(draft, clause)


def _other_negative(draft: Draft, clause: Clause) -> Word | None:
    if clause.outer:
        return None
    head = clause.head
    for part in (head, *head.having("nsubj", "obj", "advmod", "cc", "xcomp")):
        for word in (part, *part.having("det", "cc:preconj")):
            if word.lower in _NEGATIVE and word.upos != "INTJ":
                return word
    at = draft.at(clause.verbs[0])
    near = draft.words[max(at - 2, 0) : at + 3]
    pairs = pairwise(near)
    return next((a for a, b in pairs if a.lower == "not" and is_correlative(draft, b)), None)
