"""Which words the deep tree drops, and the pins by which a node remembers them."""

from treespeak.prepare.deep.syntax import Grammar, Phrase
from treespeak.trees.tree import Node

_NOMINAL = frozenset({"NOUN", "PROPN", "NUM"})
_OPEN_CLASS = _NOMINAL | {"VERB", "ADJ", "ADV", "INTJ"}
_PASSIVE = frozenset({"aux:pass", "nsubj:pass", "csubj:pass"})


def is_function_word(phrase: Phrase, grammar: Grammar) -> bool:
    """Whether the word is dropped. One with dependents never is, so no edge has to move."""
    head, kind, lemma = phrase.head, phrase.kind, phrase.lemma
    if head is None or phrase.dependents or phrase.upos in _NOMINAL:
        return False
    if kind == "punct":
        return phrase.upos not in _OPEN_CLASS
    if kind == "case":
        return head.relation != "obl:mod"
    if kind == "det":
        return lemma in grammar.articles
    if kind == "mark":
        governed = head.kind in ("xcomp", "ccomp", "csubj")
        return governed or (lemma == grammar.complementiser and head.head is not None)
    if kind == "aux":
        return phrase.relation != "aux:caus" and _is_auxiliary(phrase, grammar)
    if kind == "cop":
        if grammar.copulas:
            return lemma in grammar.copulas
        return phrase.upos == "AUX" or lemma in grammar.auxiliaries
    if kind == "fixed":
        return phrase.upos in ("ADP", "SCONJ")
    if kind == "expl":
        if phrase.relation == "expl" and lemma == grammar.reflexive:
            return False
        return phrase.upos not in ("VERB", "ADJ")
    return is_relative(phrase) and head.kind == "acl"


def is_relative(phrase: Phrase) -> bool:
    """Whether the word is a relative pronoun or adverb."""
    return phrase.features.get("PronType") == "Rel" and phrase.upos in ("PRON", "ADV")


def _is_auxiliary(phrase: Phrase, grammar: Grammar) -> bool:
    lemma = phrase.lemma.lower()
    return (
        lemma in grammar.auxiliaries
        or lemma in grammar.moods
        or lemma == grammar.future
        or phrase.word.form.lower() in grammar.modal_forms
        or (phrase.relation == "aux:pass" and phrase.upos == "AUX")
    )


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
