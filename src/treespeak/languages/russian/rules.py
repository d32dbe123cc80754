"""Choices that a table of rules makes. The head of `rules.toml` says how to read one."""

import functools
import tomllib
from importlib import resources
from itertools import compress
from operator import attrgetter
from typing import Any

from treespeak.grammar.phrases import Clause, Phrase
from treespeak.languages.russian import WORDS
from treespeak.trees.labels import names

_TABLES = tomllib.loads((resources.files(__package__) / "rules.toml").read_text("utf-8"))
_TABLES |= {name: text.split(",") for name, text in WORDS["cases"].items()}
_ROLES = names("subject object recipient complement")
_PLANNED = _ROLES + names("main finite says_subject copula existential fronted")
_OPTIONS = _ROLES + names("preposition case count degree modal mood modifiers person number gender")
_OPTIONS += names("negated passive quoted is_nominal is_finite")
_GET_PLANNED, _GET_OPTIONS = attrgetter(*_PLANNED), attrgetter(*_OPTIONS)


def ruled(table: str, asked: Phrase | Clause | set[str], /, **known: Any) -> str:
    """The result of the first rule whose conditions all hold, or "" for "no" or for no rule."""
    facts = {"": _facts(asked) | {name for name, value in known.items() if value}}
    for conditions, result in _rules(table):
        for denied, who, wanted in conditions:
            if who not in facts:
                facts[who] = _facts(known[who] if who in known else getattr(asked, who))
            if wanted.isdisjoint(facts[who]) != denied:
                break
        else:
            return "" if result == "no" else result
    return ""


@functools.cache
def _rules(table: str) -> list[tuple[list[tuple[bool, str, set[str]]], str]]:
    rules = map(str.split, _TABLES[table])
    return [(list(map(_condition, each[:-1])), each[-1].replace("_", " ")) for each in rules]


def _condition(text: str) -> tuple[bool, str, set[str]]:
    who, _, choices = text.removeprefix("-").rpartition(":")
    facts = {*choices.split("/"), *choices.replace("_", " ").split("/")}
    lists = [WORDS.set(each[1:]) for each in choices.split("/") if each[0] == "@"]
    return text[0] == "-", who, facts.union(*lists)


def _facts(thing: Any) -> set[str]:
    if isinstance(thing, Clause):
        planned = compress(_PLANNED, _GET_PLANNED(thing))
        return _facts(thing.phrase).difference(_ROLES).union(planned)
    if isinstance(thing, Phrase):
        first = thing.first
        lemma = "" if first.lemma.isascii() else first.lemma  # a foreign word is no fact
        values = thing.kind, thing.case, thing.position, thing.tense, thing.mood, thing.verb_form
        filled = compress(_OPTIONS, _GET_OPTIONS(thing))
        return {lemma, first.kind, first.value, *values, *thing.wording, *filled}
    if isinstance(thing, list):
        return set().union(*map(_facts, thing))
    return thing if isinstance(thing, set) else {thing}
