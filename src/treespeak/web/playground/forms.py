"""What can be changed in each node: by the grammar's table, or by what a model has learnt."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.engine import Grammar
from treespeak.grammar.options import option_table
from treespeak.grammar.tables import Tables
from treespeak.grammar.words.values import style_of
from treespeak.languages import grammar_for
from treespeak.trees import labels
from treespeak.trees.defaults import NOMINALS, is_clause, is_list, role_of
from treespeak.trees.labels import DEEP_RELATIONS
from treespeak.trees.options import FEATURE_OPTIONS, ROLES, STYLES, SWITCHES
from treespeak.trees.tracks import is_sr11, track_of
from treespeak.trees.tree import Node
from treespeak.web.playground.changes import words_of
from treespeak.web.playground.languages import feature_values
from treespeak.web.playground.trees import Numbered

Field = dict[str, Any]
Offer = dict[str, tuple[str, ...]]

_WORDS = Tables(__package__)
_KINDS, _EVERYDAY = _WORDS.by_word("kinds"), _WORDS["everyday"].split()
_FEATURES = FEATURE_OPTIONS | {"verb_form": "VerbForm"}
_UNMARKED = {"degree": "Pos", "mood": "Ind", "verb_form": "Fin"}
_DEFAULTS = {"voice": "active", "clause_type": "Dec"}
_PINNED = {"voice": ("active", "passive"), "position": ("before", "after", "first", "last")}
_AGREEING = ("person", "number", "gender")
_RELATIONS = {"LIST": "member", "NAME": "part", "ROOT": "root"}


def forms(numbered: Numbered, language: str) -> list[dict[str, Any]]:
    """For each node: its id, its role, its fields, and the roles of phrases that it can take."""
    kind, heads, grammar = numbered.kind, numbered.heads(), grammar_for(language)
    track = track_of(numbered.tree)
    found = []
    for node in numbered.tree.walk():
        head, role, takes = heads.get(node), node.relation, []
        if track != "deep":
            pins = [_choice(node, name, ()) for name in ["position"] * bool(head) + ["form"]]
            fields = [*_features(node, (), language, track), *pins]
        elif kind == "deep":
            offer = _for_model(node, _offer(node, head, grammar), language)
            taken = [_FEATURES.get(name, "") for name in offer]
            fields = [*_options(node, offer, grammar), *_features(node, taken, language, track)]
        else:
            offer = _offer(node, head, grammar)
            fields = [*_value_fields(node), *_options(node, offer, grammar)]
            role = role_of(node) or _RELATIONS.get(node.relation, "modifier")
            takes = [*(each for each in ROLES if each in offer), "modifier"]
            takes += ["member"] * (kind == "built" and role not in ("part", "determiner"))
        words = words_of(node) if track == "deep" else [node]
        fields = [_lemma(node, words), *fields, *_labels(node, head, track, kind == "built")]
        found.append({"id": numbered.id_of(node), "role": role, "fields": fields, "takes": takes})
        found[-1]["parts"] = [numbered.id_of(each) for each in words if each is not node]
    return found


def _field(name: str, value: object, choices: Iterable[object] = (), **others: Any) -> Field:
    """With no choices, a field takes text. None, as a choice or a value, is an option left out."""
    listed = list(choices)
    listed += [value] * (bool(listed) and value not in listed)
    field = {"name": name, "label": name.replace("_", " ").capitalize(), "value": value}
    field |= {"type": "choice" if listed else "text", "more": False}
    return field | {"choices": [(each, _shown(name, each)) for each in listed]} | others


def _shown(name: str, value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "–", True: "yes", False: "no"}[value]
    gloss = _WORDS["glosses"].get(name, {}).get(str(value))
    return f"{value}: {gloss}" if gloss else str(value)


def _lemma(node: Node, words: list[Node]) -> Field:
    label = {"": "Lemma", "verbatim": "Text"}.get(str(node.options.get("value", "")), "Value")
    return _field("lemma", " ".join(each.lemma for each in words), label=label, required=True)


def _labels(node: Node, head: Node | None, track: str, more: bool) -> Iterator[Field]:
    if track == "deep" and (node.parse or "value" in node.options):
        return
    if is_sr11(track):
        yield _field("relation", node.relation, required=True)
        return
    relations = sorted(DEEP_RELATIONS) if track == "deep" else labels.SHALLOW_RELATIONS
    yield _field("upos", node.upos, labels.UPOS, label="Word class", more=more)
    if head or node.relation not in ("root", "ROOT"):
        yield _field("relation", node.relation, relations, more=more)


def _offer(node: Node, head: Node | None, grammar: type[Grammar] | None) -> Offer:
    """The language's options for this kind of phrase, less those that its place rules out."""
    table = grammar.options if grammar else option_table()
    if node.relation == "NAME" or role_of(node) == "determiner":
        return {}
    first = node
    while is_list(first):
        first = next(each for each in first.dependents if each.relation == "LIST")
    clause = is_clause(node)
    offer = dict(table["clause"]) if clause else {}
    offer |= table[_KINDS.get(first.upos, "word")]
    unfit = ["verb_form"] * bool(node.parse)
    if first is not node:
        offer |= table["list"]
        unfit += ["form", "count", "gender", "person"]
    if head is None:
        unfit += ["position", "restrictive", "preposition", "conjunction", *["case"] * clause]
    else:
        unfit += ["tag"] if clause else ["tag", "clause_type"]
        unfit += ["restrictive"] * (head.upos not in NOMINALS and not is_list(head))
        if role_of(node) in ("subject", "count") and not clause:
            unfit += ["preposition", "conjunction", "case"]
    has_subject = any(each.relation == "A1" for each in (*node.dependents, *first.dependents))
    if has_subject and first.upos not in NOMINALS:
        unfit += [*_AGREEING, *["verb_form"] * (head is None)]
    if first.options.get("value", "verbatim") != "verbatim":
        unfit += ["form", "number", "gender"]
    if grammar and not grammar.gendered and first.upos == "NOUN":
        unfit += ["gender"]
    return {
        name: values
        for name, values in offer.items()
        if name not in unfit or name in node.pins or name in node.options
    }


def _for_model(node: Node, offer: Offer, language: str) -> Offer:
    """A task's deep tree takes pins, negation, and the features that the model has met."""
    known = feature_values(language, "deep")
    features = {
        name: tuple(each for each in values if each in known.get(_FEATURES[name], ()))
        for name, values in offer.items()
        if name in FEATURE_OPTIONS
    }
    others = {*labels.PINS, *["negated"] * is_clause(node)} - {"modal"}
    kept = {name: () for name in offer if name in others or name in node.pins}
    return {name: values for name, values in features.items() if values} | kept


def _options(node: Node, offer: Offer, grammar: type[Grammar] | None) -> Iterator[Field]:
    for name in dict.fromkeys([*filter(offer.__contains__, _EVERYDAY), *offer]):
        more = {"more": name not in _EVERYDAY}
        if name in ROLES:
            continue
        if name == "restrictive":
            yield _field(name, node.options.get(name), (None, True, False)) | more
        elif name in SWITCHES:
            on = _is_negated(node, grammar) if name == "negated" else node.options.get(name)
            off = False if name == "negated" else None
            yield _field(name, on or off, (off, True), type="switch") | more
        elif name in ("determiner", "count"):
            words = [each.lemma for each in node.dependents if role_of(each) == name]
            kind = "number" if name == "count" else "text"
            yield _field(name, " ".join(words) or None, type=kind) | more
        else:
            yield _choice(node, name, offer[name]) | more


def _choice(node: Node, name: str, values: tuple[str, ...]) -> Field:
    values = values or _PINNED.get(name, ())
    value = node.features.get(_FEATURES[name]) if name in _FEATURES else node.pins.get(name)
    value = _DEFAULTS.get(name) if value in (None, "-", _UNMARKED.get(name)) else value
    # Nothing can take away a clause's voice, a noun's number or a parsed word's agreement.
    needed = name in _DEFAULTS or (node.parse and value and name in (*_AGREEING, "case", "tense"))
    needed = needed or (name == "number" and value and node.upos in ("NOUN", "PROPN"))
    field = _field(name, value, values if needed or not values else (None, *values))
    return field | {"name": "VerbForm", "feature": True} if name == "verb_form" else field


def _is_negated(node: Node, grammar: type[Grammar] | None) -> bool:
    negative = grammar.negators | grammar.negative_adverbs if grammar else frozenset()
    said = any(each.lemma in negative for each in node.dependents)
    return bool(node.options.get("negated", said or node.features.get("Polarity") == "Neg"))


def _value_fields(node: Node) -> Iterator[Field]:
    kind, given = node.options.get("value", "verbatim"), node.options
    if kind in ("money", "measure"):
        label = "Currency" if kind == "money" else "Unit"
        yield _field("unit", given.get("unit"), label=label, required=True)
    styles = []
    for style in STYLES:
        with contextlib.suppress(TreespeakError):
            styles.append(style_of(replace(node, options={"value": kind, "style": style})))
    if styles:
        yield _field("style", given.get("style"), (None, *styles))
    if kind in ("numeral", "ordinal"):
        yield _field("words", given.get("words"), (None, True), type="switch", label="In words")
    if kind != "verbatim":
        yield _field("locale", given.get("locale"))


def _features(node: Node, taken: Iterable[str], language: str, track: str) -> Iterator[Field]:
    """The node's own features, with the values that the model has met, and room for another."""
    known: Mapping[str, Iterable[str]] = feature_values(language, track)
    for name in sorted(node.features.keys() - set(taken)):
        values = (None, *known[name]) if name in known and not is_sr11(track) else ()
        yield _field(name, node.features[name], values, label=name, feature=True)
    yield _field("features", None, label="Add", type="feature")
