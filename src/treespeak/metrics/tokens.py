"""Split text into the tokens that the metrics count."""

import re

from treespeak.formats.file_names import Kind as Kind

# Han characters and kana: the scripts of the task that are written without spaces.
UNSPACED = "\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
_CHARACTER = re.compile(f"([{UNSPACED}、-〄〆-〿！-／：-＠])")

# The rules of NIST's mteval-v13a.
_SGML = {"<skipped>": "", "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">"}
_SYMBOLS = str.maketrans({symbol: f" {symbol} " for symbol in '!"#$%&()*+/:;<=>?@[\\]^_`{|}~'})
_NEAR_DIGITS = (
    (re.compile(r"([^0-9])([.,])"), r"\1 \2 "),
    (re.compile(r"([.,])([^0-9])"), r" \1 \2"),
    (re.compile(r"([0-9])(-)"), r"\1 \2 "),
)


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
