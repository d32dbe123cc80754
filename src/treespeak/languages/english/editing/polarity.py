"""Words such as "any", which need a negative or a question."""

from treespeak.editing.clauses import Clause
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.languages.english.editing.verb_groups import (
    is_inverted,
    lemma_of,
    negation_of,
)

_SOME = {f"any{end}": f"some{end}" for end in ("", "thing", "one", "body", "where")}
_OWN_CLAUSE = ("acl", "advcl", "ccomp", "parataxis", "conj")


def deny(draft: Draft, clause: Clause) -> None:
    """The clause has become negative, so its last word is "either" and not "too"."""
    last = core(draft, clause.head)[-1]
    if last.lower == "too" and last.head is clause.head and not is_inverted(draft, clause):
        last.respell("either")
        last.lemma = "either"


def affirm(draft: Draft, clause: Clause, asked: bool = False) -> None:
    """The clause is no longer negative, or if `asked` a question. If it is neither, say "some"."""
    head = clause.head
    if clause.outer or head.head or negation_of(draft, clause) or is_inverted(draft, clause):
        return
    # "Can take any card" and "Any use is banned" have the other "any", of free choice.
    free = lemma_of(clause.verbs[0]) in ("can", "could", "may", "would") or not clause.subject
    words = [head]
    for word in words:
        if any(each.lower in ("without", "than") for each in word.having("case", "mark")):
            continue
        words += (each for each in word.dependents if each.kind not in _OWN_CLAUSE)
        licensed = asked or draft.precedes(clause.verbs[0], word)
        if word.lower in _SOME and licensed and not free and word.kind != "advmod":
            word.respell(_SOME[word.lower])
            word.lemma = word.lower
        elif word.head is head and word.kind == "advmod" and word.lower == "either":
            word.respell("too")
            word.lemma = "too"
        elif word.head is head and word.kind == "advmod" and word.lower in ("ever", "anymore"):
            raise refuse(f"{word.form!r} needs a negative or a question; drop it too")
