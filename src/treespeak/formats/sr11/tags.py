"""Penn tags, and what Table 2 of the SR'11 instructions derives from them."""

from treespeak.grammar.tables import Tables
from treespeak.trees.tree import Node

WORDS = Tables(__package__)
UPOS, COARSE, TAG_FEATURES = WORDS.by_word("tags"), WORDS.by_word("coarse"), WORDS.map("features")


def assign_upos(root: Node) -> None:
    """Give each node the UD tag that its CPOS implies, or else its features and edges."""
    for node in root.walk():
        node.upos = UPOS.get(node.xpos) or _implied_upos(node)


def _implied_upos(node: Node) -> str:
    features = node.features
    if "num" in features:
        named = node.relation == "NAME" or any(d.relation == "NAME" for d in node.dependents)
        return "PROPN" if named else "NOUN"
    if "tense" in features or "partic" in features:
        return "VERB"
    if node.relation in ("P", "HYPH") or node.lemma == "-":
        return "PUNCT"
    return "_"
