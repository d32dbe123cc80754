"""Splitting untokenised text, in scripts with and without spaces."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")


def tokenise(text: str) -> str:
    """Put spaces round punctuation, symbols, and Chinese, Japanese and Thai characters.

    >>> tokenise("Well, it's 下雨.")
    "Well , it ' s 下 雨 ."
    """
    spaced = (
        f" {each} " if unicodedata.category(each)[0] in "PS" or _UNSPACED.match(each) else each
        for each in text
    )
    return " ".join("".join(spaced).split())


def wording(text: str) -> str:
    """What is left of a text without its capitals, spacing and punctuation.

    >>> wording("Well, it rains.") == wording("well it  rains")
    True
    """
    letters = unicodedata.normalize("NFC", text).casefold()
    return "".join(each for each in letters if unicodedata.category(each)[0] in "LMNS")


def split_words(text: str) -> tuple[list[str], str]:
    """The words of a text and what joins them. Two characters stand for an unspaced word.

    >>> split_words("It rains."), split_words("今天下雨。")
    ((['It', 'rains.'], ' '), (['今天', '下雨', '。'], ''))
    """
    words = text.split()
    if len(_UNSPACED.findall(text)) > 3 * len(words):
        return re.findall(r".{1,2}", text), ""
    return words, " "


def direction(texts: Iterable[str]) -> str:
    """The direction in which most of the letters are written.

    A browser's own guess goes by the first letter, and so fails on Arabic that opens with a name
    in Latin letters.
    """
    classes = Counter(unicodedata.bidirectional(each) for text in texts for each in text)
    return "rtl" if classes["R"] + classes["AL"] > classes["L"] else "ltr"
