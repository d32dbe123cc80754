"""Brackets, quotation marks, and the marks that are never neighbours."""

from collections.abc import Sequence

import numpy as np

BRACKETS = {"(": ")", "[": "]", "{": "}", "«": "»", "（": "）", "「": "」", "『": "』", "《": "》"}
# Each quotation mark's straight equivalent, and whether it opens, where its shape tells.
QUOTES: dict[str, tuple[str, bool | None]] = {
    '"': ('"', None),
    "'": ("'", None),
    **dict.fromkeys(["“", "„", "``"], ('"', True)),
    **dict.fromkeys(["”", "''"], ('"', False)),
    **dict.fromkeys(["‘", "`"], ("'", True)),
    "’": ("'", False),
}
WORD, START, PAUSE, _STOP, _OPENING, _CLOSING = range(6)
MARK_KINDS = {
    **dict.fromkeys([*",;:،؛、，；：", "COMMA"], PAUSE),  # as Hindi has it in UD 2.3
    **dict.fromkeys(".!?؟।。！？", _STOP),
    **dict.fromkeys("([（", _OPENING),
    **dict.fromkeys(")]）", _CLOSING),
}
STACKED = np.zeros((6, 6), bool)  # by the kinds of two neighbours
STACKED[[START, PAUSE, _STOP, _OPENING], PAUSE] = STACKED[PAUSE, [_STOP, _CLOSING]] = True


def opening_quotes(forms: Sequence[str], places: Sequence[int], heads: Sequence[int]) -> list[bool]:
    """Whether each of a sentence's quotation marks, at `places`, opens a quotation.

    Straight marks take turns. A quotation can run over from another sentence, so their heads and
    neighbours decide whether the first one opens.

    >>> opening_quotes(['"', "Hi", '"'], [0, 2], [1, 1, 1])
    [True, False]
    >>> opening_quotes(["Go", '"', ",", "and", '"', "Stop"], [1, 4], [0, 0, 5, 5, 5, 0])
    [False, True]
    """
    opening = {place: QUOTES[forms[place]][1] for place in places}
    for mark in {forms[place] for place in places if opening[place] is None}:
        alike = [place for place in places if forms[place] == mark]
        votes = [_opens(forms, place, heads) for place in alike]
        first_opens = sum(votes[::2]) - sum(votes[1::2]) + (0 if len(alike) % 2 else 2.5) > 0
        opening |= {place: (turn % 2 == 0) == first_opens for turn, place in enumerate(alike)}
    return [bool(opening[place]) for place in places]


def _opens(forms: Sequence[str], place: int, heads: Sequence[int]) -> int:
    """The evidence that a mark opens a quotation; below 0, that it closes one."""
    if place in (0, len(forms) - 1):
        return -6 if place else 6
    before, after = forms[place - 1], forms[place + 1]
    closes = after in (",", ".", ";", ":", "?", "!", ")")
    return (1 if heads[place] > place else -1) + 3 * (before in (":", "(")) - 3 * closes
