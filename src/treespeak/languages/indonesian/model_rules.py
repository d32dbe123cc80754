"""Indonesian: today's lemma is the root, but UD 2.3's keeps the affixes."""

import re
from dataclasses import replace

from treespeak.languages import Language
from treespeak.trees.sentence import Word

_NASAL_PREFIX = re.compile(r"([mp]e)(?:nge|ng|ny|m|n)?(per|ber)?")


def _affixed_lemma(form: str, root: str) -> str:
    """The morphemes in a row, with meN- and peN- before they assimilate.

    >>> _affixed_lemma("memiliki", "milik"), _affixed_lemma("penulis", "tulis")
    ('menmiliki', 'pentulis')
    """
    for stem in (root, root[1:]) if root[0] in "ptks" else (root,):
        before, found, after = form.rpartition(stem or root)
        match = _NASAL_PREFIX.fullmatch(before)
        if found and match and (before != "pe" or root[0] in "lmnrwy"):
            return f"{match[1]}n{match[2] or ''}{root}{after}"
    return form


def _backdate(word: Word) -> Word:
    return replace(word, lemma=_affixed_lemma(word.form.lower(), word.lemma.lower()))


RULES = Language(backdate=_backdate, caution=1.0, openers=("tetapi", "tapi"))
