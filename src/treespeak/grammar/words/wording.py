"""The half of a grammar that finds single words: entries, genders, forms and what was guessed."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import ClassVar

from treespeak.errors import TreespeakError
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Constituent, Terminal
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.grammar.words.values import write_value
from treespeak.trees.realisation import Guess
from treespeak.trees.tree import Node

_GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter"}


@dataclass(frozen=True, slots=True)
class Choices:
    """Answers to what a grammar leaves open.

    Attributes:
        order: Where two modifiers rank alike, the one with the lower number goes first.
        opening: A modifier to put at the start of its clause.
        other_gender: A node whose guessed gender to change, which shows if the guess matters.
        preposition: Gives one for a node that lacks it, or None if it cannot.
        opened: In an edit, the nodes to say. Each other phrase is one word, its `stand_in`.
        written: Where a node stood in its sentence. That orders modifiers before any rank does,
            and such a node's `position` holds only where the syntax allows it.
    """

    order: Mapping[Node, int] = field(default_factory=dict)
    opening: Node | None = None
    other_gender: Node | None = None
    preposition: Callable[[Node], str | None] = lambda node: None
    opened: Container[Node] | None = None
    stand_in: Callable[[Node], Terminal] = lambda node: Terminal(node.lemma, node.lemma, node.upos)
    written: Mapping[Node, int] = field(default_factory=dict)


class UnsayableError(TreespeakError):
    """A grammar's refusal, with the node that it could not say."""

    node: Node


class Wording(ABC):
    """See `Grammar`, which languages subclass."""

    name: ClassVar[str]  # in English, for errors
    locale: ClassVar[str]
    morphology: ClassVar[Morphology]
    gendered: ClassVar[bool] = True

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        self.lexicon = lexicon or UserLexicon()
        self.choices = choices or Choices()
        self.guesses: dict[tuple[str, Node], Guess] = {}

    def error(self, node: Node, cause: str) -> TreespeakError:
        """An error that names the node and the language. The cause follows "French"."""
        error = UnsayableError(f"{node.lemma!r}: {self.name} {cause}")
        error.node = node
        return error

    def guess(self, kind: str, node: Node, text: str) -> None:
        self.guesses.setdefault((kind, node), Guess(kind, node, text))

    def entry(self, lemma: str, upos: str, gender: str = "") -> Entry:
        """A word's entry, from the user's lexicon, the dictionary or a guess."""
        own = self.lexicon.genders.get(lemma, "")
        entry = self.morphology.entry(lemma, upos, gender or own)
        if lemma in self.lexicon.flags:
            flags = self.lexicon.flags[lemma]
            removed = {each[1:] for each in flags if each.startswith("-")}
            return replace(entry, flags=(entry.flags | flags) - removed)
        return entry

    def entry_of(self, phrase: Phrase) -> Entry:
        """The entry of a phrase's own lemma, with the gender that it has in this sentence."""
        entry = self.entry(phrase.lemma, phrase.upos, phrase.gender)
        if phrase.node is self.choices.other_gender:
            return self.entry(phrase.lemma, phrase.upos, "Masc" if entry.gender == "Fem" else "Fem")
        return entry

    def gender(self, phrase: Phrase) -> str:
        """The gender of a noun or a name. A guess is listed if the sentence shows it."""
        if not self.gendered:
            return phrase.gender or self.lexicon.genders.get(phrase.lemma, "")
        entry = self.entry_of(phrase)
        gender = entry.gender if entry.gender in _GENDERS else "Masc"
        if "gender" in entry.guessed or gender != entry.gender:
            self.guess("gender", phrase.node, f"{phrase.lemma!r} was taken as {_GENDERS[gender]}")
        return gender

    def is_human(self, phrase: Phrase) -> bool:
        if "Animacy" in phrase.features:
            return phrase.features["Animacy"] in ("Hum", "Anim")
        return "human" in self.entry_of(phrase).flags

    def inflect(self, entry: Entry, features: Features, node: Node | None = None) -> Terminal:
        """One word in the form that UD features select. `node` is the input node that it says."""
        form = self.lexicon.form(entry.lemma, {**(node.features if node else {}), **features})
        if form is None:
            form = self.morphology.inflect(entry, features)
            if form is None:
                asked = "|".join(f"{name}={value}" for name, value in sorted(features.items()))
                cause = f"has no form of {entry.lemma!r} for {asked}; a lexicon can give one"
                raise self.error(node or Node(entry.lemma), cause)
            if node and "form" in entry.guessed and form != entry.lemma:
                self.guess("form", node, f"{form!r} is a guess: no dictionary has {entry.lemma!r}")
        return Terminal(form, entry.lemma, entry.upos, "dep", None, dict(features), node, entry)

    def head_word(self, phrase: Phrase, features: Features, entry: Entry | None = None) -> Terminal:
        """A phrase's own word: its pinned form, or its entry inflected."""
        entry = entry or self.entry_of(phrase)
        if not phrase.form:
            word = self.inflect(entry, features, phrase.node)
            word.fixed = phrase.kind == "name"
            return word
        word = Terminal(phrase.form, entry.lemma, phrase.upos, features=dict(features), entry=entry)
        word.node, word.fixed = phrase.node, not phrase.form.islower() or phrase.kind == "name"
        return word

    def plain_word(self, phrase: Phrase, form: str = "") -> Constituent:
        """A phrase's own word, in a form that is already known: by default, its lemma."""
        word = Terminal(phrase.form or form or phrase.lemma, phrase.lemma, phrase.upos)
        word.node = phrase.node
        return Constituent(word, [word])

    def value(self, phrase: Phrase, agreement: Agreement, case: str = "") -> Constituent:
        """A value in figures, or where `words` asks for it, in words that agree."""
        node, spelt = phrase.node, bool(phrase.node.options.get("words"))
        if spelt and (phrase.value not in ("numeral", "ordinal") or "." in node.lemma):
            raise self.error(node, "spells out only whole numbers and ordinals")
        if spelt and len(node.lemma.lstrip("-")) > 12:
            raise self.error(node, "spells out numbers of up to twelve digits")
        if phrase.value == "ordinal":
            text = self.ordinal(int(node.lemma), spelt, agreement, case)
        elif spelt:
            text = self.cardinal(int(node.lemma), agreement, case)
        else:
            text = phrase.lemma if phrase.value == "verbatim" else write_value(node, self.locale)
        said = self.plain_word(phrase, text)
        given_in_words = phrase.upos == "NUM" and phrase.value == "verbatim" and text.islower()
        said.head.fixed = not (spelt or given_in_words or phrase.value in ("date", "time"))
        return said

    def amount(self, phrase: Phrase) -> Decimal | None:
        """The number that a count or a value stands for, whether in figures or in words."""
        text = phrase.lemma
        if phrase.value in ("date", "time") or phrase.upos != "NUM":
            return None
        if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text):
            return Decimal(text)
        for number in (*range(101), *range(200, 1001, 100)):
            spellings = (self.cardinal(number, Agreement(gender=g), "Nom") for g in _GENDERS)
            if text.lower() in spellings:
                return Decimal(number)
        return None

    @abstractmethod
    def cardinal(self, number: int, agreement: Agreement, case: str) -> str:
        """A whole number, perhaps negative, in words."""

    @abstractmethod
    def ordinal(self, number: int, words: bool, agreement: Agreement, case: str) -> str:
        """An ordinal in words or in figures."""
