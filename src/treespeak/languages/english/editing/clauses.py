"""Rewriting an English clause's verbs, with those that share its subject."""

from collections.abc import Callable

from treespeak.editing.clauses import Clause, followers, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import final_marks, move, stretch
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.english.editing import tags
from treespeak.languages.english.editing.agreement import pronoun_for, subject_features
from treespeak.languages.english.editing.verb_groups import (
    BEFORE_NOT,
    Chain,
    Group,
    chain_of,
    give_shape,
    invert,
    is_inverted,
    is_operator,
    lemma_of,
    negation_of,
    rewrite,
    shape_of,
    subject_in_place,
    uninvert,
    with_do,
)
from treespeak.languages.english.pronouns import PERSONS

_SAYING = tables.words("""
    say ask reply answer add cry shout whisper mutter murmur write explain continue exclaim note
    remark declare insist recall think call snap yell growl sigh
""")
_SHORT = {"is": "s", "are": "re", "am": "m", "has": "s", "have": "ve"}


def finite_chain(draft: Draft, clause: Clause) -> Chain:
    _check_whole(draft, clause)
    chain = chain_of(draft, clause)
    if chain is None and clause.verbs:
        raise refuse(f"the verbs of {clause.head.form!r} do not make one verb group")
    if chain is None or not chain.group.finite:
        raise refuse(f"{clause.head.form!r} has no finite verb")
    return chain


def _check_whole(draft: Draft, clause: Clause) -> None:
    """No auxiliary or ending may go inside "double-check"."""
    if not clause.verbs or (verb := clause.verbs[-1]).upos != "VERB":
        return
    for hyphen in (draft.before(verb), draft.after(verb)):
        if hyphen and hyphen.form == "-" and hyphen.clings_left:
            following = draft.after(hyphen)
            if following and (hyphen.clings_right or following.clings_left):
                raise refuse(f"the parse splits {verb.form!r} from a word at its hyphen")


def sharing_subject(draft: Draft, clause: Clause) -> list[Clause]:
    """Not a verb right after a noun: that is its subject, whatever the parse says."""
    found = ((each, draft.before(each.verbs[0])) for each in followers(draft, clause))
    return [each for each, before in found if not before or before.upos not in ("PROPN", "PRON")]


def change(
    draft: Draft,
    clause: Clause,
    alter: Callable[[Group], Group] = lambda group: group,
    *,
    negated: bool | None = None,
    inverted: bool | None = None,
) -> None:
    """Rewrite a clause's verbs, and those that share its subject."""
    _restore_does(draft, clause)
    chain = finite_chain(draft, clause)
    others = [(each, chain_of(draft, each)) for each in sharing_subject(draft, clause)]
    was_inverted, negation = is_inverted(draft, clause), negation_of(draft, clause)
    emphatic = chain.group.do and not (was_inverted or negation or chain.shared)
    inverted = was_inverted if inverted is None else inverted
    is_negated = bool(negation) if negated is None else negated
    group = alter(chain.group)
    if was_inverted:
        uninvert(draft, clause)
    kept = "main" in chain.words and len(chain.words) == 1 and (negation or was_inverted)
    kept = kept and lemma_of(chain.first) == "have" and group.shape != "Imp"  # "Have you any?"
    group = with_do(chain, group, (inverted or is_negated or emphatic) and not kept)
    if not was_inverted and (inverted or is_negated or len(group.auxiliaries()) > 0):
        _put_subject_first(draft, clause, inverted or bool(negated))
    rewrite(draft, clause, chain, group, 0, is_negated)
    if negation and not is_negated:
        draft.remove(negation)
    elif is_negated and not negation:
        _add_not(draft, clause)
    if inverted:
        invert(draft, clause)
        word = negation_of(draft, clause) if len(clause.verbs) == 1 else None
        if word and draft.precedes(clause.head, clause.verbs[0]):  # "What is not the time?"
            draft.put_after(clause.verbs[0], word)
    asked = inverted and not was_inverted
    sharing = True
    for other, own in others:
        if own and own.group.finite:
            sharing = _follow(
                draft,
                clause,
                other,
                own,
                alter,
                group,
                chain.group.modal,
                asked,
                is_negated,
                sharing,
            )
    if is_negated != bool(negation):
        tags.oppose(draft, clause)
    else:
        tags.repeat_verb(draft, clause)


def _restore_does(draft: Draft, clause: Clause) -> None:
    """The auxiliary that "Anyone know a dentist?" leaves out."""
    head, subject = clause.head, clause.subject
    if clause.verbs != [head] or head.head or not subject or head.lower != head.lemma:
        return
    if shape_of(head) == "Past" or not subject.lower.startswith(("any", "some", "every")):
        return
    asked = any("?" in each.form for each in final_marks(draft, head))
    if asked and subject_features(draft, clause)["Number"] == "Sing":
        verb = Word("do", "do", "AUX", "aux").attach(head)
        give_shape(draft, verb, "Pres", subject_features(draft, clause))
        give_shape(draft, head, "Inf", {})
        draft.put_before(stretch(draft, subject)[0], verb)
        clause.verbs = [verb, head]


def _follow(
    draft: Draft,
    first: Clause,
    clause: Clause,
    chain: Chain,
    alter: Callable[[Group], Group],
    lead: Group,
    old_modal: str,
    asked: bool,
    lead_negated: bool,
    sharing: bool,
) -> bool:
    """Bring along a verb that shares the subject. Say whether later ones can share auxiliaries."""
    negation = negation_of(draft, clause)
    stuck = chain.group.modal not in ("", old_modal) and not chain.shared
    group = chain.group if stuck else alter(chain.group)
    if group.modal != chain.group.modal == "can" and group.modal == "will" and not chain.shared:
        group = chain.group
    plain = len(chain.words) == 1 and not is_operator(draft, chain) and not negation
    may_share = sharing and (chain.shared or (not lead_negated and (asked or plain)))
    emphatic = chain.group.do and not chain.shared and not negation
    group = with_do(chain, group, bool(negation or emphatic or asked or (lead.do and chain.shared)))
    shared = 0
    alike = chain.shared or asked or group.auxiliaries() == lead.auxiliaries()
    if may_share and alike and group.shape == lead.shape:
        pairs = zip(group.auxiliaries(), lead.auxiliaries(), strict=False)
        for mine, theirs in pairs:
            if mine != theirs or (mine[0] in chain.words and (shared or not asked)):
                break
            shared += 1
    if not shared:
        group = with_do(chain, group, bool(negation or emphatic or asked))
    rewrite(draft, clause, chain, group, shared, bool(negation))
    if asked and not shared:
        _repeat_subject(draft, first, clause)
    return shared > 0 or not group.auxiliaries()


def _repeat_subject(draft: Draft, first: Clause, clause: Clause) -> None:
    """No one verb could go first in "Is she tired and does she want to go?"."""
    subject = subject_in_place(first)
    assert subject
    following = draft.after(clause.verbs[0])
    last = following if following and following.lower == "n't" else clause.verbs[0]
    draft.put_after(last, pronoun_for(draft, subject).attach(clause.head))


def _put_subject_first(draft: Draft, clause: Clause, needed: bool) -> None:
    """For "said Bo". But "here is Bo" has no plain negative or question."""
    subject, verb = subject_in_place(clause), clause.verbs[0]
    if subject is None and needed and clause.head.having("ccomp") and lemma_of(verb) == "do":
        raise refuse(f"{verb.form!r} has no subject, and may be an auxiliary")
    if subject is None or draft.precedes(subject, verb):
        return
    reports = verb is clause.head and (verb.having("ccomp", "parataxis") or verb.lemma in _SAYING)
    if reports or verb.kind == "parataxis":
        move(draft, subject, verb, after=False)
    elif needed:
        raise refuse(f"the subject of {verb.form!r} comes after it")


def _add_not(draft: Draft, clause: Clause) -> None:
    last = clause.verbs[0]
    if last.lower in ("'ll", "'d"):
        last.form, last.clings_left = (
            lemma_of(last, next(iter(clause.verbs[1:]), None)).replace("have", "had"),
            False,
        )
    while (each := draft.after(last)) and each.lower in BEFORE_NOT and each.upos == "ADV":
        if last.lemma == "do" or each.lower in ("just", "simply", "almost", "now", "then"):
            break
        last = each
    word = Word("not", "not", "PART", "advmod", {"Polarity": "Neg"}).attach(clause.head)
    draft.put_after(last, word)


def agree(draft: Draft, clause: Clause) -> None:
    """Make the verbs agree with a subject that has changed."""
    chain = chain_of(draft, clause)
    if chain is None or chain.group.shape not in ("Pres", "Past"):
        return
    if not subject_in_place(leader(draft, clause) or clause):
        raise refuse(f"{clause.verbs[0].form!r} would be left without a subject")
    features = subject_features(draft, clause)
    for each in (clause, *sharing_subject(draft, clause)):
        own = chain_of(draft, each)
        if own and not own.shared and not own.group.modal and own.group.shape in ("Pres", "Past"):
            verb, shape = own.first, own.group.shape
            verb.lemma = lemma_of(verb, next(iter(each.verbs[1:]), None))
            if shape == "Pres" or verb.lemma == "be":
                old = verb.form
                clung = verb.clings_left
                give_shape(draft, verb, shape, features)
                personal = each.subject is not None and each.subject.lower in PERSONS
                if clung and old[0] in "'’" and verb.lower in _SHORT and personal:
                    verb.form, verb.clings_left = old[0] + _SHORT[verb.lower], True
            else:
                verb.features |= features
    tags.repeat_subject(draft, clause)
