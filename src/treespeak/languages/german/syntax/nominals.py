"""German nouns, names, values and pronouns, with their modifiers."""

import re
from dataclasses import replace

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, in_commas
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.german.morphology import CASES, ending
from treespeak.languages.german.syntax import closed_classes as closed
from treespeak.languages.german.syntax import word_classes as classes
from treespeak.languages.german.syntax.determiners import Determiners, is_bare

_TITLES = {"Herr": "Masc", "Frau": "Fem"}
_NEUTER_PRONOUNS = ("alles", "etwas", "nichts", "das", "viel", "wenig")


class Nominals(Determiners):
    """
    Attributes:
        declensions: For each noun being said, what its determiner asks of its adjectives.
        trailing: Clauses and comparisons that may follow the verbs at the end of their clause.
    """

    declensions: dict[Phrase | None, str]
    trailing: list[list[Terminal]]

    def entry_of(self, phrase: Phrase) -> Entry:
        first, _, rest = phrase.lemma.partition(" ")
        if phrase.kind == "name" and rest and phrase.lemma not in self.lexicon.genders:
            gender = phrase.gender or _TITLES.get(first, "")
            known = self.morphology.find(first, "PROPN")
            if gender or (known and "human" in known.flags):
                return Entry(phrase.lemma, "PROPN", {}, gender or self.entry(first, "PROPN").gender)
        if phrase.kind == "noun" and rest:
            start, _, last = phrase.lemma.rpartition(" ")
            entry = self.entry(last, "NOUN", phrase.gender)
            forms = {cell: f"{start} {form}" for cell, form in entry.forms.items()}
            return replace(entry, lemma=phrase.lemma, forms=forms)
        return super().entry_of(phrase)

    def own_agreement(self, phrase: Phrase) -> Agreement:
        if phrase.kind == "pronoun":
            return _pronoun_agreement(phrase)
        if phrase.kind == "value":
            several = self.amount(phrase) not in (None, 1) and phrase.value != "numeral"
            gender = phrase.gender or {"date": "Masc", "numeral": "Fem"}.get(phrase.value, "Neut")
            return Agreement("3", phrase.number or ("Plur" if several else "Sing"), gender)
        number = "Plur" if "plural" in self.entry_of(phrase).flags else phrase.number
        if phrase.count:
            counted = "Sing" if self._is_one(phrase.count) else "Plur"
            if number not in ("", counted):
                raise self.error(phrase.node, "cannot give this count that number")
            number = counted
        return Agreement("3", number or "Sing", self.gender(phrase))

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        agreement, case = self.agreement(phrase), slot.case or "Nom"
        modifiers = self.in_order(phrase.modifiers, phrase)
        attributes = [each for each in modifiers if self._is_attribute(each)]
        focus = [each for each in modifiers if each.lemma in classes.FOCUS_ADVERBS]
        focus = [each for each in focus if each not in attributes and each.position != "after"]
        owner_place = self._owner_place(phrase)
        stems = self._determiners(phrase, slot, owner_place, bool(attributes))
        declension = self._declension(phrase, stems)
        unmarked = not (stems or attributes) and phrase.kind == "noun"
        if case == "Gen" and unmarked and slot.preposition and agreement.number == "Plur":
            case = "Dat"  # A genitive must show: innerhalb 3 Tagen.
        head = self._head(phrase, case, agreement, declension, unmarked and not phrase.owner, slot)
        self.declensions[phrase] = declension
        words = [word for each in focus for word in self.say(each, Slot("modifier", phrase), head)]
        if owner_place == "before":
            words += self.say(phrase.owner, Slot("owner", phrase, "Gen"), head)
        words += self._say_determiners(phrase, stems, case, head)
        words += self._count(phrase, case, head, declension)
        comparisons = []
        for each in attributes:
            words += self.say(each, Slot("attribute", phrase, case, agreement=agreement), head)
            comparisons += [below for below in each.dependents() if compares(below, each)]
        compared = [word for each in comparisons for word in self.extract(each, words)]
        words.append(head)
        others = [each for each in modifiers if each not in attributes and each not in focus]
        titles = [each for each in others if self.role_under_noun(each) == "title"]
        for each in titles:
            words += self.noun_modifier(each, phrase, head)
        if owner_place in ("after", "von"):
            von = owner_place == "von"
            words += self.say(phrase.owner, Slot("owner", phrase, "Gen", "von" * von), head)
        for each in others:
            words += self.after_noun(each, phrase, head, case) if each not in titles else []
        words += compared
        if phrase.complement:
            said = self.say(phrase.complement, Slot("complement", phrase, "Gen"), head)
            words += self.set_off(said, head) if phrase.complement.is_clause else said
        return Constituent(head, words)

    def is_restrictive(self, clause: Phrase, antecedent: Phrase) -> bool:
        """German writes both kinds in commas, which `after_noun` adds."""
        return antecedent.kind != "list"

    def after_noun(self, each: Phrase, noun: Phrase, head: Terminal, case: str) -> list[Terminal]:
        if each.first.kind == "noun" and not (each.preposition or each.case):
            partitive = noun.lemma in classes.CONTAINERS and is_bare(each.first)
            if partitive or not is_bare(each.first):
                each.case = case.replace("Gen", "Nom") if partitive else "Gen"
        words = self.noun_modifier(each, noun, head)
        return self.set_off(words, self.said[each].head) if each.is_clause else words

    def set_off(self, words: list[Terminal], head: Terminal) -> list[Terminal]:
        lone_infinitive = len(words) == 2 and words[0].form == "zu"
        self.trailing.append(words if lone_infinitive else in_commas(words, head))
        return self.trailing[-1]

    def _is_attribute(self, modifier: Phrase) -> bool:
        if modifier.first.verb_form == "Part":
            return True
        if self.role_under_noun(modifier) != "attribute":
            return False
        if modifier.first.kind == "noun":
            raise self.error(modifier.node, "writes a compound as one word; give it as one lemma")
        return True

    def _head(
        self,
        phrase: Phrase,
        case: str,
        agreement: Agreement,
        declension: str,
        bare: bool,
        slot: Slot,
    ) -> Terminal:
        if phrase.kind == "value":
            head = self.value(phrase, agreement).head
            if case == "Dat" and phrase.value == "measure" and agreement.number == "Plur":
                head.form = re.sub(r"\b(Tage|Monate|Jahre|\w*[mM]eter|Liter)$", r"\1n", head.form)
            return head
        entry = self.entry_of(phrase)
        features = {"Case": case, "Gender": agreement.gender, "Number": agreement.number}
        if phrase.kind == "name":
            form = self.lexicon.form(phrase.lemma, features) or _name(phrase, entry, case)
            head = self.plain_word(phrase, form).head
            head.features, head.fixed = features, True
            return head
        if "adjectival" in entry.flags:
            features["Declension"] = declension
        elif phrase.count and phrase.lemma in classes.UNITS:
            return self.plain_word(phrase).head
        elif bare and phrase.lemma == "Haus" and slot.preposition in ("nach", "zu"):
            return self.plain_word(phrase, "Hause").head
        elif bare and slot.preposition and case == "Gen" and not phrase.count:
            features["Case"] = "Nom"  # wegen Umbau
        return self.head_word(phrase, features, entry)

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        said = self.plain_word(phrase, self._pronoun_form(phrase, slot, slot.case or "Nom"))
        said.head.lemma = phrase.lemma or "der"
        said.head.features = {"Case": slot.case or "Nom"}
        for each in self.in_order(phrase.modifiers, phrase):
            if each.lemma in classes.FOCUS_ADVERBS:
                said.words[:0] = self.say(each, Slot("modifier", phrase), said.head)
            elif each.kind == "adjective" and phrase.lemma in _NEUTER_PRONOUNS:
                self.declensions[phrase] = "Weak" if phrase.lemma in ("alles", "das") else "Strong"
                said.words += self.noun_modifier(each, phrase, said.head, slot.case or "Nom")
                noun = self.said[each].head
                noun.form = noun.form if each.lemma == "ander" else noun.form.capitalize()
            else:
                said.words += self.after_noun(each, phrase, said.head, slot.case)
        return said

    def _pronoun_form(self, phrase: Phrase, slot: Slot, case: str) -> str:
        lemma, own = phrase.lemma, self.agreement(phrase)
        if phrase.antecedent and lemma in ("", "der", "die", "das", "dessen", "deren"):
            if phrase.antecedent.lemma in _NEUTER_PRONOUNS and case != "Gen":
                return "was"
            return closed.relative_pronoun(case, own.gender or "Masc", own.number)
        if lemma == "sich" or phrase.reflexive:
            if slot.subject is None:
                raise self.error(phrase.node, "has no subject here for a reflexive to stand for")
            return closed.reflexive(slot.subject, case)
        if lemma in closed.SUBJECT_FORMS:
            if own == closed.POLITE == slot.subject and case in ("Acc", "Dat"):
                return "sich"
            return closed.personal(own)[CASES.index(case)]
        if lemma in closed.OTHER_PRONOUNS:
            return closed.OTHER_PRONOUNS[lemma][CASES.index(case)]
        stem = closed.determiner_stem(lemma.split()[-1])
        if stem is None or stem in closed.INVARIABLE:
            raise self.error(phrase.node, "has no such pronoun; give one in its subject form")
        if stem == "der":
            return closed.relative_pronoun(case, own.gender, own.number)
        if stem == "derselbe":
            return closed.determiner(stem, case, own.gender, own.number)
        start = "wie " * lemma.startswith("wie ")
        return start + stem.replace("euer", "eur") + ending("Strong", case, own.gender, own.number)


def compares(dependent: Phrase, adjective: Phrase) -> bool:
    marker = dependent.preposition or dependent.conjunction
    return marker in closed.COMPARING or (
        dependent is adjective.complement and adjective.degree == "Cmp" and not marker
    )


def _name(phrase: Phrase, entry: Entry, case: str) -> str:
    name = phrase.lemma
    if case != "Nom" and name.startswith("Herr "):
        name = "Herrn" + name[4:]
    if "plural" in entry.flags:
        return name + "n" * (case == "Dat" and name.endswith("e"))
    determined = "article" in entry.flags or not is_bare(phrase) or bool(phrase.modifiers)
    if case != "Gen" or (determined and (entry.gender == "Fem" or "article" not in entry.flags)):
        return name
    return name + ("'" * (not determined) if name.endswith(("s", "ß", "x", "z", "ce")) else "s")


def _pronoun_agreement(phrase: Phrase) -> Agreement:
    lemma = phrase.lemma
    if lemma in closed.SUBJECT_FORMS:
        usual = closed.SUBJECT_FORMS[lemma]
        if usual == closed.POLITE:
            return usual
        person, number = phrase.person or usual.person, phrase.number or usual.number
        return Agreement(person, number, phrase.gender or usual.gender)
    if lemma in closed.OTHER_PRONOUNS:
        return Agreement(gender="Masc" if lemma in closed.HUMAN_PRONOUNS else "Neut")
    number = phrase.number or ("Plur" if lemma in closed.PLURAL_DETERMINERS else "Sing")
    gender = {"e": "Fem", "s": "Neut"}.get(lemma[-1:], "Masc")
    return Agreement("3", number, phrase.gender or gender)
