"""Syntactic relations to predicate-argument labels."""

from treespeak.prepare.deep.grammars import Grammar
from treespeak.prepare.deep.syntax import Phrase

_LABELS = {
    **dict.fromkeys(["amod", "advmod", "nummod", "det"], "A1INV"),
    **dict.fromkeys(["cc", "mark", "case", "cop"], "A2INV"),
    **dict.fromkeys(["nmod", "obl", "advcl", "appos", "discourse", "dislocated", "expl"], "AM"),
    **dict.fromkeys(["compound", "flat", "fixed"], "NAME"),
    **dict.fromkeys(["conj", "list"], "LIST"),
    "root": "ROOT",
    "aux": "AUX",
    "goeswith": "GOESWITH",
    "parataxis": "PARATAXIS",
    "reparandum": "REPARANDUM",
    "vocative": "ADDRESSEE",
}

# Arguments choose in this order, each taking the first of its slots that is still free.
_AGENT, _THEME, _RECIPIENT = ("A1", "A2"), ("A2", "A3"), ("A3",)
_SLOTS = {
    "nsubj": _AGENT,
    "csubj": _AGENT,
    "obl:agent": ("A1",),
    "iobj": _RECIPIENT,
    "nsubj:pass": _THEME,
    "csubj:pass": _THEME,
    "obj": _THEME,
    "obl:arg": _THEME,
    "xcomp": _THEME,
    "ccomp": _THEME,
    "advcl:cleft": _THEME,
}
_TURNS = {relation: turn for turn, relation in enumerate(_SLOTS)}


def plain_label(phrase: Phrase) -> str:
    """The label of a word that is neither an argument nor a clause modifying a noun."""
    label = _LABELS.get(phrase.kind, "DEP")
    if label == "A1INV" and (
        (phrase.kind == "amod" and phrase.upos != "ADJ")
        or (phrase.dependents and phrase.having("nsubj", "csubj"))
    ):
        return "AM"
    return label


def argument_labels(head: Phrase, grammar: Grammar) -> dict[Phrase, str]:
    """The label of each of a word's arguments, dropped relative pronouns included."""
    roles = {}
    for each in head.dependents:
        role = each.relation if each.relation in _SLOTS else each.kind
        if role in _SLOTS:
            roles[each] = "nsubj:pass" if role == "nsubj" and _is_passive(head, grammar) else role
    if not roles:
        return {}
    taken = {"A2"} if _is_bare_participle(head, grammar) else set()
    objects = [each for each, role in roles.items() if role == "obj"]
    labels = {}
    for each in sorted(roles, key=lambda each: (_TURNS[roles[each]], not each.dropped)):
        free = (slot for slot in _SLOTS[roles[each]] if slot not in taken)
        doubled = len(objects) > 1 and each in objects and _is_clitic(each, grammar)
        labels[each] = "AM" if doubled else next(free, "AM")
        taken.add(labels[each])
    return labels


def clause_label(clause: Phrase, arguments: dict[Phrase, str], grammar: Grammar) -> str:
    """The label of an `acl`: the role, inverted, that the noun has in it."""
    taken = set(arguments.values())
    copular = bool(clause.having("cop"))
    for argument, label in arguments.items():
        if argument.dropped:
            if copular:
                return "A3INV" if label == "A1" and "A2" in taken else "A2INV"
            return label + "INV"
    if _is_bare_participle(clause, grammar):
        return "A2INV"
    verbs = [*clause.having("aux"), clause]
    if verbs[0].features.get("VerbForm") == "Inf":
        return "AM"
    if "A1" not in taken:
        return "A1INV"
    if "A2" in taken:
        return "AMINV"
    return "A2INV" if grammar.object_gaps or copular or clause.relation == "acl" else "AMINV"


def _is_passive(verb: Phrase, grammar: Grammar) -> bool:
    """Whether a plain `nsubj` of this verb is really a passive subject."""
    return any(
        (each.relation == "expl:pass" and each.lemma == grammar.reflexive)
        or (each.relation == "aux" and each.lemma == grammar.passive)
        for each in verb.dependents
    )


def _is_bare_participle(clause: Phrase, grammar: Grammar) -> bool:
    """Whether this is "written" in "a letter written by her", whose A2 is the noun."""
    return (
        clause.kind == "acl"
        and clause.features.get("VerbForm") == "Part"
        and (grammar.object_gaps or clause.features.get("Tense") != "Pres")
        and not clause.having("aux")
    )


def _is_clitic(phrase: Phrase, grammar: Grammar) -> bool:
    return grammar.passive is not None and "Person" in phrase.features
