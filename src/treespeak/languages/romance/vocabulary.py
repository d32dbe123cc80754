"""What a Romance grammar knows of single words: their classes, compounds and numbers."""

import functools
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from types import ModuleType
from typing import ClassVar

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Terminal
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.romance.tables import Classes, Paradigms, cell, nominal_features


class Vocabulary(Grammar):
    """
    Attributes:
        classes: The language's `classes.toml`.
        number_words: Its module of numbers in words.
        determiners: The forms of each determiner, article and possessive.
        aliases: Other lemmas that users give for a determiner, and the one in the table.
        of, to, by, that: The words for an owner, a recipient, an agent and a complement clause.
    """

    classes: ClassVar[Classes]
    number_words: ClassVar[ModuleType]
    determiners: ClassVar[Paradigms]
    aliases: ClassVar[Mapping[str, str]] = {}
    definite_article: ClassVar[str]
    indefinite_article: ClassVar[str]
    of: ClassVar[str] = "de"
    to: ClassVar[str] = "a"
    by: ClassVar[str] = "por"
    that: ClassVar[str] = "que"
    negator: ClassVar[str]
    minus: ClassVar[str]

    def is_in(self, name: str, lemma: str) -> bool:
        """Whether a word is in a class. A user's flag, the part after the dot, outweighs it."""
        if flags := self.lexicon.flags.get(lemma):
            flag = name.partition(".")[2]
            if flag in flags or f"-{flag}" in flags:
                return flag in flags
        return lemma in self.classes.get(name, ())

    def verb_is(self, name: str, verb: Phrase) -> bool:
        return self.is_in(name, verb.lemma) or (
            verb.reflexive and self.is_in(name, f"se {verb.lemma}")
        )

    def listed_under(self, section: str, lemma: str, reflexive: bool = False) -> str | None:
        """The name of the list in a section that has a word, such as its preposition."""
        index = _index(type(self), section)
        return (index.get(f"se {lemma}") if reflexive else None) or index.get(lemma)

    def entry(self, lemma: str, upos: str, gender: str = "") -> Entry:
        entry = super().entry(lemma, upos, gender)
        first, _, rest = lemma.partition(" ")
        if upos == "NOUN" and lemma.endswith(("as", "os")) and self._has_no_gender(lemma):
            return self._plural_noun(lemma, gender) or entry
        if not entry.guessed:
            return entry
        if upos == "PROPN":
            return self._name(entry, first)
        if upos == "NOUN" and not rest and (plural := self._plural_noun(lemma, gender)):
            return plural
        if upos != "NOUN" or not rest or not self.morphology.find(first, upos):
            return entry
        # The first noun of a compound is its head.
        head = self.entry(first, upos, gender or self.lexicon.genders.get(lemma, ""))
        others = self._plural_adjectives(rest.split(" "), head.gender)
        forms = {k: f"{form} {others if 'Plur' in k else rest}" for k, form in head.forms.items()}
        return replace(head, lemma=lemma, forms=forms, flags=head.flags | entry.flags)

    def _has_no_gender(self, lemma: str) -> bool:
        """MorphoBr lists some plurals, such as calças, as lemmas of either gender."""
        return len(self.morphology.dictionary.look_up(lemma, "NOUN")) > 1

    def _plural_noun(self, lemma: str, gender: str) -> Entry | None:
        """A noun that is given in its plural: données."""
        for end in (-1, -2) if lemma.endswith("s") else ():
            known = self.morphology.find(lemma[:end], "NOUN", gender)
            if known and lemma in known.forms.values():
                return replace(known, gender=gender or known.gender, flags=known.flags | {"plural"})
        return None

    def _name(self, entry: Entry, first: str) -> Entry:
        """A place, or a person known by a first name or a title: Madame Roux."""
        if place := self.listed_under("places", entry.lemma):
            return Entry(entry.lemma, "PROPN", {}, place.removesuffix("Plur"), frozenset({"place"}))
        title = self.classes["nouns.titles"]
        known = self.morphology.find(first, "PROPN")
        if first.lower() in title:
            known = self.morphology.find(first.lower(), "NOUN")
        elif not known or "human" not in known.flags:
            return entry
        if not known or "gender" not in entry.guessed:
            return replace(entry, flags=entry.flags | {"human"})
        return Entry(entry.lemma, "PROPN", {}, known.gender, entry.flags | {"human"})

    def _plural_adjectives(self, words: list[str], gender: str) -> str:
        singular = nominal_features(Agreement(gender=gender))
        for at, word in enumerate(words):
            lemmas = (word, word[:-1] + "o", word[:-1])
            known = filter(None, (self.morphology.find(each, "ADJ") for each in lemmas))
            entry = next((e for e in known if self.morphology.inflect(e, singular) == word), None)
            if entry is None or len(word) < 4:
                break
            words[at] = self.morphology.inflect(entry, singular | {"Number": "Plur"}) or word
        return " ".join(words)

    def is_human(self, phrase: Phrase) -> bool:
        if phrase.kind == "pronoun":
            return self.is_in("pronouns.human", phrase.lemma)
        if phrase.kind not in ("noun", "name"):
            return False
        listed = "Animacy" not in phrase.features and self.is_in("nouns.human", phrase.lemma)
        return listed or super().is_human(phrase)

    def determiner_lemma(self, form: str) -> str | None:
        """The lemma of any form of a determiner."""
        return self.aliases.get(form) or _determiner_lemmas(type(self)).get(form)

    def determiner_word(self, lemma: str, agreement: Agreement, head: Terminal) -> Terminal:
        """A determiner, an article or a possessive that agrees, before sandhi."""
        form, features = self.determiners[lemma][cell(agreement)], nominal_features(agreement)
        if not form:
            number = "plural" if agreement.number == "Plur" else "singular"
            cause = f"has no {number} of {lemma!r}"
            raise self.error(head.node, cause) if head.node else ValueError(cause)
        if lemma in (self.definite_article, self.indefinite_article):
            definite = "Def" if lemma == self.definite_article else "Ind"
            features |= {"Definite": definite, "PronType": "Art"}
        return Terminal(form, lemma, "DET", "det", head, features)

    def amount(self, phrase: Phrase) -> Decimal | None:
        if phrase.upos == "NUM" and phrase.lemma.islower():
            return _spelt_numbers(self.number_words).get(phrase.lemma)
        return super().amount(phrase)

    def is_plural(self, amount: Decimal) -> bool:
        return abs(amount) != 1

    def cardinal(self, number: int, agreement: Agreement, case: str) -> str:
        """The case is `count` before a noun, where a numeral may be shorter: un libro."""
        words = self.number_words.cardinal(abs(number), agreement.gender == "Fem", case == "count")
        return f"{self.minus} {words}" if number < 0 else words

    def ordinal(self, number: int, words: bool, agreement: Agreement, case: str) -> str:
        feminine, plural = agreement.gender == "Fem", agreement.number == "Plur"
        if words:
            return self.number_words.ordinal(number, feminine, plural)
        return self.number_words.ordinal_in_digits(str(number), feminine, plural)


@functools.cache
def _index(language: type[Vocabulary], section: str) -> dict[str, str]:
    return {
        word: name.partition(".")[2]
        for name, words in language.classes.items()
        if name.startswith(f"{section}.")
        for word in words
    }


@functools.cache
def _determiner_lemmas(language: type[Vocabulary]) -> dict[str, str]:
    table = language.determiners
    forms = {form: lemma for lemma in reversed(list(table)) for form in table[lemma] if form}
    return forms | {lemma: lemma for lemma in table}


@functools.cache
def _spelt_numbers(numerals: ModuleType) -> dict[str, Decimal]:
    return {
        numerals.cardinal(number, feminine, attributive): Decimal(number)
        for number in (*range(102), *range(200, 1001, 100))
        for feminine, attributive in ((False, False), (False, True), (True, False))
    }
