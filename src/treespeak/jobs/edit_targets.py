"""What `--at` and `--drop` name in a parsed sentence."""

import re

from treespeak.parsing.faults import finite_verb
from treespeak.trees.attachment import dependents, head_of
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind
from treespeak.trees.text import compose
from treespeak.trees.tree import Node, Tree

_ROLES = {"subject": ("nsubj", "csubj"), "object": ("obj",)}
_TAGS = {
    **{"adjective": "ADJ", "adverb": "ADV", "name": "PROPN", "noun": "NOUN"},
    **{"number": "NUM", "pronoun": "PRON", "verb": "VERB"},
}
CLASSES = ("main clause", *_ROLES, *_TAGS)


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
