"""The grammar that French, Spanish, Portuguese and Italian share."""

from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.options import option_table
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Terminal, function_words, punctuation
from treespeak.languages.romance.clauses import Clauses
from treespeak.trees.tree import Node

_AMOUNTS = ("measure", "money", "percent")
_GENDER = {"gender": ("Masc", "Fem")}


class RomanceGrammar(Clauses):
    """
    Attributes:
        nor: The negative conjunction.
        date_preposition: The one that a date takes when it is given none.
    """

    options = option_table(
        clause={"tense": ("Pres", "Past", "Imp", "Fut")} | _GENDER,
        noun=_GENDER,
        name=_GENDER,
        value=_GENDER,
        pronoun=_GENDER,
    )
    nor: ClassVar[str]
    date_preposition: ClassVar[str] = ""

    def settle(self, phrase: Phrase) -> None:
        if phrase.kind == "clause":
            self.settle_verb(phrase)
            alone = phrase.node.relation == "ROOT" and not (phrase.verb_form or phrase.mood)
            if alone and self.verb_is("verbs.impersonal", phrase):
                phrase.tense = phrase.tense or "Pres"
            if phrase.lemma in self.existentials - set(self.copulas) and not phrase.subject:
                phrase.subject, phrase.object = phrase.object, None
        elif phrase.kind == "pronoun":
            self.settle_pronoun(phrase)
        elif phrase.kind == "list":
            self._settle_list(phrase)
        elif phrase.is_nominal:
            self.settle_nominal(phrase)

    def _settle_list(self, phrase: Phrase) -> None:
        if phrase.is_clause and phrase.lemma == self.nor:
            for at, member in enumerate(phrase.members):
                member.negated = True
                member.features["Negator"] = "Conjunction" if at else "First"
        if phrase.is_clause and (phrase.preposition or phrase.conjunction):
            first = phrase.first
            first.preposition, first.conjunction = phrase.preposition, phrase.conjunction
            self.settle_marker(first)
            phrase.preposition, phrase.conjunction = first.preposition, first.conjunction
            first.preposition = first.conjunction = ""
            for member in phrase.leaves():
                member.verb_form = member.verb_form or first.verb_form

    def part_of_speech(self, node: Node) -> str:
        pronoun = node.lemma in self.personals or node.lemma in self.pronouns
        if pronoun or node.lemma in self.determiners:
            return "PRON" if pronoun or node.relation in ("A1", "A2", "A3") else "DET"
        return super().part_of_speech(node)

    def supply_subject(self, phrase: Phrase, slot: Slot) -> None:
        """The subject stays unsaid, and the verb shows its person."""
        if self.verb_is("verbs.impersonal", phrase):
            phrase.person, phrase.number = phrase.person or "3", phrase.number or "Sing"

    def is_existential(self, phrase: Phrase) -> bool:
        """Not where something known is placed: le livre est sur la table."""
        subject = phrase.subject
        if subject is None or phrase.lemma not in self.copulas:
            return subject is not None or not (phrase.person or phrase.modifiers)
        first = subject.first
        known = (
            first.kind == "name"
            or first.value in ("date", "time")
            or first.definite == "Def"
            or bool(first.owner)
        )
        known |= self.is_personal(first) or self.is_in("determiners.definite", first.determiner)
        known |= first.kind == "pronoun" and self.is_in("determiners.definite", first.lemma)
        return (
            not (known and phrase.modifiers) and not self.is_personal(first) and bool(first.lemma)
        )

    def is_question_phrase(self, phrase: Phrase) -> bool:
        return self._built_on(phrase, self.question_words)

    def is_relative_phrase(self, phrase: Phrase) -> bool:
        return self._built_on(phrase, self.relative_words)

    def _built_on(self, phrase: Phrase, lemmas: frozenset[str]) -> bool:
        if phrase.kind == "clause":
            return False
        word = phrase.determiner if phrase.kind in ("noun", "name", "value") else phrase.lemma
        return word in lemmas or any(self._built_on(each, lemmas) for each in phrase.dependents())

    def rank(self, modifier: Phrase, head: Phrase) -> float:
        if head.is_nominal:
            return self.noun_rank(modifier, head)
        if modifier.is_clause:
            return 6
        if modifier.kind == "adverb":
            return self._adverb_rank(modifier)
        source = self.is_in("prepositions.source", modifier.preposition)
        if self._is_time(modifier.first):
            return 4.5 if source else 5 + 0.5 * (modifier.value == "time")
        return 1 if source else 2 if modifier.preposition == self.to else 3

    def _adverb_rank(self, adverb: Phrase) -> float:
        lemma = adverb.lemma
        if self.is_in("adverbs.negative_if_negated", lemma):
            return -4
        if self.is_negative(adverb):
            return -3
        if self.is_in("adverbs.manner", lemma) or lemma in self.comparatives:
            return -1
        if self.is_in("adverbs.short", lemma) or self.is_in("adverbs.preverbal", lemma):
            return -2
        return 4 if self._is_time(adverb) else -0.5 * lemma.endswith(("ment", "mente"))

    def _is_time(self, phrase: Phrase) -> bool:
        named = self.is_in("nouns.time", phrase.lemma.lower()) or self.is_in(
            "adverbs.time", phrase.lemma
        )
        return named or phrase.value in ("date", "time")

    def opens_clause(self, modifier: Phrase, clause: Clause) -> bool:
        if self.is_in("conjunctions.first", modifier.conjunction):
            return True
        return modifier.kind == "adverb" and self.is_in("adverbs.sentential", modifier.lemma)

    def preposition_for(self, phrase: Phrase, slot: Slot) -> str | None:
        if phrase.kind == "pronoun":
            bare = self.is_in("pronouns.adverbial", phrase.lemma) or self.is_in(
                "pronouns.bare", phrase.lemma
            )
            return "" if bare else None
        if slot.governor and slot.governor.kind != "clause":
            return None
        if phrase.value == "time":
            return self.to
        if phrase.value == "date":
            return self.date_preposition
        return "" if self._is_time(phrase) or phrase.value in _AMOUNTS else None

    def repeats_preposition(self, preposition: str, phrase: Phrase) -> bool:
        """One that may contract is said before each article."""
        determined = any(
            each.definite
            or each.owner
            or each.kind == "pronoun"
            or self.listed_under("places", each.lemma)
            for each in phrase.leaves()
        )
        always = self.is_in("prepositions.repeated", preposition)
        return always or (determined and self.is_in("prepositions.contracting", preposition))

    def linking(self, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
        paired = self.is_in("conjunctions.paired", phrase.lemma)
        if paired and not (phrase.is_clause and phrase.lemma == self.nor and at == 0):
            comma = [punctuation(",", head)] if at and len(phrase.members) > 2 else []
            return comma + function_words(phrase.lemma, "CCONJ", "cc", head)
        words = super().linking(phrase, at, head)
        set_off = phrase.is_clause and self.is_in("conjunctions.comma", phrase.lemma)
        return [punctuation(",", head), *words] if at and set_off else words

    def list_agreement(self, phrase: Phrase) -> Agreement:
        members = [self.agreement(each) for each in phrase.members]
        if phrase.lemma in self.disjunctions and len({each.person for each in members}) == 1:
            return members[-1]
        gender = "Fem" if all(each.gender == "Fem" for each in members) else "Masc"
        return Agreement(min(each.person for each in members), "Plur", gender)
