"""Telling tokenised from natural text, and splitting each into what the metrics count."""

import re
from collections.abc import Iterable
from typing import Literal

Kind = Literal["tokenised", "natural"]

# Han characters and kana: the scripts of the task that are written without spaces.
_UNSPACED = "\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
_CHARACTER = re.compile(f"([{_UNSPACED}、-〄〆-〿！-／：-＠])")
_CHARACTER_GAP = re.compile(f"[{_UNSPACED}]( ?)(?=[{_UNSPACED}])")
# Marks that no language sets off with a space, as French does ? and !. A full stop counts only at
# the end of a sentence, and not in an ellipsis or after an initial.
_MARK = re.compile(r"(?<=[^\s.,])( ?)(?:[,،](?!\S)|[。，、]|(?<!\.\w)[.।]$)")

# The rules of NIST's mteval-v13a.
_SGML = {"<skipped>": "", "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">"}
_SYMBOLS = str.maketrans({symbol: f" {symbol} " for symbol in '!"#$%&()*+/:;<=>?@[\\]^_`{|}~'})
_NEAR_DIGITS = (
    (re.compile(r"([^0-9])([.,])"), r"\1 \2 "),
    (re.compile(r"([.,])([^0-9])"), r" \1 \2"),
    (re.compile(r"([0-9])(-)"), r"\1 \2 "),
)


def detect_kind(texts: Iterable[str]) -> Kind | None:
    """Whether texts are tokenised, or None if they give too little evidence or a mixture.

    >>> detect_kind(["Well , it works ."]), detect_kind(["Well, it works."]), detect_kind(["Hi"])
    ('tokenised', 'natural', None)
    """
    marks: list[str] = []
    gaps: list[str] = []
    for text in texts:
        marks += _MARK.findall(text)
        if not text.isascii():
            gaps += _CHARACTER_GAP.findall(text)
    if len(gaps) >= max(4, len(marks)):
        # Tokenised Chinese and Japanese have a space in about half of these gaps.
        return "tokenised" if gaps.count(" ") > 0.1 * len(gaps) else "natural"
    if len(marks) < 2:
        return None
    spaced = marks.count(" ") / len(marks)
    return "tokenised" if spaced > 0.75 else "natural" if spaced < 0.25 else None


def split_words(text: str, kind: Kind) -> list[str]:
    """Split at spaces, and natural Chinese and Japanese into characters.

    >>> split_words("2004年に来た。", "natural")
    ['2004', '年', 'に', '来', 'た', '。']
    """
    if kind == "natural" and not text.isascii():
        text = _CHARACTER.sub(r" \1 ", text)
    return text.split()


def split_mteval(words: list[str]) -> list[str]:
    """Split punctuation off, as mteval does.

    >>> split_mteval(["inc.", "paid", "$7.6"])
    ['inc', '.', 'paid', '$', '7.6']
    """
    text = f" {' '.join(words)} "
    for written, meant in _SGML.items():
        text = text.replace(written, meant)
    text = text.translate(_SYMBOLS)
    for pattern, spaced in _NEAR_DIGITS:
        text = pattern.sub(spaced, text)
    return text.split()
