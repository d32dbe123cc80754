"""Tense, aspect, mood, negation and questions."""

from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Wanted
from treespeak.editing.punctuation import core, cut, final_marks, move
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.languages.romance.editing.nouns import Nouns
from treespeak.languages.romance.editing.verbs import Finite, verb_form
from treespeak.trees.labels import check


class Clauses(Nouns):
    """
    Attributes:
        also: The word for "also" and the one that takes its place in a negative, if they differ.
        inverts: Whether the subject follows the verb after a question word.
        future_subjunctive: Whether that tense is in use.
        going: The verb of the near future.
        errands: Infinitives after which that verb means a journey.
    """

    also: ClassVar[tuple[str, str] | None] = None
    inverts = False
    future_subjunctive = False
    going = ""
    errands: ClassVar[frozenset[str]] = frozenset()

    def set_verbs(self, draft: Draft, clause: Clause, wanted: Wanted) -> None:
        _, first = self.need_finite(draft, clause)
        sharing = self.sharing(draft, clause)
        others = [(each, self.finite(draft, each)) for each in sharing]
        for head in clause.head.having("conj"):
            # A change of voice has given it a pronoun for the subject that it shared.
            other = clause_of(draft, head)
            if other.subject and not (other.subject.id or other.subject.node):
                self.set_verbs(draft, other, wanted)
        was_perfect = "perfect" in self.roles(clause)
        self._set_verbs(draft, clause, wanted)
        for other, finite in others:
            if finite and finite[1][2:] == first[2:] and finite[1].mood == first.mood:
                self._set_verbs(draft, other, wanted)
            elif not finite and len(other.verbs) == 1:
                self._lose_shared(draft, clause, other, was_perfect, wanted)

    def _lose_shared(
        self, draft: Draft, first: Clause, clause: Clause, was_perfect: bool, wanted: Wanted
    ) -> None:
        """The second verb of "a lavé et vendu" takes the form that the first now has."""
        kind, [verb] = clause.verbs[0].features.get("VerbForm"), clause.verbs
        if len(first.verbs) == 1 and (
            (kind == "Part" and was_perfect)
            or (kind == "Inf" and wanted.keys() & {"Mood", "modal"})
        ):
            self.conjugate(draft, verb, self.shape(draft, first, first.verbs[0]))

    def _set_verbs(self, draft: Draft, clause: Clause, wanted: Wanted) -> None:
        grammar = self.grammar
        if wanted.get("Tense") == "Fut":
            self._drop_going(draft, clause)
        verb, old = self.need_finite(draft, clause)
        roles = self.roles(clause)
        perfect, progressive = "perfect" in roles, "progressive" in roles
        if "Aspect" in wanted:
            aspect = check(wanted["Aspect"] or "", ("", "Perf", "Prog", "PerfProg"), "an aspect")
            perfect, progressive = "Perf" in aspect, "Prog" in aspect
        modal = roles["modal"].lemma if "modal" in roles else ""
        if wanted.keys() & {"Mood", "modal"}:
            kept = modal if "modal" not in wanted and wanted.get("Mood") in ("Cnd", "Sub") else ""
            modal = wanted.get("modal") or grammar.language.modals.get(
                wanted.get("Mood") or "", kept
            )
            if wanted.get("Mood") in ("Cnd", "Sub") and "modal" in roles:
                modal = wanted.get("modal") or roles["modal"].lemma
        new, past = self.finite_for(old, wanted, perfect and not modal)
        if wanted.get("Tense") == "Fut" and old.mood == new.mood == "Sub":
            if not (self.future_subjunctive and clause.head.kind in ("advcl", "acl")):
                new = new._replace(tense="Pres")
            if new == old:
                raise refuse(f"the subjunctive {verb.form!r} has no future here")
        if self._is_near_future(clause, verb) and wanted.get("Tense") == "Past":
            new = new._replace(tense="Imp")
        if (new.mood == "Imp") != (old.mood == "Imp"):
            new = self.set_command(draft, clause, verb, new)
        if new != old:
            self.conjugate(
                draft, verb, self.command(new, False) if new.mood == "Imp" else new.features
            )
        self._set_auxiliaries(draft, clause, perfect or past, progressive, modal)
        if new.mood == "Sub" and clause.verbs[0] is not verb:
            # The verb's form, from which the auxiliary took its own, may be an indicative's too.
            self.conjugate(draft, clause.verbs[0], new.features)
        self.check_verbs(draft, clause)

    def _drop_going(self, draft: Draft, clause: Clause) -> None:
        """The future of "va pleuvoir" is "pleuvra". That of "va chercher" is "ira chercher"."""
        verb, reading = self.need_finite(draft, clause)
        if verb.lemma != self.going or reading.tense not in ("Pres", "Imp"):
            return
        below = verb.first("xcomp")
        later = clause_of(draft, below).verbs if below else clause.verbs[1:]
        if not later or verb_form(later[0]) != "Inf" or later[0].lemma in self.errands:
            return
        infinitive = later[0]
        if below is None:
            self.pop(draft, clause, verb)
            return
        if below.having("conj") or any(each.upos == "NOUN" for each in draft.between(verb, below)):
            return
        clitics = self.proclitics(draft, infinitive) + self.detach_enclitics(draft, infinitive)
        verb.lemma = infinitive.lemma
        draft.remove(*below.having("mark"), infinitive)
        self.conjugate(draft, verb, reading.features)
        draft.put_before(verb, *clitics)

    def _is_near_future(self, clause: Clause, verb: Word) -> bool:
        """The past of "va partir" is "allait partir": "alla partir" is a journey."""
        later = [*clause.verbs[1:2], *clause.head.having("xcomp")]
        going = (
            self.grammar.is_in("verbs.future", verb.lemma) and verb.features.get("Tense") == "Pres"
        )
        return going and any(verb_form(each) == "Inf" for each in later)

    def finite_for(self, old: Finite, wanted: Wanted, perfect: bool) -> tuple[Finite, bool]:
        """The finite form, and whether the perfect must show the past, as in the conditional.

        `perfect` says that the finite verb is to be the perfect's auxiliary.
        """
        mood, tense = old.mood, wanted.get("Tense") or old.tense
        if "Mood" in wanted:
            given = wanted["Mood"] or "Ind"
            check(given, ("Ind", "Sub", "Cnd", "Imp", *self.grammar.language.modals), "a mood here")
            mood = "Ind" if given in self.grammar.language.modals else given
        if mood != "Imp" and "Tense" in wanted:
            check(wanted["Tense"], ("Pres", "Past", "Imp", "Fut"), "a tense here")
        if mood == "Cnd" and tense == "Fut" and "Mood" not in wanted:
            mood = "Ind"
        if mood in ("Cnd", "Imp"):
            return old._replace(mood=mood, tense="Pres"), mood == "Cnd" and tense in ("Past", "Imp")
        if mood == "Sub" and tense != "Pres":
            tense = "Imp" if tense != "Fut" else "Fut" if self.future_subjunctive else "Pres"
        return old._replace(mood=mood, tense=tense), False

    def check_verbs(self, draft: Draft, clause: Clause) -> None:
        """Put right, or refuse, a verb group that the language does not have."""

    def _set_auxiliaries(
        self, draft: Draft, clause: Clause, perfect: bool, progressive: bool, modal: str
    ) -> None:
        roles = self.roles(clause)
        old = roles["modal"].lemma if "modal" in roles else ""
        if (perfect, progressive, modal) == ("perfect" in roles, "progressive" in roles, old):
            return
        agreement = self._subject_agreement(draft, clause)
        # The perfect's auxiliary depends on the verb after it, so it goes and comes back.
        for role, keep in (
            ("perfect", False),
            ("modal", modal == old),
            ("progressive", progressive),
        ):
            if role in roles and not keep:
                self.pop(draft, clause, roles.pop(role))
        if progressive and "progressive" not in roles:
            lemma, takes, marker = self.grammar.language.progressive
            verb = roles.get("passive") or clause.verbs[-1]
            self.push_over_clitics(draft, clause, verb, f"{lemma} {marker}", takes)
        if modal and modal != old:
            if not draft.morphology.find(modal.split()[0], "VERB"):
                raise refuse(f"there is no modal {modal!r}")
            marker = self.grammar.listed_under("infinitive", modal) or ""
            self.push_over_clitics(draft, clause, clause.verbs[0], f"{modal} {marker}", "Inf")
        if perfect:
            verb = clause.verbs[bool(modal) and not self.grammar.language.perfect_modals]
            lemma = self.perfect_auxiliary(draft, clause, verb)
            if lemma == self.grammar.language.be:
                subject = (leader(draft, clause) or clause).subject or clause.head
                own = self.participle(self.guessed_gender(draft, subject, agreement))
            else:
                own = self.participle(self.preceding_object(draft, clause, verb))
            self.push(draft, clause, verb, lemma, own)

    def preceding_object(self, draft: Draft, clause: Clause, verb: Word) -> Agreement | None:
        """What a participle after avoir or avere agrees with."""
        if self.grammar.language.be not in self.perfects or verb is not clause.head:
            return None
        clitics = self.proclitics(draft, clause.verbs[0])
        found = next((each for each in verb.having("obj") if each in clitics), None)
        return self.agreement_of(draft, found) if found else None

    def push_over_clitics(
        self, draft: Draft, clause: Clause, verb: Word, lemma: str, takes: str
    ) -> None:
        self.push(draft, clause, verb, lemma, {"VerbForm": takes})

    def _subject_agreement(self, draft: Draft, clause: Clause) -> Agreement:
        subject = (leader(draft, clause) or clause).subject
        _, reading = self.need_finite(draft, clause)
        gender = self.agreement_of(draft, subject).gender if subject else ""
        return Agreement(reading.person, reading.number, gender)

    def command(self, reading: Finite, negated: bool) -> dict[str, str]:
        """The subjunctive serves for all but a positive command in the second person."""
        if negated or reading.person != "2":
            return reading._replace(mood="Sub", tense="Pres").features
        return reading.features

    def set_command(self, draft: Draft, clause: Clause, verb: Word, new: Finite) -> Finite:
        """See to the subject of a clause that starts or stops being a command."""
        if new.mood != "Imp":
            return new
        subject = clause.subject
        if (new.person, new.number) == ("1", "Sing") or new.person == "3":
            raise refuse("a command is in the second person, or the first plural")
        if self.proclitics(draft, verb) or self.negator(draft, clause) or len(clause.verbs) > 1:
            raise refuse("only a plain verb, with no pronoun or negation, can be made a command")
        if subject:
            cut(draft, subject)
            clause.subject = None
        return new

    # Negation

    def negator(self, draft: Draft, clause: Clause) -> Word | None:
        """The word before the verb and its clitics that negates it."""
        first = clause.verbs[0]
        word = draft.before([*self.proclitics(draft, first), first][0])
        for _ in range(2):
            if word and self.plain(draft, word) == self.grammar.language.negator:
                return word
            word = (
                draft.before(word)
                if word and word.upos == "ADV" and word.head is clause.head
                else None
            )
        return None

    def negatives(self, draft: Draft, clause: Clause) -> list[Word]:
        """The clause's other negative words: adverbs, pronouns and determiners."""
        if clause.outer:
            return []
        grammar, head = self.grammar, clause.head
        parts = [head, *head.having("advmod", "nsubj", "obj", "iobj", "obl", "cc")]
        found = []
        for word in (each for part in parts for each in (part, *part.having("det"))):
            lemma = grammar.determiner_lemma(word.lower) or word.lower
            if word.upos == "NOUN" or (word.upos == "ADV" and word.kind != "advmod"):
                continue
            if grammar.is_in("adverbs.negative", lemma) or grammar.is_in(
                "pronouns.negative", lemma
            ):
                found.append(word)
        return draft.ordered(dict.fromkeys(found))

    def negatable(self, draft: Draft, clause: Clause) -> tuple[Word, Finite | None]:
        finite = self.finite(draft, clause)
        if finite:
            return finite
        if (
            clause.verbs
            and clause.head.head
            and clause.verbs[0].features.get("VerbForm") in ("Inf", "Ger")
        ):
            return clause.verbs[0], None
        raise refuse(f"{clause.head.form!r} has no finite verb to negate")

    def set_negation(self, draft: Draft, clause: Clause, negated: bool) -> None:
        verb, reading = self.negatable(draft, clause)
        negator, negatives = self.negator(draft, clause), self.negatives(draft, clause)
        early = [each for each in negatives if draft.precedes(each, verb)]
        if negated == bool(negator or early):
            return
        if not negated:
            self._affirm(draft, clause, negator, negatives)
            return
        parts = [clause.head, *clause.head.having("nsubj")]
        for each in (word for part in parts for word in part.having("advmod")):
            alone = not each.dependents and draft.precedes(each, verb)
            if each.lower == self.grammar.language.negator and alone:
                raise refuse(f"the clause has {each.form!r} already, apart from its verb")
        also = next(
            (e for e in clause.head.having("advmod") if self.also and e.lower == self.also[0]), None
        )
        if also and self.also:
            also.respell(self.also[1])
            also.lemma = self.also[1]
        if reading and reading.mood == "Imp":
            clitics = self.detach_enclitics(draft, verb)
            self.conjugate(draft, verb, self.command(reading, True))
            draft.put_before(verb, *clitics)
        elif reading:
            draft.put_before(verb, *self.detach_enclitics(draft, verb))
        if not (also and draft.precedes(also, verb)):
            self.add_negator(draft, clause, verb)

    def add_negator(self, draft: Draft, clause: Clause, verb: Word) -> Word:
        form, start = self.grammar.language.negator, [*self.proclitics(draft, verb), verb][0]
        before = draft.before(start)
        if before and self.grammar.is_in("adverbs.after_negator", before.lower):
            start = before
        word = Word(form, form, "ADV", "advmod", {"Polarity": "Neg"}).attach(clause.head)
        draft.put_before(start, word)
        return word

    def _affirm(
        self, draft: Draft, clause: Clause, negator: Word | None, negatives: list[Word]
    ) -> None:
        for word in negatives:
            if self.also and word.lower == self.also[1]:
                word.respell(self.also[0])
                word.lemma = self.also[0]
            elif word.kind == "advmod" and word is not clause.head:
                cut(draft, word)
            else:
                raise refuse(f"the clause is negative through {word.form!r}")
        finite = self.finite(draft, clause)
        if finite and finite[1].mood == "Sub" and clause.head.head is None:
            raise refuse("a negative command cannot be made positive")
        if negator:
            draft.remove(negator)

    def drop(self, draft: Draft, word: Word) -> None:
        head = word.head
        if head and head.head and self.grammar.is_in("prepositions.stems", head.lower):
            parts = [each for each in head.dependents if each.kind not in ("case", "punct")]
            word = head if parts == [word] and word.having("case") else word
        clause = clause_of(draft, word.head) if word.head else None
        negating = self.plain(draft, word) in self.grammar.negators
        if clause and clause.verbs and negating and self.negator(draft, clause):
            self.set_negation(draft, clause, False)
        if word in draft.words:
            host = word.fusion.words[0] if word.fusion else word
            clitics = (
                self.detach_enclitics(draft, host)
                if host.upos in ("VERB", "AUX") and host is not word
                else []
            )
            super().drop(draft, word)
            self.attach_enclitics(draft, host, [each for each in clitics if each is not word])

    # Questions

    def is_question(self, draft: Draft, clause: Clause) -> bool:
        return any("?" in each.form for each in final_marks(draft, clause.head))

    def check_question(self, draft: Draft, clause: Clause, question: bool) -> tuple[Word, Finite]:
        head = clause.head
        verb, reading = self.need_finite(draft, clause)
        marked = any(
            self.grammar.language.if_ == self.plain(draft, each) for each in head.having("mark")
        )
        listed = head.kind in ("conj", "parataxis", "ccomp") and not head.having("mark")
        if marked or (head.head and not listed):
            raise refuse(f"the clause of {head.form!r} is subordinate")
        if reading.mood == "Imp":
            raise refuse("a command cannot be a question")
        early = draft.words[: draft.at(verb)]
        asking = (e for e in early if head in (e, e.head, e.head and e.head.head))
        if not question and any(self.is_question_word(draft, each) for each in asking):
            raise refuse("a question with a question word has no statement")
        return verb, reading

    def is_question_word(self, draft: Draft, word: Word) -> bool:
        forms = {self.plain(draft, word), word.lemma, self.grammar.determiner_lemma(word.lower)}
        return word.kind != "mark" and not forms.isdisjoint(self.grammar.question_words)

    def front_question_word(self, draft: Draft, clause: Clause) -> None:
        """One that an edit has brought opens the clause."""
        subject = clause.subject
        for part in clause.head.having("obj", "obl", "iobj", "advmod"):
            if not part.id and any(
                self.is_question_word(draft, e) for e in (part, *part.having("det"))
            ):
                words = (e for e in core(draft, clause.head) if e not in part.walk())
                move(draft, part, next(words, clause.head), after=False)
                if subject and self.inverts and draft.precedes(subject, clause.verbs[0]):
                    move(draft, subject, clause.head, after=True)
                return

    def set_question(self, draft: Draft, clause: Clause, question: bool) -> None:
        if question != self.is_question(draft, clause):
            self.check_question(draft, clause, question)
            self.front_question_word(draft, clause)
            self.set_stop(draft, clause.head, "?" if question else ".")
