"""What a model may be used for, given the licences of all that it was made from."""

import re
from collections.abc import Iterable

_OPEN = re.compile(
    r"CC0|CC BY(-SA)? \d|MIT|Unicode-|Apache-2|LGPL-LR|CDLA-Sharing|BSD|WordNet|Public domain", re.I
)
_LIMITS = {"non-commercial": re.compile(r"\bNC\b"), "GPL": re.compile(r"\bA?GPL")}


def terms_of(licences: Iterable[str]) -> str:
    """`open` if every licence allows commercial use and none is the GPL; or else the limits.

    >>> terms_of(["CC BY-SA 4.0", "LGPL-LR"]), terms_of(["MIT", "GPL 3.0", "CC BY-NC-SA 4.0"])
    ('open', 'non-commercial, GPL')
    """
    licences = list(licences) or [""]
    limits = [name for name, sign in _LIMITS.items() if any(map(sign.search, licences))]
    return ", ".join(limits) or ("open" if all(map(_OPEN.match, licences)) else "not known")
