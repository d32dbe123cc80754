"""The passive, both ways, and the places of new phrases."""

from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of, leader, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Phrase
from treespeak.editing.punctuation import bracket_depth, core, cut, move, stretch, swap
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.languages.romance.editing.subjects import Subjects
from treespeak.languages.romance.editing.verbs import verb_form

_NO_PATIENT = ("VERB", "ADV", "AUX")


class RomanceEditor(Subjects):
    """
    Attributes:
        no_passive: Verbs whose object is no patient.
        measuring: Verbs whose object is no patient if it is an amount: compter 113 habitants.
        repeats_by: Whether each agent with an article takes the preposition: dal re e dalla regina.
        unsaid_patients: Whether a clitic that becomes the subject is left to the verb's ending.
        reflexive_owner: The possessive that only a subject can own.
    """

    no_passive: ClassVar[frozenset[str]] = frozenset()
    measuring: ClassVar[frozenset[str]] = frozenset()
    repeats_by = unsaid_patients = False
    reflexive_owner = ""

    def set_voice(self, draft: Draft, clause: Clause, passive: bool) -> None:
        head = clause.head
        if clause.copular or clause.outer:
            raise refuse(f"{head.form!r} has no object for a passive")
        _, reading = self.need_finite(draft, leader(draft, clause) or clause)
        if sum(bool(self.reading(draft, clause, each)) for each in clause.verbs) > 1:
            raise refuse(f"the verbs of {head.form!r} do not make one verb group")
        if reading.mood == "Imp":
            raise refuse("a command has no other voice")
        below = head.first("xcomp") if head.lemma in self.grammar.language.modals.values() else None
        lexical = clause_of(draft, below) if below else clause
        unsaid = Agreement(reading.person, reading.number, head.features.get("Gender", ""))
        if not self.finite(draft, clause):
            self.repeat_auxiliaries(draft, leader(draft, clause) or clause, clause)
        if ("passive" in self.roles(lexical)) == passive:
            return
        successor = (self._patient if passive else self._agent)(draft, clause, lexical)
        self.stop_sharing(draft, clause, successor)
        self.put_subject_first(draft, clause, successor if passive else None)
        (self._to_passive if passive else self._to_active)(
            draft, clause, lexical, successor, unsaid
        )
        negatives = self.negatives(draft, clause)
        if any(each.kind != "advmod" for each in negatives):
            self.concord(draft, clause, negatives[0])

    def _patient(self, draft: Draft, clause: Clause, lexical: Clause) -> Word:
        """The object that is to be the subject. It is an error if it cannot be."""
        verb, agent = lexical.head, clause.subject
        objects = [each for each in verb.having("obj") if not self._is_aside(draft, each)]
        patient = min(
            objects,
            key=lambda each: (self.is_clitic(draft, each), bool(each.having("case"))),
            default=None,
        )
        amount = patient and self.measured(patient)
        if patient is None or verb.upos != "VERB" or (patient.upos in _NO_PATIENT and not amount):
            raise refuse(f"{verb.form!r} has no object for a passive")
        definite = any(each.features.get("Definite") == "Def" for each in patient.having("det"))
        if any(each.lemma == self.reflexive_owner for each in patient.dependents):
            raise refuse(f"{patient.form!r} is the subject's own, and cannot take its place")
        rate = patient.form == "%" and not patient.having("nmod")
        if rate or (verb.lemma in self.measuring and not definite):
            raise refuse(f"{verb.lemma!r} has no passive here")
        if verb.lemma in self.no_passive or any(
            each.relation == "aux:caus" for each in lexical.verbs
        ):
            raise refuse(f"{verb.lemma!r} has no passive here")
        clitics = [
            each
            for each in (*verb.dependents, *clause.head.dependents)
            if self.is_clitic(draft, each)
        ]
        if any(self.is_reflexive(draft, each) for each in clitics):
            raise refuse(f"{verb.form!r} is reflexive, and has no passive")
        if not self.is_direct(draft, verb, patient):
            raise refuse(f"{patient.form!r} is not the direct object of {verb.form!r}")
        for each in verb.having("compound", "dislocated", "obl", "det", "nsubj"):
            bare = each.upos in ("NOUN", "PRON", "DET") and not each.having("case")
            if bare and each.kind == "compound":
                raise refuse(f"{verb.lemma!r} with {each.form!r} has no passive")
            other = bare and each is not agent and not self.is_clitic(draft, each)
            timely = self.grammar.is_in("nouns.time", each.lemma)
            if other and not timely and self.is_clitic(draft, patient):
                raise refuse(f"{patient.form!r} may only repeat {each.form!r}")
        if agent and (agent.kind == "csubj" or self.plain(draft, agent) in self.relatives):
            raise refuse(f"the subject {agent.form!r} cannot be an agent")
        governed = self.grammar.listed_under("governed", verb.lemma)
        if governed and self.plain(draft, core(draft, patient)[0]) == governed:
            raise refuse(f"the object of {verb.form!r} has a preposition")
        if any(
            verb_form(each) == "Inf" and not each.having("mark", "case", "advmod")
            for each in verb.having("xcomp")
            if each.upos == "VERB"
        ):
            raise refuse(f"the object of {verb.form!r} is also the subject of an infinitive")
        return patient

    def _is_aside(self, draft: Draft, word: Word) -> bool:
        """What some treebanks call an object: an adjective, or a phrase in brackets."""
        adjective = word.upos == "ADJ" and not word.having("det", "case", "nummod")
        return adjective or bracket_depth(draft, word) > bracket_depth(draft, word.head or word)

    def is_direct(self, draft: Draft, verb: Word, noun: Word) -> bool:
        """Whether what the parse calls an object is a direct one."""
        return not noun.having("case")

    def _to_passive(
        self, draft: Draft, clause: Clause, lexical: Clause, patient: Word, unsaid: Agreement
    ) -> None:
        verb = lexical.head
        agent = clause.subject or self._said_agent(draft, clause, unsaid)
        agreement = self.guessed_gender(draft, patient, self.agreement_of(draft, patient))
        if agent and self.subject_form(agent) in self.no_passive:
            cut(draft, agent)
            agent = None
        silent = self.unsaid_patients and self.is_clitic(draft, patient)
        self._front_patient(draft, clause, lexical, agent, patient, agreement)
        auxiliary = self.push(
            draft, lexical, verb, self.passive_auxiliary(lexical), self.participle(agreement, True)
        )
        auxiliary.relation = "aux:pass"
        if agent:
            if not draft.precedes(verb, agent):
                move(draft, agent, verb, after=True)
            self._mark_agent(draft, verb, agent.attach(verb, "obl:agent"))
            self.fit(draft, agent)
        clause.subject = patient.attach(clause.head, "nsubj:pass")
        if perfect := self.roles(lexical).get("perfect"):
            self.choose_perfect(draft, lexical, perfect)
        self.agree_with(draft, clause, agreement)
        if silent:
            draft.remove(patient)

    def _mark_agent(self, draft: Draft, verb: Word, agent: Word) -> None:
        commas = [e for e in draft.between(verb, stretch(draft, agent)[0]) if e.form == ","]
        if len(commas) == 1 and draft.after(commas[0]) is stretch(draft, agent)[0]:
            draft.remove(*commas)
        for each in members(agent):
            words = [
                word
                for word in stretch(draft, each)
                if word.kind != "cc" and not self.grammar.is_in("adverbs.focus", word.lower)
            ]
            start = [*words, each][0]
            if each is agent or (self.repeats_by and start.features.get("Definite") == "Def"):
                by = Word(self.grammar.language.by, self.grammar.language.by, "ADP", "case")
                draft.put_before(start, by.attach(each))

    def passive_auxiliary(self, clause: Clause) -> str:
        return self.grammar.language.be

    def _said_agent(self, draft: Draft, clause: Clause, unsaid: Agreement) -> Word | None:
        """A subject that only the verb showed becomes a pronoun. One that was dropped does not."""
        if any(each.id and each.kind == "nsubj" and each.head is None for each in draft.read):
            return None
        if unsaid.person == "3":
            raise refuse(
                f"the subject of {clause.head.form!r} is not said, so the agent is unknown"
            )
        lemma = self.grammar.personal(Agreement(unsaid.person, unsaid.number)).lemma
        agent = Word(lemma, lemma, "PRON", "nsubj").attach(clause.head)
        draft.put_before(self.start_of(draft, clause), agent)
        return agent

    def _front_patient(
        self,
        draft: Draft,
        clause: Clause,
        lexical: Clause,
        agent: Word | None,
        patient: Word,
        agreement: Agreement,
    ) -> None:
        marked = bool(patient.having("case"))
        for member in members(patient):
            self.remove_preposition(draft, member)
        if self.is_clitic(draft, patient):
            for verb in (*clause.verbs, *lexical.verbs):
                clitics = self.detach_enclitics(draft, verb)
                self.place_clitics(draft, verb, [each for each in clitics if each is not patient])
            patient.form, patient.clings_right = self.grammar.personal(agreement).lemma, False
            patient.relation, patient.upos = "nsubj:pass", "PRON"
            draft.put_before(
                stretch(draft, agent)[0] if agent else self.start_of(draft, clause), patient
            )
            return
        if draft.precedes(patient, lexical.head):
            raise refuse(f"the object {patient.form!r} comes before its verb")
        own = self.grammar.personal(agreement)
        doubles = {*own.accusative.split("/"), own.dative if marked else ""}
        for each in lexical.head.having("obj"):
            if self.is_clitic(draft, each) and self.plain(draft, each) in doubles:
                self.drop(draft, each)
        self.object_to_subject(draft, patient)
        if agent:
            swap(draft, agent, patient)
        else:
            move(draft, patient, self.start_of(draft, clause), after=False)
        patient.relation = "nsubj:pass"
        self.fit(draft, patient)

    def remove_preposition(self, draft: Draft, noun: Word) -> None:
        draft.remove(*(part for each in noun.having("case") for part in each.walk()))

    def object_to_subject(self, draft: Draft, noun: Word) -> None:
        """See to an article that only an object can have, or lack: hacer cola, dare lettura."""
        determined = noun.having("det", "nummod", "conj") or any(
            draft.precedes(each, noun) for each in noun.having("amod", "nmod", "advmod")
        )
        singular = self.own_agreement(draft, noun).number == "Sing"
        common = noun.upos == "NOUN" and noun.form.islower()
        if common and noun.kind == "obj" and singular and not determined:
            raise refuse(f"{noun.form!r} has no article, and cannot be a subject")

    def subject_to_object(self, draft: Draft, clause: Clause, noun: Word) -> None:
        """Give a new object the article or the preposition that it needs."""

    def _agent(self, draft: Draft, clause: Clause, lexical: Clause) -> Word:
        """The phrase that is to be an active's subject. It is an error if there is none."""
        verb, patient = lexical.head, clause.subject
        agent = verb.first("obl:agent") or next(
            (
                e
                for e in verb.having("obl")
                if [c.lower for c in e.having("case")] == [self.grammar.language.by]
            ),
            None,
        )
        if agent is None or not draft.precedes(verb, agent):
            raise refuse(
                f"{verb.form!r} has no agent to be the subject of an active; set `subject`"
            )
        if patient and (patient.kind == "csubj" or self.plain(draft, patient) in self.relatives):
            raise refuse(f"the subject {patient.form!r} cannot be an object")
        if clause.head.having("expl"):
            raise refuse(f"the subject of {verb.form!r} is a dummy")
        return agent

    def _to_active(
        self, draft: Draft, clause: Clause, lexical: Clause, agent: Word, unsaid: Agreement
    ) -> None:
        verb, patient = lexical.head, clause.subject
        for member in members(agent):
            self.remove_preposition(draft, member)
        self.object_to_subject(draft, agent)
        self.pop(draft, lexical, self.roles(lexical)["passive"])
        personal = patient is None or (
            patient.upos == "PRON"
            and not patient.dependents
            and self.subject_form(patient) in self.grammar.words.personals
        )
        own = self.agreement_of(draft, patient) if patient else unsaid
        if patient and not personal:
            swap(draft, agent, patient)
            end = verb
            while (
                (each := draft.after(end))
                and each.upos == "ADV"
                and each.head in (verb, clause.head)
                and not each.dependents
            ):
                end = each
            move(draft, patient, end, after=True)
            self.subject_to_object(draft, clause, patient.attach(verb, "obj"))
        else:
            move(draft, agent, patient or self.start_of(draft, clause), after=False)
            self._add_clitic(draft, lexical, patient, own)
        clause.subject = agent.attach(clause.head, "nsubj")
        self.fit(draft, agent)
        if perfect := self.roles(lexical).get("perfect"):
            self.choose_perfect(draft, lexical, perfect)
            self.conjugate(
                draft, verb, self.participle(self.preceding_object(draft, lexical, verb))
            )
        self.agree(draft, clause)

    def _add_clitic(self, draft: Draft, clause: Clause, old: Word | None, own: Agreement) -> None:
        form = self.grammar.personal(own).accusative.split("/")[-(own.gender == "Fem")]
        clitic = Word(form, form, "PRON", "obj", {"Gender": own.gender} if own.gender else {})
        if old:
            draft.remove(old)
            clitic.node = old.node
        self.put_clitic(draft, clause, clitic.attach(clause.head))

    def put_clitic(self, draft: Draft, clause: Clause, clitic: Word) -> None:
        host = clause.verbs[0]
        if self.proclitics(draft, host) or self.enclitics(draft, host):
            raise refuse(
                f"{host.form!r} has a pronoun already, and the two would change each other"
            )
        draft.put_before(host, clitic)
        if host.features.get("VerbForm") != "Fin" or host.features.get("Mood") == "Imp":
            self.place_clitics(draft, host, [clitic])

    def fit(self, draft: Draft, word: Word) -> None:
        for each in members(word):
            row = (
                self.grammar.words.personals.get(self.subject_form(each))
                if each.upos == "PRON"
                else None
            )
            # The "lo" of "lo que dijo" is no personal pronoun.
            article = each.lower in self.grammar.words.clitic_order and each.having(
                "acl", "amod", "nmod"
            )
            if row and not (self.is_clitic(draft, each) or (article and row.person == "3")):
                self.become(draft, each, row)

    def add(self, draft: Draft, head: Word, phrase: Phrase, old: Word | None) -> None:
        clause, added = clause_of(draft, head), phrase.head
        if old and (self.is_clitic(draft, old) or old.form[0] == "-"):
            self.drop(draft, old)
            old = None
        if clause.verbs and len(phrase.words) == 1 and self.is_clitic(draft, added):
            if old:
                cut(draft, old)
            if (row := self.grammar.words.personals.get(added.lemma)) and row.gender:
                added.features["Gender"] = row.gender
            added.form, added.clings_right = self.plain(draft, added), False
            self.put_clitic(draft, clause, added.attach(head))
            if (
                perfect := self.roles(clause).get("perfect")
            ) and perfect.lemma != self.grammar.language.be:
                self.conjugate(
                    draft, head, self.participle(self.preceding_object(draft, clause, head))
                )
            return
        super().add(draft, head, phrase, old)
        if clause.verbs and added in self.negatives(draft, clause):
            self.concord(draft, clause, added)

    def concord(self, draft: Draft, clause: Clause, negative: Word) -> None:
        """A negative word after the verb needs the negator before it."""
        verb, _ = self.negatable(draft, clause)
        negator = self.negator(draft, clause)
        if draft.precedes(negative, verb):
            draft.remove(*([negator] if negator else []))
        elif not negator:
            self.add_negator(draft, clause, verb)

    def place(self, draft: Draft, head: Word, phrase: Phrase) -> tuple[Word, bool]:
        clause, added = clause_of(draft, head), phrase.head
        if clause.verbs and not phrase.position and added.kind in ("nsubj", "advmod"):
            if added.kind == "nsubj" or not phrase.after:
                return self.start_of(draft, clause), False
            added.attach(head)
            medial = self.precedes_participle(draft, added)
            added.attach(None)
            if medial:
                last = clause.verbs[0]
                while (each := draft.after(last)) and self.precedes_participle(draft, each):
                    last = each
                return last, True
        anchor, after = super().place(draft, head, phrase)
        return (core(draft, anchor)[0] if anchor.is_mark else anchor), after
