"""What one word asks of another: a preposition, the subjunctive, or a negated verb."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Terminal
from treespeak.languages.romance.verb_groups import Verb, VerbGroups


class Government(VerbGroups):
    """
    Attributes:
        pronominal: Matches a reflexive verb's lemma. Its group is the verb.
        if_: The conjunction of conditions and indirect questions.
        unreal_mood: The mood of the imperfect in an unreal condition.
        before_infinitive: A preposition's form there, if it differs: avant de.
        before_clause: Its form before a finite clause, unless it just adds "that".
        impersonal_marker: The preposition of an infinitive that is the subject, after its verb.
        marks_clauses: Whether a governed preposition stays before "that": se alegra de que.
    """

    pronominal: ClassVar[re.Pattern[str]]
    if_: ClassVar[str]
    unreal_mood: ClassVar[str] = "Sub"
    before_infinitive: ClassVar[Mapping[str, str]] = {}
    before_clause: ClassVar[Mapping[str, str]] = {}
    impersonal_marker: ClassVar[str] = ""
    marks_clauses: ClassVar[bool] = False

    def settle_verb(self, phrase: Phrase) -> None:
        """Leave the bare verb as the lemma. The rest, as in "avoir besoin", is its `Particle`."""
        if match := self.pronominal.match(phrase.lemma):
            phrase.lemma = self.infinitive(match[1]) + phrase.lemma[match.end() :]
            phrase.reflexive = True
        phrase.lemma, _, particle = phrase.lemma.partition(" ")
        if particle:
            phrase.features["Particle"] = particle
        if phrase.modal and self.modals.get(phrase.mood, phrase.modal) != phrase.modal:
            raise self.error(phrase.node, f"cannot give a modal the mood {phrase.mood!r} too")
        if phrase.passive and phrase.lemma in (*self.copulas, *self.existentials):
            raise self.error(phrase.node, "has no passive of this verb")
        self.settle_marker(phrase)

    def infinitive(self, stem: str) -> str:
        """The infinitive of what is left of a reflexive verb without its pronoun."""
        return stem

    def settle_marker(self, phrase: Phrase) -> None:
        marker = phrase.preposition or phrase.conjunction
        if not marker or phrase.verb_form in ("Ger", "Part"):
            return
        if phrase.conjunction and self._is_conjunction(marker) and not phrase.verb_form:
            phrase.tense = phrase.tense or ("" if phrase.mood == "Imp" else "Pres")
        elif phrase.is_finite:
            if phrase.preposition or self.is_in("prepositions.simple", marker.split()[-1]):
                whole = self.before_clause.get(marker, f"{marker} {self.that}")
                phrase.conjunction = marker if self._is_conjunction(marker) else whole
                phrase.preposition = ""
        else:
            phrase.preposition, phrase.conjunction = self.before_infinitive.get(marker, marker), ""
            if self.is_in("prepositions.gerund", marker):
                phrase.verb_form = "Ger"
            elif self.is_in("prepositions.perfect", marker):
                phrase.aspect = phrase.aspect or "Perf"

    def _is_conjunction(self, marker: str) -> bool:
        return marker.endswith(self.that) or self.is_in("conjunctions.finite", marker)

    def govern(self, clause: Clause) -> None:
        """Give the object and the complement the role and form that the verb needs."""
        phrase, below, thing = clause.phrase, clause.complement, clause.object
        if thing and not thing.preposition and not clause.recipient:
            addressed = below and below.is_clause
            if (addressed and self.verb_is("verbs.dative_with_complement", phrase)) or self.verb_is(
                "verbs.dative", phrase
            ):
                clause.recipient, clause.object = thing, None
        if thing and thing is clause.object and not (thing.preposition or below):
            self._mark_topic(clause, thing)
        if below and clause.copula:
            for each in below.leaves():
                self._agree_predicate(clause, each)
        if below and below.is_clause and not below.is_finite and not below.preposition:
            if self.verb_is("verbs.gerund", phrase) and "Particle" not in phrase.features:
                for each in below.leaves():
                    each.verb_form = each.verb_form or "Ger"
            if self.verb_is("verbs.causative", phrase):
                self._join_causative(clause, below)

    def _mark_topic(self, clause: Clause, thing: Phrase) -> None:
        """Parler de projets and penser à toi, but parler français and le penser."""
        lemma, first = clause.phrase.lemma, thing.first
        preposition = self.listed_under("topic", lemma)
        if preposition is None or self.is_in("nouns.language", first.lemma):
            return
        if self.is_personal(thing) and preposition == self.of and not clause.recipient:
            clause.recipient, clause.object = thing, None
        elif self.is_personal(thing) and self.agreement(thing).person != "3":
            thing.preposition = preposition
        elif first.kind in ("noun", "name"):
            # The name of a language is a masculine singular that is an adjective too.
            adjective = self.morphology.find(first.lemma, "ADJ")
            if not adjective or first.number == "Plur" or first.definite == "Ind" or first.owner:
                thing.preposition = preposition

    def _agree_predicate(self, clause: Clause, noun: Phrase) -> None:
        """A noun that says what a person is follows them: Ana es abogada, son médicos."""
        if noun.kind != "noun" or noun.preposition or noun.form:
            return
        entry = self.entry_of(noun)
        bare = not (noun.definite or noun.determiner or noun.owner or noun.count)
        paired = entry.gender == "Masc" and any("Fem" in cell for cell in entry.forms)
        follows = entry.gender == "Com" or (bare and paired and self.is_human(noun))
        if follows and not noun.gender and clause.agreement.gender == "Fem":
            noun.gender = "Fem"
        if bare and not noun.number and self.is_human(noun):
            noun.number = clause.agreement.number

    def _join_causative(self, clause: Clause, infinitive: Phrase) -> None:
        """Faire and its infinitive act as one verb: le lui fait lire."""
        if infinitive.object and clause.object and not clause.recipient:
            clause.recipient, clause.object = clause.object, None
        if self.is_personal(infinitive.object) and not clause.object:
            clause.object, infinitive.object = infinitive.object, None

    def object_preposition(self, clause: Clause, thing: Phrase) -> str:
        return self.governed_preposition(clause.phrase)

    def governed_preposition(self, phrase: Phrase) -> str:
        if particle := phrase.features.get("Particle"):
            return self.of if self.is_in("nouns.with_of", particle) else ""
        return self.listed_under("governed", phrase.lemma, phrase.reflexive) or ""

    def complement_slot(self, clause: Clause, below: Phrase) -> Slot:
        phrase, slot = clause.phrase, clause.place("complement")
        if not below.is_clause or below.quoted or below.first.preposition:
            return slot
        if below.is_finite:
            keeps = self.marks_clauses and below.clause_type != "Int" and not clause.object
            return replace(slot, preposition=self.governed_preposition(phrase) if keeps else "")
        asks = any(map(self.is_question_phrase, below.dependents()))
        if below.first.verb_form in ("Ger", "Part") or (asks and not clause.fronted):
            return slot
        if "Particle" in phrase.features:
            return replace(slot, preposition=self.governed_preposition(phrase))
        if clause.object and clause.object.lemma in self.classes["nouns.with_of"]:
            return replace(slot, preposition=self.of, agreement=clause.agreement)
        marker = self.listed_under("infinitive", phrase.lemma, phrase.reflexive)
        if clause.object and self.verb_is("verbs.permitting", phrase):
            marker = ""
        elif clause.copula:
            marker = self.impersonal_marker
        return replace(slot, preposition=marker or "")

    def complement_words(self, phrase: Phrase, slot: Slot, head: Terminal) -> list[Terminal]:
        below = phrase.complement
        if below is None:
            return []
        marker = self.listed_under("infinitive", phrase.lemma) or self.of
        if below.is_finite:
            marker = self.of if self.marks_clauses else ""
        if (
            phrase.kind == "adjective"
            and slot.governor
            and self._is_impersonal(phrase, slot.governor)
        ):
            marker = "" if below.is_finite else self.impersonal_marker
        understood = slot.agreement if phrase.kind == "adjective" else slot.subject
        place = Slot("complement", phrase, agreement=understood or Agreement())
        return self.say(below, place if below.quoted else replace(place, preposition=marker), head)

    def _is_impersonal(self, adjective: Phrase, clause: Phrase) -> bool:
        """Il est facile de lire, as against ce livre est facile à lire."""
        subject = clause.subject
        empty = subject is None or self.is_in("pronouns.expletive", subject.lemma)
        third = clause.kind == "clause" and clause.person in ("", "3") and clause.number != "Plur"
        return empty and third and self.is_in("adjectives.impersonal", adjective.lemma)

    def mood_and_tense(self, clause: Clause, verb: Verb) -> None:
        """Settle a finite verb's mood, and the tense that it has in that mood."""
        phrase, slot = clause.phrase, clause.slot
        verb.mood = phrase.mood if phrase.mood in ("Cnd", "Sub", "Imp") else "Ind"
        if verb.mood == "Cnd" and verb.tense != "Pres":
            if verb.tense == "Fut":
                raise self.error(phrase.node, "has no future conditional")
            verb.aspect = "PerfProg" if "Prog" in verb.aspect else "Perf"
        above = slot.governor
        if slot.role == "modifier" and slot.conjunction == self.if_:
            unreal = above is not None and above.mood == "Cnd" and verb.tense in ("Imp", "Past")
            if verb.mood == "Cnd" or (verb.mood == "Ind" and unreal):
                verb.mood, verb.tense = self.unreal_mood, "Imp"
            elif verb.tense == "Fut" and verb.mood == "Ind":
                self.future_condition(verb)
        elif verb.mood == "Ind" and above and self._governs_subjunctive(clause, above):
            verb.mood, verb.tense = "Sub", verb.tense.replace("Fut", "Pres")
            past = above.tense in ("Past", "Imp") or above.mood == "Cnd"
            if past and phrase.tense == "Pres" and self.unreal_mood == "Sub":
                verb.tense = "Imp"  # the sequence of tenses: quería que vinieras
        elif verb.mood == "Ind" and above and self.is_in("conjunctions.temporal", slot.conjunction):
            ahead = above.tense == "Fut" or above.mood == "Imp"
            if verb.tense == "Fut" or (ahead and verb.tense == "Pres"):
                verb.mood, verb.tense = "Sub", "Fut"
        if verb.mood == "Sub":
            self.subjunctive_tense(verb)

    def future_condition(self, verb: Verb) -> None:
        verb.tense = "Pres"

    def subjunctive_tense(self, verb: Verb) -> None:
        verb.tense = {"Past": "Imp", "Fut": "Pres"}.get(verb.tense, verb.tense)

    def _governs_subjunctive(self, clause: Clause, above: Phrase) -> bool:
        slot = clause.slot
        if self.is_in("conjunctions.subjunctive", slot.conjunction):
            return True
        if (
            slot.role not in ("complement", "subject")
            or clause.fronted
            or slot.clause_type == "Int"
        ):
            return False
        if slot.conjunction not in ("", self.that):
            return False
        if above.kind != "clause":
            return self.is_in("adjectives.subjunctive", above.lemma)
        predicate = above.complement if slot.role == "subject" else above.object
        noun = above.features.get("Particle", predicate.lemma if predicate else "").split(" ")[0]
        if self.is_in("adjectives.subjunctive", noun):
            return True
        if clause.phrase.tense == "Fut" and self.verb_is("verbs.opinion", above):
            return False
        doubts = above.negated and self.verb_is("verbs.subjunctive_if_negated", above)
        return doubts or self.verb_is("verbs.subjunctive", above)

    def is_negative(self, phrase: Phrase) -> bool:
        if phrase.is_clause or self.is_in("prepositions.negative", phrase.preposition):
            return False
        if phrase.kind == "adverb":
            return phrase.lemma in self.negative_adverbs
        own = phrase.determiner if phrase.kind in ("noun", "name") else phrase.lemma
        if phrase.kind != "value" and self.is_in("pronouns.negative", own):
            return True
        return any(self.is_negative(each) for each in phrase.dependents() if each.is_nominal)

    def negatives(self, clause: Clause) -> list[Phrase]:
        """The negative words that this clause's verb must agree with."""
        phrase, above = clause.phrase, clause.slot.governor
        found = list(filter(self.is_negative, phrase.dependents()))
        if phrase.shares_subject and clause.subject and self.is_negative(clause.subject):
            found.append(clause.subject)
        for each in phrase.modifiers if phrase.negated or found else ():
            found += [each] * self.is_in("adverbs.negative_if_negated", each.lemma)
        verb = phrase
        while verb.complement and self._bears_negation(verb, verb.complement):
            verb = verb.complement
            found += [each for each in verb.dependents() if self.is_negative(each)]
        if above and above.complement is phrase and self._bears_negation(above, phrase):
            return []
        return found

    def _bears_negation(self, verb: Phrase, infinitive: Phrase) -> bool:
        """No quiere ver nada, but decide no ver nada."""
        if verb.kind != "clause" or infinitive.kind != "clause":
            return False
        adverbs = (each.lemma for each in infinitive.modifiers)
        if (
            infinitive.is_finite
            or infinitive.negated
            or self.negative_adverbs.intersection(adverbs)
        ):
            return False
        negated = verb.negated or any(map(self.is_negative, verb.dependents()))
        return negated or self.verb_is("verbs.raising_negation", verb)
