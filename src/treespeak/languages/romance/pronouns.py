"""Pronouns: subject and stressed forms, clitics and their order, and relatives."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal
from treespeak.languages.romance.tables import (
    Paradigms,
    Personal,
    Polite,
    cell,
    nominal_features,
    verb_number,
)
from treespeak.languages.romance.vocabulary import Vocabulary


class Pronouns(Vocabulary):
    """
    Attributes:
        personals: The personal pronouns. The first with given features is the usual one.
        object_forms: The subject form for each other form that users give.
        pronouns: The forms of every other pronoun that is not also a determiner.
        polite_plural: The plural pronoun that may stand for one person.
        stressed_reflexive: The third person's reflexive after a preposition, if it has its own.
        clitic_order: The clitics before a verb, from left to right.
        relatives: The relative pronoun as subject, as object and after a preposition.
    """

    personals: ClassVar[Mapping[str, Personal]]
    object_forms: ClassVar[Mapping[str, str]]
    pronouns: ClassVar[Paradigms]
    polite_plural: ClassVar[str] = ""
    stressed_reflexive: ClassVar[str] = ""
    clitic_order: ClassVar[list[str]]
    relatives: ClassVar[tuple[str, str, str]]

    def personal(self, agreement: Agreement) -> Personal:
        """The usual pronoun for a person, number and gender."""
        wanted = (agreement.person, verb_number(agreement))
        return next(
            each
            for each in self.personals.values()
            if (each.person, each.number) == wanted
            and each.gender in ("", agreement.gender or "Masc")
        )

    def is_personal(self, phrase: Phrase | None) -> bool:
        return phrase is not None and phrase.kind == "pronoun" and phrase.lemma in self.personals

    def settle_pronoun(self, phrase: Phrase) -> None:
        if self.is_in("pronouns.adverbial", phrase.lemma):
            if phrase.given.keys() - {"preposition"}:
                raise self.error(phrase.node, "has no options on this pronoun")
            return
        lemma = self.object_forms.get(phrase.lemma, phrase.lemma)
        if phrase.lemma in (self.personal(Agreement()).reflexive, self.stressed_reflexive):
            lemma, phrase.reflexive = self.personal(Agreement()).lemma, True
        if lemma in self.personals:
            self._settle_personal(phrase, self.personals[lemma])
            return
        if phrase.reflexive or phrase.person not in ("", "3"):
            raise self.error(phrase.node, "has `person` and `reflexive` only on personal pronouns")
        table = self.pronouns
        lemma = phrase.lemma if phrase.lemma in table else ""
        lemma = lemma or next((each for each in table if phrase.lemma in table[each]), "")
        if not lemma:
            lemma, table = self.determiner_lemma(phrase.lemma) or "", self.determiners
        if not lemma:
            raise self.error(phrase.node, "has no such pronoun")
        forms = table[lemma]
        at = forms.index(phrase.lemma) if phrase.lemma in forms else 0
        phrase.lemma = lemma
        phrase.gender = phrase.gender or ("Fem" if at % 2 else "")
        phrase.number = phrase.number or ("Plur" if at > 1 else "")

    def _settle_personal(self, phrase: Phrase, row: Personal) -> None:
        asked = Agreement(
            phrase.person or row.person, phrase.number or row.number, phrase.gender or row.gender
        )
        same = (asked.person, asked.number) == (row.person, row.number)
        polite = row.lemma == self.polite_plural and asked.person == row.person
        if not polite and not (same and row.gender in ("", asked.gender)):
            formal = row.person == asked.person == "3" and not row.gender
            others = [p for p in self.personals.values() if p.person == "3" and not p.gender]
            others = [each for each in others if formal and each.number == asked.number]
            row = others[0] if others else self.personal(asked)
        phrase.lemma = row.lemma

    def pronoun_agreement(self, phrase: Phrase) -> Agreement:
        if row := self.personals.get(phrase.lemma):
            if row.lemma == self.polite_plural and phrase.number == "Sing":
                return Polite(row.person, "Sing", phrase.gender or "Masc")
            return Agreement(row.person, row.number, row.gender or phrase.gender or "Masc")
        return Agreement("3", phrase.number or "Sing", phrase.gender or "Masc")

    def reflects(self, pronoun: Phrase, slot: Slot) -> bool:
        if pronoun.reflexive or slot.subject is None:
            return pronoun.reflexive
        own = self.agreement(pronoun)
        return own.person != "3" and (own.person, verb_number(own)) == (
            slot.subject.person,
            verb_number(slot.subject),
        )

    def clitic(self, row: Personal, case: str, gender: str = "") -> Terminal:
        """A clitic in the case `Acc` or `Dat`, or `Reflex` for a reflexive one."""
        forms = {"Acc": row.accusative, "Dat": row.dative, "Reflex": row.reflexive}[case].split("/")
        features = {"Number": row.number, "Person": row.person, "PronType": "Prs"}
        features |= {"Reflex": "Yes"} if case == "Reflex" else {"Case": case}
        relation = {"Acc": "obj", "Dat": "iobj", "Reflex": "expl:pv"}[case]
        return Terminal(forms[-(gender == "Fem")], row.lemma, "PRON", relation, None, features)

    def order_clitics(self, clitics: list[Terminal]) -> list[Terminal]:
        """Clitics in their order, and in the forms that they have beside one another."""
        return sorted(clitics, key=lambda each: self.clitic_order.index(each.form))

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        if phrase.lemma in self.personals:
            said = self.plain_word(phrase, self._personal_form(phrase, slot))
            agreement = self.agreement(phrase)
            said.head.features = {"Number": agreement.number, "Person": agreement.person}
        elif phrase.antecedent:
            said = self._relative(phrase, slot)
        else:
            said = self._agreeing_pronoun(phrase, self.pronoun_lemma(phrase, slot), slot)
        for each in self.in_order(phrase.modifiers, phrase):
            words = self.noun_modifier(each, phrase, said.head)
            early = each.position in ("before", "first") or (
                not each.position and self.is_in("adverbs.focus", each.lemma)
            )
            said.words = words + said.words if early else said.words + words
        return said

    def pronoun_lemma(self, phrase: Phrase, slot: Slot) -> str:
        """The lemma that a pronoun has in its slot: que, but avec quoi."""
        return phrase.lemma

    def is_stressed(self, phrase: Phrase, slot: Slot) -> bool:
        """Whether a personal pronoun that is no clitic has its stressed form."""
        if slot.preposition:
            return not self.is_in("prepositions.nominative", slot.preposition)
        return slot.role not in ("subject", "root", "complement", "apposition")

    def _personal_form(self, phrase: Phrase, slot: Slot) -> str:
        row = self.personals[phrase.lemma]
        if phrase.reflexive:
            if slot.subject is None:
                raise self.error(phrase.node, "has no reflexive pronoun here")
            if row.person == "3" and self.stressed_reflexive:
                return self.stressed_reflexive
        return row.stressed if self.is_stressed(phrase, slot) else row.lemma

    def _agreeing_pronoun(self, phrase: Phrase, lemma: str, slot: Slot) -> Constituent:
        agreement = self.agreement(phrase)
        if slot.role == "complement" and slot.agreement and phrase.lemma in self.question_words:
            agreement = replace(slot.agreement, gender=phrase.gender or slot.agreement.gender)
        forms = self.pronouns.get(lemma) or self.determiners.get(lemma) or (lemma,) * 4
        if not forms[cell(agreement)]:
            raise self.error(phrase.node, f"has no number={agreement.number!r} of this pronoun")
        *articles, form = forms[cell(agreement)].split(" ")
        if articles and self.determiner_lemma(articles[0]) == self.definite_article:
            said = self.plain_word(phrase, " ".join([*articles[1:], form]))
            said.words.insert(
                0, Terminal(articles[0], self.definite_article, "DET", "det", said.head)
            )
        else:
            said = self.plain_word(phrase, forms[cell(agreement)])
        said.head.features = nominal_features(agreement)
        return said

    def _relative(self, phrase: Phrase, slot: Slot) -> Constituent:
        lemma = phrase.lemma
        if lemma in ("", self.relatives[1]):
            lemma = self.relatives[2 if slot.preposition else slot.role != "subject"]
        said = self._agreeing_pronoun(phrase, lemma, replace(slot, agreement=None))
        said.head.lemma = lemma
        said.head.features["PronType"] = "Rel"
        return said
