"""French: elision."""

import re
from collections.abc import Sequence

from treespeak.languages import Language
from treespeak.tree import Node
from treespeak.treebank import Sentence, Word

_ELIDED = frozenset(
    {"le", "la", "de", "je", "me", "te", "se", "ne", "que", "jusque", "lorsque", "puisque"}
)
_VOWEL = re.compile(r"[aeiouàâäéèêëîïôöùûœæh]|y$|yeux|yv")
# Words that start with a vowel or h and yet allow no elision before them.
_ASPIRATED = re.compile(
    r"onz|oui$|ouistiti|huit|hui?s$|hach|hai[eenrst]|haï|hal[elot]\b|halles?$|hall[s]?$|ham[aebms]"
    r"|han[cdgnot]|har[acdegint]|harp|hasard|hât|hau[bst]|havr|hérau|héris|hernie|héro[ns]|hêtre"
    r"|heurt|hib[o]|hid|hiérarch|hip-|hiss|hobb|hoc[hk]|hol[dl]|homard|hon[gt]|hoq|hor[ds]|hot"
    r"|hou|hublot|hue|hurl|huss|hutte"
)


def _underlying(word: Word, sentence: Sentence) -> str:
    stem = word.form[:-1]
    if word.form[-1:] not in "'’" or not stem:
        return word.form
    if stem.lower() == "l":
        head = sentence.words[word.head - 1].features if word.upos == "DET" else {}
        return stem + ("a" if word.features.get("Gender", head.get("Gender")) == "Fem" else "e")
    if stem.lower() == "s" and word.upos == "SCONJ":
        return stem + "i"
    return stem + "e" if stem.lower() + "e" in _ELIDED | {"ce"} else word.form


def _sandhi(at: int, forms: Sequence[str], words: Sequence[Node]) -> str:
    form = forms[at]
    following = forms[at + 1].lower() if at + 1 < len(forms) else ""
    if form.lower() == "si":
        elides = following in ("il", "ils")
    elif form.lower() == "ce":
        elides = words[at].upos == "PRON" and following.startswith(("es", "ét", "en"))
    else:
        elides = bool(_VOWEL.match(following)) and not _ASPIRATED.match(following)
    return form[:-1] + "'" if elides and words[at].upos != "NOUN" else form


RULES = Language(underlying=_underlying, triggers=_ELIDED | {"si", "ce"}, sandhi=_sandhi)
