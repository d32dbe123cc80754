"""English tense, aspect, mood, negation and questions."""

from collections.abc import Callable
from itertools import pairwise

from treespeak.editing.clauses import Clause, clause_of, followers, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Wanted
from treespeak.editing.punctuation import cut, end_with, final_marks, move
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.english.editing.agreement import person_and_number, subject_features
from treespeak.languages.english.editing.verb_groups import (
    BEFORE_NOT,
    Chain,
    Group,
    chain_of,
    give_shape,
    invert,
    is_correlative,
    is_inverted,
    is_operator,
    lemma_of,
    negation_of,
    rewrite,
    subject_in_place,
    uninvert,
    with_do,
)
from treespeak.languages.english.modals import MODAL_MOODS, MODALS
from treespeak.languages.english.pronouns import FEMININE, MASCULINE, PERSONS
from treespeak.trees.labels import check

WH = tables.words("who whom whose what which when where why how")
_SHORT = {"is": "s", "are": "re", "am": "m", "has": "s", "have": "ve"}
_MOOD_MODALS = {"Pot": "can", "Nec": "must", "Cnd": "would"}
_NEGATIVE = tables.words("no none nobody nothing neither nor nowhere hardly scarcely barely")


def read_clause(draft: Draft, clause: Clause) -> dict[str, str]:
    chain = chain_of(draft, clause)
    if chain is None:
        return {}
    group = chain.group
    found = {"Aspect": "Perf" * group.perfect + "Prog" * group.progressive, "modal": group.modal}
    if group.shape == "Imp":
        found["Mood"] = "Imp"
    elif group.modal:
        found["Tense"] = {"will": "Fut", "could": "Past"}.get(group.modal, "Pres")
        found["Mood"] = MODAL_MOODS.get(group.modal, "")
    elif group.finite:
        found["Tense"] = group.shape
    if group.passive:
        found["voice"] = "passive"
    return {name: value for name, value in found.items() if value}


def finite_chain(draft: Draft, clause: Clause) -> Chain:
    chain = chain_of(draft, clause)
    if chain is None and clause.verbs:
        raise refuse(f"the verbs of {clause.head.form!r} do not make one verb group")
    if chain is None or not chain.group.finite:
        raise refuse(f"{clause.head.form!r} has no finite verb")
    return chain


def change(
    draft: Draft,
    clause: Clause,
    alter: Callable[[Group], Group] = lambda group: group,
    *,
    negated: bool | None = None,
    inverted: bool | None = None,
) -> None:
    """Rewrite a clause's verbs, and those that share its subject."""
    chain = finite_chain(draft, clause)
    others = [(each, chain_of(draft, each)) for each in followers(draft, clause)]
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
            sharing = _follow(draft, clause, other, own, alter, group, asked, is_negated, sharing)


def _follow(
    draft: Draft,
    first: Clause,
    clause: Clause,
    chain: Chain,
    alter: Callable[[Group], Group],
    lead: Group,
    asked: bool,
    lead_negated: bool,
    sharing: bool,
) -> bool:
    """Bring along a verb that shares the subject. Say whether later ones can share auxiliaries."""
    negation = negation_of(draft, clause)
    stuck = chain.group.modal not in ("", "will", "can", "could") and not chain.shared
    group = chain.group if stuck else alter(chain.group)
    if group.modal != chain.group.modal == "can" and group.modal == "will" and not chain.shared:
        group = chain.group
    plain = len(chain.words) == 1 and not is_operator(draft, chain) and not negation
    may_share = sharing and (chain.shared or (not lead_negated and (asked or plain)))
    emphatic = chain.group.do and not chain.shared and not negation
    group = with_do(chain, group, bool(negation or emphatic or asked or (lead.do and chain.shared)))
    shared = 0
    if may_share and group.shape == lead.shape:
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


def pronoun_for(draft: Draft, subject: Word) -> Word:
    """What says a subject a second time."""
    if subject.upos == "PRON" and not subject.having("conj") and subject.lower not in WH:
        form = subject.form if subject.lower == "i" else subject.lower
    elif any(each.lower in ("i", "we") for each in (subject, *subject.having("conj"))):
        form = "we"
    elif person_and_number(subject)[1] == "Plur":
        form = "they"
    elif subject.lemma in MASCULINE or subject.lemma in FEMININE:
        form = "he" if subject.lemma in MASCULINE else "she"
    elif subject.upos == "PROPN" and not subject.having("det"):
        names = [subject, *subject.having("flat", "compound")]
        form = " ".join(each.form for each in draft.ordered(names))
    else:
        form = "he or she" if "human" in draft.entry(subject).flags else "it"
    return Word(form, form, "PRON", "nsubj")


def _put_subject_first(draft: Draft, clause: Clause, needed: bool) -> None:
    """For "said Bo". But "here is Bo" has no plain negative or question."""
    subject, verb = subject_in_place(clause), clause.verbs[0]
    if subject is None and needed and clause.head.having("ccomp") and lemma_of(verb) == "do":
        raise refuse(f"{verb.form!r} has no subject, and may be an auxiliary")
    if subject is None or draft.precedes(subject, verb):
        return
    if (
        verb is clause.head and clause.head.having("ccomp", "parataxis")
    ) or verb.kind == "parataxis":
        move(draft, subject, verb, after=False)
    elif needed:
        raise refuse(f"the subject of {verb.form!r} comes after it")


def _add_not(draft: Draft, clause: Clause) -> None:
    last = clause.verbs[0]
    while (each := draft.after(last)) and each.lower in BEFORE_NOT and each.upos == "ADV":
        if last.lemma == "do" or each.lower in ("just", "simply", "almost", "now", "then"):
            break
        last = each
    word = Word("not", "not", "PART", "advmod", {"Polarity": "Neg"}).attach(clause.head)
    draft.put_after(last, word)


def set_verbs(draft: Draft, clause: Clause, wanted: Wanted) -> None:
    chain = chain_of(draft, clause)
    if chain and chain.group.shape in ("Inf", "Ger") and wanted.keys() == {"Aspect"}:
        rewrite(draft, clause, chain, _altered(chain.group, wanted))
        return
    chain = finite_chain(draft, clause)
    old, new = chain.group, _altered(chain.group, wanted)
    if (old.modal and old.modal not in MODALS) or (old.modal == "ought" and new.modal != "ought"):
        raise refuse(f"{old.modal!r} has no other tense or mood")
    if old.shape == "Imp" and new.shape != "Imp":
        _stop_commanding(draft, clause)
    if new.shape == "Imp" and old.shape != "Imp":
        _command(draft, clause, old)
    if wanted.get("Tense") == "Fut" and new.modal != "will":
        raise refuse(f"{old.modal!r} has no future")
    paraphrase = _paraphrase(old, wanted)
    if chain.shared:
        rewrite(draft, clause, chain, with_do(chain, old, False))
    change(draft, clause, lambda group: _altered(group, wanted))
    if paraphrase:
        _insert_paraphrase(draft, clause, paraphrase)
    if new.modal == "ought" and old.modal != "ought":
        draft.put_before(clause.verbs[1], Word("to", "to", "PART", "mark").attach(clause.head))


def _paraphrase(old: Group, wanted: Wanted) -> str:
    if wanted.get("Tense") != "Fut" or wanted.keys() & {"Mood", "modal"} or old.perfect:
        return ""
    return {"can": "be able to", "could": "be able to", "must": "have to"}.get(old.modal, "")


def _insert_paraphrase(draft: Draft, clause: Clause, text: str) -> None:
    if len(clause.verbs) < 2 or (text == "have to" and negation_of(draft, clause)):
        raise refuse("the modal has no future here")
    words = [Word(form, form, "PART", "mark").attach(clause.head) for form in text.split()]
    draft.put_before(clause.verbs[1], *words)


def _altered(group: Group, wanted: Wanted) -> Group:
    shape, modal, perfect, progressive = group.shape, group.modal, group.perfect, group.progressive
    tense, mood = wanted.get("Tense"), wanted.get("Mood")
    if "Aspect" in wanted:
        aspect = check(
            wanted["Aspect"] or "", ("", "Perf", "Prog", "PerfProg"), "an English aspect"
        )
        perfect, progressive = "Perf" in aspect, "Prog" in aspect
    if mood == "Imp":
        return Group("Imp", "", perfect, progressive, group.passive)
    if "Tense" in wanted and tense not in ("Pres", "Past", "Fut"):
        raise refuse(f"English has no tense {tense}" if tense else "a clause needs a tense")
    if mood and mood not in _MOOD_MODALS:
        raise refuse(f"English has no mood {mood}")
    if wanted.get("modal"):
        modal = check(wanted["modal"], MODALS, "an English modal")
    elif mood:
        modal, tense = _MOOD_MODALS[mood], tense or ("Past" if shape == "Past" else None)
    elif "modal" in wanted or ("Mood" in wanted and modal != "will"):
        modal, tense = "", tense or ("Past" if modal == "could" else "Pres")
    if shape == "Imp" and (tense or modal or "Mood" in wanted):
        shape = "Pres"
    if tense and modal in ("", "will"):
        if wanted.get("modal") and tense != "Fut":
            raise refuse(f"the modal 'will' cannot have Tense={tense}")
        shape, modal = ("Pres", "will") if tense == "Fut" else (tense, "")
    elif tense == "Fut":
        if wanted.get("modal") or mood:
            raise refuse(f"{modal!r} has no future")
        modal = "will" if modal == "would" or _paraphrase(group, wanted) else modal
    elif tense and modal in ("can", "could"):
        modal = "could" if tense == "Past" else "can"
    elif tense == "Past":
        perfect = True
    return Group("Pres" if modal else shape, modal, perfect, progressive, group.passive, group.do)


def _stop_commanding(draft: Draft, clause: Clause) -> None:
    head = clause.head
    if head.lower == "let":
        raise refuse("'let' makes a suggestion, which has no tense")
    for each in head.having("discourse", "advmod", "intj"):
        if each.lower == "please":
            cut(draft, each)
    if clause.subject is None:
        start = clause.verbs[0]
        while (word := draft.before(start)) and word.lower in ("just", "never", "always", "simply"):
            start = word
        features = {"Person": "2", "PronType": "Prs"}
        clause.subject = Word("you", "you", "PRON", "nsubj", features).attach(head)
        draft.put_before(start, clause.subject)


def _command(draft: Draft, clause: Clause, old: Group) -> None:
    subject = clause.subject
    if subject and (subject.lower != "you" or subject.dependents):
        raise refuse(f"a command is addressed to 'you', and the subject is {subject.form!r}")
    if is_inverted(draft, clause):
        set_question(draft, clause, False)
    if subject:
        draft.remove(subject)
        clause.subject = None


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
    if chain and head.head and (not chain.group.finite or (chain.shared and not negated)):
        if negation:
            draft.remove(negation)
        else:
            start = next((e for e in head.having("mark") if e.lower == "to"), clause.verbs[0])
            draft.put_before(start, Word("not", "not", "PART", "advmod").attach(head))
    else:
        change(draft, clause, negated=negated)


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


def question_word(draft: Draft, phrase: Word) -> Word | None:
    """The word that makes a phrase a question, as in "which book" or "how old"."""
    if phrase.kind in ("advcl", "ccomp", "acl", "csubj", "conj", "parataxis", "xcomp", "mark"):
        return None
    if phrase.having("acl:relcl", "advcl:relcl") and phrase.lower in WH:
        return None
    words = [phrase, *phrase.having("det", "advmod", "nmod:poss")]
    words += [each for word in phrase.having("amod") for each in word.having("advmod")]
    return next((each for each in words if each.lower in WH), None)


def set_question(draft: Draft, clause: Clause, question: bool) -> None:
    head = clause.head
    marked = any("?" in each.form for each in final_marks(draft, head))
    if not question and not marked and not (clause.verbs and is_inverted(draft, clause)):
        return
    chain = finite_chain(draft, clause)
    subordinate = head.head and head.kind not in ("conj", "parataxis", "ccomp")
    if subordinate or (head.having("mark") and not clause.outer):
        raise refuse(f"the clause of {head.form!r} is subordinate")
    parts = [] if clause.outer else [each for each in head.dependents if question_word(draft, each)]
    if not question:
        if parts or head.lower in WH:
            raise refuse("a question with a question word has no statement")
        if not is_inverted(draft, clause) and head.having("parataxis"):
            raise refuse("the question is in a tag or in another clause")
    elif chain.group.shape == "Imp":
        raise refuse("a command cannot be a question")
    elif subject_in_place(clause) is None:
        raise refuse(f"{head.form!r} has no subject of its own")
    listed = [clause_of(draft, each) for each in head.having("conj") if not clause.outer]
    for each in [clause, *(other for other in listed if subject_in_place(other) and other.verbs)]:
        own = chain_of(draft, each)
        if own and own.group.shape in ("Pres", "Past") and each.subject not in parts:
            change(draft, each, inverted=question)
    if question and parts and clause.subject not in parts and draft.precedes(head, parts[0]):
        move(draft, parts[0], clause.verbs[0], after=False)
    if not (question and marked):
        end_with(draft, head, "?" if question else ".")


def agree(draft: Draft, clause: Clause) -> None:
    """Make the verbs agree with a subject that has changed."""
    chain = chain_of(draft, clause)
    if chain is None or chain.group.shape not in ("Pres", "Past"):
        return
    if not subject_in_place(leader(draft, clause) or clause):
        raise refuse(f"{clause.verbs[0].form!r} would be left without a subject")
    features = subject_features(draft, clause)
    for each in (clause, *followers(draft, clause)):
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
