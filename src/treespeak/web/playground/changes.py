"""Changing one node of a request's tree, or moving it to another head."""

import copy
from collections.abc import Mapping
from typing import Any

from treespeak import build
from treespeak.editing.differences import differences
from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.grammar.reading import in_written_order
from treespeak.grammar.tables import Tables
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices
from treespeak.languages import grammar_for
from treespeak.parsing.editable import editable
from treespeak.trees import labels
from treespeak.trees.attachment import ancestors, attach_punctuation, dependents, swap
from treespeak.trees.defaults import (
    NOMINALS,
    dependents_as,
    is_clause,
    is_list,
    modifier_relation,
    role_of,
)
from treespeak.trees.options import OPTIONS, ROLES, check_record
from treespeak.trees.parse import Parse
from treespeak.trees.text import compose
from treespeak.trees.tracks import is_sr11, track_of
from treespeak.trees.tree import Node, Tree
from treespeak.web.playground.trees import Numbered

VALUE_OPTIONS = ("unit", "style", "locale", "words")
# The builders that make several nodes of a lemma such as "pick up" or "kitchen table".
_SPLITTERS = {"VERB": build.verb, "NOUN": build.noun, "PROPN": build.name}
_OF_PLACE = ("preposition", "conjunction", "position")
_WORDS = Tables(__package__)


def change(numbered: Numbered, node: Node, options: Mapping[str, Any], language: str) -> None:
    """Set options of a node. In a deep tree, the consequences follow."""
    track = track_of(numbered.tree)
    options = {
        name: compose(value) if isinstance(value, str) else value for name, value in options.items()
    }
    before = (node.lemma, node.upos, dict(node.features))
    if "upos" in options:
        if node.parse:
            raise TreespeakError("a parsed word keeps its class; put a built phrase in its place")
        node.upos = labels.check_text(options.pop("upos"), "the upos")
        if not is_sr11(track):
            labels.check(node.upos, labels.UPOS, "a part of speech")
    elif track == "deep" and isinstance(options.get("lemma"), str):
        node = _in_class_of(numbered, node, options["lemma"], language)
    if track != "deep":
        _replace(node, options, is_sr11(track))
    elif options or numbered.tree.kind != "task":
        _set(node, options, numbered.tree)
    # A tag such as NNS would contradict the new features. SR'11 trees have no other tag.
    if not is_sr11(track) and before != (node.lemma, node.upos, node.features):
        node.xpos = "_"


def add(numbered: Numbered, node: Node, phrase: object, conjunction: str | None) -> None:
    """Give a node a modifier or, with a conjunction, a fellow member of a list."""
    if track_of(numbered.tree) != "deep":
        raise TreespeakError("phrases can be added only to a deep tree")
    new = _phrase(phrase)
    if conjunction is None:
        node.add(new)
        return
    if numbered.kind != "built":
        raise TreespeakError("only the phrases of a built tree can be made into a list")
    labels.check_text(conjunction, "the conjunction")
    head = node if is_list(node) else numbered.heads().get(node)
    listed = head is node or node.relation == "LIST"
    if head is None or not listed or head.lemma != conjunction:
        head = Node(conjunction, "CCONJ", node.relation, lin=node.lin)
        _take_place(numbered, node, head)
        node.relation, node.lin = "LIST", 1
        head.dependents.append(node)
    new.relation, new.lin = "LIST", max(each.lin or 0 for each in head.dependents) + 1
    if "ClauseType" in head.features or new.features.get("ClauseType") == "Dec":
        new.features.pop("ClauseType", None)
    head.dependents.append(new)


def words_of(node: Node) -> list[Node]:
    """The nodes that are one lemma, in order: a name's, or a built compound's or phrasal verb's."""
    parts = dependents_as(node, "NAME")
    below = [each for part in parts for each in part.walk()]
    if node.upos == "PROPN" and node.parse and all(each.relation == "NAME" for each in below):
        return sorted([node, *below], key=lambda each: each.id)
    parts = [each for each in parts if not (each.id and (node.parse or node.upos != "PROPN"))]
    return in_written_order(node, [each for each in parts if not each.dependents])


def _phrase(data: object) -> Node:
    root = tree_from_json(data).root
    if any(node.id for node in root.walk()):
        raise TreespeakError("a new phrase has no ids")
    return root


def _take_place(numbered: Numbered, old: Node, new: Node) -> None:
    """Put one node where another is, with what belongs to that place."""
    new.pins |= {name: old.pins.pop(name) for name in _OF_PLACE if name in old.pins}
    if "role" in old.options:
        new.options["role"] = old.options.pop("role")
    if "ClauseType" in old.features:
        new.features["ClauseType"] = old.features.pop("ClauseType")
    if head := numbered.heads().get(old):
        head.dependents[head.dependents.index(old)] = new
    else:
        numbered.tree.root = new


def _set(node: Node, options: dict[str, Any], tree: Tree) -> None:
    kind = node.options.get("value")
    for name in list(options):
        labels.check(name, OPTIONS + VALUE_OPTIONS * bool(kind), "an option")
        if name in VALUE_OPTIONS:
            value = options.pop(name)
            node.options.pop(name, None)
            node.options.update([] if value is None else [check_record(name, value)])
        elif name in (*ROLES, "count") and isinstance(options[name], dict):
            options[name] = _phrase(options[name])
    parts: list[Node] = []
    if "lemma" in options and kind:
        units = {"money": {"currency": "USD"}, "measure": {"unit": "hour"}}.get(str(kind), {})
        options["lemma"] = _phrase({str(kind): options["lemma"], **units}).lemma
    elif "lemma" in options:
        words = words_of(node)
        node.dependents = [each for each in node.dependents if each not in words]
        if node.upos in _SPLITTERS and not node.parse:
            split = _SPLITTERS[node.upos](options["lemma"])
            options["lemma"], parts = split.lemma, split.dependents
    (tree if node is tree.root else node).set(**options)
    node.dependents += parts


def _in_class_of(numbered: Numbered, node: Node, lemma: str, language: str) -> Node:
    """The node to take a lemma that may be of another class: "they" or "Ada" for "child"."""
    grammar = grammar_for(language)
    if grammar is None or node.upos not in NOMINALS or is_clause(node):
        return node
    is_noun = grammar.morphology.find(lemma, "NOUN") is not None
    closed = grammar(UserLexicon(), Choices()).part_of_speech(Node(lemma, "X"))
    if closed != "X":
        upos = "PRON" if closed == "PRON" else node.upos
    elif lemma.istitle() and not is_noun and (node.upos == "PRON" or node.lemma.islower()):
        upos = "PROPN"
    elif is_noun and (node.upos == "PRON" or lemma.islower()):
        upos = "NOUN"
    else:
        return node
    if upos == node.upos:
        return node
    if node.parse:
        if node is numbered.tree.root or dependents_as(node, "LIST"):
            return node
        new = Node(lemma, upos, node.relation, lin=node.lin)
        numbered.built[new] = node.id
        _take_place(numbered, node, new)
        return new
    node.upos = upos
    for name in ("Definite", "Number", "Person", "Case"):
        node.features.pop(name, None)
    for name in ("singular", "counted", "untagged"):
        node.options.pop(name, None)
    determiners = ("determiner", "count", "owner")
    node.dependents = [each for each in node.dependents if role_of(each) not in determiners]
    if upos == "PRON":  # it stands for the whole phrase
        node.dependents = dependents_as(node, "LIST")
    return node


def _replace(node: Node, options: Mapping[str, Any], sr11: bool) -> None:
    """Set the fields of a node that has no consequences for any other."""
    for name, value in options.items():
        labels.check(name, ("lemma", "relation", "features", "form", "position"), "a field")
        if name == "lemma":
            node.lemma = labels.check_text(value, "the lemma")
            if node.upos == "VERB" and not sr11:
                node.lemma, *particles = node.lemma.split()
                node.dependents += [
                    Node(each, "ADP", "compound:prt", lin=at)
                    for at, each in enumerate(particles, 1)
                ]
        elif name == "relation":
            text = labels.check_text(value, "the relation")
            node.relation = text if sr11 else labels.check_relation(text, False)
        elif name != "features":
            node.pins.pop(name, None)
            node.pins.update([] if value is None else [labels.check_pin(name, value)])
        elif isinstance(value, dict):
            for feature, given in value.items():
                if given is None:
                    node.features.pop(feature, None)
                else:
                    checked = given if sr11 else labels.check_feature(feature, given)[1]
                    node.features[feature] = checked
        else:
            raise TreespeakError('features must map names to values, as {"Number": "Plur"}')


def move(numbered: Numbered, node: Node, head: Node, role: str) -> None:
    """In a parsed sentence, a move corrects the parse."""
    tree = numbered.tree
    deep = track_of(tree) == "deep"
    labels.check(role, ["modifier", *ROLES * deep, *["member"] * bool(node.parse)], "a role")
    if node.parse and node is not head:
        if head.parse is not node.parse or differences(tree.root, node.parse):
            raise TreespeakError("a parse is corrected before any edit, among its own words")
        numbered.tree = _corrected(node.parse, node, head, role)
    elif head in node.walk() or is_list(head) or is_list(numbered.heads()[node]):
        raise TreespeakError("a phrase cannot move under itself, or into or out of a list")
    elif any(role_of(each) == role for each in head.dependents if each is not node):
        raise TreespeakError(f"{head.lemma!r} has its {role} already; move or remove that first")
    else:
        numbered.heads()[node].dependents.remove(node)
        node.lin = None
        node.pins.pop("position", None)
        if deep:
            node.options.pop("role", None)
            node.relation = modifier_relation(head, node)
        if role != "modifier":
            head.set(**{role: node})  # which attaches a copy, and shows what the role needs
            made = head.dependents.pop()
            node.relation, node.options = made.relation, made.options
        head.dependents.append(node)


def _corrected(parse: Parse, node: Node, head: Node, role: str) -> Tree:
    """The same text, read again. A head from inside the phrase takes the phrase's place."""
    sentence = copy.deepcopy(parse.sentence)
    if max(node.id, head.id) > len(sentence.words):
        raise TreespeakError("a subject that is not said has no place in the parse")
    word, above = sentence.words[node.id - 1], sentence.words[head.id - 1]
    phrase, clause = ("nmod", "acl") if head.upos in NOMINALS else ("obl", "advcl")
    relation = _WORDS["arguments"].get(role, (_WORDS["modifiers"].get(node.upos, phrase), clause))
    inside = word in ancestors(above, sentence)
    label = relation[is_clause(node) and (not inside or node.upos == "VERB")]
    label += ":pass" * (role == "subject" and bool(dependents(above, sentence, "aux:pass")))
    if inside:
        swap(word, above, label)
    word.head, word.relation = above.id, label
    attach_punctuation(sentence)
    return editable(sentence, parse.language)
