"""The half of a grammar that finds single words: entries, genders, forms and what was guessed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, ClassVar

from treespeak.errors import TreespeakError
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Constituent, Terminal
from treespeak.grammar.words.amounts import shown, unit_name, write_amount
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.moments import grain, write_date, write_time
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.grammar.words.values import MOMENTS, locale_named, style_of
from treespeak.trees.realisation import Guess
from treespeak.trees.tree import Node

_UNWRITTEN = {"value", "role", "markup", "instead"}  # options that leave a figure as it is
_GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter"}


@dataclass(frozen=True, slots=True)
class Choices:
    """Answers to what a grammar leaves open.

    Attributes:
        order: Where two modifiers rank alike, the one with the lower number goes first.
        opening: A modifier to put at the start of its clause.
        other_gender: A node whose guessed gender to change, which shows if the guess matters.
        opened: In an edit, the nodes to say. Each other phrase is one word, its `stand_in`.
        written: Where a node stood in its sentence. That orders modifiers before any rank does,
            and such a node's `position` holds only where the syntax allows it.
    """

    order: Mapping[Node, int] = field(default_factory=dict)
    opening: Node | None = None
    other_gender: Node | None = None
    opened: Container[Node] | None = None
    stand_in: Callable[[Node], Terminal] = lambda node: Terminal(node.lemma, node.lemma, node.upos)
    written: Mapping[Node, int] = field(default_factory=dict)


UNSURE_GENDER = "the gender of {!r} is not known, and the sentence shows it; give it a `gender`"


class UnsayableError(TreespeakError):
    """A grammar's refusal, with the node that it could not say."""

    node: Node


class Wording(ABC):
    """See `Grammar`, which languages subclass."""

    name: ClassVar[str]  # in English, for errors
    locale: ClassVar[str]
    morphology: ClassVar[Morphology]
    gendered: ClassVar[bool] = True
    values: ClassVar[Mapping[str, Any]] = {}  # its `[values]` table: see docs/values.md

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        self.lexicon = lexicon or UserLexicon()
        self.choices = choices or Choices()
        self.unsure: set[Node] = set()  # whose gender no ending tells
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
        flags = self.lexicon.flags.get(lemma)
        return entry.with_flags(flags) if flags else entry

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
        if "gender" in entry.unsure:
            self.unsure.add(phrase.node)
        return gender

    def is_human(self, phrase: Phrase) -> bool:
        if "Animacy" in phrase.features:
            return phrase.features["Animacy"] in ("Hum", "Anim")
        return "human" in self.entry_of(phrase).flags

    def inflect(self, entry: Entry, features: Features, node: Node | None = None) -> Terminal:
        """One word in the form that UD features select. `node` is the input node that it says."""
        form = self.lexicon.form_of(
            entry, {**(node.features if node else {}), **features}, self.morphology
        )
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
        options = node.options
        whole = phrase.value in ("numeral", "ordinal") and "." not in node.lemma
        if spelt and (not whole or "compact" in options or "start" in options):
            raise self.error(node, "spells out only whole numbers and ordinals")
        if spelt and len(node.lemma.lstrip("-")) > 12:
            raise self.error(node, "spells out numbers of up to twelve digits")
        if phrase.value == "ordinal":
            text = self._regional(node, self.ordinal(int(node.lemma), spelt, agreement, case))
        elif spelt:
            text = self._regional(node, self.cardinal(int(node.lemma), agreement, case))
        else:
            text = phrase.lemma if phrase.value == "verbatim" else self._in_figures(phrase)
        said = self.plain_word(phrase, text)
        given_in_words = phrase.upos == "NUM" and phrase.value == "verbatim" and text.islower()
        said.head.fixed = not (spelt or given_in_words or phrase.value in MOMENTS)
        return said

    def _regional(self, node: Node, words: str) -> str:
        """A number's words in its own locale, which must be one of this language."""
        style_of(node)
        if "locale" in node.options:
            locale = locale_named(str(node.options["locale"]))
            if locale.language != self.locale:
                raise self.error(node, f"has no ordinals or number words of the locale {locale}")
            for usual, own in self.values.get("regional", {}).get(str(locale), {}).items():
                words = re.sub(rf"\b{usual}\b", own, words)
        return words

    def _in_figures(self, phrase: Phrase) -> str:
        node, text = phrase.node, phrase.lemma
        plain = phrase.value == "numeral" and node.options.keys() <= _UNWRITTEN
        if plain and text.isdigit() and len(text) < 4:  # which saves loading Babel
            return text
        start = phrase.given.get("start", node.options.get("start"))
        texts = [start, text] if start else [text]
        locale = locale_named(str(node.options.get("locale", self.locale)))
        own = self.values if locale.language == self.locale else {}
        try:
            if phrase.value not in MOMENTS:
                return write_amount(node, texts, locale, own)
            write = write_date if phrase.value == "date" else write_time
            dash = "–" if self.grain(phrase) == "year" else " – "
            return dash.join(write(node, each, locale, own) for each in texts)
        except (ValueError, ArithmeticError, KeyError):
            raise TreespeakError(f"{text!r} is not a {phrase.value}") from None

    def grain(self, phrase: Phrase) -> str:
        """A value's kind, or for a date `year`, `month`, `day`, `weekday` or `near`."""
        return grain(phrase.node, phrase.lemma)

    def moment_preposition(self, phrase: Phrase) -> str:
        """That of a date or a time that is given none: in 1963, on July 18, at 4 PM."""
        return str(self.values["prepositions"].get(self.grain(phrase), ""))

    def unit_name(self, phrase: Phrase) -> str:
        """The singular name of a measure's unit or of a currency, even if a symbol is shown."""
        return unit_name(phrase.node, locale_named(self.locale))

    def value_gender(self, phrase: Phrase, number: str = "Sing") -> str:
        """That of a value's unit, currency or weekday, which is the first noun of its name."""
        name = self._in_figures(phrase) if phrase.value == "date" else self.unit_name(phrase)
        names = [form for word in name.replace(",", "").split() for form in (word, word.lower())]
        listed = self.values.get("genders", {})
        known = (each for each in names if each in listed or self.morphology.find(each, "NOUN"))
        entry = self.entry(next(known, names[0]), "NOUN")
        if number == "Plur" and "feminine_plural" in entry.flags:
            return "Fem"
        return str(listed.get(entry.lemma, entry.gender)).replace("Com", "Masc")

    def amount(self, phrase: Phrase) -> Decimal | None:
        """The number that a count or a value stands for, with the digits that are shown."""
        text = phrase.lemma
        if phrase.value in MOMENTS or phrase.upos != "NUM":
            return None
        if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text):
            return shown(phrase.node, text)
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
