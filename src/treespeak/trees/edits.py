"""What `Node.set`, `add` and `drop` do.

They know no language. They record what was asked, and remove what it makes stale. The words follow
when a realiser gets the tree.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.trees import labels
from treespeak.trees.branch import Branch, N
from treespeak.trees.defaults import (
    UNSET,
    dependents_as,
    fill_node,
    is_clause,
    is_finite,
    is_list,
    modifier_relation,
    role_of,
)
from treespeak.trees.numbers import check_number
from treespeak.trees.options import (
    FEATURE_OPTIONS,
    ROLES,
    SWITCHES,
    TEXTS,
    Features,
    check_markup,
    check_node,
    check_options,
)

_RELATIONS = {"subject": "A1", "object": "A2", "recipient": "A3", "complement": "A2"}
_NOUN_SLOTS = ("determiner", "owner")
# The options that other words of a sentence follow.
_FOLLOWED = labels.names("tense aspect mood number person gender clause_type modal voice negated")
# The options that belong to a phrase, and not to its place.
_OWN = ("lemma", "number", "gender", "definite", "determiner", "count", "owner", "form", "markup")


def change(node: Branch, options: Mapping[str, Any]) -> None:
    """Apply the options to a node. None removes; nothing changes if an option is invalid."""
    features = check_options(options)
    before = dict(node.features)
    if "lemma" in options:
        _set_lemma(node, options["lemma"])
    if "relation" in options:
        node.relation = options["relation"]
        node.options.pop("role", None)
    inflecting = ("Tense", "Aspect", "Mood") if node.upos == "VERB" else ("Number", "Degree")
    if "form" in node.pins and any(
        features.get(name, before.get(name)) != before.get(name) for name in inflecting
    ):
        del node.pins["form"]
    _update(node.features, features)
    if "voice" in options and options["voice"] != node.pins.get("voice", "active"):
        _forget_order(node)
    for name, value in options.items():
        if name in labels.PINS or name in SWITCHES or name in TEXTS:
            _update(node.pins if name in labels.PINS else node.options, {name: value})
    if "markup" in options:
        markup = options["markup"]
        _update(node.options, {"markup": None if markup is None else check_markup(markup)})
    if "Degree" in features and node.id and node.parse is None:
        node.options["graded"] = True
    if "negated" in options:
        node.options["negated"] = bool(options["negated"])
    _make_room(node, options, features)
    for role in (*ROLES, "determiner", "count"):
        if role in options:
            _set_role(node, role, _filler(role, options[role], type(node)))
    if features.keys() & {"Tense", "Mood"} or "modal" in options:
        _settle_modal(node, options, features, before)
        _settle_clause(node, features, before)
    if node.upos in ("NOUN", "PROPN"):
        _settle_number(node, options, features, before)
    if node.parse is None:  # a default would count as an edit
        fill_node(node)
    # What was just removed stays removed, even where it is a default.
    _update(node.features, {name: None for name, value in features.items() if value is None})


def edit(node: Branch, options: Mapping[str, Any], whole: bool = False) -> None:
    """Make a change, and record it for the words that follow it once the language is known.

    Args:
        whole: The node stands for its sentence, so the change reaches every main clause.
    """
    for heir in (each for each in node.dependents if "instead" in each.options):
        change(heir, {name: value for name, value in options.items() if name in _OWN})
        options = {name: value for name, value in options.items() if name not in _OWN}
    stores = (dict(node.features), dict(node.pins), dict(node.options))
    change(node, options)
    if node.id and not node.parse:  # a task's tree goes to a model
        return
    before = Branch("", features=stores[0], pins=stores[1], options=stores[2])
    touched = _FOLLOWED if stores[:2] != (node.features, node.pins) else ("negated",)
    old = {name: option(before, name) for name in touched} | changes_of(node)
    was = {name: value for name, value in old.items() if value != option(node, name)}
    named = {"clause_type" if name == "question" else name for name in options}
    wide = set(str(node.options.get("whole", "")).split())
    wide = wide | named if whole else wide - named
    wide &= was.keys() | {"clause_type", *["tense"] * bool(node.parse)}
    records = {"was": "|".join(map("=".join, was.items())), "whole": " ".join(sorted(wide))}
    _update(node.options, {name: text or None for name, text in records.items()})


def changes_of(node: Branch) -> dict[str, str]:
    """The value that each option had before `edit` changed it. "" stands for none."""
    if "was" not in node.options:
        return {}
    pairs = (each.partition("=") for each in str(node.options.get("was", "")).split("|"))
    return {name: value for name, _, value in pairs if name in _FOLLOWED}


def option(node: Branch, name: str) -> str:
    """The value of an option that other words follow, as `changes_of` gives it."""
    if name in FEATURE_OPTIONS:
        return node.features.get(FEATURE_OPTIONS[name], "Dec" * (name == "clause_type"))
    return str(node.pins.get(name, node.options.get(name, "active" * (name == "voice"))))


def swap_gender(root: Branch, names: Mapping[str, str]) -> None:
    """Ask for the other gender throughout. Which words stand for persons is the language's."""
    if root.id and not root.parse:
        raise TreespeakError("a task's tree has no genders to swap; build the tree, or parse it")
    for name in (*names, *names.values()):
        labels.check_text(name, "a name")
    if root.options.pop("swapped", None) is None:
        root.options["swapped"] = json.dumps(dict(names), ensure_ascii=False)


def attach(head: N, dependent: N, relation: str | None = None) -> N:
    """Put a copy of a node under a head, and return the copy."""
    copy = check_node(dependent, "a dependent").copy()
    if copy.features.get("ClauseType") == "Dec":
        del copy.features["ClauseType"]
    if relation is not None:
        copy.options.pop("role", None)
    elif copy.relation in ("ROOT", UNSET):
        relation = modifier_relation(head, copy)
        bare = not is_finite(copy) and "VerbForm" not in copy.features
        if relation != "AM" and copy.upos == "VERB" and bare and copy.parse is None:
            copy.features["Tense"] = "Pres"
    copy.relation = relation or copy.relation
    head.dependents.append(copy)
    return copy


def drop(root: Branch, targets: Iterable[Branch]) -> None:
    """Remove subtrees. A list that loses its last member keeps its conjunction."""
    heads = {each: node for node in root.walk() for each in node.dependents}
    targets = [check_node(each, "what is dropped") for each in targets]
    targets = [heads.get(each, each) if "instead" in each.options else each for each in targets]
    targets = list(dict.fromkeys(targets))
    for target in targets:
        if target not in heads:
            place = "the root, which cannot be dropped" if target is root else "not in the tree"
            raise TreespeakError(f"{target.lemma!r} is {place}")
        if is_list(heads[target]) and set(dependents_as(heads[target], "LIST")) <= set(targets):
            raise TreespeakError(f"{target.lemma!r} is the last of its list; drop the whole list")
    for target in targets:
        head = heads[target]
        head.dependents.remove(target)
        others = [each for each in dependents_as(target, "LIST") if each not in targets]
        if others and target.parse:  # a parsed list hangs from its first member
            heir = others[0]
            heir.relation, heir.lin = target.relation, target.lin
            heir.dependents += others[1:]
            head.dependents.append(heir)
            heads |= dict.fromkeys(others[1:], heir) | {heir: head}
            continue
        members = dependents_as(head, "LIST")
        if target.relation == "LIST" and members and not (is_list(head) or head.parse):
            last = max(members, key=lambda member: member.lin or 0)
            if not any(each.upos == "CCONJ" for each in last.dependents):
                kept = [each for each in target.dependents if each.upos == "CCONJ"]
                last.dependents += [
                    type(each)(each.lemma, each.upos, each.relation) for each in kept
                ]


def _update(target: dict[str, Any], changes: Mapping[str, Any]) -> None:
    for name, value in changes.items():
        if value is None:
            target.pop(name, None)
        else:
            target[name] = value


def _set_lemma(node: Branch, lemma: str) -> None:
    node.lemma, node.xpos = lemma, "_"
    node.pins.pop("form", None)
    # These belong to the old word, not to its place in the sentence.
    lexical = ["Gender", "Typo", "Abbr", "PronType"]
    if node.upos == "PRON":
        lexical += ["Person", "Number", "Reflex"]
    _update(node.features, dict.fromkeys(lexical))
    # The builder made these from the old lemma's other words.
    node.dependents = [each for each in node.dependents if each.relation != "NAME" or each.id]


def _forget_order(clause: Branch) -> None:
    for node in clause.walk():
        if isinstance(node.pins.get("position"), int):
            del node.pins["position"]


def _make_room(node: Branch, options: Mapping[str, Any], features: Features) -> None:
    """A new article, determiner or owner replaces the old one. Those given together all stay."""
    replaced = bool(options.get("determiner") or options.get("owner"))
    if (replaced or "determiner" in options) and "Definite" not in features:
        node.features.pop("Definite", None)
    if not replaced and not features.get("Definite"):
        return
    for each in list(node.dependents):
        role = role_of(each)
        if role == "determiner" and not replaced and not each.id:
            each.options["yields"] = True
        elif role in _NOUN_SLOTS and (replaced or each.features.get("PronType") != "Tot"):
            node.dependents.remove(each)


def _filler(role: str, value: Any, make: type[Branch]) -> Branch | None:
    if value is None or isinstance(value, Branch):
        return value
    if role == "determiner":
        return make(value, "DET")
    if isinstance(value, str):
        return make(value, "NUM", features={"NumType": "Card"})
    number = check_number(value)
    return make(number, "NUM", features={"NumType": "Card"}, options={"value": "numeral"})


def _set_role(node: Branch, role: str, filler: Branch | None) -> None:
    def stays(each: Branch) -> bool:
        # A clause that is not marked as a complement is the object too.
        plain_object = role == "object" and each.relation == "A2" and "role" not in each.options
        if role == "complement" and filler and not is_clause(filler) and is_clause(each):
            return "role" not in each.options  # "consider smoking dangerous"
        return role_of(each) != role and not (plain_object and (filler is None or not each.id))

    node.dependents = list(filter(stays, node.dependents))
    if filler is not None:
        relation = _RELATIONS.get(role, "A1INV" if role in ("determiner", "count") else "AM")
        added = attach(node, filler, relation)
        if role not in ("subject", "object", "recipient"):
            added.options["role"] = role
    arguments = [each for each in node.dependents if each.relation in ("A2", "A3")]
    has_object = any(each.relation == "A2" and "role" not in each.options for each in arguments)
    for each in arguments:
        if "role" in each.options:
            each.relation = "A3" if has_object else "A2"


def _settle_modal(
    node: Branch, options: Mapping[str, Any], given: Features, before: dict[str, str]
) -> None:
    """Of a tense, a mood and a modal, the one just given prevails."""
    node.options.pop("latest", None)
    mood = before.get("Mood")
    forbids = mood == "Nec" and node.options.get("negated")
    if options.get("modal"):
        if "Mood" not in given and mood in ("Pot", "Nec", "Imp"):
            del node.features["Mood"]
        if "Tense" not in given and before.get("Tense", "Pres") != "Pres":
            node.options["latest"] = "modal"
    elif "Mood" in given and (given["Mood"] != mood or mood is None):
        # In most languages a modal takes any other mood itself: pourrait.
        if (given["Mood"] or mood) in (None, "Pot", "Nec", "Imp"):
            node.pins.pop("modal", None)
    elif given.get("Tense") and "Mood" not in given and mood == "Imp":
        del node.features["Mood"]
    elif given.get("Tense") and ("modal" in node.pins or forbids):
        node.options["latest"] = "tense"


def _settle_clause(node: Branch, given: Features, before: dict[str, str]) -> None:
    """Keep a command's addressee, and bring along verbs that share the subject."""
    features = node.features
    if features.get("Mood") == "Imp":
        _update(features, {name: given.get(name) for name in ("Tense", "Aspect")})
    elif before.get("Mood") == "Imp" and not node.id:
        if not dependents_as(node, "A1"):
            features.setdefault("Person", "2")
        node.dependents = [each for each in node.dependents if each.upos != "INTJ"]
    if is_list(node) or node.parse:
        return
    shared = {name: features.get(name) for name in ("Tense", "Mood")}
    for member in dependents_as(node, "LIST"):
        alike = all(member.features.get(name) == before.get(name) for name in shared)
        if alike and is_finite(member) and not dependents_as(member, "A1"):
            _update(member.features, shared)
            _update(member.pins, {"modal": None, "form": None})


def _settle_number(
    node: Branch, options: Mapping[str, Any], given: Features, before: dict[str, str]
) -> None:
    if "Number" in given:
        _update(node.options, {"singular": given["Number"] == "Sing" or None})
        made_singular = before.get("Number") == "Plur" and given["Number"] == "Sing"
        _update(node.options, {"counted": (made_singular and "Definite" not in given) or None})
    elif options.get("count") is not None:
        # The language has the last word: French says "0 message", and Russian "21 файл".
        count = next(each for each in node.dependents if role_of(each) == "count")
        if count.options.get("value", "numeral") == "numeral":
            node.options.pop("singular", None)
            node.features["Number"] = "Sing" if count.lemma == "1" else "Plur"
    if "Definite" in given:
        node.options.pop("counted", None)
