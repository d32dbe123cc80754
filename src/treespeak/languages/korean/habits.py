"""Korean: a lemma is morphemes joined by "+", which fuse where they meet."""

import functools
import re
import unicodedata

from treespeak.languages import Language

_JOINT = re.compile(r"(?<=[^+])\+(?=[^+])")
# A lone consonant closes the syllable before it, as in 하+ㄴ → 한.
_FINALS = dict(zip("ㄴㄹㅁㅂㅆ", "\u11ab\u11af\u11b7\u11b8\u11bb", strict=True))
_SILENT, _RIEUL = "\u110b", _FINALS["ㄹ"]
_A, _AE, _EO, _E, _YEO = "\u1161\u1162\u1165\u1166\u1167"
_O, _WA, _U, _WO, _EU, _I = "\u1169\u116a\u116e\u116f\u1173\u1175"
# What a stem's last vowel becomes when it takes in an ending's 아 or 어.
_MERGED = {_A: _A, _AE: _AE, _EO: _EO, _E: _E, _YEO: _YEO, _I: _YEO, _O: _WA, _U: _WO, _EU: _EO}
# The last syllables of the commonest stems that lose their ㅂ (새롭 → 새로운) or ㅎ (그렇 → 그런).
_SOFT_B, _SOFT_H = "깝겁겹답럽렵롭볍쉽", "떻랗렇"


def _fuse(stem: str, ending: str) -> str:
    if not "가" <= stem[-1] <= "힣":
        return stem + ending
    start, last = stem[:-1], unicodedata.normalize("NFD", stem[-1])
    if final := _FINALS.get(ending[0]):
        if stem[-1] in _SOFT_B:
            start, last = start + _syllable(last[:2]), _SILENT + _U
        elif last[2:] == _RIEUL:
            final = "\u11b1" if ending[0] == "ㅁ" else final
        elif last[2:] and stem[-1] not in _SOFT_H:
            start, last = stem, _SILENT + _EU
        return start + _syllable(last[:2], final) + ending[1:]
    if len(last) == 2 and ending[0] in "아어았었" and stem[-1] not in "이루":
        vowel = _AE if stem[-1] == "하" else _MERGED.get(last[1])
        if vowel:
            past = _FINALS["ㅆ"] * (ending[0] in "았었")
            return start + _syllable(last[0], vowel, past) + ending[1:]
    return stem + ending


def _syllable(*jamo: str) -> str:
    return unicodedata.normalize("NFC", "".join(jamo))


def _plain(lemma: str) -> str:
    """The regular spelling. The lexicon and the speller learn the rest.

    >>> _plain("공부+하+았+다"), _plain("만들+ㄴ"), _plain("보+아")
    ('공부했다', '만든', '봐')
    """
    return functools.reduce(_fuse, _JOINT.split(lemma)) if "+" in lemma[1:-1] else lemma


RULES = Language(plain=_plain)
