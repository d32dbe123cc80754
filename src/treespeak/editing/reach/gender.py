"""Making each man of a sentence a woman, and each woman a man."""

from collections.abc import Mapping

from treespeak.editing.reach.reference import take_gender
from treespeak.editing.reach.scope import Scope
from treespeak.editing.refusal import refuse
from treespeak.grammar.defaults import role_of
from treespeak.trees.tree import Node

_OTHER = {"Masc": "Fem", "Fem": "Masc"}


def swap(scope: Scope, names: Mapping[str, str]) -> None:
    quoted = {e for node in scope.nodes[1:] if node.options.get("quoted") for e in node.walk()}
    nodes = [each for each in scope.nodes if each not in quoted]
    nouns = [each for each in nodes if each.upos == "NOUN" and each.relation != "NAME"]
    genders = {each: scope.agreement(each) for each in nodes if each.upos in ("NOUN", "PRON")}
    persons = {each for each in nouns if scope.is_human(each)}
    for node in nodes:
        if node.upos == "PROPN":
            _swap_name(scope, node, names)
        elif node.upos == "VERB" and node.features.get("Gender") in _OTHER:
            if node.features.get("Person", "3") != "3":
                node.features["Gender"] = _OTHER[node.features["Gender"]]
        elif node in persons:
            _swap_noun(scope, node, genders[node].gender)
        elif node.upos == "PRON" and node.lemma in scope.language.reader.personal:
            own = genders[node]
            shown = "gender" not in str(node.options.get("vague", ""))
            if own.gender not in _OTHER or node.options.get("dummy") or not shown:
                continue
            if own.person != "3" and "Gender" not in node.features:
                continue
            alike = [
                e for e in nouns[:] if genders[e] == own and nodes.index(e) < nodes.index(node)
            ]
            alike = [each for each in alike if node not in each.dependents]
            things = [each for each in alike if each not in persons]
            if things and len(things) < len(alike) and role_of(node) != "owner":
                raise refuse(f"{node.lemma!r} could stand for a person or for {things[0].lemma!r}")
            if len(things) < len(alike) or not things:
                node.features["Gender"] = _OTHER[own.gender]


def _swap_noun(scope: Scope, noun: Node, gender: str) -> None:
    morphology = scope.language.morphology
    others = [e for e in _OTHER if morphology.counterpart(noun.lemma, e) not in (None, noun.lemma)]
    if others or gender in _OTHER:
        take_gender(scope, noun, others[0] if others else _OTHER[gender], False)


def _swap_name(scope: Scope, node: Node, names: Mapping[str, str]) -> None:
    """A title such as "Mr" changes as a noun does, and the person's gender with it."""
    whole, titles = scope.lemma(node), scope.tables["titles"]
    head = scope.heads[node] if node.relation == "NAME" else node
    if whole in names and node.relation != "NAME":
        node.lemma = names[whole]
        node.dependents = [each for each in node.dependents if each.relation != "NAME"]
    elif node.lemma in names or node.lemma in titles:
        node.lemma = names.get(node.lemma) or titles[node.lemma]["lemma"]
    else:
        return
    if head.features.get("Gender") in _OTHER:
        head.features["Gender"] = _OTHER[head.features["Gender"]]
