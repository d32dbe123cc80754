"""The German passive, both ways."""

from dataclasses import replace

from treespeak.editing.clauses import Clause, clause_of, leader, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import (
    closing_comma,
    core,
    move,
    stretch,
    swap,
)
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.german.declension import determiner_stem, personal, reflexive
from treespeak.languages.german.editing import declension
from treespeak.languages.german.editing.fields import (
    fields_of,
    follows_negation,
    has_marker,
    is_clausal,
    is_indefinite,
    is_temporal,
    is_weak,
)
from treespeak.languages.german.editing.tenses import agree, rewrite
from treespeak.languages.german.editing.verbs import (
    Group,
    finite_group,
    group_of,
    sharing_subject,
    subject_agreement,
)

_NO_PASSIVE = tables.words(
    """haben kosten bekommen kriegen wiegen dauern betragen sein werden besitzen enthalten wissen
    kennen bedeuten beinhalten aufweisen umfassen ergeben erhalten"""
)


def set_voice(draft: Draft, clause: Clause, passive: bool) -> None:
    head = clause.head
    if clause.copular or head not in clause.verbs:
        raise refuse(f"{head.form!r} has no object for a passive")
    group = finite_group(draft, clause)
    if group.shape.passive == passive:
        return
    if group.shape.mood == "Imp" or group.verb is not head:
        raise refuse(f"these verbs have no {'passive' if passive else 'active'}")
    others = sharing_subject(draft, clause)
    if leader(draft, clause):
        raise refuse(f"{head.form!r} shares its subject with another verb")
    if group.shape.modal in ("wollen", "mögen"):
        raise refuse(f"{group.shape.modal!r} would then say what the other party wants")
    if clause.subject is None or clause.subject.kind == "csubj":
        raise refuse(f"{head.form!r} has no noun or pronoun for its subject")
    if others:
        _check_sharing(draft, clause, group, others[0])
        if group_of(draft, others[0]) is None:
            _repeat_auxiliary(draft, group.finite, others[0])
        _repeat_subject(draft, clause.subject, others[0])
    (_to_passive if passive else _to_active)(draft, clause, group)
    clause = clause_of(draft, head)
    rewrite(draft, clause, group, replace(group.shape, passive=passive))
    agree(draft, clause_of(draft, head))


def _check_sharing(draft: Draft, clause: Clause, group: Group, other: Clause) -> None:
    """The next verb can be left as it is only if it shares no object, and at most one auxiliary."""
    head = clause.head
    late = any(draft.precedes(other.head, each) for each in head.having("obj", "nsubj"))
    alone = group_of(draft, other) is not None
    apart = (
        len(group.chain) == 2
        and other.verbs == [other.head]
        and other.head.having("obj", "ccomp")
        and not fields_of(draft, clause, group).final
    )
    if late or not (alone or apart):
        raise refuse(f"{head.form!r} shares its object or auxiliary with {other.head.form!r}")


def _repeat_auxiliary(draft: Draft, finite: Word, clause: Clause) -> None:
    start = next(each for each in core(draft, clause.head) if each.kind != "cc")
    copy = Word(finite.lower, finite.lemma, "AUX", "aux", finite.features)
    draft.put_before(start, copy.attach(clause.head))


def _repeat_subject(draft: Draft, subject: Word, clause: Clause) -> None:
    """The subject is about to lose its place, so a verb that shared it gets a pronoun."""
    who = declension.personal_pronoun(subject)
    if who is None and subject.lower != "man":
        who = subject_agreement(subject)
        unknown = subject.upos != "NOUN" and "Gender" not in subject.features
        if who.number == "Sing" and unknown:
            raise refuse(f"{clause.head.form!r} shares the subject, whose gender is not known")
        who = replace(who, gender=declension.gender_of(subject))
    form = personal(who)[0] if who else "man"
    start = next(each for each in core(draft, clause.head) if each.kind != "cc")
    features = {"Number": who.number, "Person": who.person} if who else {}
    draft.put_before(start, Word(form, form, "PRON", "nsubj", features).attach(clause.head))


def _is_reflexive(word: Word, subject: Word) -> bool:
    who = subject_agreement(subject)
    own = word.lower in (reflexive(who, "Acc"), reflexive(who, "Dat"))
    return own or word.lower in ("sich", "einander") or "Reflex" in word.features


def _keeps_order(agent: Word, patient: Word, opens: bool) -> bool:
    """A question word stays first, an owner before its possessive, and what is new stays late."""
    if any(each.lower == "wer" or each.lower.startswith("welch") for each in agent.walk()[:2]):
        return True
    stems = {determiner_stem(each.form) for each in patient.having("det")}
    if agent.upos != "PRON" and stems & {"sein", "ihr"}:
        return True
    return not opens and is_indefinite(patient)


def _to_passive(draft: Draft, clause: Clause, group: Group) -> None:
    head, agent = clause.head, clause.subject
    assert agent
    objects = [each for each in head.having("obj") if not each.having("case")]
    direct = [each for each in objects if each.features.get("Case") not in ("Dat", "Gen")]
    pronouns = [e for e in head.having("obj", "iobj", "expl", "obl:arg") if not e.having("case")]
    if any(_is_reflexive(each, agent) for each in pronouns):
        raise refuse(f"{head.form!r} is reflexive, and has no accusative object for a passive")
    if not direct:
        raise refuse(f"{head.form!r} has no accusative object for a passive")
    if group.entry.lemma in _NO_PASSIVE or (group.entry.lemma, agent.lower) == ("geben", "es"):
        raise refuse(f"{group.entry.lemma!r} has no passive")
    patient = draft.ordered(direct)[-1]
    for each in patient.having("acl"):
        if not is_clausal(each) and has_marker(each, "als"):
            each.attach(head, "xcomp")  # "sah sie als Erbin" has no phrase "sie als Erbin".
            declension.set_case(draft, each, "Nom")
    first = [each.head for each in fields_of(draft, clause, group).first]
    declension.set_case(draft, patient, "Nom")
    patient.relation = "nsubj:pass"
    if agent.lower == "man":
        if agent in first:
            move(draft, patient, agent, after=False)
        draft.remove(agent)
        return
    kept = _is_relative(agent) or _keeps_order(agent, patient, agent in first)
    if patient not in first and draft.precedes(agent, patient) and not kept:
        _exchange(draft, agent, patient)
    agent.relation = "obl:agent"
    if agent.lower in ("es", "das", "dies") and not agent.dependents:
        agent.respell("dadurch" if agent.lower != "es" else "davon")
        agent.upos, agent.lemma = "ADV", agent.lower
    else:
        declension.set_case(draft, agent, "Dat")
        words = [
            each
            for each in stretch(draft, agent)
            if each.kind != "advmod" or each.head is not agent
        ]
        draft.put_before(words[0], Word("von", "von", "ADP", "case").attach(agent))
    if not (_is_relative(agent) or (kept and agent in first)):
        fresh = clause_of(draft, head)
        middle = fields_of(draft, fresh, group).middle
        passed = [
            each for each in middle if each.head is not agent and draft.precedes(agent, each.head)
        ]
        for part in passed:
            setting = part.head.kind == "advmod" and not follows_negation(part, False)
            setting |= part.head.kind == "obl" and is_temporal(part.head)
            setting |= part.head is patient and not kept
            if not (is_weak(part) or setting or part.head.lower == "nicht"):
                break
            move(draft, agent, part.words[-1], after=True)


def _is_relative(word: Word) -> bool:
    return (
        word.upos == "PRON"
        and word.head is not None
        and word.head.kind == "acl"
        and determiner_stem(word.lower) in ("der", "welch")
    )


def _exchange(draft: Draft, one: Word, other: Word) -> None:
    """Swap two phrases. A clause that stands apart from its noun first rejoins it."""
    for noun in (one, other):
        for each in [word for word in noun.walk() if word is not noun and is_clausal(word)]:
            own = core(draft, each)
            rest = [
                word
                for word in core(draft, noun)
                if word not in each.walk() and not word.is_mark and draft.precedes(word, own[0])
            ]
            if rest and any(not word.is_mark for word in draft.between(rest[-1], own[0])):
                comma = draft.before(own[0])
                draft.put_after(
                    rest[-1], *([comma.attach(each)] if comma and comma.form == "," else []), *own
                )
        if comma := closing_comma(draft, stretch(draft, noun)):
            draft.remove(comma)
    swap(draft, one, other)


def _to_active(draft: Draft, clause: Clause, group: Group) -> None:
    head, patient = clause.head, clause.subject
    assert patient
    agent = head.first("obl:agent")
    if agent is None:
        raise refuse(f"{head.form!r} has no agent to be its subject")
    markers = agent.having("case")
    for each in (word for member in members(agent) for word in member.having("case")):
        if each.lower in ("von", "durch") and (each in markers or markers[0].lower == each.lower):
            draft.remove(each)
    for each in agent.having("det"):
        each.fusion = None
    agent.relation, patient.relation = "nsubj", "obj"
    declension.set_case(draft, agent, "Nom")
    declension.set_case(draft, patient, "Dat" if "dative" in group.entry.flags else "Acc")
    if draft.precedes(patient, agent) and not _is_relative(patient):
        if patient.upos == "PRON" and not patient.dependents:
            _exchange(draft, patient, agent)
            fields = fields_of(draft, clause_of(draft, head), group)
            after = (
                group.finite
                if not fields.final and draft.precedes(agent, group.finite)
                else core(draft, agent)[-1]
            )
            draft.put_after(after, patient)
        else:
            _exchange(draft, patient, agent)
