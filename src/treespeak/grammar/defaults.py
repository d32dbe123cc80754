"""What a deep tree may leave out because it is obvious. Official task files never need this."""

from treespeak.trees.features import parse_features
from treespeak.trees.tree import DEEP_RELATIONS, MODAL_MOODS, Node

# The relation of a node that has not been given one.
UNSET = "dep"

# Each English personal pronoun's possessive, person and number.
PRONOUNS = {
    "I": ("my", "1", "Sing"),
    "you": ("your", "2", ""),
    "he": ("his", "3", "Sing"),
    "she": ("her", "3", "Sing"),
    "it": ("its", "3", "Sing"),
    "we": ("our", "1", "Plur"),
    "they": ("their", "3", "Plur"),
}
# Deep trees keep these conjunctions as nodes; only "that" and its like are left to the model.
_SUBORDINATORS = "after although as because before if once since though unless until whereas while"
_CLOSED_CLASSES = [
    ("PART", "_", "not"),
    ("CCONJ", "_", "and but nor or"),
    ("SCONJ", "_", _SUBORDINATORS),
    ("INTJ", "_", "please"),
    ("PRON", "PronType=Int", "who what which"),
    ("PRON", "Number=Sing|PronType=Ind", "someone somebody something anyone anybody anything"),
    ("PRON", "Number=Sing|PronType=Tot", "everyone everybody everything"),
    ("PRON", "Number=Sing|PronType=Neg", "nobody nothing"),
    ("PRON", "Number=Sing|PronType=Dem", "this that"),
    ("PRON", "Number=Sing|Person=1|PronType=Prs", "je yo"),
    ("PRON", "Number=Sing|Person=2|PronType=Prs", "tu tú"),
    ("PRON", "Number=Sing|Person=3|PronType=Prs", "il elle él ella"),
    ("PRON", "Number=Plur|Person=1|PronType=Prs", "nous nosotros nosotras"),
    ("PRON", "Number=Plur|Person=2|PronType=Prs", "vous vosotros vosotras"),
    ("PRON", "Number=Plur|Person=3|PronType=Prs", "ils elles ellos ellas"),
    ("DET", "PronType=Dem", "this that"),
    ("DET", "PronType=Int", "which what"),
    ("DET", "PronType=Ind", "some any another"),
    ("DET", "PronType=Tot", "all both each every"),
    ("DET", "PronType=Neg", "no"),
    ("ADV", "PronType=Int", "how when where why"),
    ("ADV", "PronType=Dem", "here there now then"),
    ("ADV", "PronType=Neg", "never"),
    ("ADV", "PronType=Tot", "always"),
    ("ADV", "Degree=Cmp", "more less"),
    ("ADV", "Degree=Sup", "most least"),
]


def _closed_words() -> dict[str, dict[str, dict[str, str]]]:
    """For each lemma, the features that it has as each part of speech, the likeliest first."""
    table: dict[str, dict[str, dict[str, str]]] = {}
    for upos, features, lemmas in _CLOSED_CLASSES:
        for lemma in lemmas.split():
            table.setdefault(lemma, {})[upos] = parse_features(features)[0]
    for lemma, (possessive, person, number) in PRONOUNS.items():
        own = {"Person": person, "PronType": "Prs"} | ({"Number": number} if number else {})
        table[lemma] = {"PRON": own}
        table[possessive] = {"PRON": own | {"Poss": "Yes"}}
        reflexive = {"he": "him", "it": "it", "they": "them"}.get(lemma, possessive)
        reflexive += "selves" if number == "Plur" else "self"
        table[reflexive] = {"PRON": own | {"Reflex": "Yes"}}
    return table


_CLOSED_WORDS = _closed_words()


def fill_defaults(root: Node) -> None:
    """Add the parts of speech, relations and features that a deep tree leaves out.

    A shallow tree is left as it is, and so is everything that a deep tree does state.

    >>> sleep = Node("sleep", dependents=[Node("cat", relation="A1"), Node("not")])
    >>> fill_defaults(sleep)
    >>> [(node.upos, node.relation) for node in sleep.walk()]
    [('VERB', 'ROOT'), ('NOUN', 'A1'), ('PART', 'A1INV')]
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
            node.upos = _guess_upos(node)
    for node in nodes:
        for dependent in node.dependents:
            if dependent.relation == UNSET:
                dependent.relation = modifier_relation(node, dependent)
        fill_node(node)
    if is_clause(root):
        root.features.setdefault("ClauseType", "Dec")


def is_clause(node: Node) -> bool:
    """Whether a node is a verb, or the predicate of a copula."""
    return node.upos == "VERB" or is_finite(node) or bool(dependents_as(node, "A1"))


def is_finite(node: Node) -> bool:
    return "Tense" in node.features or "Mood" in node.features


def dependents_as(node: Node, relation: str) -> list[Node]:
    return [each for each in node.dependents if each.relation == relation]


def modifier_relation(head: Node, modifier: Node) -> str:
    """The relation of a dependent that is not an argument."""
    if is_clause(modifier):
        marked = "conjunction" in modifier.pins or "preposition" in modifier.pins
        if head.upos in ("NOUN", "PROPN", "PRON") and not marked:
            # A relative clause: the head is its first argument, unless it has one of its own.
            taken = dependents_as(modifier, "A1") or modifier.pins.get("voice") == "passive"
            return "A2INV" if taken or modifier.upos != "VERB" else "A1INV"
        return "AM"
    if modifier.upos in ("CCONJ", "SCONJ", "ADP"):
        return "A2INV"
    return "A1INV" if modifier.upos in ("ADJ", "ADV", "DET", "NUM", "PART") else "AM"


def fill_node(node: Node) -> None:
    """Fill one node's features, given its part of speech and its dependents' relations."""
    features = node.features
    for name, value in _CLOSED_WORDS.get(node.lemma, {}).get(node.upos, {}).items():
        features.setdefault(name, value)
    if node.upos in ("NOUN", "PROPN"):
        features.setdefault("Number", "Plur" if any(map(_counts, node.dependents)) else "Sing")
    elif node.upos == "ADJ":
        features.setdefault("Degree", "Pos")
    elif node.upos == "NUM":
        features.setdefault("NumType", "Card")
    _fill_tense(node)
    if node.relation == "AM" and node.pins.get("conjunction") in _SUBORDINATORS.split():
        node.dependents.append(Node(str(node.pins.pop("conjunction")), "SCONJ", "A2INV"))


def _fill_tense(node: Node) -> None:
    features = node.features
    modal = node.pins.get("modal")
    if modal in MODAL_MOODS:
        features.setdefault("Mood", MODAL_MOODS[str(modal)])
    passive = node.pins.get("voice") == "passive"
    has_subject = dependents_as(node, "A2" if passive else "A1")
    if features.get("Mood") != "Imp" and (has_subject or modal or "Mood" in features):
        features.setdefault("Tense", {"will": "Fut", "could": "Past"}.get(str(modal), "Pres"))
    if node.upos == "VERB":
        for member in dependents_as(node, "LIST"):
            if member.upos == "VERB" and not is_finite(member) and not dependents_as(member, "A1"):
                member.features |= {k: v for k, v in features.items() if k in ("Tense", "Mood")}


def _counts(node: Node) -> bool:
    """Whether a modifier makes its noun plural."""
    if node.upos == "NUM":
        return node.relation == "A1INV" and node.lemma not in ("1", "one", "un", "uno")
    return node.lemma in ("both", "few", "many", "several")


def _guess_upos(node: Node) -> str:
    features = node.features
    if readings := _CLOSED_WORDS.get(node.lemma):
        modifies = node.relation in ("A1INV", UNSET)
        return "DET" if modifies and "DET" in readings else next(iter(readings))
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
