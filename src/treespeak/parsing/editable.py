"""A sentence as the tree that users edit: a node for each content word, which remembers it."""

import functools

from treespeak.languages import resources_for
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.labels import LISTS
from treespeak.trees.parse import AsRead, Parse
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import Syntax, kind, usual_text
from treespeak.trees.tree import Node, Tree

_RELATIONS = {each: deep for deep, shallow in LISTS["parsed"].items() for each in shallow}
_FUNCTIONAL = frozenset({"aux", "cop", "case", "mark", "fixed", "expl"})
_OWN = frozenset({"Number", "Person", "Gender", "Degree", "PronType", "Poss", "Reflex", "NumType"})
_PINS = ("preposition", "conjunction", "modal")
_OF_CLAUSE = ("Tense", "Aspect", "Mood", "ClauseType")


def editable(sentence: Sentence, language: str) -> Tree:
    """A copula's predicate heads its clause, and the first member heads a list, as in UD."""
    resources = resources_for(language)
    if sentence.text is None and all(token.space_after for token in sentence.tokens()):
        sentence.text = usual_text(sentence, resources.reader.spaced_marks if resources else "")
    as_read: dict[int, AsRead] = {}
    parse = Parse(sentence, language, as_read)
    syntax, reading = first_reading(parse)
    root = _node(syntax.root, syntax, reading, parse)
    root.relation = "ROOT"
    nodes = [(root, syntax.root, 0)]
    for node, word, head in nodes:
        as_read[node.id] = AsRead(
            node.lemma, head, node.relation, node.features.copy(), node.pins.copy()
        )
        below = list(syntax.below[word.id])
        for each in below:
            if _is_content(each, reading):
                node.dependents.append(_node(each, syntax, reading, parse))
                nodes.append((node.dependents[-1], each, node.id))
            else:
                below += syntax.below[each.id]
    return Tree(root, sentence.id, "deep", kind="parsed")


@functools.lru_cache(maxsize=4)
def first_reading(parse: Parse) -> tuple[Syntax, Reading | None]:
    """A sentence's likeliest reading, if its language has a grammar. Nothing may change it."""
    resources = resources_for(parse.language)
    if resources is None:
        return Syntax(parse.sentence), None
    syntax = Syntax(resources.reader.prepare(parse.sentence))
    try:
        return syntax, Reading(syntax, resources)
    except RecursionError:
        return syntax, None


def _is_content(word: Word, reading: Reading | None) -> bool:
    if reading:
        return word.id in reading.phrases or word.id in reading.clauses or kind(word) == "advmod"
    return kind(word) not in _FUNCTIONAL and "Definite" not in word.features


def _node(word: Word, syntax: Syntax, reading: Reading | None, parse: Parse) -> Node:
    features = {name: value for name, value in word.features.items() if name in _OWN}
    lemma = word.form if word.lemma in ("_", "@card@", "@ord@") else word.lemma
    relation = _RELATIONS.get(kind(word), "DEP")
    node = Node(lemma, word.upos, relation, features, id=syntax.source(word.id), parse=parse)
    phrase = reading and reading.phrases.get(word.id)
    clause = reading and reading.clauses.get(word.id)
    if reading is None or not (read := clause or phrase):
        return node
    if phrase and phrase.upos != "VERB":
        shown = ("Number", "Definite", "Degree") if phrase.upos != "PRON" else ("Number",)
        features |= {name: phrase.features[name] for name in shown if name in phrase.features}
        if features.get("Number") not in (None, "Sing", "Plur"):
            del features["Number"]
    elif word.upos in ("VERB", "AUX"):
        features.clear()
    if clause:
        features |= {name: clause.features[name] for name in _OF_CLAUSE if name in clause.features}
        features |= {"ClauseType": "Int"} if clause.options.get("tag") else {}
        node.pins["voice"] = clause.pins.get("voice", "active")
    top = read
    while top.relation == "LIST" and top.lin == 1:
        top = reading.heads[top]
    for each in (top, read, phrase or read):
        node.pins |= {k: v for k, v in each.pins.items() if v and k in _PINS}
    if top.relation in ("A1", "A2", "A3") and word.relation != "conj":
        node.relation = top.relation
    elif top.options.get("role") == "owner":
        features["Poss"] = "Yes"
    return node
