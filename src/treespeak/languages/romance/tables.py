"""The shapes of the tables that make each Romance language."""

from collections.abc import Mapping
from dataclasses import dataclass

from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import Tables, rows, words
from treespeak.grammar.words.numbers import Numbers

Paradigms = Mapping[str, tuple[str, ...]]
_LISTS = words("verbs adjectives adverbs nouns pronouns determiners prepositions conjunctions")
# In these sections a list's name is the answer for its words, such as their preposition.
_INDEXED = ("infinitive", "topic", "places")


@dataclass(frozen=True, slots=True)
class Polite(Agreement):
    """One person addressed in the plural: vous êtes prête."""


@dataclass(frozen=True, slots=True)
class Personal:
    """A personal pronoun. A form such as "lo/la" follows the gender of the person meant."""

    lemma: str
    person: str
    number: str
    gender: str
    accusative: str
    dative: str
    reflexive: str
    stressed: str
    possessive: str


class Words:
    """What the shared rules read of a language's `words.toml`, which explains each table."""

    def __init__(self, tables: Tables) -> None:
        names = (*_LISTS, *_INDEXED, "engine")
        sections = {name: tables[name] for name in names if name in tables}
        self.classes: Mapping[str, frozenset[str]] = {
            f"{section}.{name}": words(text)
            for section, lists in sections.items()
            for name, text in lists.items()
        }
        self.indexes = {each: tables.by_word(each) if each in tables else {} for each in _INDEXED}
        self.numbers = Numbers(tables["numbers"])
        self.copulas = tables.list("order.copulas")
        self.clitic_order = tables.list("order.clitics")
        self.determiners = table = paradigms(tables["forms.determiners"])
        forms = {form: lemma for lemma in reversed(list(table)) for form in table[lemma] if form}
        self.determiner_lemmas = forms | {lemma: lemma for lemma in table}
        self.pronouns = paradigms(tables["forms.pronouns"])
        self.personals = {row[0]: Personal(*row) for row in _gapped(tables["forms.personals"])}
        self.possessives = {row.possessive for row in self.personals.values()}
        contractions = _gapped(tables["forms"].get("contractions", ""))
        self.contractions = {(left, right): token for left, right, token in contractions}

        def pairs(name: str) -> dict[str, str]:
            return dict(_gapped(tables["pairs"].get(name, "")))

        self.aliases, self.object_forms = pairs("aliases"), pairs("object_forms")
        self.late_possessives, self.comparatives = pairs("late_possessives"), pairs("comparatives")
        self.before_infinitive = pairs("before_infinitive")
        self.correlatives = {" ".join(each): each for each in pairs("correlatives").items()}
        self.before_clause = pairs("before_clause")
        self.commands, self.existential_forms = pairs("commands"), pairs("existential_forms")

    def determiner_lemma(self, form: str) -> str | None:
        """The lemma of any form of a determiner."""
        return self.aliases.get(form) or self.determiner_lemmas.get(form)


def _gapped(text: str) -> list[list[str]]:
    """Rows in which a dash is an empty field."""
    return [["" if each == "-" else each for each in row] for row in rows(text) if row]


def paradigms(text: str) -> Paradigms:
    """From rows of the masculine and feminine singular and plural, each under its first form.

    Two forms are a singular and a plural, one serves for all, and a dash is a gap.

    >>> paradigms("mi mis, - - varios varias")
    {'mi': ('mi', 'mi', 'mis', 'mis'), 'varios': ('', '', 'varios', 'varias')}
    """
    full = [tuple(row[at * len(row) // 4] for at in range(4)) for row in _gapped(text)]
    return {next(filter(None, forms)): forms for forms in full}


def cell(agreement: Agreement) -> int:
    """The place in a paradigm of the form that agrees."""
    return (agreement.gender == "Fem") + 2 * (agreement.number == "Plur")


def nominal_features(agreement: Agreement) -> dict[str, str]:
    return {"Gender": "Fem" if agreement.gender == "Fem" else "Masc", "Number": agreement.number}


def verb_number(agreement: Agreement) -> str:
    return "Plur" if isinstance(agreement, Polite) else agreement.number
