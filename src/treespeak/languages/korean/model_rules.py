"""Korean: a lemma is morphemes joined by "+", which fuse where they meet."""

import functools

from treespeak.languages import Language
from treespeak.languages.korean.stems import irregular_form
from treespeak.languages.korean.syllables import JOINT, fuse


def _plain(lemma: str) -> str:
    """The regular spelling. The lexicon and the speller learn the rest.

    >>> _plain("공부+하+았+다"), _plain("만들+ㄴ"), _plain("보+아")
    ('공부했다', '만든', '봐')
    """
    return functools.reduce(fuse, JOINT.split(lemma)) if "+" in lemma[1:-1] else lemma


RULES = Language(plain=_plain, irregular=irregular_form)
