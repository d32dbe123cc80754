"""The shapes of the tables that make each Romance language."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import rows, words

Classes = Mapping[str, frozenset[str]]
Paradigms = Mapping[str, tuple[str, ...]]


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


def read_classes(path: Path) -> Classes:
    """The word lists of a `classes.toml`, by names such as `verbs.subjunctive`."""
    sections = tomllib.loads(path.read_text(encoding="utf-8"))
    return {
        f"{section}.{name}": words(text)
        for section, lists in sections.items()
        for name, text in lists.items()
    }


def personal_pronouns(text: str) -> Mapping[str, Personal]:
    """From rows of a `Personal`'s fields, with a dash for an empty one."""
    return {row[0]: Personal(*("" if each == "-" else each for each in row)) for row in rows(text)}


def paradigms(text: str) -> Paradigms:
    """From rows of the masculine and feminine singular and plural, each under its first form.

    Two forms are a singular and a plural, one serves for all, and a dash is a gap.

    >>> paradigms("mi mis, - - varios varias")
    {'mi': ('mi', 'mi', 'mis', 'mis'), 'varios': ('', '', 'varios', 'varias')}
    """
    table = [["" if form == "-" else form for form in row] for row in rows(text)]
    full = [tuple(row[at * len(row) // 4] for at in range(4)) for row in table]
    return {next(filter(None, forms)): forms for forms in full}


def cell(agreement: Agreement) -> int:
    """The place in a paradigm of the form that agrees."""
    return (agreement.gender == "Fem") + 2 * (agreement.number == "Plur")


def nominal_features(agreement: Agreement) -> dict[str, str]:
    return {"Gender": "Fem" if agreement.gender == "Fem" else "Masc", "Number": agreement.number}


def verb_number(agreement: Agreement) -> str:
    return "Plur" if isinstance(agreement, Polite) else agreement.number
