"""Pins: what a node must remember of its dropped words for the sentence to keep its meaning."""

from treespeak.prepare.deep.grammars import Grammar
from treespeak.prepare.deep.syntax import Phrase
from treespeak.trees.tree import Node

_PASSIVE = frozenset({"aux:pass", "nsubj:pass", "csubj:pass"})


def add_pins(node: Node, phrase: Phrase, grammar: Grammar) -> dict[int, str]:
    """Pin the node, and return the name of the pin that stands for each dropped word id."""
    pinned: dict[int, str] = {}
    passive = phrase.features.get("Voice") == "Pass"
    for each in phrase.dependents:
        passive = passive or each.relation in _PASSIVE
        if not each.dropped:
            continue
        if each.kind == "aux":
            if "modal" not in node.pins and (modal := _modal(each, grammar)):
                node.pins["modal"] = modal
                pinned[each.word.id] = "modal"
        elif each.kind in ("case", "mark", "fixed"):
            prepositional = each.kind == "case" or (each.kind == "fixed" and each.upos == "ADP")
            name = pinned[each.word.id] = "preposition" if prepositional else "conjunction"
            node.pins[name] = f"{node.pins.get(name, '')} {_text(each)}".lstrip()
    if passive or phrase.upos == "VERB":
        node.pins["voice"] = "passive" if passive else "active"
    return pinned


def _modal(auxiliary: Phrase, grammar: Grammar) -> str | None:
    lemma = auxiliary.lemma.lower()
    if lemma in grammar.auxiliaries:  # "'d" may be "had"
        return None
    modal = grammar.modal_forms.get(auxiliary.word.form.lower())
    return modal or (lemma if lemma in grammar.moods or lemma == grammar.future else None)


def _text(phrase: Phrase) -> str:
    form = phrase.word.form.lower()
    if phrase.kind == "case" and (phrase.word.xpos == "POS" or form in ("'s", "’s", "'", "’")):
        return "'s"
    # The lemma undoes elision ("d'") and typing errors, but would turn "including" to "include".
    return phrase.lemma.lower() if phrase.upos in ("ADP", "SCONJ", "PART") else form
