"""Choices that a language's `rules.toml` makes. The head of English's says how to read a rule."""

import functools
import tomllib
from collections.abc import Collection
from importlib import resources
from itertools import compress
from operator import attrgetter
from typing import Any

from treespeak.grammar.phrases import Clause, Phrase
from treespeak.grammar.tables import Tables
from treespeak.trees.labels import names
from treespeak.trees.sentence import Word
from treespeak.trees.tree import Node

_ROLES = names("subject object recipient complement")
_PLANNED = _ROLES + names("main question finite says_subject copula existential fronted")
_VALUES = names("kind case position tense mood verb_form number definite degree")
_OPTIONS = _ROLES + names(
    "preposition conjunction case count degree modal mood aspect verb_form position modifiers "
    "person number gender determiner owner antecedent negated passive reflexive quoted "
    "shares_subject is_nominal is_finite"
)
_GET_PLANNED, _GET_VALUES, _GET_OPTIONS = (attrgetter(*e) for e in (_PLANNED, _VALUES, _OPTIONS))
_Condition = tuple[bool, str, set[str]]  # whether it is denied, what it is about, and its facts


class Rules:
    def __init__(self, package: str | None, words: Tables) -> None:
        self._file, self._words = resources.files(package or __name__) / "rules.toml", words
        self._rules = functools.cache(self._read)

    def __call__(self, table: str, asked: object, /, **known: Any) -> str:
        """The result of the first rule whose conditions all hold, or "" for "no" or no rule."""
        facts: dict[str, Collection[Any]] = {"": {*_facts(asked), *compress(known, known.values())}}
        for conditions, result in self._rules(table):
            for denied, path, wanted in conditions:
                if path not in facts:
                    facts[path] = _facts(known[path] if path in known else _at(path, asked, known))
                if wanted.isdisjoint(facts[path]) != denied:
                    break
            else:
                return result
        return ""

    @functools.cached_property
    def _tables(self) -> dict[str, list[str]]:
        return tomllib.loads(self._file.read_text("utf-8"))

    def _read(self, table: str) -> list[tuple[list[_Condition], str]]:
        """A table with a dotted name is in `words.toml`, with commas between its rules."""
        rules = []
        for rule in self._words[table].split(",") if "." in table else self._tables[table]:
            conditions, _, result = " ".join(rule.split()).rpartition("-> " * ("->" in rule) or " ")
            result = "" if result == "no" else result if "->" in rule else result.replace("_", " ")
            rules.append((list(map(self._condition, conditions.split())), result))
        return rules

    def _condition(self, text: str) -> _Condition:
        path, _, choices = text.removeprefix("-").rpartition(":")
        facts = {*choices.split("/"), *choices.replace("_", " ").split("/")}
        lists = [self._words.set(each[1:]) for each in choices.split("/") if each[0] == "@"]
        return text[0] == "-", path, facts.union(*lists)


def _at(path: str, thing: Any, known: dict[str, Any]) -> Any:
    """What a dotted name leads to. A clause has its phrase's fields, and a list its members'."""
    names = path.split(".")
    thing = known[names.pop(0)] if names[0] in known else thing
    for name in names:
        if type(thing) is list:
            thing = [getattr(each, name) for each in thing]
        elif thing is not None:
            borrowed = type(thing) is Clause and name not in Clause.__slots__
            thing = getattr(thing.phrase if borrowed else thing, name)
    return thing


def _facts(thing: Any) -> Collection[Any]:
    kind = type(thing)
    if kind is str or thing is None:
        return (thing,)
    if kind is Phrase:
        first, filled = thing.first, compress(_OPTIONS, _GET_OPTIONS(thing))
        own = _word(first.lemma), first.kind, first.value, *_GET_VALUES(thing)
        return {*own, *thing.wording, *filled}
    if kind is Clause:
        planned = compress(_PLANNED, _GET_PLANNED(thing))
        return set(_facts(thing.phrase)).difference(_ROLES).union(planned)
    if kind is Word:
        relations = thing.relation.split(":")
        return {_word(thing.lemma), thing.upos, *relations, *thing.features.values()}
    if kind is Node:
        given = (name for name, value in (thing.pins | thing.options).items() if value)
        return {_word(thing.lemma), thing.upos, *thing.features.values(), *given}
    if kind is list:
        return set().union(*map(_facts, thing))
    if kind is dict:
        return {*thing, *(f"{name}={value}" for name, value in thing.items())}
    return thing if kind in (set, frozenset) else {e for e in kind.__slots__ if getattr(thing, e)}


def _word(lemma: str) -> str:
    """A lemma in Latin letters could be taken for any other fact."""
    return "" if lemma.isascii() else lemma
