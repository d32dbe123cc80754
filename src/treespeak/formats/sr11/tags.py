"""Penn tags, and what Table 2 of the SR'11 instructions derives from them."""

from treespeak.trees.tree import Node

_TAGS_BY_UPOS = {
    "ADJ": "JJ JJR JJS AFX",
    "ADP": "IN RP",
    "ADV": "RB RBR RBS WRB",
    "AUX": "MD",
    "CCONJ": "CC",
    "DET": "DT PDT WDT",
    "INTJ": "UH",
    "NOUN": "NN NNS",
    "NUM": "CD",
    "PART": "POS TO",
    "PRON": "EX PRP PRP$ WP WP$",
    "PROPN": "NNP NNPS",
    "PUNCT": ". , : `` '' ( ) -LRB- -RRB- -LSB- -RSB- -LCB- -RCB- HYPH NFP",
    "SYM": "$ # SYM",
    "VERB": "VB VBD VBG VBN VBP VBZ",
    "X": "ADD FW GW LS NIL PRF XX",
}
UPOS = {tag: upos for upos, tags in _TAGS_BY_UPOS.items() for tag in tags.split()}

COARSE = {"VBD": "VB", "VBN": "VB", "VBP": "VB", "VBZ": "VB", "NNS": "NN", "NNPS": "NNP"}

TAG_FEATURES = {
    "NN": {"num": "sg"},
    "NNP": {"num": "sg"},
    "NNS": {"num": "pl"},
    "NNPS": {"num": "pl"},
    "VBD": {"tense": "past"},
    "VBP": {"tense": "pres"},
    "VBZ": {"tense": "pres"},
    "VBN": {"partic": "past"},
    "VBG": {"partic": "pres"},
}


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
