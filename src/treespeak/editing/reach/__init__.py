"""How far an edit reaches: what else must change for a sentence to stay true to itself.

This works on built trees, so an option means the same on one that a programmer wrote and on one
that was read from a parse. A language's part is the `[edits]` tables of its `words.toml`.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict

from treespeak.editing.reach import gender, negation, reference, tense, voice
from treespeak.editing.reach.scope import Scope, is_passive
from treespeak.languages.reading import put
from treespeak.trees.defaults import is_clause, is_list
from treespeak.trees.edits import change, changes_of, option
from treespeak.trees.tree import Node

_OF_CLAUSES = ("tense", "mood", "aspect", "modal", "voice", "negated", "clause_type")


def follow(
    scope: Scope,
    replaced: Mapping[Node, Node] | None = None,
    former: Mapping[Node, Node] | None = None,
) -> Node:
    """Make, in place, all that follows from the changes that `set` recorded in a tree.

    Args:
        replaced: For a new phrase, the one whose place it has taken.
        former: Each node as it was before phrases were replaced, which tells what stood for them.
    """
    edited = [each for each in scope.nodes if "was" in each.options or "whole" in each.options]
    edits = []
    for node in edited:
        was, whole = changes_of(node), str(node.options.pop("whole", "")).split()
        node.options.pop("was", None)
        if was.get("mood") == "Imp" and was.get("person") == "":  # a command was to "you" already
            was["person"] = "2"
        if "clause_type" in whole:
            was.setdefault("clause_type", node.features.get("ClauseType", "Dec"))
        if is_list(node) and is_clause(node):
            edits += _handed_down(scope, node, was, whole)
        else:
            edits.append((node, was, whole))
    if names := scope.root.options.pop("swapped", None):
        gender.swap(scope, json.loads(str(names)))
    for node, before in (replaced or {}).items():
        reference.follow_heir(scope, node, before, former or {})
    for node in (each for each in scope.nodes if "entity" in each.options):
        reference.follow_entity(scope, node)
    for node, was, _ in edits:
        if old := {k: v for k, v in was.items() if k in ("number", "person", "gender")}:
            reference.follow(scope, node, old)
    for node, was, whole in edits:
        if node.upos != "VERB":
            continue
        if "voice" in was:
            voice.follow(scope, node)
        if not was.keys().isdisjoint(("tense", "mood", "aspect", "modal")):
            tense.follow(scope, node, was, whole)
        if "negated" in was:
            negation.follow(scope, node, was["negated"] == "True", "negated" in whole)
        if "clause_type" in was:
            negation.follow_type(scope, node, was["clause_type"], "clause_type" in whole)
    for node in (each for each in scope.nodes if "unsaid" in each.options):
        scope.heads[node].dependents.remove(node)
        put(scope.heads[node], asdict(scope.agreement(node)))
    return scope.root


def _handed_down(
    scope: Scope, node: Node, was: dict[str, str], whole: list[str]
) -> list[tuple[Node, dict[str, str], list[str]]]:
    """What was set on a list of clauses is set on each, or for its sentence on the first."""
    clauses, asked = scope.leaves(node), [each for each in _OF_CLAUSES if each in was]
    if "negated" in asked and (was["negated"] == "True" or "negated" not in whole):
        asked.remove("negated")  # the grammar says that of every member
    new = {name: option(node, name) for name in asked}
    for name in _OF_CLAUSES:
        if name != "negated" or name in asked:
            old = was[name] if name in asked else option(node, name)
            for each in clauses if old not in ("", "Dec", "active", "False") else ():
                put(each, {name: old})
            put(node, {name: None})
    for each in [each for each in node.dependents if each.relation in ("A1", "A2", "A3")]:
        subject = each.relation == ("A2" if is_passive(clauses[0]) else "A1")
        node.dependents.remove(each)
        scope.heads[each] = clauses[0 if subject else -1]
        scope.heads[each].dependents.append(each)
    addressed = scope.sharing(clauses[0]) if scope.subject(clauses[0]) else []
    records: dict[Node, dict[str, str]] = {each: {} for each in clauses}
    for name, value in new.items():
        for each in clauses[:1] if name in whole else clauses:
            if option(each, name) != value or name == "clause_type":
                records[each][name] = option(each, name)
                change(each, {name: value == "True" if name == "negated" else value or None})
                if each in addressed:  # a command's addressee is the list's subject
                    each.features.pop("Person", None)
    return [(each, records[each], whole) for each in clauses if records[each]]
