"""What a deep tree may leave out because it is obvious in any language, and what its nodes are."""

from treespeak.trees.branch import Branch, N
from treespeak.trees.labels import DEEP_RELATIONS

# The relation of a node that has not been given one.
UNSET = "dep"
NOMINALS = ("NOUN", "PROPN", "PRON")


def fill_defaults(root: Branch) -> None:
    """Add the parts of speech, relations and features that a deep tree leaves out.

    A shallow tree is left as it is, and so is everything that a deep tree does state. A part of
    speech is marked as a guess, which the language may correct.

    >>> sleep = Branch("sleep", dependents=[Branch("cat", relation="A1")])
    >>> fill_defaults(sleep)
    >>> [(node.upos, node.relation) for node in sleep.walk()]
    [('VERB', 'ROOT'), ('NOUN', 'A1')]
    >>> sleep.features
    {'Tense': 'Pres', 'ClauseType': 'Dec'}
    """
    nodes = list(root.walk())
    if any(node.relation not in DEEP_RELATIONS and node.relation != UNSET for node in nodes):
        return
    if root.relation == UNSET:
        root.relation = "ROOT"
    for node in nodes:
        if node.upos == "_":
            node.upos, node.options["untagged"] = _guess_upos(node), True
    for node in nodes:
        for dependent in node.dependents:
            if dependent.relation == UNSET:
                dependent.relation = modifier_relation(node, dependent)
        fill_node(node)
    if is_clause(root):
        root.features.setdefault("ClauseType", "Dec")


def is_list(node: Branch) -> bool:
    """Whether a node is the conjunction at the top of a built list."""
    return node.upos == "CCONJ" and any(each.relation == "LIST" for each in node.dependents)


def is_clause(node: Branch) -> bool:
    """Whether a node is a verb, the predicate of a copula, or a list of either."""
    while is_list(node):
        node = dependents_as(node, "LIST")[0]
    return node.upos == "VERB" or is_finite(node) or bool(dependents_as(node, "A1"))


def is_finite(node: Branch) -> bool:
    return "Tense" in node.features or "Mood" in node.features


def dependents_as(node: N, relation: str) -> list[N]:
    return [each for each in node.dependents if each.relation == relation]


def role_of(node: Branch) -> str:
    """The option that a dependent fills, or "" for a modifier."""
    if "role" in node.options:
        return str(node.options["role"])
    if node.relation == "A1":
        return "subject"
    if node.relation in ("A2", "A3"):
        if (node.upos == "ADJ" and "Definite" not in node.features) or is_clause(node):
            return "complement"
        return "object" if node.relation == "A2" else "recipient"
    if "Poss" in node.features or node.pins.get("preposition") in ("'s", "'", "’s", "’"):
        return "owner"
    if node.relation == "A1INV" and "value" not in node.options and not is_clause(node):
        return {"DET": "determiner", "NUM": "count"}.get(node.upos, "")
    return ""


def modifier_relation(head: Branch, modifier: Branch) -> str:
    """The relation of a dependent that is not an argument."""
    if is_clause(modifier):
        marked = modifier.pins.get("conjunction") or modifier.pins.get("preposition")
        if head.upos in NOMINALS and not marked:
            # A relative clause: the head is its first argument, unless it has one of its own.
            taken = dependents_as(modifier, "A1") or modifier.pins.get("voice") == "passive"
            return "A2INV" if taken else "A1INV"
        return "AM"
    while is_list(modifier):
        modifier = dependents_as(modifier, "LIST")[0]
    if modifier.upos in ("CCONJ", "SCONJ", "ADP"):
        return "A2INV"
    attributive = modifier.upos in ("ADJ", "ADV", "DET", "NUM", "PART")
    return "A1INV" if attributive and "preposition" not in modifier.pins else "AM"


def fill_node(node: Branch) -> None:
    """Fill one node's features, given its part of speech and its dependents' relations."""
    features = node.features
    if node.upos in ("NOUN", "PROPN"):
        features.setdefault("Number", "Sing")
    elif node.upos == "ADJ":
        features.setdefault("Degree", "Pos")
    elif node.upos == "NUM":
        features.setdefault("NumType", "Card")
    if "Tense" not in features and features.get("Mood") != "Imp" and node.upos != "CCONJ":
        subject = "A2" if node.pins.get("voice") == "passive" else "A1"
        has_subject = any(each.relation == subject for each in node.dependents)
        if has_subject or "modal" in node.pins or "Mood" in features:
            features["Tense"] = "Pres"


def _guess_upos(node: Branch) -> str:
    features = node.features
    if node.lemma.isdigit():
        return "NUM"
    if "Degree" in features:
        return "ADJ"
    if node.lemma[:1].isupper():
        return "PROPN"
    if "Number" in features or "Definite" in features:
        return "NOUN"
    if is_clause(node) or "Aspect" in features or dependents_as(node, "A2"):
        return "VERB"
    return "NOUN" if node.relation in ("A1", "A2", "A3", "AM") else "_"
