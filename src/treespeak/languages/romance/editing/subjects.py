"""Freeing a subject to move: from the verbs that share it, and from its place in the clause."""

from typing import ClassVar

from treespeak.editing.clauses import Clause, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import close_aside, closing_comma, core, move, stretch
from treespeak.editing.words import Word, mark
from treespeak.grammar.phrases import Agreement
from treespeak.languages.romance.editing.clauses import Clauses
from treespeak.languages.romance.editing.verbs import verb_form
from treespeak.languages.romance.tables import cell


class Subjects(Clauses):
    """
    Attributes:
        latter: The pronoun for the last thing named, by number and gender: celui-ci.
    """

    latter: ClassVar[tuple[str, ...]] = ()

    def start_of(self, draft: Draft, clause: Clause) -> Word:
        """The first of the verb's clitics, negation and adverbs, which follow the subject."""
        start = clause.verbs[0]
        start = self.negator(draft, clause) or [*self.proclitics(draft, start), start][0]
        while (each := draft.before(start)) and self.grammar.is_in("adverbs.preverbal", each.lower):
            start = each
        return start

    def stop_sharing(self, draft: Draft, clause: Clause, successor: Word | None) -> None:
        """Give the next verb a subject of its own, since `successor` is to become this one's."""
        first = leader(draft, clause) or clause
        _, reading = self.need_finite(draft, first)
        later = [
            each
            for each in self.sharing(draft, first)
            if draft.precedes(clause.head, each.head)
            and ((finite := self.finite(draft, each)) is None or finite[1][2:] == reading[2:])
        ]
        if later and not any(each.head.having("cc") for each in later):
            raise refuse(f"the parse does not show if {later[0].head.form!r} shares the subject")
        if later and successor and draft.precedes(later[0].head, successor):
            raise refuse(f"{later[0].head.form!r} shares {successor.form!r} too")
        for each in [clause] * (first is not clause) + later[:1]:
            if not self.finite(draft, each):
                self.repeat_auxiliaries(draft, first, each)
            each.subject = self._resumed(draft, first, None if each is clause else successor)
            draft.put_before(self.start_of(draft, each), *each.subject.walk())
            each.subject.attach(each.head, "nsubj")

    def repeat_auxiliaries(self, draft: Draft, first: Clause, clause: Clause) -> None:
        """The second verb of "a lavé la voiture et vendu le vélo" needs its own "a"."""
        *auxiliaries, last = first.verbs
        verb = clause.verbs[0]
        plain = draft.between(first.verbs[0], last) == auxiliaries[1:]
        if not (auxiliaries and plain and verb_form(verb) == verb_form(last)) or (
            self.negator(draft, first) or self.proclitics(draft, first.verbs[0])
        ):
            raise refuse(f"{verb.form!r} shares the subject, and has no finite verb of its own")
        copies = [
            Word(each.lower, each.lemma, each.upos, each.relation, each.features).attach(
                clause.head
            )
            for each in auxiliaries
        ]
        draft.put_before(self.start_of(draft, clause), *copies)
        clause.verbs[:0] = copies

    def _resumed(self, draft: Draft, first: Clause, rival: Word | None) -> Word:
        """A pronoun for the clause's subject, or its name again where no gender is known."""
        subject = first.subject
        if subject is None:
            own = Agreement(*self.need_finite(draft, first)[1][2:])
            if own.person == "3":
                raise refuse(f"the subject of {first.head.form!r} is not said")
        elif subject.upos == "PRON" and self.subject_form(subject) in self.grammar.words.personals:
            return Word(self.subject_form(subject), subject.lemma, "PRON")
        elif subject.upos not in ("NOUN", "PROPN") or self.negatives(draft, first).count(
            subject.first("det") or subject
        ):
            raise refuse(f"another verb shares the subject, and no pronoun means {subject.form!r}")
        else:
            own = self.agreement_of(draft, subject)
            if not own.gender and subject.upos == "PROPN" and not subject.having("det", "conj"):
                name, *rest = (
                    Word(each.form, each.lemma, "PROPN", "flat")
                    for each in draft.ordered([subject, *subject.having("flat")])
                )
                for each in rest:
                    each.attach(name)
                return name
            own = self.guessed_gender(draft, subject, own)
        form = self.grammar.personal(own).lemma
        if rival and own.person == "3":
            other = self.agreement_of(draft, rival)
            alike = other.number == own.number and other.gender in ("", own.gender)
            if alike or self.drops_subjects:
                form = self.latter[cell(own)]
        return Word(form, form, "PRON", features={"Number": own.number})

    def put_subject_first(self, draft: Draft, clause: Clause, patient: Word | None) -> None:
        """Subject, verb, object: the order from which the other voice is made."""
        subject, head = clause.subject, clause.head
        if subject is None:
            return
        if not draft.precedes(subject, clause.verbs[0]):
            asking = self.is_question(draft, clause) or subject.form[0] == "-"
            if asking or subject.kind == "csubj" or head.having("ccomp", "expl") or head.head:
                raise refuse(f"the subject of {head.form!r} comes after it")
            if patient and not self.is_clitic(draft, patient) and draft.precedes(patient, head):
                comma = draft.after(stretch(draft, patient)[-1])
                move(draft, patient, head, after=True)
                draft.remove(*([comma] if comma in draft.words and comma.form == "," else []))
            move(draft, subject, self.start_of(draft, clause), after=False)
        for each in self.openers(draft, clause):
            self._put_after_subject(draft, each, subject)
        for each in draft.ordered(head.having("advcl")):
            # "El Madrid, aunque jugó menos, ganó": this too is said of the subject.
            gap = draft.between(stretch(draft, subject)[-1], core(draft, each)[0])
            inside = [word.form for word in gap] == [","] and draft.precedes(each, clause.verbs[0])
            if inside and not each.having("nsubj", "expl", "csubj"):
                each.attach(subject, "acl")
        words = stretch(draft, subject)
        comma = draft.after(words[-1])
        stray = comma and draft.after(comma) is self.start_of(draft, clause)
        if comma and comma.form == "," and stray and not closing_comma(draft, words):
            draft.remove(comma)

    def _put_after_subject(self, draft: Draft, opener: Word, subject: Word) -> None:
        """Left where it is, "Né en 1729," would be said of the new subject."""
        words = stretch(draft, opener)
        if comma := draft.after(words[-1]):
            draft.remove(comma)
        opener.attach(None)
        end = core(draft, subject)[-1]
        draft.put_after(end, mark(",").attach(opener.attach(subject, "acl")), *words)
        close_aside(draft, stretch(draft, subject))
