"""The order of a Romance clause: subject, negation, clitics, verbs, and what follows them."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import (
    Constituent,
    Terminal,
    function_words,
    in_commas,
    punctuation,
)
from treespeak.languages.romance.government import Government
from treespeak.languages.romance.verb_groups import Verb, VerbGroup


@dataclass(slots=True)
class Fields:
    """A clause's words, by their place in it.

    Attributes:
        preverbal: Adverbs and the negator, which go before the clitics.
        medial: What follows the first verb, before any participle or infinitive.
        late: Each dependent after the verbs, with its rank there.
        enclitic_subject: A French subject pronoun after the first verb.
    """

    clause: Clause
    verb: Verb
    group: VerbGroup
    negatives: list[Phrase]
    marker: list[Terminal] = field(default_factory=list)
    opening: list[Terminal] = field(default_factory=list)
    fronted: list[Terminal] = field(default_factory=list)
    subject: list[Terminal] = field(default_factory=list)
    preverbal: list[Terminal] = field(default_factory=list)
    clitics: list[Terminal] = field(default_factory=list)
    enclitic_subject: list[Terminal] = field(default_factory=list)
    medial: list[Terminal] = field(default_factory=list)
    late: list[tuple[float, Phrase | None, list[Terminal]]] = field(default_factory=list)


# Ranks after the verb.
PARTICLE, NEAR_SUBJECT, MANNER, OBJECT, PREDICATE, FAR_SUBJECT = 0, 1, 2, 3, 5, 6
_RECIPIENT, _AGENT, _MODIFIER, _SPEECH, _ADVERBIAL = 4, 7, 8, 9, 10


class Clauses(Government):
    """
    Attributes:
        existential_verb: The verb of "there is", and the clitic that it has.
        reflexive_with_dative: Whether a reflexive clitic may stand with a dative one: se me.
    """

    existential_verb: ClassVar[tuple[str, str]]
    reflexive_with_dative: ClassVar[bool] = True

    def clause(self, clause: Clause) -> Constituent:
        self.govern(clause)
        if clause.existential:
            self.make_existential(clause)
        negatives = self.negatives(clause)
        verb = self._verb(clause, bool(negatives))
        fields = Fields(clause, verb, self.verb_group(verb, clause.phrase), negatives)
        self._say_arguments(fields)
        self._say_modifiers(fields)
        self._front(fields)
        self.place_subject(fields)
        self.negate(fields)
        self._introduce(fields)
        fields.late.sort(key=_late_order)
        words = [*fields.marker, *fields.opening, *fields.fronted, *fields.subject]
        words += [*fields.preverbal, *self._verbs(fields)]
        words += [word for _, _, each in fields.late for word in each]
        return Constituent(fields.group.main, words)

    def make_existential(self, clause: Clause) -> None:
        """What there is becomes the object of an impersonal verb."""
        if clause.subject is None:
            raise self.error(clause.phrase.node, "needs a subject, for what there is")
        clause.object, clause.subject, clause.says_subject = clause.subject, None, False
        clause.agreement = Agreement(gender="Masc")

    def _verb(self, clause: Clause, negative: bool) -> Verb:
        phrase = clause.phrase
        lemma = self.existential_verb[0] if clause.existential else phrase.lemma
        form = "Fin" if clause.finite else phrase.verb_form or "Inf"
        verb = Verb(lemma, clause.agreement, form, "Ind", phrase.tense or "Pres", phrase.aspect)
        verb.modal = phrase.modal or self.modals.get(phrase.mood, "")
        verb.passive, verb.negated = phrase.passive, phrase.negated or negative
        slot = clause.place("object")
        verb.reflexive = phrase.reflexive or any(
            each and self.is_clitic(each) and self.reflects(each, slot)
            for each in (clause.object, clause.recipient)
        )
        if clause.finite:
            self.mood_and_tense(clause, verb)
        elif phrase.tense == "Imp" and form != "Part":
            raise self.error(phrase.node, "has no tense in a form that is not finite")
        transitive = clause.object is not None and not self.is_in("verbs.linking", lemma)
        verb.with_be = self.takes_be(lemma, transitive, verb.reflexive)
        verb.participle = clause.agreement if verb.with_be else None
        self.adjust_verb(clause, verb)
        return verb

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        """A language's last word on the verb group, such as its participle's agreement."""

    def is_clitic(self, phrase: Phrase) -> bool:
        stressed = phrase.preposition or phrase.modifiers or phrase.apposition or phrase.quoted
        return (
            self.is_personal(phrase) and not stressed and phrase.position not in ("after", "last")
        )

    def _say_arguments(self, fields: Fields) -> None:
        clause, head = fields.clause, fields.group.main
        phrase, thing, recipient = clause.phrase, clause.object, clause.recipient
        if particle := phrase.features.get("Particle"):
            fields.late.append((PARTICLE, None, function_words(particle, "X", "compound", head)))
        if clause.says_subject and clause.subject:
            fields.subject = self.say(
                clause.subject, self._subject_slot(clause, clause.subject), head
            )
        if clause.existential and self.existential_verb[1]:
            fields.clitics += function_words(self.existential_verb[1], "PRON", "expl", head)
        if thing:
            self._say_object(fields, thing)
        if phrase.reflexive and not any("Reflex" in each.features for each in fields.clitics):
            fields.clitics.append(self.clitic(self.personal(clause.agreement), "Reflex"))
        if recipient and self.is_clitic(recipient) and self._allows_dative(fields):
            self._add_clitic(fields, recipient, "Dat")
        elif recipient:
            words = self.say(recipient, clause.place("recipient", preposition=self.to), head)
            fields.late.append((_RECIPIENT, recipient, words))
        if below := clause.complement:
            words = self.say(below, self.complement_slot(clause, below), head)
            rank = _SPEECH if below.is_finite else PREDICATE if below.is_clause else OBJECT + 0.5
            fields.late.append((rank, below, words))
        words = self.say(clause.agent, clause.place("agent", preposition=self.by), head)
        fields.late.append((_AGENT, clause.agent, words))

    def _say_object(self, fields: Fields, thing: Phrase) -> None:
        clause, head = fields.clause, fields.group.main
        if self.is_clitic(thing) and not self.governed_preposition(clause.phrase):
            self._add_clitic(fields, thing, "Acc")
        elif self._is_adverbial_clitic(thing):
            fields.clitics += self.say(thing, clause.place("object"), head)
        else:
            rank: float = OBJECT
            if clause.complement and self.verb_is("verbs.causative", clause.phrase):
                rank = FAR_SUBJECT
            elif not clause.complement and any(each.is_finite for each in thing.walk()):
                rank = _SPEECH  # What followed its relative clause would seem a part of that.
            preposition = "" if clause.existential else self.object_preposition(clause, thing)
            words = self.say(thing, clause.place("object", preposition=preposition), head)
            fields.late.append((rank, thing, words))

    def _is_adverbial_clitic(self, phrase: Phrase) -> bool:
        alone = phrase.kind in ("pronoun", "adverb") and not (
            phrase.preposition or phrase.modifiers
        )
        return alone and self.is_in("pronouns.adverbial", phrase.lemma)

    def _subject_slot(self, clause: Clause, subject: Phrase) -> Slot:
        slot = clause.place("subject")
        if not subject.is_clause:
            return slot
        person = clause.recipient or clause.object
        return replace(slot, agreement=self.agreement(person) if person else Agreement())

    def _allows_dative(self, fields: Fields) -> bool:
        """No dative clitic stands beside an object in the first or second person."""
        for each in fields.clitics:
            if "Reflex" in each.features:
                return self.reflexive_with_dative and each.features["Person"] == "3"
            if each.features.get("Person") in ("1", "2"):
                return False
        return True

    def _add_clitic(self, fields: Fields, pronoun: Phrase, case: str) -> None:
        clause = fields.clause
        if self.reflects(pronoun, clause.place("object")):
            word = self.clitic(self.personal(clause.agreement), "Reflex")
            word.relation = "obj" if case == "Acc" else "iobj"
        else:
            word = self.clitic(self.personals[pronoun.lemma], case, pronoun.gender)
        if not word.form or pronoun.form not in ("", word.form):
            raise self.error(pronoun.node, "has no such form of this pronoun as an object")
        word.node = pronoun.node
        fields.clitics.append(word)

    def _say_modifiers(self, fields: Fields) -> None:
        clause, head = fields.clause, fields.group.main
        for each in clause.opening:
            words = self.say(each, self._modifier_slot(clause, each), head)
            close = self.is_negative(each) or self.is_in("adverbs.preverbal", each.lemma)
            fields.opening += [*words, *([] if close else [punctuation(",", head)])]
        for at, each in enumerate(clause.modifiers):
            words = self.say(each, self._modifier_slot(clause, each), head)
            adverb = each.kind == "adverb" and not each.preposition
            rank = _MODIFIER + at / 1000
            if each is clause.fronted:
                fields.late.append((rank, each, words))
            elif self._is_adverbial_clitic(each):
                fields.clitics += words
            elif each.upos == "INTJ" or self.is_in("conjunctions.comma", each.conjunction):
                fields.late.append((_ADVERBIAL + 1, each, in_commas(words, head)))
            elif each.is_clause:
                fields.late.append((_ADVERBIAL if each.is_finite else rank, each, words))
            elif adverb and each.position not in ("after", "last"):
                self.place_adverb(fields, each, words, rank)
            else:
                fields.late.append((rank, each, words))

    def _modifier_slot(self, clause: Clause, modifier: Phrase) -> Slot:
        """Whoever is thanked or blamed did the deed: vous remercions de nous avoir choisis."""
        slot, judged = clause.place("modifier"), clause.recipient or clause.object
        if judged and modifier.is_clause and self.verb_is("verbs.judging", clause.phrase):
            return replace(slot, agreement=self.agreement(judged))
        return slot

    def place_adverb(
        self, fields: Fields, adverb: Phrase, words: list[Terminal], rank: float
    ) -> None:
        negative, compound = adverb in fields.negatives, len(fields.group.words) > 1
        light = all(each.kind == "adverb" and not each.preposition for each in adverb.modifiers)
        command = fields.verb.mood == "Imp" or fields.verb.form != "Fin"
        if self.is_in("adverbs.preverbal", adverb.lemma) and (negative or not command):
            fields.preverbal += words
        elif adverb.position == "before" and not (compound and "adverbs.short" in self.classes):
            if "adverbs.preverbal" in self.classes:
                fields.preverbal += words
            else:
                fields.opening += [*words, punctuation(",", fields.group.main)]
        elif adverb.position == "before" or (light and self.is_in("adverbs.short", adverb.lemma)):
            fields.medial += words
        elif light and (
            adverb.lemma.endswith(("ment", "mente"))
            or any(
                self.is_in(name, adverb.lemma) for name in ("adverbs.manner", "adverbs.preverbal")
            )
        ):
            fields.late.append((MANNER, adverb, words))
        else:
            fields.late.append((rank, adverb, words))

    def _front(self, fields: Fields) -> None:
        clause = fields.clause
        lists = [fields.subject, fields.medial, *(words for _, _, words in fields.late)]
        fields.fronted = list(self.extract(self.fronted_part(clause), *lists))

    def fronted_part(self, clause: Clause) -> Phrase | None:
        return clause.fronted

    def place_subject(self, fields: Fields) -> None:
        """Move the subject after the verb, where the clause needs that."""
        clause, subject = fields.clause, fields.clause.subject
        if subject is None or not fields.subject:
            return
        rank: float | None = None
        if fields.verb.mood == "Imp":
            if not self.is_personal(subject):
                raise self.error(subject.node, "has only a pronoun as the subject of a command")
            rank = NEAR_SUBJECT
        elif subject.position in ("before", "first"):
            return
        elif subject.is_clause:
            heavy = subject.is_finite and clause.copula
            rank = _SPEECH if heavy or not (clause.object or clause.complement) else None
        elif subject.position or fields.verb.form != "Fin":
            rank = NEAR_SUBJECT
        elif clause.existential or self._is_experienced(fields) or self._is_presented(clause):
            rank = OBJECT
        elif clause.question or (clause.fronted and clause.slot.role != "relative"):
            rank = self.question_subject(fields)
        if rank is not None:
            fields.late.append((rank, subject, fields.subject))
            fields.subject = []

    def _is_experienced(self, fields: Fields) -> bool:
        dative = any(each.relation == "iobj" for each in fields.clitics)
        after = self.verb_is("verbs.subject_after", fields.clause.phrase)
        subject = fields.clause.subject
        new = subject is not None and bool(subject.count or subject.definite == "Ind")
        return after and (dative or new) and not self.is_personal(subject)

    def _is_presented(self, clause: Clause) -> bool:
        """A bare plural follows a verb that has no object: se venden pisos."""
        noun = clause.subject
        if noun is None or noun.kind != "noun" or noun.number != "Plur":
            return False
        determined = noun.definite or noun.determiner or noun.count or noun.owner
        return not (determined or clause.object or clause.complement)

    def question_subject(self, fields: Fields) -> float | None:
        """The subject's rank after the verb in a question, or None if it stays before it."""
        return None

    def negate(self, fields: Fields) -> None:
        """A negative word before the verb is negation enough: nadie viene, but no viene nadie."""
        without = self.is_in("prepositions.negative", fields.clause.slot.preposition)
        if not fields.clause.phrase.negated and (without or not fields.verb.negated):
            return
        early = {*fields.opening, *fields.fronted, *fields.subject, *fields.preverbal}
        shared = fields.clause.subject if fields.clause.phrase.shares_subject else None
        if any(
            n is shared or (n in self.said and self.said[n].head in early) for n in fields.negatives
        ):
            return
        if fields.clause.phrase.features.get("Negator") == "Conjunction":
            return
        word = Terminal(self.negator, self.negator, "ADV", "advmod", fields.group.main)
        word.features = {"Polarity": "Neg"}
        scoped = [w for w in fields.preverbal if self.is_in("adverbs.after_negator", w.lemma)]
        at = fields.preverbal.index(scoped[0]) if scoped else len(fields.preverbal)
        fields.preverbal.insert(at, word)

    def _introduce(self, fields: Fields) -> None:
        """The conjunction. A list says it once, or says just "that" again."""
        clause, slot = fields.clause, fields.clause.slot
        conjunction = slot.conjunction
        embedded = slot.role in ("complement", "subject", "object") and not clause.fronted
        if not conjunction and embedded and slot.clause_type == "Int":
            conjunction = self.if_
        elif not conjunction and embedded and clause.finite:
            conjunction = self.that
        elif clause.main and clause.phrase.mood == "Sub" and not conjunction:
            conjunction = "" if fields.opening or fields.preverbal[1:] else self.that
        elif slot.role == "modifier" and clause.finite and not conjunction:
            raise self.error(clause.phrase.node, "needs a `conjunction` for this clause")
        if fields.verb.mood == "Imp" and not clause.main:
            raise self.error(
                clause.phrase.node, "has commands only in a main clause or with `quoted`"
            )
        if slot.previous and not clause.phrase.conjunction:
            conjunction = "" if clause.phrase.shares_subject else self.repeated(conjunction)
        fields.marker = function_words(conjunction, "SCONJ", "mark", fields.group.main)

    def repeated(self, conjunction: str) -> str:
        """What a later clause of a list says for the list's conjunction."""
        return conjunction if conjunction == self.that else ""

    def follows_host(self, fields: Fields) -> bool:
        return self.is_enclitic(fields.verb, fields.group.host)

    def _verbs(self, fields: Fields) -> list[Terminal]:
        group = fields.group
        for each in fields.clitics:
            each.head = group.main
        words: list[Terminal] = []
        for word in group.words:
            if word is not group.host or not fields.clitics:
                words.append(word)
            elif self.follows_host(fields):
                words += self.enclisis(word, fields.clitics)
            else:
                words += [*self.order_clitics(fields.clitics), word]
            if word is group.words[0]:
                words += fields.enclitic_subject + fields.medial
        return words


def _late_order(item: tuple[float, Phrase | None, list[Terminal]]) -> tuple[bool, int, float]:
    rank, phrase, _ = item
    if phrase is None:
        return False, 0, rank
    return phrase.position == "last", phrase.place or 0, rank
