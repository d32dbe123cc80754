"""German: prepositions that take in their article, as in zum and ins."""

from collections.abc import Sequence

from treespeak.languages import Language
from treespeak.languages.german import WORDS
from treespeak.trees.tree import Node

_USUAL = WORDS.set("model.usual")
_WRITTEN = {tuple(parts): token for token, *parts in WORDS.rows("model.contractions")}


def _fuses(forms: Sequence[str], words: Sequence[Node], heads: Sequence[int], at: int) -> bool:
    """An article that points ahead to a relative clause stays apart: "in dem Haus, das …"."""
    token = _WRITTEN.get((forms[at].lower(), forms[at + 1]))
    if token not in _USUAL or (words[at].upos, words[at + 1].upos) != ("ADP", "DET"):
        return False
    described = any(
        head == heads[at + 1] and word.relation.startswith("acl")
        for word, head in zip(words, heads, strict=True)
    )
    return words[at + 1].relation == "det" and not described


def _fuse(forms: Sequence[str]) -> str | None:
    """
    >>> _fuse(["Zu", "dem"])
    'Zum'
    """
    token = _WRITTEN.get((forms[0].lower(), " ".join(forms[1:]).lower()))
    return token.capitalize() if token and forms[0][0].isupper() else token


RULES = Language(fuses=_fuses, fuse=_fuse, openers=("aber", "sondern"), version=2)
