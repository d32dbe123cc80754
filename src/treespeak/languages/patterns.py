"""Mending a parse by the patterns in a language's `mends.toml`. See docs/grammar/adding.md."""

import functools
import importlib
import re
import tomllib
from collections.abc import Iterator, Mapping
from importlib import resources
from typing import Any

from treespeak.languages import FOLDERS
from treespeak.languages.parses import parse_tables, plain_form
from treespeak.trees.attachment import ancestors, dependents
from treespeak.trees.sentence import Sentence, Word

_ITEM = re.compile(r"([…?]?)([^#>=]*)#?(\w?)>?(!?\w?)=?([^>]*)>?([\w.]*)")
_CONDITION = re.compile(r"&(!?)((?:(?:head|below|right|left|previous)\.)*)(.*)")
_REPEATS = {"": "", "?": "?", "…": "{0,25}?"}
_RESERVED = str.maketrans(" /|%", "____")


def rewrite(sentence: Sentence, code: str, table: str) -> None:
    """Apply each pattern of a table in turn, wherever it fits."""
    words = sentence.words
    lines = [_written(word) for word in words]
    text, present = _whole(lines)
    for rule in _rules(code, table):
        if any(map(present.isdisjoint, rule.needs)):
            continue
        at = 0
        while found := rule.row.search(text, at):
            at = found.start() + 1
            ids = {name: int(number) for name, number in found.groupdict("0").items()}
            named = {name: words[number - 1] for name, number in ids.items() if number}
            if all(_holds(each, named[n], sentence, code) for n, each in rule.conditions):
                heads = [word.head for word in words]
                for word in rule.apply(named, sentence):
                    lines[word.id - 1] = _written(word)
                if heads != [word.head for word in words]:
                    lines = [_written(word) for word in words]
                text, present = _whole(lines)


def _written(word: Word) -> str:
    """A word as the regular expressions read it, with all that may be asked of it between bars."""
    lemma, form = (each.translate(_RESERVED) for each in (word.lemma.lower(), plain_form(word)))
    tags = "".join(f"{n}:{e}|" for n, value in word.features.items() for e in value.split(","))
    fields = f"|{lemma}|%{form}|/|{word.xpos}|{word.upos}|{tags}/|{word.relation}|"
    return f" {fields}/{word.id}/{word.head}/"


def _whole(lines: list[str]) -> tuple[str, set[str]]:
    text = " |^|/|^|/|^|/0/0/" + "".join(lines)
    return text, set(text.split("|"))


class _Rule:
    """One pattern. It cannot fit a sentence that lacks a member of any set in `needs`."""

    def __init__(self, text: str, code: str) -> None:
        self.code, self.source, name = code, "", ""
        self.needs: list[frozenset[str]] = []
        self.conditions: list[tuple[str, str]] = []
        self.changes: dict[str, tuple[list[str], str]] = {}
        for at, item in enumerate(text.replace("~", _file(code).get("~", "")).split()):
            if item.startswith("&"):
                self.conditions.append((name, item))
                continue
            repeat, test, name, head, changes, new_head = _ITEM.findall(item)[0]
            name = name or f"word{at}"
            ids = "/".join(self._id(each) for each in (name, head))
            self.source += f"(?:{_test(test, code)}{ids}/){_REPEATS[repeat]}"
            for _, wanted, _ in () if repeat else _choices(test, code):
                self.needs += [frozenset(wanted)] if "*" not in "".join(wanted) else []
            if changes or new_head:
                self.changes[name] = re.findall("[^,]+", changes), new_head

    @functools.cached_property
    def row(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def _id(self, name: str) -> str:
        if name.startswith("!"):
            return rf"(?!(?P={name[1:]})/)\d+"
        if f"<{name}>" in self.source:
            return f"(?P={name})"
        return rf"(?P<{name}>\d+)" if name else r"\d+"

    def apply(self, named: Mapping[str, Word], sentence: Sentence) -> Iterator[Word]:
        """Make the changes, and give the words that had any."""
        for name, (changes, head) in self.changes.items():
            if word := named.get(name):
                found = _reach(head, word, sentence) if head[1:] else [named.get(head)]
                if found and found[0]:
                    _attach(word, found[0], sentence, "aux" in changes or "aux:pass" in changes)
                for change in changes:
                    _change(word, change, _file(self.code).get("classes", {}))
                yield word


@functools.cache
def _file(code: str) -> Mapping[str, Any]:
    path = resources.files(f"{__package__}.{FOLDERS[code]}") / "mends.toml"
    return tomllib.loads(path.read_text("utf-8"))


@functools.cache
def _rules(code: str, table: str) -> list[_Rule]:
    return [_Rule(text, code) for text in _file(code)[table]]


def _members(item: str, code: str) -> list[str]:
    if not item.startswith("@"):
        return [item]
    if "." in item:
        tables = importlib.import_module(f"{__package__}.{FOLDERS[code]}").WORDS
        return str(tables[item[1:]]).lower().split()
    lists = {**parse_tables(code).get("words", {}), **_file(code).get("lists", {})}
    return str(lists[item[1:]]).split()


def _choices(test: str, code: str) -> Iterator[tuple[int, list[str], list[str]]]:
    """For each choice in a test: which field it asks about, what it wants and what it bars."""
    for place, field in enumerate(test.split("/")):
        for choice in filter(None, field.split("+")):
            mark = "%" if choice.startswith("%") else ""
            wanted: list[str] = []
            barred: list[str] = []
            for item in choice.removeprefix("%").split("|"):
                members = (mark + each for each in _members(item.removeprefix("!"), code))
                (barred if item.startswith("!") else wanted).extend(members)
            yield place, wanted or ["*"], barred


def _test(test: str, code: str) -> str:
    """The regular expression for a written word, as far as its id."""

    def any_of(texts: list[str]) -> str:
        choices = "|".join(re.escape(each).replace(r"\*", "[^|%]*") for each in texts)
        return rf"[^/]*\|(?:{choices})\|"

    fields = ["", "", ""]
    for place, wanted, barred in _choices(test, code):
        fields[place] += f"(?={any_of(wanted)})" if wanted != ["*"] else ""
        fields[place] += f"(?!{any_of(barred)})" if barred else ""
    return " " + "".join(f"{each}[^/]*+/" for each in fields)


@functools.cache
def _condition(text: str, code: str) -> tuple[bool, str, str, re.Pattern[str]]:
    denied, steps, test = _CONDITION.findall(text)[0]
    side = test if test in ("<", ">") else ""
    return bool(denied), steps, side, re.compile(_test("" if side else test, code))


def _holds(condition: str, word: Word, sentence: Sentence, code: str) -> bool:
    denied, steps, side, test = _condition(condition, code)
    reached = _reach(steps, word, sentence)
    sided = (each for each in reached if not side or (each.id < each.head) == (side == "<"))
    return denied != any(test.match(_written(each)) for each in sided)


def _reach(steps: str, word: Word, sentence: Sentence) -> list[Word]:
    reached = [word]
    for step in filter(None, steps.split(".")):
        reached = [other for each in reached for other in _step(step, each, sentence)]
    return reached


def _step(step: str, word: Word, sentence: Sentence) -> list[Word]:
    if step == "below":
        return dependents(word, sentence)
    if step == "right":
        return sentence.words[word.id :][:1]
    if step == "head":
        return [sentence.words[word.head - 1]] if word.head else []
    start = next(e.id for e in sentence.words if e is word or word in ancestors(e, sentence))
    return [e for e in sentence.words[: start - 1] if step == "left" or e.form != ","][-1:]


def _change(word: Word, change: str, classes: Mapping[str, str]) -> None:
    name, colon, value = change.partition(":")
    if name == "lemma":
        word.lemma = {"%": plain_form(word), "%%": word.form}.get(value, value)
    elif name[0].islower():
        word.relation = change
    elif colon:
        kept = {each: old for each, old in word.features.items() if each != name}
        word.features = word.features | {name: value} if value else kept
    elif change in classes:
        if (upos := classes[change]) != word.upos or upos in ("NOUN", "PROPN"):
            word.lemma = word.form if upos == "PROPN" else plain_form(word)
        word.upos, word.xpos = upos, change
    else:
        word.upos = change


def _attach(word: Word, head: Word, sentence: Sentence, auxiliary: bool) -> None:
    """A new head that was below the word takes its place, and what lies beyond it."""
    if word in ancestors(head, sentence):
        head.head, head.relation = word.head, word.relation
        for each in dependents(word, sentence):
            if (each.id > head.id) == (head.id > word.id) or auxiliary:
                each.head = head.id
    word.head = word.head if head is word else head.id
