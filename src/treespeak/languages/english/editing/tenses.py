"""English tense, aspect, mood and modals."""

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Wanted
from treespeak.editing.punctuation import cut
from treespeak.editing.words import Word
from treespeak.languages.english.editing.clauses import change, finite_chain
from treespeak.languages.english.editing.questions import set_question
from treespeak.languages.english.editing.verb_groups import (
    Group,
    chain_of,
    is_inverted,
    negation_of,
    rewrite,
    with_do,
)
from treespeak.languages.english.verbs import MODAL_MOODS, MODALS
from treespeak.trees.labels import check

_MOOD_MODALS = {"Pot": "can", "Nec": "must", "Cnd": "would"}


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
    if group.passive or (clause.outer and clause_of(draft, clause.head, inner=True).passive):
        found["voice"] = "passive"
    return {name: value for name, value in found.items() if value}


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
    wish = old.modal == "would" and clause.head.lemma == "like"
    if wanted.get("Tense") == "Fut" and (new.modal != "will" or wish):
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
