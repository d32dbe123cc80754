"""Parsed German clauses: negation, questions and voice."""

from dataclasses import replace

from treespeak.editing.clauses import Clause, clause_of, followers, leader, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import (
    close_aside,
    closing_comma,
    core,
    cut,
    end_with,
    final_marks,
    move,
    stretch,
    swap,
)
from treespeak.editing.words import Word, mark
from treespeak.grammar import tables
from treespeak.languages.german.editing import nouns
from treespeak.languages.german.editing.fields import (
    Fields,
    Part,
    before_close_parts,
    demote_first,
    fields_of,
    fill_first,
    follows_negation,
    is_clausal,
    is_temporal,
    is_weak,
)
from treespeak.languages.german.editing.tenses import agree, rewrite
from treespeak.languages.german.editing.verbs import (
    Group,
    finite_group,
    group_of,
    subject_agreement,
)
from treespeak.languages.german.syntax import closed_classes as closed

_NEGATED = {
    "etwas": "nichts",
    "jemand": "niemand",
    "jemanden": "niemanden",
    "jemandem": "niemandem",
}
_AFFIRMED = {negative: positive for positive, negative in _NEGATED.items()}
_NEGATIVE = closed.NEGATIVE_WORDS | _AFFIRMED.keys() | {"nicht", "weder"}
_NO_PASSIVE = tables.words("haben kosten bekommen kriegen wiegen dauern betragen sein werden")


def _negations(draft: Draft, clause: Clause) -> list[Word]:
    found, words = [], [clause.head]
    for word in words:
        below = [
            each
            for each in word.dependents
            if not is_clausal(each) and each.kind not in ("amod", "appos")
        ]
        words += below
        found += [
            each
            for each in below
            if each.lower in _NEGATIVE or closed.determiner_stem(each.lower) == "kein"
        ]
    return found


def set_negation(draft: Draft, clause: Clause, negated: bool) -> None:
    if not clause.verbs:
        raise refuse(f"{clause.head.form!r} has no verb to negate")
    found = _negations(draft, clause)
    if negated and any((after := draft.after(each)) and after.lower == "nur" for each in found):
        raise refuse("a clause with 'nicht nur' has no plain negation")
    if not negated:
        for word in found:
            _affirm(draft, word)
    elif not found:
        _negate(draft, clause)


def _affirm(draft: Draft, word: Word) -> None:
    noun, before, after = word.head, draft.before(word), draft.after(word)
    if word.lower == "weder" or (word.lower.startswith("kein") and word.kind not in ("det", "dep")):
        raise refuse(f"{word.form!r} has no plain opposite")
    if before and before.lower in ("gar", "überhaupt"):
        draft.remove(before)
    if word.lower in _AFFIRMED:
        word.respell(_AFFIRMED[word.lower])
    elif word.lower.startswith("kein") and noun:
        entry = nouns.entry_of(noun)
        if nouns.number_of(noun) == "Plur" or (entry and "mass" in entry.flags):
            draft.remove(word)
            nouns.decline(draft, noun, nouns.case_of(noun))
        else:
            word.respell(word.lower[1:])
            word.lemma = "ein"
    else:
        if after and word.lower == "nicht" and after.lower == "mehr" and not after.dependents[1:]:
            after.respell("noch")
            after.lemma = "noch"
        cut(draft, word)


def _negate(draft: Draft, clause: Clause) -> None:
    word = Word("nicht", "nicht", "PART", "advmod", {"Polarity": "Neg"})
    group = group_of(draft, clause)
    if group is None:
        parts = [Part(each, core(draft, each)) for each in draft.ordered(clause.head.dependents)]
        parts = [
            each
            for each in parts
            if each.head.kind not in ("punct", "mark", "cc")
            and draft.precedes(each.head, clause.verbs[0])
        ]
        start = draft.ordered(
            [*clause.verbs, *(e for e in clause.head.having("mark") if e.lower == "zu")]
        )[0]
        fields = Fields(True, [], parts, None, draft.before(start) or start)
    else:
        fields = fields_of(draft, clause, group)
    if not _negate_indefinite(draft, clause, fields):
        anchor = before_close_parts(draft, clause, fields)
        word.attach(clause.head)
        first = fields.final and anchor in clause.verbs
        (draft.put_before if first else draft.put_after)(anchor, word)
        if not first and fields.middle and anchor is fields.middle[-1].words[-1]:
            close_aside(draft, fields.middle[-1].words)


def _negate_indefinite(draft: Draft, clause: Clause, fields: Fields) -> bool:
    """Use kein or nichts for an indefinite object or predicate, or a subject after the verb."""
    chosen = [
        each for each in fields.first + fields.middle if each.predicate or each.head.kind == "obj"
    ]
    if not chosen:
        chosen = [
            each
            for each in fields.middle
            if each.head is clause.subject and not fields.final and not each.head.having("conj")
        ]
    for part in chosen:
        noun = part.head
        if noun.lower in _NEGATED and not noun.having("case"):
            noun.respell(_NEGATED[noun.lower])
            return True
        if noun.upos != "NOUN" or noun.having("case", "nummod", "nmod:poss", "flat"):
            continue
        before = draft.before(part.words[0])
        if (before and before.lower == "nur") or {"nur", "paar", "bisschen"} & {
            each.lower for each in part.words[:3]
        }:
            continue
        listed = [
            each
            for each in members(noun)
            if each in part.words and each.upos == "NOUN" and each.form[-1] != "-"
        ]
        stems = [
            [closed.determiner_stem(det.lower) for det in nouns.determiners(each)]
            for each in listed
        ]
        adjectives = {closed.determiner_stem(each.lower) for each in noun.having("amod")}
        if stems[0] not in ([], ["ein"], ["ein", "ander"], ["ander"]) or adjectives & (
            closed.QUANTIFIERS - {"ander"}
        ):
            continue
        for each, own in zip(listed, stems, strict=True):
            if own[:1] == ["ein"]:
                article = draft.ordered(nouns.determiners(each))[0]
                article.respell("k" + article.lower)
                article.lemma, article.features = "kein", {"PronType": "Neg"}
            elif not own or each is noun:
                nouns.add_determiner(draft, each, "kein")
                case = "Nom" if part.predicate else nouns.case_of(each)
                each.features["Case"] = case
                nouns.decline(draft, each, case)
        return True
    return False


def set_question(draft: Draft, clause: Clause, question: bool) -> None:
    head = clause.head
    group = finite_group(draft, clause)
    fields = fields_of(draft, clause, group)
    if fields.final:
        raise refuse(f"{head.form!r} is in a subordinate clause")
    if group.shape.mood == "Imp":
        raise refuse("a command cannot be made a question")
    asks = any(
        word.lower in closed.QUESTION_WORDS or word.lower.startswith("welch")
        for each in fields.first
        if not is_clausal(each.head)
        for word in each.words[:2]
    )
    marked = any("?" in each.form for each in final_marks(draft, head))
    if asks and marked:
        if not question:
            raise refuse("a question with a question word has no plain statement")
        return
    others = [clause_of(draft, each) for each in draft.ordered(head.having("conj"))]
    for each in [
        clause,
        *(other for other in others if other.subject and not other.head.having("mark")),
    ]:
        own = group_of(draft, each)
        if own is None or (
            each is not clause and any(cc.lower == "denn" for cc in each.head.having("cc"))
        ):
            continue
        if question:
            _empty_first(draft, each, own)
        elif marked and not fields_of(draft, each, own).first:
            fill_first(draft, each, own)
    if question != marked:
        end_with(draft, head, "?" if question else ".")


def _empty_first(draft: Draft, clause: Clause, group: Group) -> None:
    fields = fields_of(draft, clause, group)
    if fields.final:
        return
    if any(draft.precedes(each, group.finite) for each in group.chain[:-1]):
        raise refuse(f"a verb stands before {group.finite.form!r}")
    for part in reversed(fields.first):
        word = part.head
        if not part.predicate and is_clausal(word):
            if word.kind in ("ccomp", "csubj", "xcomp"):
                _move_to_end(draft, clause, word)
            continue
        following = draft.after(part.words[-1])
        if following and following.form in (",", ":", "-", "–") and part is not fields.first[-1]:
            break  # What a comma sets off stands before the clause proper.
        placeholder = (
            word.lower == "es"
            and clause.subject not in (None, word)
            and clause.subject.kind == "nsubj"
        )
        if (
            word.kind == "expl"
            and word.lower == "es"
            and (
                (placeholder and group.entry.lemma != "geben")
                or (group.shape.passive and not clause.subject)
            )
        ):
            draft.remove(word)
        elif word.lower in ("doch", "denn") and len(fields.first) > 1:
            continue
        else:
            demote_first(draft, clause, group, part)


def _move_to_end(draft: Draft, clause: Clause, word: Word) -> None:
    words = stretch(draft, word)
    comma = draft.after(words[-1])
    if comma and comma.form == ",":
        draft.remove(comma)
    last = [each for each in core(draft, clause.head) if each not in words and not each.is_mark][-1]
    draft.put_after(last, mark(":" if words[0].is_mark else ",").attach(word), *words)


def set_voice(draft: Draft, clause: Clause, passive: bool) -> None:
    head = clause.head
    if clause.copular or head not in clause.verbs:
        raise refuse(f"{head.form!r} has no object for a passive")
    group = finite_group(draft, clause)
    if group.shape.passive == passive:
        return
    if group.shape.mood == "Imp" or group.verb is not head:
        raise refuse(f"these verbs have no {'passive' if passive else 'active'}")
    others = followers(draft, clause)
    if leader(draft, clause) or not all(group_of(draft, each) for each in others[:1]):
        raise refuse(f"{head.form!r} shares its subject with another verb")
    if group.shape.modal in ("wollen", "mögen"):
        raise refuse(f"{group.shape.modal!r} would then say what the other party wants")
    if clause.subject is None or clause.subject.kind == "csubj":
        raise refuse(f"{head.form!r} has no noun or pronoun for its subject")
    if others:
        _repeat_subject(draft, clause.subject, others[0])
    (_to_passive if passive else _to_active)(draft, clause, group)
    clause = clause_of(draft, head)
    rewrite(draft, clause, group, replace(group.shape, passive=passive))
    agree(draft, clause_of(draft, head))


def _repeat_subject(draft: Draft, subject: Word, clause: Clause) -> None:
    """The subject is about to lose its place, so a verb that shared it gets a pronoun."""
    who = nouns.personal_pronoun(subject)
    if who is None and subject.lower != "man":
        who = subject_agreement(subject)
        unknown = subject.upos != "NOUN" and "Gender" not in subject.features
        if who.number == "Sing" and unknown:
            raise refuse(f"{clause.head.form!r} shares the subject, whose gender is not known")
        who = replace(who, gender=nouns.gender_of(subject))
    form = closed.personal(who)[0] if who else "man"
    start = next(each for each in core(draft, clause.head) if each.kind != "cc")
    features = {"Number": who.number, "Person": who.person} if who else {}
    draft.put_before(start, Word(form, form, "PRON", "nsubj", features).attach(clause.head))


def _is_reflexive(word: Word) -> bool:
    return word.lower == "sich" or "Reflex" in word.features


def _to_passive(draft: Draft, clause: Clause, group: Group) -> None:
    head, agent = clause.head, clause.subject
    assert agent
    objects = [each for each in head.having("obj") if not each.having("case")]
    direct = [each for each in objects if each.features.get("Case") not in ("Dat", "Gen")]
    if not direct or any(map(_is_reflexive, head.having("obj", "iobj", "expl", "obl:arg"))):
        raise refuse(f"{head.form!r} has no accusative object for a passive")
    if group.entry.lemma in _NO_PASSIVE or (group.entry.lemma, agent.lower) == ("geben", "es"):
        raise refuse(f"{group.entry.lemma!r} has no passive")
    patient = draft.ordered(direct)[-1]
    first = [each.head for each in fields_of(draft, clause, group).first]
    nouns.set_case(draft, patient, "Nom")
    patient.relation = "nsubj:pass"
    if agent.lower == "man":
        if agent in first:
            move(draft, patient, agent, after=False)
        draft.remove(agent)
        return
    if patient not in first and draft.precedes(agent, patient) and not _is_relative(agent):
        _exchange(draft, agent, patient)
    agent.relation = "obl:agent"
    if agent.lower in ("es", "das", "dies") and not agent.dependents:
        agent.respell("dadurch" if agent.lower != "es" else "davon")
        agent.upos, agent.lemma = "ADV", agent.lower
    else:
        nouns.set_case(draft, agent, "Dat")
        words = [
            each
            for each in stretch(draft, agent)
            if each.kind != "advmod" or each.head is not agent
        ]
        draft.put_before(words[0], Word("von", "von", "ADP", "case").attach(agent))
    if not _is_relative(agent):
        fresh = clause_of(draft, head)
        middle = fields_of(draft, fresh, group).middle
        passed = [
            each for each in middle if each.head is not agent and draft.precedes(agent, each.head)
        ]
        for each in passed:
            setting = each.head.kind == "advmod" and not follows_negation(each, False)
            setting |= each.head.kind == "obl" and is_temporal(each.head)
            if not (is_weak(each) or setting or each.head is patient or each.head.lower == "nicht"):
                break
            move(draft, agent, each.words[-1], after=True)


def _is_relative(word: Word) -> bool:
    return (
        word.upos == "PRON"
        and word.head is not None
        and word.head.kind == "acl"
        and closed.determiner_stem(word.lower) in ("der", "welch")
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
    nouns.set_case(draft, agent, "Nom")
    nouns.set_case(draft, patient, "Dat" if "dative" in group.entry.flags else "Acc")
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
