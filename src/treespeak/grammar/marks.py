"""The marks that `set_off` puts around a phrase, and the capitals that `wording` gives it."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from treespeak.grammar.terminals import Constituent, Terminal, punctuation
from treespeak.trees.options import SET_OFF

OPENING = frozenset("([{“‘«„¿¡\"'`<*")
CASINGS = frozenset({"capital", "lower-case", "title", "capitals", "curly"})
JOINING = frozenset(",;:/–—-")
_TIGHT = frozenset("-–—/([{¿¡„")
_MARK = re.compile(r"( *)(([^ ])\3*)(?=( *))")


def set_off(words: list[Terminal], phrases: Sequence[tuple[str, Constituent]]) -> list[Terminal]:
    """Put marks around phrases, given from the top, in place of the language's own commas."""
    edges = {word for _, said in phrases for word in _edges(words, said)}
    runs = [list(run) for _, run in groupby(words, _joins)]
    words = [
        word
        for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False)
        if not _joins(run[0]) or edges.isdisjoint([*before[-1:], *run, *after[:1]])
        for word in run
    ]
    for pattern, said in phrases:
        left, right = SET_OFF.get(pattern, pattern).split("_")
        first, last = _edges(words, said)
        start, end = words.index(first), words.index(last) + 1
        if pattern == "dashes" and all(each.upos == "PUNCT" for each in words[end : end + 1]):
            right = ""
        opening, closing = _marks(left, said.head), _marks(right, said.head)
        if opening:
            opening[0].space_before |= left[0] in OPENING and left[1:2] != " "
        if closing:
            opens = " " in right and right[-1] in OPENING  # what follows: a "big dog"
            closing[-1].space_after |= right[-1] not in _TIGHT and not opens
        for mark in (*opening, *closing):
            mark.fixed, mark.owner = pattern not in SET_OFF, said.head.owner
        words[end:end], words[start:start] = closing, opening
    return words


def recase(wording: frozenset[str], own: list[Terminal], words: list[Terminal]) -> None:
    """`own` has the phrase's own word, and `words` are all of it."""
    first = [each for each in words if each.upos != "PUNCT"][:1]
    changes: list[tuple[str, list[Terminal], Callable[[str], str]]] = [
        ("capital", first, lambda text: text[:1].upper() + text[1:]),
        ("lower-case", first, lambda text: text.lower() if text.istitle() else text),
        ("title", own, lambda text: " ".join(e[:1].upper() + e[1:] for e in text.split(" "))),
        ("capitals", [*own, *(each for each in words if each.node is None)], str.upper),
    ]
    for name, changed, cased in changes:
        for word in changed if name in wording else ():
            word.form, word.token = cased(word.form), cased(word.token)


def _joins(word: Terminal) -> bool:
    return word.upos == "PUNCT" and not word.fixed and word.form.strip() in JOINING


def _edges(words: list[Terminal], said: Constituent) -> tuple[Terminal, Terminal]:
    own = set(said.words)
    found = [each for each in words if each in own and not _joins(each)] or [said.head]
    return found[0], found[-1]


def _marks(text: str, head: Terminal) -> list[Terminal]:
    found = _MARK.findall(text)
    return [punctuation(mark, head, bool(before), bool(after)) for before, mark, _, after in found]
