"""The English passive, both ways."""

from dataclasses import replace

from treespeak.editing.clauses import Clause, clause_of, followers, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core, far_pieces, move, stretch, swap
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.english.editing.agreement import WH, pronoun_for
from treespeak.languages.english.editing.clauses import agree, change, finite_chain
from treespeak.languages.english.editing.nouns import fit_pronouns
from treespeak.languages.english.editing.questions import question_word
from treespeak.languages.english.editing.verb_groups import (
    chain_of,
    is_inverted,
    lemma_of,
    negation_of,
    rewrite,
    with_do,
)

# Verbs whose object is no patient, so that "is had by" and "is resembled by" are not English.
_NO_PASSIVE = tables.words("""
    be have become lack resemble cost weigh suit fit equal last comprise mean get let
    appear arrive come die fall go happen look remain rise seem sit stay
""")
_IDIOMS = {
    "take": tables.words("part place dislike liking toll effect shape hold root"),
    "make": tables.words("sense way"),
    "give": tables.words("way rise birth"),
    "catch": tables.words("sight fire"),
    "shake": tables.words("head"),
}
_GOALS = frozenset({"to", "into", "onto", "as", "out", "off", "through"})
# The preposition of a verb's second complement.
_SECOND = dict.fromkeys(tables.words("present provide supply fill replace equip charge"), "with")
_SECOND |= dict.fromkeys(tables.words("accuse deprive inform remind convince rob"), "of")
_SECOND |= dict.fromkeys(tables.words("prevent stop keep remove protect save"), "from")
_RESULTS = tables.words("""
    back away home together closer nearer apart aside forward up down out off in over along here
    there open upstairs downstairs inside outside
""")
_ANY = tables.words("any anything anyone anybody")
_NEGATIVE = tables.words("no nobody nothing none never few hardly")


def set_voice(draft: Draft, clause: Clause, passive: bool) -> None:
    head = clause.head
    if clause.outer:  # The "is" of "the trouble is that…" has no voice.
        clause = clause_of(draft, head, inner=True)
    if clause.copular or not clause.verbs:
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
    asker = clause.subject if clause.subject and question_word(draft, clause.subject) else None
    if asker and head.kind != "acl" and (head.head or not passive):
        raise refuse(f"the question word in {asker.form!r} cannot follow the verb")
    for part in (part for verb in together for part in verb.having("nsubj", "obj", "obl:agent")):
        for piece in far_pieces(draft, part):
            piece.attach(head, "advcl" if piece.kind == "acl" else "obl")
    (_to_passive if passive else _to_active)(draft, clause, together)
    assert clause.subject
    if asker and head.head is None:
        change(draft, clause, inverted=True)
        _ask_for_agent(draft, clause, asker)
    elif inverted and not question_word(draft, clause.subject):
        change(draft, clause, inverted=True)
    agree(draft, clause)


def _ask_for_agent(draft: Draft, clause: Clause, agent: Word) -> None:
    """ "Who wrote it?" becomes "By whom was it written?"."""
    move(draft, agent, clause.verbs[0], after=False)
    if agent.lower == "who":
        agent.respell("whom")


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
    if lemma_of(head) in _NO_PASSIVE or patient.lower in _IDIOMS.get(lemma_of(head), ()):
        raise refuse(f"{head.lemma!r} has no passive")
    if _is_dummy(head, agent, patient):
        raise refuse(f"the 'it' of {head.form!r} is a dummy")
    forms = [each.lower for each in core(draft, patient)]
    mutual = " ".join(forms) in ("each other", "one another")
    if mutual or patient.lower.endswith(("self", "selves")):
        raise refuse(f"the object {patient.form!r} cannot be a subject")
    if agent and (agent.kind == "csubj" or (agent.lower in WH | {"that"} and head.kind == "acl")):
        raise refuse(f"the subject {agent.form!r} cannot follow 'by'")
    if agent and not draft.precedes(agent, head):
        raise refuse(f"the subject of {head.form!r} comes after it")
    if agent and head.kind == "acl" and question_word(draft, agent):
        raise refuse(f"the subject {agent.form!r} cannot follow 'by'")
    if forms[0] in _ANY and _is_negative(draft, clause):
        raise refuse(f"{forms[0]!r} cannot come before the negative that it depends on")
    fronted = draft.precedes(patient, head)
    early = draft.between(stretch(draft, agent)[-1], head) if agent else []
    if any(each.upos == "CCONJ" for each in (stretch(draft, patient)[-1], *early)):
        raise refuse(f"the parse does not show where the subject and object of {head.form!r} end")
    # "Al on Monday sold it" must not become "It on Monday was sold by Al".
    times = [each for each in early if each.head is head and each.kind == "obl"]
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
        for each in reversed(times if all(word.form != "," for word in early) else []):
            move(draft, each, stretch(draft, agent)[-1], after=True)
        fit_pronouns(draft, agent)
    fit_pronouns(draft, patient)
    change(draft, clause, lambda group: replace(group, passive="be"))


def _is_dummy(verb: Word, agent: Word | None, patient: Word) -> bool:
    """Parsers miss those of "it takes an hour to dry" and "makes it easy to dry"."""
    if agent and agent.lower == "it" and verb.lemma == "take":
        return bool(verb.having("xcomp", "advcl"))
    adjectives = [each for each in verb.having("xcomp") if each.upos == "ADJ"]
    return patient.lower == "it" and any(each.having("advcl", "ccomp") for each in adjectives)


def _is_negative(draft: Draft, clause: Clause) -> bool:
    early = draft.words[: draft.at(clause.head)]
    own = set(clause.subject.walk() if clause.subject else ()) | set(clause.head.dependents)
    return bool(negation_of(draft, clause)) or any(e in own and e.lower in _NEGATIVE for e in early)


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
        goal = following.lower in _GOALS or following.lower == _SECOND.get(verb.lemma)
        goal = goal and part.kind == "obl" and len(words) <= 6
        adverb = part.kind == "advmod" and part.lower in _RESULTS and len(words) <= 6
        result = part.upos == "ADJ" and part.kind in ("advmod", "advcl") and len(words) == 1
        if not simple or not (goal or adverb or result or part.kind in ("compound", "xcomp")):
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
