"""Korean: a lemma is morphemes joined by "+", which fuse where they meet.

Some stems change before an ending. Their classes are those of 한글 맞춤법, article 18.
"""

import functools
import re
import unicodedata

from treespeak.languages import Language
from treespeak.trees.tree import Node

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
_YA, _YAE, _YE = "\u1163\u1164\u1168"
_DIGEUT, _BIEUP, _SIOT, _HIEUT = "\u11ae\u11b8\u11ba\u11c2"

# A compound goes by its last part. Stems in ㅂ and ㅎ are irregular unless they are listed.
_REGULAR_B = ("입", "잡", "씹", "좁", "접", "뽑", "집", "업", "꼽", "수줍")
_REGULAR_H = ("좋", "놓", "넣", "낳", "닿", "쌓", "찧", "빻", "땋")
# 묻 and 걷 are each two verbs: "ask" and "walk" are the commoner, and are irregular.
_IRREGULAR_D = ("듣", "걷", "싣", "깨닫", "내닫", "치닫", "일컫", "붇", "긷", "눋", "묻")
_REGULAR_D = ("파묻",)
_IRREGULAR_S = ("짓", "낫", "잇", "붓", "긋", "젓", "잣")
_REGULAR_REU = ("따르", "치르", "들르", "다다르", "우러르")
_REO = ("이르", "푸르", "검푸르", "노르")  # 이르 as "reach"; as "early" it would give 일러

# The tags of stems and of the suffixes that make them, in the Sejong and KAIST tag sets.
_STEM_TAGS = ("VV", "VA", "VX", "XSV", "XSA", "pv", "pa", "px", "xsv", "xsm")
_PREDICATES = ("VERB", "ADJ", "AUX")
_DROP_RIEUL = ("는", "니", "네", "나", "냐", "느", "시", "셨", "세", "십", "신", "실", "오")


def _plain(lemma: str) -> str:
    """The regular spelling. The lexicon and the speller learn the rest.

    >>> _plain("공부+하+았+다"), _plain("만들+ㄴ"), _plain("보+아")
    ('공부했다', '만든', '봐')
    """
    return functools.reduce(fuse, JOINT.split(lemma)) if "+" in lemma[1:-1] else lemma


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


def irregular_form(word: Node) -> str | None:
    """The spelling of a word that has an irregular stem, or None if it has none.

    >>> [irregular_form(Node(each, "VERB")) for each in ("하얗+았+다", "듣+으면", "먹+었+다")]
    ['하얬다', '들으면', None]
    """
    return _spell(word.lemma, word.xpos, word.upos) if "+" in word.lemma else None


@functools.lru_cache(maxsize=1 << 14)
def _spell(lemma: str, xpos: str, upos: str) -> str | None:
    morphemes, tags = JOINT.split(lemma), xpos.split("+")
    tagged = len(tags) == len(morphemes)
    text, irregular = morphemes[0], False
    for place, ending in enumerate(morphemes[1:]):
        is_stem = tags[place].startswith(_STEM_TAGS) if tagged else upos in _PREDICATES
        changed = _join(text, morphemes[place], ending) if is_stem else None
        irregular |= changed is not None
        text = changed or fuse(text, ending)
    return text.replace("셔요", "세요") if irregular else None


def _join(text: str, stem: str, ending: str) -> str | None:
    """`text`, which ends in `stem`, with an ending; None if the stem stays as it is."""
    if not "가" <= stem[-1] <= "힣" or text[-1] != stem[-1]:
        return None
    start, last = text[:-1], unicodedata.normalize("NFD", text[-1])
    opened, final = start + syllable(last[:2]), last[2:]
    vowel = ending[0] in "아어았었"
    past, rest = FINALS["ㅆ"] * (ending[0] in "았었"), ending[1:]
    short = _without_eu(ending)
    if final == RIEUL:
        if ending.startswith(_DROP_RIEUL) or (short or "").startswith(_DROP_RIEUL):
            return opened + (short or ending)
        return fuse(text, short) if short and short != ending else None
    if not (vowel or short):
        return None
    if final == _BIEUP and not stem.endswith(_REGULAR_B):
        glide = O if vowel and stem.endswith(("돕", "곱")) else U
        return fuse(opened + syllable(SILENT, glide), short or ending)
    if final == _HIEUT and len(stem) > 1 and not stem.endswith(_REGULAR_H):
        if short:
            return fuse(opened, short)
        merged = {_YA: _YAE, YEO: _YE}.get(last[1], AE)
        if last[1] == EO and not stem.endswith(("이렇", "그렇", "저렇", "어떻", "아무렇")):
            merged = E  # 누렇 gives 누레, but 그렇 gives 그래
        return start + syllable(last[0], merged, past) + rest
    harmony = A if last[1] in (A, O) else EO
    suffix = fuse("으", short) if short else syllable(SILENT, harmony, past) + rest
    if final == _DIGEUT and stem.endswith(_IRREGULAR_D) and not stem.endswith(_REGULAR_D):
        return start + syllable(last[:2], RIEUL) + suffix
    if final == _SIOT and stem.endswith(_IRREGULAR_S):
        return opened + suffix
    if vowel and stem == "푸":
        return start + syllable(last[0], EO, past) + rest
    if vowel and last[1:] == EU:
        return _after_eu(text, stem, past, rest)
    return None


def _without_eu(ending: str) -> str | None:
    """An ending that takes 으 after a consonant, as it is after a vowel. None for any other."""
    if ending[0] == "으" and len(ending) > 1:
        return ending[1:]
    if ending[0] in "은을음":
        return "ㄴㄹㅁ"["은을음".index(ending[0])] + ending[1:]
    return ending if ending[0] in "ㄴㄹㅁ" and not ending.startswith("ㄴ다") else None


def _after_eu(text: str, stem: str, past: str, rest: str) -> str:
    """A stem's ㅡ goes before 아 or 어, which then agrees with the syllable before."""
    last = unicodedata.normalize("NFD", text[-1])
    if stem in _REO:
        return text + syllable(last[0], EO, past) + rest
    before = unicodedata.normalize("NFD", stem[-2]) if len(stem) > 1 else ""
    bright = before[1:2] in (A, O, _YA) and stem[-1] not in "쓰뜨끄트"
    start = text[:-1]
    if stem[-1] == "르" and len(before) == 2 and not stem.endswith(_REGULAR_REU):
        start = start[:-1] + syllable(before, RIEUL)
    return start + syllable(last[0], A if bright else EO, past) + rest


RULES = Language(plain=_plain, irregular=irregular_form)
