"""Making each man of a sentence a woman, and each woman a man."""

from collections.abc import Mapping

from treespeak.editing.reach.binding import in_order, is_time, vague
from treespeak.editing.reach.reference import take_gender
from treespeak.editing.reach.scope import Scope
from treespeak.editing.refusal import refuse
from treespeak.grammar.phrases import Agreement
from treespeak.languages.reading import put
from treespeak.trees.defaults import role_of
from treespeak.trees.tree import Node

_OTHER = {"Masc": "Fem", "Fem": "Masc"}


def swap(scope: Scope, names: Mapping[str, str]) -> None:
    nodes = [e for e in in_order(scope, scope.root) if not scope.is_beyond(e, scope.root)]
    words = [each for each in nodes if each.relation != "NAME"]
    # Who is who is settled before any word changes.
    genders = {each: scope.agreement(each) for each in words if each.upos in ("NOUN", "PRON")}
    persons = {each for each in genders if scope.is_human(each)}
    for at, node in enumerate(words):
        if scope.is_personal(node) and _is_person(scope, node, words[:at], persons):
            persons.add(node)
    for node in nodes:
        if node.upos == "PROPN":
            _swap_name(scope, node, names)
        elif node.upos == "VERB" and node.features.get("Gender") in _OTHER:
            if node.features.get("Person", "3") != "3":
                node.features["Gender"] = _OTHER[node.features["Gender"]]
        elif node.upos == "PRON" and node in persons:
            node.features["Gender"] = _OTHER[genders[node].gender]
        elif node in persons:
            _swap_noun(scope, node, genders[node].gender)
        head = scope.heads.get(node, node)
        if node in persons and head.upos == "PRON" and head.lemma in scope.listed("one"):
            put(head, {"gender": scope.agreement(node).gender or None})  # una de las primeras


def _is_person(scope: Scope, pronoun: Node, earlier: list[Node], persons: set[Node]) -> bool:
    """Where things have a gender too, a pronoun may stand for one, or for a clause."""
    grammar, own, head = scope.language.grammar, scope.agreement(pronoun), scope.heads.get(pronoun)
    shown = "gender" not in vague(pronoun) and (own.person == "3" or "Gender" in pronoun.features)
    thing = scope.forms.get(pronoun, "").lower() in scope.listed("of_things")  # esso
    if thing or not shown or own.gender not in _OTHER:
        return False
    if not grammar.gendered or own.person != "3":
        return True
    if head and head.upos == "VERB":
        subject, usual = scope.subject(head) is pronoun, own == Agreement(gender="Masc")
        if subject and scope.role(head, "complement") in persons:
            return True
        if subject and usual and head.lemma in scope.listed("impersonal"):
            return False
        knowing = (*grammar.question_verbs, *grammar.copulas, *scope.listed("of_facts"))
        fact = role_of(pronoun) in ("object", "complement") and not subject
        if usual and head.lemma in knowing and fact:
            return False  # the "le" of "je le sais"
    nouns = [e for e in earlier if pronoun not in e.dependents and not is_time(scope, e)]
    alike = [e for e in nouns if e.upos in ("NOUN", "PRON") and scope.agreement(e) == own]
    things = [each for each in alike if each not in persons and each.upos == "NOUN"]
    named = own.number == "Sing" and any(e.upos == "PROPN" and e.relation == "A1" for e in nouns)
    known = [each for each in alike if each in persons]
    if scope.is_subject(pronoun) and any(e.upos == "PRON" and scope.is_subject(e) for e in known):
        return True
    if things and (named or known) and role_of(pronoun) != "owner":
        raise refuse(f"{pronoun.lemma!r} could stand for a person or for {things[0].lemma!r}")
    return bool(named or known or not things)


def _swap_noun(scope: Scope, noun: Node, gender: str) -> None:
    morphology, marker = scope.language.morphology, noun.pins.get("preposition")
    if not scope.listed("unswapped").isdisjoint((noun.lemma, f"{marker} {noun.lemma}")):
        return
    titles, owned = scope.tables["titles"], scope.role(noun, "owner")
    named = any(e.upos == "PROPN" and not e.pins.get("preposition") for e in noun.dependents)
    if other := titles.get(f"owned {noun.lemma}" if owned else noun.lemma if named else ""):
        put(noun, {"gender": None, **other})
        return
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
