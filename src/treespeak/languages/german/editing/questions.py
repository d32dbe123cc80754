"""Between a German statement and a question."""

import itertools

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import (
    core,
    end_with,
    final_marks,
    stretch,
)
from treespeak.editing.words import Word, mark
from treespeak.languages.german.clauses import QUESTION_WORDS
from treespeak.languages.german.editing.fields import (
    Part,
    demote_first,
    fields_of,
    fill_first,
    is_clausal,
)
from treespeak.languages.german.editing.verbs import (
    Group,
    finite_group,
    group_of,
)


def set_question(draft: Draft, clause: Clause, question: bool) -> None:
    head = clause.head
    group = finite_group(draft, clause)
    fields = fields_of(draft, clause, group)
    if fields.final:
        raise refuse(f"{head.form!r} is in a subordinate clause")
    if group.shape.mood == "Imp":
        raise refuse("a command cannot be made a question")
    asks = any(
        word.lower in QUESTION_WORDS or word.lower.startswith("welch")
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
    _join_first(draft, clause, fields.first)
    fields = fields_of(draft, clause, group)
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
        else:
            demote_first(draft, clause, group, part)


def _join_first(draft: Draft, clause: Clause, first: list[Part]) -> None:
    """One constituent precedes the verb: a word before it is a conjunction, or belongs to it."""
    words = [word for each in first if not is_clausal(each.head) for word in each.words]
    if len(words) > 1 and words[0].lower in ("doch", "denn", "aber") and not words[0].dependents:
        words[0].attach(clause.head, "cc")
        first = [each for each in first if each.head is not words[0]]
    for one, other in itertools.pairwise(first):
        adjacent = draft.after(one.words[-1]) is other.words[0]
        focusing = one.head.kind == "advmod" and len(one.words) == 1
        if adjacent and focusing and not (other.predicate or is_clausal(other.head)):
            one.head.attach(other.head)


def _move_to_end(draft: Draft, clause: Clause, word: Word) -> None:
    words = stretch(draft, word)
    comma = draft.after(words[-1])
    if comma and comma.form == ",":
        draft.remove(comma)
    last = [each for each in core(draft, clause.head) if each not in words and not each.is_mark][-1]
    draft.put_after(last, mark(":" if words[0].is_mark else ",").attach(word), *words)
