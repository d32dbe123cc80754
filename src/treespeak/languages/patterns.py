"""Mending a parse by the patterns in a language's `mends.toml`. See docs/grammar/adding.md."""

import functools
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from treespeak.languages import FOLDERS, part_of
from treespeak.languages.parses import HELPING, SUBJECTS, VERBS, parse_tables, plain_form, verbs_of
from treespeak.trees.attachment import ancestors, dependents, promote
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain

_ITEM = re.compile(r"([…?]?)([^#>=]*)#?(\w?)>?(!?\w?)=?([^>]*)>?([\w.]*)")
_STEPS = "head|below|right|left|previous|earlier|later|predicate|verb|verbs|subject"
_CONDITION = re.compile(rf"&(!?)((?:(?:{_STEPS})\.)*)(<$|>$|)(.*)")
_REPEATS = {"": "", "?": "?", "…": "{0,25}?"}
_RESERVED = str.maketrans(" /|%", "____")
_START = " |^|/|^|/|^|/0/0/"


def rewrite(sentence: Sentence, code: str, table: str) -> None:
    """Apply each pattern of a table in turn, wherever it fits."""
    words = sentence.words
    lines = [_START, *map(_written, words)]
    text = "".join(lines)
    present = set(text.split("|"))
    for rule in _rules(code, table):
        if any(map(present.isdisjoint, rule.needs)):
            continue
        at = 0
        while found := rule.row.search(text, at):
            at = found.start() + 1
            named = {k: words[int(n) - 1] for k, n in found.groupdict("0").items() if n != "0"}
            if not rule.holds(named, sentence, lines):
                continue
            for word in rule.apply(named, sentence):
                lines[word.id] = _written(word)
                present.update(lines[word.id].split("|"))
            # A word that has risen is tried again, as it may rise further.
            passed = text.count(" ", 0, at) - rule.rises
            text, at = "".join(lines), sum(map(len, lines[:passed]))


def _written(word: Word) -> str:
    """A word as the regular expressions read it, with all that may be asked of it between bars."""
    start = _described(word.lemma, word.form, word.xpos, word.upos, *word.features.items())
    return f"{start}/|{word.relation}|/{word.id}/{word.head}/"


@functools.lru_cache(maxsize=1 << 12)
def _described(lemma: str, form: str, xpos: str, upos: str, *features: tuple[str, str]) -> str:
    lemma, form = (plain(each).translate(_RESERVED) for each in (lemma, form))
    tags = "".join(f"{name}:{each}|" for name, value in features for each in value.split(","))
    return f" |{lemma}|%{form}|/|{xpos}|{upos}|{tags}"


class _Rule:
    """One pattern. It cannot fit a sentence that lacks a member of any set in `needs`."""

    def __init__(self, text: str, code: str) -> None:
        self.code, self.source, self.rises, name = code, "", "up:" in text, ""
        self.needs: list[frozenset[str]] = []
        self.conditions: list[tuple[str, bool, str, str, str]] = []
        self.changes: dict[str, tuple[list[str], str]] = {}
        for at, item in enumerate(text.replace("~", _file(code).get("~", "")).split()):
            if item.startswith("&"):
                optional, steps, side, test = _CONDITION.findall(item)[0]
                self.conditions.append((name, bool(optional), steps, side, test))
            else:
                optional, test, name, head, changes, new_head = _ITEM.findall(item)[0]
                name = name or f"word{at}"
                ids = "/".join(self._id(each) for each in (name, head))
                self.source += f"(?:{_test(test, code)}{ids}/){_REPEATS[optional]}"
                if changes or new_head:
                    self.changes[name] = re.findall("[^,]+", changes), new_head
            wanted = (each for _, each, _ in _choices(test, code) if not optional)
            self.needs += [frozenset(each) for each in wanted if "*" not in "".join(each)]

        self.moves = self.rises or any(head for _, head in self.changes.values())

    @functools.cached_property
    def row(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def _id(self, name: str) -> str:
        if name.startswith("!"):
            return rf"(?!(?P={name[1:]})/)\d+"
        if f"<{name}>" in self.source:
            return f"(?P={name})"
        return rf"(?P<{name}>\d+)" if name else r"\d+"

    def holds(self, named: Mapping[str, Word], sentence: Sentence, lines: list[str]) -> bool:
        """Whether the words of a row meet the conditions."""
        for name, denied, steps, side, test in self.conditions:
            reached, fits = _reach(steps, named[name], sentence), _compiled(test, self.code).match
            sided = (each for each in reached if not side or (each.id < each.head) == (side == "<"))
            if denied == any(fits(lines[each.id]) for each in sided):
                return False
        return True

    def apply(self, named: Mapping[str, Word], sentence: Sentence) -> list[Word]:
        """Make the changes, and give the words that they have touched."""
        heads = [word.head for word in sentence.words] if self.moves else []
        for name, (changes, head) in self.changes.items():
            if word := named.get(name):
                found = _reach(head, word, sentence) if head[1:] else [named.get(head)]
                if found and found[0]:
                    _attach(word, found[0], sentence, "aux" in changes or "aux:pass" in changes)
                for change in changes:
                    _change(word, change, sentence, _file(self.code).get("classes", {}))
        moved = [e for e, head in zip(sentence.words, heads, strict=False) if e.head != head]
        return [*(named[name] for name in self.changes if name in named), *moved]


@functools.cache
def _compiled(test: str, code: str) -> re.Pattern[str]:
    return re.compile(_test(test, code))


@functools.cache
def _file(code: str) -> Mapping[str, Any]:
    """A language's tables, over those of the folder that it `extends` and those of "", for all."""

    def read(folder: str) -> dict[str, Any]:
        return tomllib.loads((Path(__file__).parent / folder / "mends.toml").read_text("utf-8"))

    own = read(code and FOLDERS[code])
    shared = read(own["extends"]) if "extends" in own else {}
    return read("") | shared | own | {"lists": shared.get("lists", {}) | own.get("lists", {})}


@functools.cache
def _rules(code: str, table: str) -> list[_Rule]:
    return [_Rule(text, code) for text in _file(code)[table]]


def _members(item: str, code: str) -> list[str]:
    if not item.startswith("@"):
        return [item]
    if "." in item:
        words, (table, _, name) = part_of(code, "", "WORDS"), item[1:].partition(".")
        found = words[item[1:]] if table in words else parse_tables(code)[table][name]
        return (found if isinstance(found, str) else " ".join(found)).lower().split()
    return str({**parse_tables(code).get("words", {}), **_file(code)["lists"]}[item[1:]]).split()


def _choices(test: str, code: str) -> Iterator[tuple[int, list[str], list[str]]]:
    """For each choice in a test: which field it asks about, what it wants and what it bars."""
    for place, field in enumerate(test.split("/")):
        for choice in filter(None, field.split("+")):
            mark = "%" if choice.startswith("%") else ""
            items = choice.removeprefix("%").split("|")
            given = [each for each in items if each[0] != "!"]
            denied = [each[1:] for each in items if each[0] == "!"]
            wanted, barred = (
                [mark + member for item in each for member in _members(item, code)]
                for each in (given, denied)
            )
            yield place, wanted if given else ["*"], barred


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
    if step in ("earlier", "later"):
        side = sentence.words[: word.id - 1] if step == "earlier" else sentence.words[word.id :]
        return [each for each in side if each.head == word.head]
    if step in ("predicate", "verb"):
        top = sentence.words[word.head - 1] if word.relation in HELPING else word
        earlier = (each for each in verbs_of(top, sentence) if each.id < word.id)
        return [top] if step == "predicate" else list(earlier)[-1:]
    if step == "verbs":
        return [word, *(e for e in dependents(word, sentence) if kind(e) in ("aux", "cop"))]
    if step == "subject":
        [top] = _step("predicate", word, sentence)
        found = dependents(top, sentence, *SUBJECTS)
        if not found and top.relation == "conj":
            found = dependents(sentence.words[top.head - 1], sentence, *SUBJECTS)
        relative = top.relation == "acl:relcl" and found and "Rel" in found[0].features.values()
        return _step("head", top, sentence) if relative else found[:1]
    start = next(e.id for e in sentence.words if e is word or word in ancestors(e, sentence))
    return [e for e in sentence.words[: start - 1] if step == "left" or e.form != ","][-1:]


def _change(word: Word, change: str, sentence: Sentence, classes: Mapping[str, str]) -> None:
    name, colon, value = change.partition(":")
    if name == "lemma":
        word.lemma = {"%": plain_form(word), "%%": word.form}.get(value, value)
    elif name == "up":
        promote(sentence.words[word.head - 1], word, value, sentence)
    elif name[0].islower():
        word.relation = change
    elif colon:
        kept = {each: old for each, old in word.features.items() if each != name}
        word.features = word.features | {name: value} if value else kept
    elif word.upos in VERBS and classes.get(change) in VERBS:
        word.xpos = change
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
