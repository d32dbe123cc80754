"""The English passive, both ways."""

from dataclasses import replace

from treespeak.editing.clauses import Clause, followers, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core, move, stretch, swap
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.english.editing.clauses import WH, agree, change, finite_chain, pronoun_for
from treespeak.languages.english.editing.nouns import fit_pronouns
from treespeak.languages.english.editing.verb_groups import (
    chain_of,
    is_inverted,
    lemma_of,
    negation_of,
    rewrite,
    with_do,
)

# Verbs whose object is no patient, so that "is had by" and "is resembled by" are not English.
_NO_PASSIVE = tables.words(
    "be have become lack resemble cost weigh suit fit equal last comprise mean get let"
)
_IDIOMS = (("take", "part"), ("take", "place"), ("make", "sense"), ("give", "way"))
_GOALS = frozenset({"to", "into", "onto", "as", "out", "off"})


def set_voice(draft: Draft, clause: Clause, passive: bool) -> None:
    head = clause.head
    if clause.copular or clause.outer or not clause.verbs:
        raise refuse(f"{head.form!r} has no object for a passive")
    chain = finite_chain(draft, clause)
    if bool(chain.group.passive) == passive:
        return
    if chain.group.shape == "Imp":
        raise refuse("a command has no other voice")
    if leader(draft, clause):
        raise refuse(f"{head.form!r} shares its subject with another verb")
    if head.having("expl"):
        raise refuse(f"the subject of {head.form!r} is a dummy")
    together = _sharing_object(draft, clause)
    inverted = is_inverted(draft, clause)
    if inverted:
        change(draft, clause, inverted=False)
    (_to_passive if passive else _to_active)(draft, clause, together)
    if inverted:
        change(draft, clause, inverted=True)
    agree(draft, clause)


def _sharing_object(draft: Draft, clause: Clause) -> list[Word]:
    """The verbs of "washed and sold the apples". Any other is given a subject of its own."""
    verbs = [clause.head]
    for other in followers(draft, clause):
        between = draft.between(verbs[-1], other.head)
        if other.head.upos == "VERB" and all(each.kind in ("cc", "punct") for each in between):
            verbs.append(other.head)
            continue
        chain = chain_of(draft, other)
        subject = clause.subject and pronoun_for(draft, clause.subject)
        if not (chain and chain.group.finite and subject and other.head.having("cc")):
            raise refuse(f"{other.head.form!r} shares the subject, and would get the wrong one")
        if is_inverted(draft, clause) or (chain.shared and negation_of(draft, clause)):
            raise refuse(f"{other.head.form!r} shares the question or the negation")
        if chain.shared:
            rewrite(draft, other, chain, with_do(chain, chain.group, False))
        start = other.verbs[0]
        while (each := draft.before(start)) and each.head is other.head and each.kind == "advmod":
            start = each
        draft.put_before(start, subject.attach(other.head))
        break
    return verbs


def _to_passive(draft: Draft, clause: Clause, verbs: list[Word]) -> None:
    head, agent = clause.head, clause.subject
    patient = next((each for verb in verbs for each in verb.having("obj")), None)
    recipient = verbs[-1].first("iobj")
    if patient is None and recipient:
        patient, recipient = recipient, None
    if patient is None:
        raise refuse(f"{head.form!r} has no object for a passive")
    if lemma_of(head) in _NO_PASSIVE or (lemma_of(head), patient.lower) in _IDIOMS:
        raise refuse(f"{head.lemma!r} has no passive")
    if patient.lower.endswith(("self", "selves")) or patient.lower == "each":
        raise refuse(f"the object {patient.form!r} cannot be a subject")
    if agent and (agent.kind == "csubj" or (agent.lower in WH | {"that"} and head.kind == "acl")):
        raise refuse(f"the subject {agent.form!r} cannot follow 'by'")
    if agent and not draft.precedes(agent, head):
        raise refuse(f"the subject of {head.form!r} comes after it")
    if agent and agent.lower in WH:
        raise refuse(f"the question word {agent.form!r} cannot follow 'by'")
    fronted = draft.precedes(patient, head)
    early = draft.between(stretch(draft, agent)[-1], head) if agent else []
    if any(each.upos == "CCONJ" for each in (stretch(draft, patient)[-1], *early)):
        raise refuse(f"the parse does not show where the subject and object of {head.form!r} end")
    if agent and not fronted:
        swap(draft, agent, patient)
    elif agent:
        move(draft, agent, _verb_end(draft, verbs[-1]), after=True)
    elif not fronted:
        move(draft, patient, clause.verbs[0], after=False)
    clause.subject = patient.attach(head, "nsubj:pass")
    if recipient:
        draft.put_before(stretch(draft, recipient)[0], _preposition("to", recipient))
        recipient.relation = "obl"
    for verb in head.having("xcomp"):
        if verb.features.get("VerbForm") == "Inf" and not verb.having("mark", "aux"):
            draft.put_before(core(draft, verb)[0], Word("to", "to", "PART", "mark").attach(verb))
    if agent:
        draft.put_before(stretch(draft, agent)[0], _preposition("by", agent))
        agent.relation = "obl:agent"
        _put_agent_late(draft, verbs[-1], agent)
        fit_pronouns(draft, agent)
    fit_pronouns(draft, patient)
    change(draft, clause, lambda group: replace(group, passive="be"))


def _preposition(form: str, noun: Word) -> Word:
    return Word(form, form, "ADP", "case").attach(noun)


def _verb_end(draft: Draft, verb: Word) -> Word:
    return draft.ordered([verb, *verb.having("compound:prt")])[-1]


def _put_agent_late(draft: Draft, verb: Word, agent: Word) -> None:
    """A particle, a predicate and a short goal stay next to the verb: "was given to Bo by Al"."""
    while following := draft.after(stretch(draft, agent)[-1]):
        part = next((e for e in (following, *following.ancestors()) if e.head is verb), None)
        if part is None or part.is_mark:
            return
        words = core(draft, part)
        simple = not any(each.upos == "VERB" or each.form == "," for each in words)
        goal = part.kind == "obl" and following.lower in _GOALS and len(words) <= 6
        adverb = part.kind == "advmod" and following.lower in ("back", "away", "home", "together")
        if not simple or not (goal or adverb or part.kind in ("compound", "xcomp")):
            return
        move(draft, agent, stretch(draft, part)[-1], after=True)


def agent_of(head: Word) -> Word | None:
    if agent := head.first("obl:agent"):
        return agent
    for each in head.having("obl"):
        timed = each.upos == "NUM" or each.lower in ("then", "now", "time", "end", "far", "way")
        if not timed and [case.lower for case in each.having("case")] == ["by"]:
            return each
    return None


def _to_active(draft: Draft, clause: Clause, verbs: list[Word]) -> None:
    head, patient = clause.head, clause.subject
    agent = next(filter(None, map(agent_of, verbs)), None)
    if agent is None:
        raise refuse(f"{head.form!r} has no agent to be the subject of an active; set `subject`")
    if patient is None or not draft.precedes(patient, head):
        raise refuse(f"{head.form!r} has no subject before it")
    if patient.lower in WH and head.kind != "acl":
        raise refuse(f"the question word {patient.form!r} cannot follow the verb")
    for each in (word for member in (agent, *agent.having("conj")) for word in member.dependents):
        if each.kind == "case" and each.lower == "by":
            draft.remove(each)
    if head.kind == "acl" and patient.lower in WH | {"that"}:
        move(draft, agent, patient, after=True)
    else:
        start = stretch(draft, agent)[0]
        if (comma := draft.before(start)) and comma.form == "," and comma.head is agent:
            draft.remove(comma)
        swap(draft, agent, patient)
        end = verbs[-1] if patient.upos == "PRON" else _verb_end(draft, verbs[-1])
        stranded = draft.after(end)
        if stranded and stranded.upos == "ADP" and stranded.head is verbs[-1]:
            end = stranded if stranded.relation != "compound:prt" else end
        move(draft, patient, end, after=True)
    patient.attach(head, "iobj" if head.having("obj") else "obj")
    clause.subject = agent.attach(head, "nsubj")
    if head.lemma in ("make", "see", "hear", "watch"):
        marks = [each for verb in head.having("xcomp") for each in verb.having("mark")]
        draft.remove(*(each for each in marks if each.lower == "to"))
    fit_pronouns(draft, agent)
    fit_pronouns(draft, patient)
    change(draft, clause, lambda group: replace(group, passive=""))
