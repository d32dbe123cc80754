"""Changes to a deep tree that carry their consequences: behind `Node.set`, `add` and `drop`.

The features work in any language. The shorthands (`negated`, `determiner`, `owner`, the modals)
are English.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.grammar.defaults import (
    PRONOUNS,
    UNSET,
    dependents_as,
    fill_node,
    is_clause,
    is_finite,
    modifier_relation,
)
from treespeak.trees import labels
from treespeak.trees.tree import MODAL_MOODS, Node

FEATURE_OPTIONS = {
    "tense": "Tense",
    "aspect": "Aspect",
    "mood": "Mood",
    "number": "Number",
    "definite": "Definite",
    "degree": "Degree",
    "person": "Person",
    "gender": "Gender",
    "clause_type": "ClauseType",
}
ROLES = ("subject", "object", "recipient", "complement", "owner")
_SHORTHANDS = ("negated", "question", "determiner", "count")
OPTIONS = (*FEATURE_OPTIONS, *labels.PINS, *ROLES, *_SHORTHANDS, "lemma", "relation", "features")

_ARTICLES = {"the": "Def", "a": "Ind", "an": "Ind"}
_PLURAL_DEMONSTRATIVES = {"these": "this", "those": "that"}
_NEGATIONS = ("not", "n't", "n’t", "never")
_Features = dict[str, str | None]


def change(node: Node, options: Mapping[str, Any]) -> None:
    """Apply the options to a node. None removes; nothing changes if an option is invalid."""
    features = _check(options)
    before = dict(node.features)
    if "lemma" in options:
        _set_lemma(node, options["lemma"])
    if "relation" in options:
        node.relation = options["relation"]
    inflecting = ("Tense", "Aspect", "Mood") if node.upos == "VERB" else ("Number", "Degree")
    if any(features.get(name, before.get(name)) != before.get(name) for name in inflecting):
        node.pins.pop("form", None)
    _update(node.features, features)
    if "voice" in options and options["voice"] != node.pins.get("voice", "active"):
        _forget_order(node)
    _update(node.pins, {name: options[name] for name in labels.PINS if name in options})
    if "determiner" in options or features.get("Definite"):
        _set_determiner(node, options.get("determiner"), features)
    for role in ROLES:
        if role in options:
            _set_role(node, role, options[role])
    if "count" in options:
        _set_count(node, options["count"], features)
    if "negated" in options:
        _set_negation(node, options["negated"])
    if features.keys() & {"Tense", "Mood"} or "modal" in options:
        _settle_modal(node, features, options.get("modal"))
        _settle_clause(node, features, before)
    if "Degree" in features:
        _settle_degree(node)
    if node.upos == "PRON" and features.keys() & {"Person", "Number", "Gender"}:
        _settle_pronoun(node)
    if node.upos == "NOUN":
        _settle_article(node, features, before)
    fill_node(node)
    # What was just removed stays removed, even where it is a default.
    _update(node.features, {name: None for name, value in features.items() if value is None})


def attach(head: Node, dependent: Node, relation: str | None = None) -> Node:
    """Put a copy of a node under a head, and return the copy."""
    copy = check_node(dependent, "a dependent").copy()
    if copy.features.get("ClauseType") == "Dec":
        del copy.features["ClauseType"]
    if relation is None and copy.relation in ("ROOT", UNSET):
        relation = modifier_relation(head, copy)
        if relation != "AM" and copy.upos == "VERB" and not is_finite(copy):
            copy.features["Tense"] = "Pres"
    copy.relation = relation or copy.relation
    if copy.relation == "AM" and copy.upos == "VERB" and not is_finite(copy):
        _mark_purpose(copy)
    if "conjunction" in copy.pins:
        fill_node(copy)
    head.dependents.append(copy)
    return copy


def drop(root: Node, targets: Iterable[Node]) -> None:
    """Remove subtrees. A list that loses its last member keeps its conjunction."""
    heads = {each: node for node in root.walk() for each in node.dependents}
    targets = list(dict.fromkeys(targets))
    for target in targets:
        if target not in heads:
            fault = (
                "is the root, which cannot be dropped" if target is root else "is not in the tree"
            )
            raise TreespeakError(f"{check_node(target, 'what is dropped').lemma!r} {fault}")
    for target in targets:
        head = heads[target]
        head.dependents.remove(target)
        members = dependents_as(head, "LIST")
        if target.relation == "LIST" and members:
            last = max(members, key=lambda member: member.lin or 0)
            if not any(each.upos == "CCONJ" for each in last.dependents):
                kept = [each for each in target.dependents if each.upos == "CCONJ"]
                last.dependents += [Node(each.lemma, each.upos, each.relation) for each in kept]


def check_node(value: object, what: str) -> Node:
    if not isinstance(value, Node):
        found = repr(value[:40]) if isinstance(value, str) else f"a {type(value).__name__}"
        raise TreespeakError(
            f"{what} must be a node, such as noun('cat') or pronoun('she'), not {found}"
        )
    return value


def _check(options: Mapping[str, Any]) -> _Features:
    """Check the options, and return the features that they set or remove."""
    features: _Features = {}
    for name, value in options.items():
        labels.check(name, OPTIONS, "an option")
        if name in FEATURE_OPTIONS:
            features[FEATURE_OPTIONS[name]] = value
        elif name == "relation":
            labels.check_relation(value)
        elif name in ("negated", "question"):
            if not isinstance(value, bool | None):
                raise TreespeakError(f"{name} must be True or False")
        elif name == "lemma" or (name == "determiner" and value is not None):
            labels.check_text(value, f"the {name}")
        elif value is None:
            continue
        elif name == "features":
            if not isinstance(value, Mapping):
                raise TreespeakError("features must map names to values, as {'Number': 'Plur'}")
            features |= value
        elif name in labels.PINS:
            labels.check_pin(name, value)
        elif name in ROLES:
            check_node(value, f"the {name}")
        elif type(value) is not int:
            labels.check_text(value, "a count that is not a whole number")
    if "question" in options and (options["question"] or "ClauseType" not in features):
        features["ClauseType"] = "Int" if options["question"] else "Dec"
    for name, value in features.items():
        checked = labels.check_feature(name, "-" if value is None else value)[1]
        # Deep trees leave the indicative unmarked.
        features[name] = None if value is None or (name, value) == ("Mood", "Ind") else checked
    _check_modal(options.get("modal"), features)
    return features


def _check_modal(modal: str | None, features: _Features) -> None:
    if modal == "will" or modal in MODAL_MOODS:
        needs = {"Mood": MODAL_MOODS.get(modal)} | ({"Tense": "Fut"} if modal == "will" else {})
        for name, value in needs.items():
            if features.get(name) not in (None, value):
                raise TreespeakError(f"the modal {modal!r} cannot have {name}={features[name]}")


def _update(target: dict[str, Any], changes: Mapping[str, Any]) -> None:
    for name, value in changes.items():
        if value is None:
            target.pop(name, None)
        else:
            target[name] = value


def _set_lemma(node: Node, lemma: str) -> None:
    node.lemma, node.xpos = lemma, "_"
    node.pins.pop("form", None)
    # These belong to the old word, not to its place in the sentence.
    lexical = ["Gender", "Typo", "Abbr", "PronType"]
    if node.upos == "PRON":
        lexical += ["Person", "Number", "Reflex"]
        if "Poss" in node.features and lemma in PRONOUNS:
            node.lemma = _possessive(lemma)
    _update(node.features, dict.fromkeys(lexical))


def _possessive(pronoun: str) -> str:
    """The lemma of a possessive in the task's files, where only "my" and "its" have their own."""
    return PRONOUNS[pronoun][0] if pronoun in ("I", "it") else pronoun


def _forget_order(clause: Node) -> None:
    for node in clause.walk():
        if isinstance(node.pins.get("position"), int):
            del node.pins["position"]


def _remove(node: Node, unwanted: Iterable[Node]) -> None:
    for each in list(unwanted):
        node.dependents.remove(each)


def _is_owner(node: Node) -> bool:
    return "Poss" in node.features or node.pins.get("preposition") in ("'s", "'", "’s", "’")


def _set_role(node: Node, role: str, filler: Node | None) -> None:
    if role == "owner":
        _remove(node, filter(_is_owner, node.dependents))
        if filler is not None:
            _set_owner(node, filler)
        return
    relation = {"subject": "A1", "object": "A2", "recipient": "A3"}.get(role)
    if relation is None:
        objects = [each for each in dependents_as(node, "A2") if not _is_complement(each)]
        relation = "A3" if objects else "A2"
    _remove(node, dependents_as(node, relation))
    if filler is not None:
        # In English deep trees a prepositional object is no argument: "gave it to her".
        oblique = role != "subject" and "preposition" in filler.pins and not is_clause(filler)
        attach(node, filler, "AM" if oblique else relation)


def _is_complement(node: Node) -> bool:
    return node.upos == "ADJ" or is_clause(node)


def _set_owner(node: Node, owner: Node) -> None:
    _set_determiner(node, None, {})
    owner = attach(node, owner, "AM")
    if owner.upos == "PRON" and owner.lemma in PRONOUNS:
        owner.lemma = _possessive(owner.lemma)
        owner.features["Poss"] = "Yes"
    elif "Poss" not in owner.features:
        owner.pins["preposition"] = "'s"


def _set_determiner(node: Node, lemma: str | None, features: _Features) -> None:
    """Give a noun this determiner in place of the one that it has."""
    article = _ARTICLES.get(lemma or "") or features.get("Definite")
    # "All" and "both" can stand before an article.
    kept = ("all", "both") if article and not lemma else ()
    _remove(node, (n for n in node.dependents if n.upos == "DET" and n.lemma not in kept))
    if article or lemma:
        _remove(node, filter(_is_owner, node.dependents))
    _update(node.features, {"Definite": article})
    if article:
        features["Definite"] = article
    if lemma is None or lemma in _ARTICLES:
        return
    if lemma in _PLURAL_DEMONSTRATIVES:
        node.features["Number"] = "Plur"
    owners = {possessive: owner for owner, (possessive, _, _) in PRONOUNS.items()}
    if lemma in owners:
        _set_role(node, "owner", _filled(owners[lemma], "PRON"))
    else:
        upos = "ADJ" if lemma in ("few", "many", "much", "several") else "DET"
        attach(node, _filled(_PLURAL_DEMONSTRATIVES.get(lemma, lemma), upos))


def _set_count(node: Node, count: int | str | None, features: _Features) -> None:
    _remove(node, (each for each in dependents_as(node, "A1INV") if each.upos == "NUM"))
    if count is not None:
        attach(node, _filled(str(count), "NUM"))
        if "Number" not in features:
            node.features["Number"] = "Sing" if str(count) in ("1", "one") else "Plur"
        if node.features.get("Definite") == "Ind":
            del node.features["Definite"]


def _filled(lemma: str, upos: str) -> Node:
    node = Node(lemma, upos)
    fill_node(node)
    return node


def _set_negation(node: Node, negated: bool | None) -> None:
    negations = [each for each in node.dependents if each.lemma.lower() in _NEGATIONS]
    if not negated:
        _remove(node, negations)
    elif not negations:
        attach(node, _filled("not", "PART"))


def _mark_purpose(infinitive: Node) -> None:
    """Give an infinitive of purpose its "to", which deep trees keep as a node."""
    marked = any(each.relation == "A2INV" for each in infinitive.dependents)
    if not marked and infinitive.pins.get("conjunction", "to") == "to":
        infinitive.pins.pop("conjunction", None)
        if "preposition" not in infinitive.pins:
            infinitive.dependents.append(Node("to", "PART", "A2INV"))


def _settle_modal(node: Node, given: _Features, new_modal: str | None) -> None:
    """Make tense, mood and the modal pin agree, in favour of whichever was just given."""
    features, pins = node.features, node.pins
    if new_modal == "will" or new_modal in MODAL_MOODS:
        _update(features, {"Mood": MODAL_MOODS.get(new_modal), "Tense": given.get("Tense")})
    elif given.get("Tense") and "Mood" not in given and features.get("Mood") == "Imp":
        del features["Mood"]
    tense, mood, modal = features.get("Tense"), features.get("Mood"), pins.get("modal")
    if modal == "will":
        stale = tense not in ("Fut", None) or mood is not None
    else:
        stale = modal in MODAL_MOODS and MODAL_MOODS[str(modal)] != mood
    if stale:
        del pins["modal"]
        modal = None
    if mood not in MODAL_MOODS.values() or tense is None:
        return
    if tense == "Past" and mood == "Pot" and modal in (None, "can", "could"):
        pins["modal"] = "could"
        return
    if modal == "could" and not new_modal and "Tense" in given:
        pins["modal"] = "can"
    # Other modals have no past or future of their own: "must have left", "can leave tomorrow".
    if tense == "Past":
        features["Aspect"] = "PerfProg" if "Prog" in features.get("Aspect", "") else "Perf"
    if tense in ("Past", "Fut"):
        features["Tense"] = "Pres"


def _settle_clause(node: Node, given: _Features, before: dict[str, str]) -> None:
    """Add or remove the "you" of a command, and bring along verbs that share the subject."""
    subjects = dependents_as(node, "A1")
    if node.features.get("Mood") == "Imp":
        _update(node.features, {"Tense": None, "Aspect": given.get("Aspect")})
        _remove(node, (each for each in subjects if each.lemma == "you" and not each.dependents))
    elif before.get("Mood") == "Imp":
        if not subjects:
            attach(node, _filled("you", "PRON"), "A1")
        _remove(node, (each for each in node.dependents if each.lemma.lower() == "please"))
    if is_finite(node) and "Tense" not in before and node.pins.get("conjunction") == "to":
        del node.pins["conjunction"]
    shared = {name: node.features.get(name) for name in ("Tense", "Mood")}
    for member in dependents_as(node, "LIST"):
        alike = all(member.features.get(name) == before.get(name) for name in shared)
        if alike and is_finite(member) and not dependents_as(member, "A1"):
            _update(member.features, shared)
            _update(member.pins, {"modal": None, "form": None})


def _settle_degree(node: Node) -> None:
    """Long adjectives and adverbs are graded by "more" and "most", which are nodes."""
    _remove(node, (each for each in node.dependents if each.lemma in ("more", "most")))
    grader = {"Cmp": "more", "Sup": "most"}.get(node.features.get("Degree", ""))
    lemma = node.lemma
    syllables = len(re.findall("[aeiouy]+", re.sub("(?<![^aeiou]l)e$", "", lemma)))
    short = syllables < 2 or (syllables == 2 and re.search("(y|le|ow|^clever|^quiet)$", lemma))
    if node.upos == "ADV" and lemma.endswith("ly"):
        short = lemma in ("early", "badly")
    if grader and not short:
        _update(node.features, {"Degree": "Pos" if node.upos == "ADJ" else None})
        attach(node, _filled(grader, "ADV"))


def _settle_pronoun(node: Node) -> None:
    """English personal pronouns have a lemma for each person, number and gender."""
    old = next((key for key, forms in PRONOUNS.items() if node.lemma in (key, forms[0])), None)
    if old is None:
        return
    features = node.features
    person = features.get("Person", PRONOUNS[old][1])
    plural = features.get("Number", PRONOUNS[old][2]) == "Plur"
    genders = {"Masc": "he", "Fem": "she", "Neut": "it"}
    third = genders.get(features.pop("Gender", ""), old if old in genders.values() else "it")
    lemma = {"1": ("I", "we"), "2": ("you", "you")}.get(person, (third, "they"))[plural]
    node.lemma = _possessive(lemma) if "Poss" in features else lemma


def _settle_article(node: Node, given: _Features, before: dict[str, str]) -> None:
    """The plural of "a cat" is "cats", which deep trees give no `Definite`; and the reverse."""
    features = node.features
    if not given.keys() & {"Number", "Definite"}:
        return
    if features.get("Number") == "Plur" and features.get("Definite") == "Ind":
        del features["Definite"]
    elif before.get("Number") == "Plur" and given.get("Number") == "Sing":
        determined = any(each.upos in ("DET", "NUM") or _is_owner(each) for each in node.dependents)
        if not determined and "Definite" not in given:
            features.setdefault("Definite", "Ind")
    for each in node.dependents:
        if each.upos == "DET" and "Number" in given:
            each.lemma = _PLURAL_DEMONSTRATIVES.get(each.lemma, each.lemma)
            each.features.pop("Number", None)
