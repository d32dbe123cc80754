"""The conversion itself: which words become nodes, and how the nodes are joined."""

from treespeak.errors import TreespeakError
from treespeak.prepare.shallow import derive_lin, link, task_lemma
from treespeak.tree import Node, Tree
from treespeak.treebank import Alignment, Sentence, Word

_LABELS = {
    "nsubj": "A1", "csubj": "A1", "obj": "A2", "ccomp": "A2", "xcomp": "A2", "iobj": "A3",
    "nsubj:pass": "A2", "csubj:pass": "A2", "amod": "A1INV", "advmod": "A1INV", "det": "A1INV",
    "nummod": "A1INV", "cc": "A2INV", "mark": "A2INV", "case": "A2INV", "cop": "A2INV",
    "conj": "LIST", "list": "LIST", "compound": "NAME", "flat": "NAME", "fixed": "NAME",
    "root": "ROOT", "parataxis": "PARATAXIS", "vocative": "ADDRESSEE", "goeswith": "GOESWITH",
    "aux": "AUX", "dep": "DEP", "punct": "DEP", "orphan": "DEP", "acl": "A2INV",
}  # fmt: skip
_MOODS = {"can": "Pot", "could": "Pot", "may": "Pot", "might": "Pot", "would": "Cnd"}
_MOODS |= {"must": "Nec", "shall": "Nec", "should": "Nec", "ought": "Nec"}
_CLAUSES = {".": "Dec", "?": "Int", "!": "Exc", ":": "Par", "...": "Sus"}


def deep_alignment(sentence: Sentence, language: str, pins: bool = False) -> Alignment:
    """The sentence's deep tree, whose node ids are the words' ids."""
    if language not in ("en", "fr", "es"):
        raise TreespeakError(f"there are no deep rules for {language!r}; use en, es or fr")
    words = sentence.words
    below: list[list[Word]] = [[] for _ in range(len(words) + 1)]
    for word in words:
        below[word.head].append(word)
    lin = derive_lin([word for word in words if word.relation != "punct"])
    nodes = {}
    for word in words:
        if not word.head or below[word.id] or not _removed(word, words[word.head - 1]):
            label = _LABELS.get(word.relation) or _LABELS.get(word.relation.split(":")[0], "AM")
            features = _features(word, below[word.id])
            nodes[word.id] = Node(
                task_lemma(word), word.upos, label, features, lin=lin.get(word.id), id=word.id
            )
    places = {0: 0} | {key: place for place, key in enumerate(nodes, 1)}
    root = link(list(nodes.values()), [places[words[key - 1].head] for key in nodes])
    absorbed = {word.id: nodes[word.head] for word in words if word.id not in nodes}
    origins = {node: key for key, node in nodes.items()}
    alignment = Alignment(Tree(root, sentence.id, "deep"), sentence, origins, absorbed)
    if pins:
        for key, node in absorbed.items():
            word = words[key - 1]
            name = {"case": "preposition", "mark": "conjunction"}.get(word.relation)
            text = word.form.lower()
            if word.relation == "aux" and (word.lemma in _MOODS or word.lemma == "will"):
                name, text = "modal", word.lemma
            if name:
                node.pins[name] = f"{node.pins.get(name, '')} {text}".strip()
                alignment.pinned[key] = name
        for node, key in origins.items():
            if any(word.relation.endswith(":pass") for word in below[key]):
                node.pins["voice"] = "passive"
            elif node.upos == "VERB":
                passive = words[key - 1].features.get("Voice") == "Pass"
                node.pins["voice"] = "passive" if passive else "active"
    return alignment


def _removed(word: Word, head: Word) -> bool:
    if word.relation in ("punct", "case", "aux", "aux:pass", "cop", "expl"):
        return True
    if word.relation == "mark":
        return word.lemma == "that" or head.relation in ("xcomp", "ccomp", "csubj")
    if word.relation == "det":
        return "Definite" in word.features and word.lemma != "an"
    if word.relation == "fixed":
        return word.upos in ("ADP", "SCONJ")
    relative = word.features.get("PronType") == "Rel" and head.relation.startswith("acl")
    return relative and word.relation in ("nsubj", "nsubj:pass", "obj")


def _features(word: Word, dependents: list[Word]) -> dict[str, str]:
    dropped = {"Case", "VerbForm", "Voice", "Definite"}
    if word.upos not in ("NOUN", "PROPN"):
        dropped |= {"Gender"} if word.upos == "PRON" else {"Gender", "Number", "Person"}
    features = {k: v for k, v in word.features.items() if k not in dropped and v != "Ind"}
    for each in reversed(dependents):
        if each.relation == "det" and "Definite" in each.features:
            features["Definite"] = each.features["Definite"]
        elif each.relation == "punct" and each.lemma in _CLAUSES and not word.head:
            features["ClauseType"] = _CLAUSES[each.lemma]
        elif each.relation in ("cop", "aux:pass") and "Tense" in each.features:
            features["Tense"] = each.features["Tense"]
        elif each.relation == "aux":
            features["Tense"] = "Fut" if each.lemma == "will" else "Pres"
            if each.lemma in _MOODS:
                features["Mood"] = _MOODS[each.lemma]
            elif each.lemma == "be":
                features["Aspect"] = "Prog"
            elif each.lemma == "have":
                features["Aspect"] = "Perf" + features.get("Aspect", "")
    return features
