"""Moving a phrase to another head. In a parsed sentence, that corrects the parse."""

import copy

from treespeak.editing.differences import differences
from treespeak.errors import TreespeakError
from treespeak.grammar.tables import Tables
from treespeak.parsing.editable import editable
from treespeak.trees import labels
from treespeak.trees.attachment import ancestors, attach_punctuation, dependents, swap
from treespeak.trees.defaults import NOMINALS, is_clause, is_list, modifier_relation, role_of
from treespeak.trees.options import ROLES
from treespeak.trees.parse import Parse
from treespeak.trees.tracks import track_of
from treespeak.trees.tree import Node, Tree
from treespeak.web.playground.numbered import Numbered

_WORDS = Tables(__package__)


def move(numbered: Numbered, node: Node, head: Node, role: str) -> None:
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
