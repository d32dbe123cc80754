"""The gender, number and animacy of Russian nouns, names, pronouns and values."""

import re
from dataclasses import replace

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.tables import words
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.values import write_value
from treespeak.languages.russian.grammar import numbers, pronouns
from treespeak.languages.russian.morphology import MORPHOLOGY, WITH_YO
from treespeak.languages.russian.prepositions import shortest
from treespeak.trees.tree import Node

# After много and the like, these stay singular.
MASS = words("""
    вода время работа молоко хлеб сахар соль масло мясо рыба чай кофе вино пиво сок снег воздух
    место информация энергия память опыт внимание трафик топливо бензин еда одежда обувь мебель
    багаж шум музыка свет песок бумага сыр рис мука нефть газ прибыль терпение народ мусор пыль дым
    спам удача
""")


class Agreeing(Grammar):
    morphology = WITH_YO

    def settle(self, phrase: Phrase) -> None:
        if phrase.kind == "pronoun":
            self._settle_pronoun(phrase)
        if phrase.determiner in numbers.COUNTING and not phrase.count:
            node = phrase.determiner_node or Node(phrase.determiner)
            phrase.count = Phrase(node, "value", phrase.determiner, "NUM", "verbatim")
            phrase.determiner, phrase.determiner_node = "", None
        for word in phrase.determiner.split():
            found = pronouns.determiner_lemma(word)
            if found is None:
                raise self.error(phrase.node, f"has no determiner {word!r}")
            if found[1] == "Plur" and phrase.number == "Sing":
                raise self.error(phrase.node, f"cannot say {word!r} with a singular")
            if found[1] == "Plur" or (word == "некоторый" and phrase.lemma not in MASS):
                phrase.number = phrase.number or "Plur"

    def _settle_pronoun(self, phrase: Phrase) -> None:
        own = pronouns.PERSONAL.get(phrase.lemma.lower())
        if own and not (own.person == "2" and phrase.number == "Sing" and not phrase.person):
            person, number = phrase.person or own.person, phrase.number or own.number
            lemma = pronouns.personal(Agreement(person, number, phrase.gender or own.gender))
            phrase.lemma = phrase.lemma if lemma == phrase.lemma.lower() else lemma
        elif not own and phrase.person not in ("", "3"):
            raise self.error(phrase.node, "has no other person of this pronoun")
        elif pronouns.decline_pronoun(phrase.lemma.lower(), "Nom") is None:
            found = pronouns.determiner_lemma(phrase.lemma)
            if found:
                phrase.lemma, column = found
                phrase.number = "Plur" if column == "Plur" else phrase.number
                phrase.gender = phrase.gender or column.replace("Plur", "")

    def entry_of(self, phrase: Phrase) -> Entry:
        if phrase.kind == "name" and not phrase.gender:
            placed = shortest(phrase.preposition) in ("в", "из", "под", "через", "до")
            place = MORPHOLOGY.name(phrase.lemma, "", "place") if placed else None
            if place and phrase.lemma not in self.lexicon.genders:
                return place
        entry = super().entry_of(phrase)
        if phrase.kind == "noun" and phrase.gender and "animate" in entry.flags:
            # A woman is still новый врач, though her verb is feminine.
            own = self.entry(phrase.lemma, "NOUN")
            return own if own.gender == "Masc" and not own.guessed else entry
        return entry

    def is_animate(self, phrase: Phrase | None) -> bool:
        if phrase is None or phrase.quoted:
            return False
        phrase = phrase.first
        if "Animacy" in phrase.features:
            return self.is_human(phrase)
        if phrase.kind == "pronoun":
            if phrase.antecedent:
                return self.is_animate(phrase.antecedent)
            return self.own_agreement(phrase).gender != "Neut"
        return phrase.kind in ("noun", "name") and bool(
            self.entry_of(phrase).flags & {"animate", "human"}
        )

    def agreement(self, phrase: Phrase) -> Agreement:
        if phrase.antecedent and phrase.kind == "pronoun":
            lemma = self.relative_lemma(phrase, phrase.antecedent)
            if lemma != "который":
                return Agreement(gender="Masc" if lemma == "кто" else "Neut")
        if phrase.is_nominal:
            return super().agreement(phrase)
        return Agreement(gender="Neut")

    def own_agreement(self, phrase: Phrase) -> Agreement:
        if phrase.kind == "pronoun":
            return self._pronoun_agreement(phrase)
        if phrase.kind == "value":
            return self._value_agreement(phrase)
        named = [
            each for each in (phrase.apposition, *phrase.modifiers) if each and each.kind == "name"
        ]
        named = [each for each in named if not (each.preposition or each.case or each.quoted)]
        if named and not phrase.gender and self.is_animate(phrase) and self.is_animate(named[0]):
            return Agreement("3", self.number_of(phrase), self.gender(named[0]))
        number = self.number_of(phrase)
        return Agreement("3", number, phrase.gender or (self.gender(phrase) * (number == "Sing")))

    def _pronoun_agreement(self, phrase: Phrase) -> Agreement:
        lemma = phrase.lemma.lower()
        own = pronouns.PERSONAL.get(lemma)
        if own and own.number == "Sing" and not own.gender:
            if not phrase.gender:
                self.guess("gender", phrase.node, f"{lemma!r} was taken as masculine")
            assumed = "Fem" if phrase.node is self.choices.other_gender else "Masc"
            return replace(own, gender=phrase.gender or assumed)
        if own:
            return own
        thing = re.match("(?:ни)?(?:что|чего)|это$|то$|всё|сколько", lemma)
        number = "Plur" if lemma in ("все", "многие") else phrase.number or "Sing"
        return Agreement("3", number, "Neut" if thing else phrase.gender or "Masc")

    def _value_agreement(self, phrase: Phrase) -> Agreement:
        if phrase.value in ("money", "measure", "percent") and not phrase.number:
            if numbers.size_of(self._figure(phrase)) != "one":
                return Agreement("3", "Plur")
            return Agreement(
                gender="Masc" if phrase.value == "percent" else self.unit(phrase).gender
            )
        usual = "Masc" if phrase.upos == "X" else "Neut"
        return Agreement("3", phrase.number or "Sing", phrase.gender or usual)

    def number_of(self, phrase: Phrase) -> str:
        entry, count = self.entry_of(phrase), phrase.count
        if "plural" in entry.flags:
            if phrase.number == "Sing" and not count:
                raise self.error(phrase.node, "has no singular of this noun")
            return "Plur"
        if count is None:
            return phrase.number or "Sing"
        if count.first.lemma in numbers.COUNTING or count.value in ("percent", "measure"):
            mass = phrase.lemma in MASS or "mass" in entry.flags or "Gen.Plur" not in entry.forms
            asked = "" if "count" in phrase.given else phrase.number
            return asked or ("Sing" if mass and count.lemma != "несколько" else "Plur")
        one = numbers.size_of(count.leaves()[-1].lemma) == "one"
        if (phrase.number == "Sing" and not one) or (phrase.number, count.lemma) == ("Plur", "1"):
            raise self.error(phrase.node, "takes a counted noun's number from its `count`")
        return "Sing" if one else "Plur"

    def agreeing(self, agreement: Agreement, case: str, animate: bool = False) -> dict[str, str]:
        features = {"Case": case, "Number": agreement.number}
        if agreement.number == "Sing":
            features["Gender"] = agreement.gender or "Masc"
        return features | ({"Animacy": "Anim" if animate else "Inan"} if case == "Acc" else {})

    def _figure(self, phrase: Phrase) -> str:
        """The number as it is read: 25 for a share of 0.25."""
        amount = self.amount(phrase)
        if phrase.value == "percent" and amount is not None:
            return f"{(amount * 100).normalize():f}"
        return phrase.lemma

    def unit(self, phrase: Phrase) -> Entry:
        one = Node("1", options={**phrase.node.options, "style": "long", "locale": self.locale})
        return self.entry(re.sub(r"^[0-9,]+\s", "", write_value(one, self.locale)), "NOUN")

    def is_negative(self, phrase: Phrase) -> bool:
        if phrase.is_clause or phrase.quoted:
            return False
        own = {phrase.lemma * (phrase.kind != "name"), *phrase.determiner.split()}
        lemmas = {
            (pronouns.determiner_lemma(each) or (each,))[0] for each in own if each[:2] == "ни"
        }
        return bool(lemmas & pronouns.NEGATIVE) or any(map(self.is_negative, phrase.dependents()))

    def relative_lemma(self, phrase: Phrase, antecedent: Phrase) -> str:
        if phrase.lemma in ("кто", "что") and antecedent.kind == "pronoun":
            return phrase.lemma
        if antecedent.kind != "pronoun" or antecedent.lemma in pronouns.PERSONAL:
            return "который"
        return "кто" if self.is_animate(antecedent) else "что"
