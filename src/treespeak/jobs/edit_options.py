"""What the options of `treespeak edit` say, and what `--at` and `--drop` name in a sentence."""

import csv
import re
from typing import Any

from treespeak.errors import TreespeakError, UsageError
from treespeak.formats.lines import read_lines
from treespeak.parsing.faults import finite_verb
from treespeak.trees.attachment import dependents, head_of
from treespeak.trees.options import ROLES, check_options
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind
from treespeak.trees.text import compose
from treespeak.trees.tree import Node, Tree

_WORDS = {"true": True, "false": False, "none": None}
_ROLES = {"subject": ("nsubj", "csubj"), "object": ("obj",)}
_TAGS = {
    **{"adjective": "ADJ", "adverb": "ADV", "name": "PROPN", "noun": "NOUN"},
    **{"number": "NUM", "pronoun": "PRON", "verb": "VERB"},
}
_CLASSES = ("main clause", *_ROLES, *_TAGS)


def read_settings(settings: list[str], flag: str) -> dict[str, Any]:
    """The options of `Node.set`, from `NAME=VALUE`s."""
    options: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        value = _WORDS.get(text.lower(), text) if name not in ("lemma", "form") else text
        if not equals or name in options or (name in ROLES and value is not None):
            fault = "needs a node, so set it in Python" if equals else "is not NAME=VALUE"
            fault = "is given twice" if name in options else fault
            raise UsageError(f"{name!r} {fault}", flag)
        options[name] = (
            int(text) if name == "count" and re.fullmatch("[0-9]{1,18}", text) else value
        )
    try:
        check_options(options)
    except TreespeakError as error:
        raise UsageError(error.cause, flag) from None
    return options


def read_names(path: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for number, line in enumerate(read_lines(path), 1):
        pair = [each.strip() for row in csv.reader([re.sub("[\t;]", ",", line)]) for each in row]
        if any(pair) and (len(pair) != 2 or not all(pair) or names.keys() & {*pair}):
            raise TreespeakError("give two new names on each line, as in Peter,Petra", path, number)
        names |= {pair[0]: pair[1], pair[1]: pair[0]} if any(pair) else {}
    return names


def check_class(name: str) -> None:
    if class_named(name) not in (None, *_CLASSES):
        known = ", ".join(f"'all {each}s'" for each in _CLASSES)
        raise UsageError(f"{name!r} is no class; the classes are {known}")


def class_named(name: str) -> str | None:
    """
    >>> class_named("all adjectives"), class_named("every main clause"), class_named("all")
    ('adjective', 'main clause', None)
    """
    found = re.fullmatch("(?:all|every) (.+?)s?", name)
    return found and found[1]


def targets(tree: Tree, sentence: Sentence, name: str, to_drop: bool = False) -> list[Node]:
    """The nodes that a name picks, each after those below it."""
    nodes = [tree.root]
    for node in nodes:
        nodes += node.dependents
    said = {
        node: sentence.words[node.id - 1] for node in nodes if 0 < node.id <= len(sentence.words)
    }
    clauses, wanted = _main_clauses(sentence), class_named(name)
    if wanted == "main clause":
        words = clauses
    elif relations := _ROLES.get(wanted or name):
        heads = clauses if wanted else clauses[:1]
        words = [w for each in heads for w in dependents(each, sentence) if kind(w) in relations]
        words = words if wanted else words[:1]
        if not words and name == "subject" and not to_drop:  # "Comemos" has one, unsaid
            return [each for each in tree.root.dependents if each not in said][:1]
    elif wanted:
        words = [each for each in sentence.words if each.upos == _TAGS[wanted]]
        words = [each for each in words if not to_drop or _is_spare(each, sentence)]
    else:
        form = compose(name).casefold()
        by_form = [node for node, word in said.items() if word.form.casefold() == form]
        return ([node for node in nodes if node.lemma == compose(name)] or by_form)[:1]
    ids = {word.id for word in words}
    return [node for node in reversed(said) if node.id in ids]


def _main_clauses(sentence: Sentence) -> list[Word]:
    clauses = [word for word in sentence.words if not word.head]
    for clause in clauses:
        joined = dependents(clause, sentence, "conj", "parataxis")
        clauses += [each for each in joined if finite_verb(each, sentence)]
    return clauses


def _is_spare(word: Word, sentence: Sentence) -> bool:
    """A modifier, unless the sentence would be unsound or mean its opposite without it."""
    if word.features.get("Polarity") == "Neg" or word.features.get("PronType") in ("Neg", "Int"):
        return False
    if word.relation == "conj" and (head := head_of(word, sentence)):
        return head.upos == word.upos and _is_spare(head, sentence)
    return kind(word) in ("amod", "advmod", "nummod", "nmod", "obl", "appos", "acl", "advcl")


def is_fragment(sentence: Sentence) -> bool:
    """Whether it has no clause: "Thanks!", or a heading."""
    return not any(
        finite_verb(word, sentence) or dependents(word, sentence, "nsubj")
        for word in _main_clauses(sentence)
    )
