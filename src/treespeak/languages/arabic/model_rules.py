"""Arabic: lemmas carry vowel marks and running text does not, and clitics change their hosts."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from treespeak.languages import Language
from treespeak.trees.sentence import Word

_UNVOCALISED = {**dict.fromkeys([*range(0x064B, 0x0653), 0x0670]), 0x0671: 0x0627}
_PREPOSITIONS = frozenset({"على", "إلى", "الى", "لدى"})
_ASSIMILATED = {("من", "ما"): "مما", ("عن", "ما"): "عما", ("من", "من"): "ممن", ("عن", "من"): "عمن"}
_PRONOUNS = frozenset({"ه", "ها", "هما", "هم", "هن", "ك", "كما", "كم", "كن", "ي", "ني", "نا"})


def _fuse(forms: Sequence[str]) -> str:
    """Attach the clitics.

    >>> _fuse(["ل", "الدولة"]), _fuse(["قيمة", "ها"]), _fuse(["على", "ه"])
    ('للدولة', 'قيمتها', 'عليه')
    """
    parts = list(forms)
    for at, (left, right) in enumerate(itertools.pairwise(forms)):
        if (left, right) in _ASSIMILATED:
            parts[at : at + 2] = _ASSIMILATED[left, right], ""
        elif left == "ل" and right.startswith("ال"):
            parts[at + 1] = right[2:] if right.startswith("الل") else right[1:]
        elif right in _PRONOUNS and left.endswith(("ة", "ى")):
            linking = "ت" if left.endswith("ة") else "ي" if left in _PREPOSITIONS else "ا"
            parts[at] = parts[at][:-1] + linking
    return "".join(parts)


def _backdate(word: Word) -> Word:
    """The tags and marks that the official inputs have in place of today's."""
    if word.form in ("«", "»"):
        return replace(word, form='"', lemma='"')
    upos = "CCONJ" if word.upos == "SCONJ" else word.upos
    upos = "PART" if upos == "AUX" and word.xpos.startswith("F") else upos
    return replace(word, upos=upos, relation=word.relation.removesuffix(":relcl"))


RULES = Language(
    plain=lambda lemma: lemma.translate(_UNVOCALISED) or lemma, fuse=_fuse, backdate=_backdate
)
