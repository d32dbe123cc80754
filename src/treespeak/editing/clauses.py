"""Finding the parts of a clause in a UD tree."""

from dataclasses import dataclass

from treespeak.editing.draft import Draft
from treespeak.editing.words import Word

VERBAL = ("VERB", "AUX")
NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")


@dataclass(slots=True)
class Clause:
    """A predicate with its verbs and subject.

    Attributes:
        verbs: Its auxiliaries, copula and main verb, in the sentence's order.
        outer: Whether this is "the trouble is" in "the trouble is that he left", where UD hangs
            both clauses from "left".
    """

    head: Word
    verbs: list[Word]
    subject: Word | None
    outer: bool = False

    @property
    def passive(self) -> bool:
        return any(verb.relation == "aux:pass" for verb in self.verbs)

    @property
    def copular(self) -> bool:
        return any(verb.kind == "cop" for verb in self.verbs)


def clause_of(draft: Draft, head: Word, inner: bool = False) -> Clause:
    """The clause that a word heads: of two, the outer one unless `inner` is given."""
    verbs, subjects = [], []
    for each in head.dependents:
        kind = each.relation.partition(":")[0]
        if kind in ("aux", "cop"):
            if each.upos != "PART":
                verbs.append(each)
        elif kind in ("nsubj", "csubj"):
            subjects.append(each)
    if not verbs:
        return Clause(head, [head] * (head.upos in VERBAL), _nearest(draft, head, subjects))
    verbs, subjects = draft.ordered(verbs), draft.ordered(subjects)
    copula = next((each for each in verbs if each.kind == "cop"), None)
    if copula and _is_outer(draft, head, copula, subjects):
        cut = verbs.index(copula) + 1
        outer = [each for each in subjects if each.relation.endswith(":outer")]
        outer = outer or [each for each in subjects[:1] if draft.precedes(each, copula)]
        if not inner:
            return Clause(head, verbs[:cut], next(iter(outer), None), True)
        verbs, subjects = verbs[cut:], [each for each in subjects if each not in outer]
    if not any(each.kind == "cop" for each in verbs) and (
        head.upos in VERBAL or any(each.relation == "aux:pass" for each in verbs)
    ):
        verbs = draft.ordered([*verbs, head])
    return Clause(head, verbs, _nearest(draft, head, subjects))


def _nearest(draft: Draft, head: Word, subjects: list[Word]) -> Word | None:
    """Of two subjects, one is a noun that a pronoun repeats, or a parser's mistake."""
    if len(subjects) < 2:
        return subjects[0] if subjects else None
    return min(subjects, key=lambda each: (each.upos == "PRON", draft.at(each)))


def _is_outer(draft: Draft, head: Word, copula: Word, subjects: list[Word]) -> bool:
    if any(each.relation.endswith(":outer") for each in subjects):
        return True
    if not draft.precedes(copula, head):
        return False
    inside = draft.between(copula, head)
    marked = any(each.head is head and each.kind == "mark" for each in inside)
    if head.upos == "VERB":
        return marked or (len(subjects) > 1 and subjects[-1] in inside)
    return marked and len(head.having("cop")) > 1


def clause_with_subject(draft: Draft, subject: Word) -> Clause | None:
    """The clause whose subject this word is, alone or as the first member of a list."""
    if subject.head is None or subject.kind not in ("nsubj", "csubj"):
        return None
    clause = clause_of(draft, subject.head)
    return clause_of(draft, subject.head, True) if clause.subject is not subject else clause


def followers(draft: Draft, clause: Clause) -> list[Clause]:
    """The later members of a list of predicates that share this clause's subject."""
    found = []
    if not clause.outer:
        for member in draft.ordered(_listed(draft, clause.head)):
            other = clause_of(draft, member)
            if other.subject or member.having("expl:subj"):
                break
            if other.verbs:
                found += [other, *followers(draft, other)]
    return found


def _listed(draft: Draft, head: Word) -> list[Word]:
    """With "left" in "wants to stay and left", which parsers hang from the infinitive."""
    found = head.having("conj")
    for below in head.having("xcomp"):
        found += (each for each in _listed(draft, below) if _is_finite(draft, each))
    return found


def _is_finite(draft: Draft, head: Word) -> bool:
    return any(each.features.get("VerbForm") == "Fin" for each in clause_of(draft, head).verbs)


def leader(draft: Draft, clause: Clause) -> Clause | None:
    """The first member of the list whose subject this clause shares."""
    head = clause.head
    if clause.subject or head.kind != "conj" or head.head is None:
        return None
    first = head.head
    while first.kind == "xcomp" and first.head and _is_finite(draft, head):
        first = first.head
    for member in reversed(draft.ordered([first, *first.having("conj")])):
        if draft.precedes(member, head):
            other = clause_of(draft, member, True)
            if other.subject or member is first:
                return (leader(draft, other) or other) if other.verbs else None
    return None


def antecedent(word: Word) -> Word | None:
    """The noun that a relative pronoun, or a word in a relative clause's place for it, means."""
    clause = word.head
    while clause and clause.kind in ("conj", "xcomp"):
        clause = clause.head
    return clause.head if clause and clause.kind == "acl" else None


def members(word: Word) -> list[Word]:
    """The word with those that are listed after it."""
    found = [word]
    for each in found:
        found += each.having("conj")
    return found
