"""Mending a parse by patterns of words, whose notation `mends.toml` explains."""

import functools
import re
import tomllib
from pathlib import Path

from treespeak.languages.parses import parse_tables, plain_form
from treespeak.trees.attachment import ancestors, dependents
from treespeak.trees.sentence import Sentence, Word

_TABLES = tomllib.loads(Path(__file__).with_name("mends.toml").read_text("utf-8"))
_ITEM = re.compile(r"([…?]?)([^#>=]*)#?(\w?)>?(!?\w?)=?(.*)")
_REPEATS = {"": "", "?": "?", "…": "{0,25}?"}


def rewrite(sentence: Sentence, table: str) -> None:
    words, text = sentence.words, _written(sentence)
    for pattern, changes in _rules(table):
        at = 0
        while found := pattern.search(text, at):
            named = {name: int(id_) for name, id_ in found.groupdict().items() if id_}
            for name in (each for each in changes if each in named):
                tag, relation, head = changes[name]
                word = words[named[name] - 1]
                _retag(word, tag)
                if named.get(head):
                    _attach(word, words[named[head] - 1], relation, sentence)
                word.relation = relation or word.relation
            text, at = _written(sentence), found.start() + 1


def _written(sentence: Sentence) -> str:
    def written(word: Word) -> str:
        lemma = word.lemma.lower().replace("/", "_").replace(" ", "_")
        return f" {lemma}/{word.xpos}/{word.relation}/{word.id}/{word.head}/"

    return " ^/^/^/0/0/" + "".join(map(written, sentence.words))


@functools.cache
def _rules(table: str) -> list[tuple[re.Pattern[str], dict[str, tuple[str, ...]]]]:
    rules = []
    for rule in _TABLES[table]:
        pattern, changes = "", {}
        for at, item in enumerate(rule.replace("~", _TABLES["~"]).split()):
            repeat, fields, name, head, change = _ITEM.findall(item)[0]
            name = name or f"word{at}"
            own = "/".join(map(_choice, f"{fields}//".split("/")[:3]))
            ids = (_id(each, pattern) for each in (name, head))
            pattern += f"(?: {own}/{'/'.join(ids)}/){_REPEATS[repeat]}"
            if change:
                changes[name] = re.findall(r"([A-Z]*),?([a-z:]*)>?(\w?)", change)[0]
        rules.append((re.compile(pattern), changes))
    return rules


def _id(name: str, earlier: str) -> str:
    if name.startswith("!"):
        return rf"(?!(?P={name[1:]})/)\d+"
    if f"<{name}>" in earlier:
        return f"(?P={name})"
    return rf"(?P<{name}>\d+)" if name else r"\d+"


def _choice(field: str) -> str:
    def any_of(items: list[str]) -> str:
        lists = parse_tables("en")["words"]
        texts = (e for item in items for e in (lists[item[1:]] if item[0] == "@" else item).split())
        return "|".join(re.escape(each).replace(r"\*", "[^/]*") for each in texts)

    items = field.split("|")
    barred = any_of([each[1:] for each in items if each.startswith("!")])
    wanted = any_of([each for each in items if each and each[0] != "!"] or ["*"])
    return f"(?!(?:{barred})/)" * bool(barred) + f"(?:{wanted})"


def _retag(word: Word, tag: str) -> None:
    if tag == "CAPITAL":
        word.lemma = word.form
    elif tag:
        if (upos := _TABLES["classes"].get(tag, tag)) != word.upos or tag.startswith("NN"):
            word.lemma = word.form if upos == "PROPN" else plain_form(word)
        word.upos, word.xpos = upos, word.xpos if tag == upos else tag


def _attach(word: Word, head: Word, relation: str, sentence: Sentence) -> None:
    """A new head that was below the word takes its place, and what lies beyond it."""
    if word in ancestors(head, sentence):
        head.head, head.relation = word.head, word.relation
        for each in dependents(word, sentence):
            if (each.id > head.id) == (head.id > word.id) or relation.startswith("aux"):
                each.head = head.id
    word.head = word.head if head is word else head.id
