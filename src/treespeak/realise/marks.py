"""Brackets and quotation marks."""

from collections.abc import Sequence

BRACKETS = {"(": ")", "[": "]", "{": "}", "«": "»", "（": "）", "「": "」", "『": "』", "《": "》"}
# Each quotation mark's straight equivalent, and whether it opens, where its shape tells.
QUOTES: dict[str, tuple[str, bool | None]] = {
    '"': ('"', None),
    "'": ("'", None),
    "“": ('"', True),
    "”": ('"', False),
    "„": ('"', True),
    "‘": ("'", True),
    "’": ("'", False),
    "``": ('"', True),
    "''": ('"', False),
    "`": ("'", True),
}


def opening_quotes(forms: Sequence[str], places: Sequence[int], heads: Sequence[int]) -> list[bool]:
    """Whether each of a sentence's quotation marks, at `places`, opens a quotation.

    Straight marks take turns if they pair up. Otherwise a mark opens if its head is to its right.

    >>> opening_quotes(['"', "Hi", '"'], [0, 2], [1, 1, 1])
    [True, False]
    """
    opening = []
    for place in places:
        opens = QUOTES[forms[place]][1]
        if opens is None:
            alike = [other for other in places if forms[other] == forms[place]]
            opens = heads[place] > place if len(alike) % 2 else alike.index(place) % 2 == 0
        opening.append(opens)
    return opening
