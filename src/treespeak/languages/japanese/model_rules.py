"""Japanese: UD 2.3 cuts a potential verb after its root, as in 飲 + める."""

from treespeak.languages import Language
from treespeak.trees.tree import Node

# After す and る, せる and れる may also be the causative and the passive, which take another stem.
_POTENTIAL = {
    ending: f"{e}る" for ending, e in zip("うくぐつぬぶむ", "えけげてねべめ", strict=True)
}


def _dictated(word: Node) -> str | None:
    """
    >>> _dictated(Node("飲む", "VERB", "root", {}, [Node("める", "AUX", "aux", xpos="AV")]))
    '飲'
    """
    ending = _POTENTIAL.get(word.lemma[-1]) if word.upos == "VERB" else None
    if ending and any((each.lemma, each.xpos) == (ending, "AV") for each in word.dependents):
        return word.lemma[:-1]
    return None


RULES = Language(dictated=_dictated, version=2)
