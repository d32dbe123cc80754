"""The UD tree of what a grammar said."""

from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.reading import in_written_order
from treespeak.grammar.terminals import Constituent, Terminal
from treespeak.trees.tree import Node

_NOMINAL_RELATIONS = {"subject": "nsubj", "object": "obj", "recipient": "iobj", "count": "nummod"}
_NOMINAL_RELATIONS |= {"owner": "nmod:poss", "agent": "obl:agent", "complement": "xcomp"}
_NOMINAL_RELATIONS |= {"title": "appos", "apposition": "appos", "attribute": "compound"}


def relation_of(phrase: Phrase, slot: Slot, marked: bool) -> str:
    """The UD relation of a phrase in a slot."""
    role, first = slot.role, phrase.first
    under_noun = slot.governor is not None and slot.governor.is_nominal
    if first.kind == "clause":
        if under_noun:
            return "acl:relcl" if role == "relative" else "acl"
        if role in ("subject", "modifier"):
            return "csubj" if role == "subject" else "advcl"
        return "ccomp" if phrase.is_finite else "xcomp"
    if not phrase.is_nominal:
        if role == "complement":
            return "xcomp"
        return {"ADJ": "amod", "INTJ": "discourse", "DET": "det"}.get(first.upos, "advmod")
    if role == "modifier" or (marked and role not in ("agent", "subject")):
        return "nmod" if under_noun else "obl"
    passive = role == "subject" and slot.governor is not None and slot.governor.passive
    return "nsubj:pass" if passive else _NOMINAL_RELATIONS.get(role, "dep")


def demote_copula(said: Constituent, predicate: Terminal) -> None:
    """In UD the predicate is the head, and the copula depends on it."""
    copula, said.head = said.head, predicate
    if copula is predicate:
        return
    for word in said.words:
        if word.head is copula:
            word.head = predicate
    predicate.head = None
    copula.upos, copula.relation, copula.head = "AUX", "cop", predicate


def split_word(word: Terminal, phrases: list[Phrase]) -> list[Terminal]:
    """A word for each piece of a form such as "kitchen tables", each with the node that it says."""
    forms = word.form.split(" ")
    if len(forms) == 1 or not all(forms) or word.token or word.fused or word.asked:
        return [word]
    parts = next((each.parts for each in phrases if each.node is word.node), [])
    nodes: list[Node | None] = [word.node, *[None] * (len(forms) - 1)]
    if word.node and len(parts) == len(forms) - 1:
        nodes = [*in_written_order(word.node, parts)]
    relation = {"NOUN": "compound", "VERB": "compound:prt"}.get(word.upos, "flat")
    pieces = [
        Terminal(
            form, node.lemma if node else form, node.upos if node else word.upos, relation, word
        )
        for form, node in zip(forms, nodes, strict=True)
    ]
    for piece, node in zip(pieces, nodes, strict=True):
        piece.node, piece.owner = node, word.owner
    at = nodes.index(word.node)
    pieces[0].space_before, pieces[-1].space_after = word.space_before, word.space_after
    word.form, word.lemma = forms[at], pieces[at].lemma if parts else word.lemma.split(" ")[0]
    word.space_before, word.space_after = pieces[at].space_before, pieces[at].space_after
    pieces[at] = word
    return pieces
