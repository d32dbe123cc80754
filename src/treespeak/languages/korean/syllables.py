"""Hangul syllables, and how two morphemes regularly fuse."""

import re
import unicodedata

JOINT = re.compile(r"(?<=[^+])\+(?=[^+])")
# A lone consonant closes the syllable before it, as in 하+ㄴ → 한.
FINALS = dict(zip("ㄴㄹㅁㅂㅆ", "\u11ab\u11af\u11b7\u11b8\u11bb", strict=True))
SILENT, RIEUL = "\u110b", FINALS["ㄹ"]
A, AE, EO, E, YEO = "\u1161\u1162\u1165\u1166\u1167"
O, WA, U, WO, EU, I = "\u1169\u116a\u116e\u116f\u1173\u1175"  # noqa: E741
# What a stem's last vowel becomes when it takes in an ending's 아 or 어.
_MERGED = {A: A, AE: AE, EO: EO, E: E, YEO: YEO, I: YEO, O: WA, U: WO, EU: EO}
# The last syllables of the commonest stems that lose their ㅂ (새롭 → 새로운) or ㅎ (그렇 → 그런).
_SOFT_B, _SOFT_H = "깝겁겹답럽렵롭볍쉽", "떻랗렇"


def fuse(stem: str, ending: str) -> str:
    """Models read this spelling as a feature, so a change needs a new version of the rules."""
    if not "가" <= stem[-1] <= "힣":
        return stem + ending
    start, last = stem[:-1], unicodedata.normalize("NFD", stem[-1])
    if final := FINALS.get(ending[0]):
        if stem[-1] in _SOFT_B:
            start, last = start + syllable(last[:2]), SILENT + U
        elif last[2:] == RIEUL:
            final = "\u11b1" if ending[0] == "ㅁ" else final
        elif last[2:] and stem[-1] not in _SOFT_H:
            start, last = stem, SILENT + EU
        return start + syllable(last[:2], final) + ending[1:]
    if len(last) == 2 and ending[0] in "아어았었" and stem[-1] not in "이루":
        vowel = AE if stem[-1] == "하" else _MERGED.get(last[1])
        if vowel:
            past = FINALS["ㅆ"] * (ending[0] in "았었")
            return start + syllable(last[0], vowel, past) + ending[1:]
    return stem + ending


def syllable(*jamo: str) -> str:
    return unicodedata.normalize("NFC", "".join(jamo))
