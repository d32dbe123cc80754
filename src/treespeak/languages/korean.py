"""Korean: a lemma is morphemes joined by "+"."""

import re
import unicodedata

from treespeak.languages import Language

_JOINT = re.compile(r"(?<=[^+])\+(?=.)")
# A lone consonant that closes the syllable before it, as in 하+ㄴ → 한.
_FINALS = str.maketrans("ㄴㄹㅁㅂㅆ", "\u11ab\u11af\u11b7\u11b8\u11bb")
_CLOSED = re.compile("[가-힣][ㄴㄹㅁㅂㅆ]")


def _close(match: re.Match[str]) -> str:
    syllable = unicodedata.normalize("NFC", match[0].translate(_FINALS))
    return syllable if len(syllable) == 1 else match[0]


def _plain(lemma: str) -> str:
    return _CLOSED.sub(_close, _JOINT.sub("", lemma)) if "+" in lemma else lemma


RULES = Language(plain=_plain)
