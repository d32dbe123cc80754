"""Unicode text as trees hold it."""

import re
import unicodedata

# NFC would swap these ideographs for others, and treebanks tell them apart.
_COMPOSABLE = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")


def compose(text: str) -> str:
    """Compose decomposed Unicode.

    >>> compose("e\u0301") == "\u00e9"
    True
    """
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    return _COMPOSABLE.sub(lambda match: unicodedata.normalize("NFC", match[0]), text)
