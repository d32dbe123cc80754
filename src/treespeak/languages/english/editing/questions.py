"""English questions and statements."""

from treespeak.editing.clauses import Clause, clause_of, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import cut, end_with, final_marks, move
from treespeak.editing.words import Word
from treespeak.languages.english.editing.agreement import WH
from treespeak.languages.english.editing.clauses import change, finite_chain
from treespeak.languages.english.editing.polarity import affirm
from treespeak.languages.english.editing.tags import tag_of
from treespeak.languages.english.editing.verb_groups import (
    chain_of,
    is_inverted,
    subject_in_place,
)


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
        if tag := tag_of(draft, clause):
            cut(draft, tag.verb)
        elif not is_inverted(draft, clause) and head.having("parataxis"):
            raise refuse("the question is in another clause")
    elif chain.group.shape == "Imp":
        raise refuse("a command cannot be a question")
    elif subject_in_place(clause) is None:
        raise refuse(f"{head.form!r} has no subject of its own")
    elif not marked and not is_inverted(draft, clause):
        for part in parts:
            if part.id and part.kind == "advmod" and draft.precedes(part, clause.verbs[0]):
                raise refuse(f"{part.form!r} opens a clause or an exclamation, and does not ask")
    listed = [clause_of(draft, each) for each in members(head)[1:] if not clause.outer]
    if question:  # One with a question word of its own is an indirect question, misparsed.
        listed = [e for e in listed if not any(question_word(draft, d) for d in e.head.dependents)]
    for each in [clause, *(other for other in listed if subject_in_place(other) and other.verbs)]:
        own = chain_of(draft, each)
        if own and own.group.shape in ("Pres", "Past") and each.subject not in parts:
            change(draft, each, inverted=question)
    if (
        question
        and parts
        and clause.subject not in parts
        and draft.precedes(clause.verbs[0], parts[0])
    ):
        move(draft, parts[0], clause.verbs[0], after=False)
    if not question:
        affirm(draft, clause_of(draft, head), asked=True)
    if not (question and marked):
        end_with(draft, head, "?" if question else ".")
