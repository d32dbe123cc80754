"""The prose in text as people save it: wrapped, marked up, and in any form of Unicode."""

import html
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel

from treespeak.errors import TreespeakError
from treespeak.trees.text import compose

_PARAGRAPH_LINES, _WIDTHS = 200, range(60, 101)
_FENCE = re.compile(r"\ufeff?\s*(```|~~~)")
_LEADER = r"\ufeff?[ \t]*(?:(?:[-*+•>]|#{1,6}(?! [0-9])|[0-9]{1,3}[.)])[ \t]+)+"
_CLOSED = re.compile(r"([.!?…:。|][^\w\s]*|>)\s*$")
_INLINE_TAGS = "a|abbr|b|code|del|em|font|i|ins|mark|s|small|span|strong|sub|sup|u"
_BLOCK = re.compile(
    rf"\A{_LEADER}|\t|(?:\A|(?<= ))\|(?!\S)|<!--.{{0,2000}}?-->"
    r"|<(script|style|pre)\b.*?(?:</\1>|\Z)"
    rf"|<(?!/?(?:{_INLINE_TAGS})\b|br\b[^<>]*>\s*(?-i:[a-z]))[/!?]?[a-z][^<>@]*>",
    re.I | re.S,
)
_WRITTEN = re.compile(
    r"(?P<mark></?[a-zA-Z][^<>@]*>|!?\[(?=[^][]*\]\()|\]\([^()\s]*(?:\([^()]*\)[^()\s]*)?[^()]*\)"
    r"|\x1b\[[0-9;]*m|`+|(?<![\w*~])(?:\*+|_+|~~)(?=[^\s*_])|(?<=[^\s*_])(?:\*+|_+|~~)(?![\w*~])|\ufeff)"
    r"|(?P<gap>[\r\n]+[ \t]*)|&#?\w+;|[^\x00-\x7f]+|[a-zA-Z][\u0300-\u036f]+"
)
_PIECE = re.compile(r"\w+(?:['’-]\w+)*|\s+|.", re.S)


class Change(NamedTuple):
    """`text` takes the place of what lies from `start` to `end`."""

    start: int
    end: int
    text: str


class Span(NamedTuple):
    """`original[start:end]` became `result[new_start:new_end]`. Either may be empty."""

    start: int
    end: int
    new_start: int
    new_end: int


def spans_of(changes: Iterable[Change]) -> Iterator[Span]:
    shift = 0
    for start, end, text in changes:
        yield Span(start, end, start + shift, start + shift + len(text))
        shift += len(text) - (end - start)


def changes_between(old: str, new: str) -> list[Change]:
    """Where two sentences differ, by whole words and marks.

    >>> changes_between("The cat sleeps now.", "The cat will sleep now.")
    [Change(start=8, end=14, text='will sleep')]
    """
    ones, others = _PIECE.findall(old), _PIECE.findall(new)
    changes: list[Change] = []
    at = 0
    for tag, i, j, k, m in Indel.opcodes(ones, others).as_list():
        gone, text = "".join(ones[i:j]), "".join(others[k:m])
        if tag != "equal":
            start = at
            if changes and not old[changes[-1].end : at].strip():
                start, end, before = changes.pop()
                text = before + old[end:at] + text
            changes.append(Change(start, at + len(gone), text))
        at += len(gone)
    for place, (start, end, text) in enumerate(changes):
        if old[start:end][-1:] == text[-1:] == " ":
            changes[place] = Change(start, end - 1, text[:-1])
    return changes


def applied(text: str, changes: Iterable[Change]) -> str:
    parts, at = [], 0
    for change in changes:
        parts += [text[at : change.start], change.text]
        at = change.end
    return "".join(parts) + text[at:]


def unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """Each line; but those of a hard-wrapped sentence, or of fenced code, come together."""
    held: list[str] = []
    for line in lines:
        fenced = held and _FENCE.match(held[0])
        if not fenced and (_FENCE.match(line) or not line.strip()):
            yield from _joined(held)
            held = []
        held.append(line)
        if (fenced and _FENCE.match(line)) or not held[0].strip():
            yield "".join(held)
            held = []
        elif not fenced and len(held) >= _PARAGRAPH_LINES * (1 if _CLOSED.search(line) else 2):
            yield from _joined(held)
            held = []
    yield from ["".join(held)] if held and _FENCE.match(held[0]) else _joined(held)


def _joined(lines: list[str]) -> Iterator[str]:
    """Unpunctuated lines are often texts of their own, so a paragraph must show that it wraps."""
    bare = [compose(each.strip("\ufeff \t\r\n")) for each in lines]
    pairs = {at: (bare[at - 1], bare[at]) for at in range(1, len(bare))}
    opened = {
        at: (one, other)
        for at, (one, other) in pairs.items()
        if not (_CLOSED.search(one) or one.startswith("#") or _BLOCK.match(other))
    }
    width = max(map(len, bare), default=0)
    small = {at for at, (one, other) in opened.items() if other[:1].islower() or one[-1:] == ","}
    full = {at for at, (one, other) in opened.items() if len(f"{one} {other.split()[0]}") > width}
    starts = [bare[at] for at in range(len(bare)) if at not in opened]
    prose = (
        bare and _CLOSED.search(bare[-1]) and 2 * sum(s[:1].islower() for s in starts) < len(starts)
    )
    signs = small | (full if width in _WIDTHS else set())
    wraps = prose and 2 * len(signs) >= len(opened)
    start = 0
    for at in range(1, len(lines) + 1):
        if not (wraps and at in opened and (at in signs or 3 * len(bare[at - 1]) > 2 * width)):
            yield "".join(lines[start:at])
            start = at


def passages(lines: Iterable[str]) -> Iterator["Passage"]:
    """The prose between the bullets, cells and block tags of what `unwrapped` gives."""
    offset = 0
    for text in lines:
        start = len(text) if _FENCE.match(text) else 0
        for stop, resume in [*(m.span() for m in _BLOCK.finditer(text, start)), (len(text), 0)]:
            if text[start:stop].strip():
                yield Passage(text[start:stop].rstrip(), offset + start)
            start = resume
        offset += len(text)


class Passage:
    """Prose in plain form, and the way back to how it was written.

    >>> passage = Passage("Rex bites **the toy**.", 0)
    >>> applied(passage.written, passage.changes(0, 18, "The toy is bitten by Rex."))
    '**The toy** is bitten by Rex.'

    Attributes:
        plain: The text in composed Unicode, on one line, with no markup.
    """

    def __init__(self, written: str, offset: int, is_plain: bool = False) -> None:
        self.written, self._offset = written, offset
        self._marks: list[tuple[int, str]] = []
        self._entities: dict[int, str] = {}
        # Where each stretch that is not written as it is read ends, in each text.
        self._plain_ends, self._written_ends = [0], [0]
        edits = []
        for found in () if is_plain else _WRITTEN.finditer(written):
            at = self._plain_ends[-1] + found.start() - self._written_ends[-1]
            spaces = found["gap"] or found[0].lower().startswith("<br")
            read = " " if spaces else "" if found["mark"] else compose(html.unescape(found[0]))
            if read != found[0]:
                if not read:
                    self._marks.append((at, found[0]))
                elif found[0][0] == "&" and len(read) == 1:
                    self._entities[ord(read)] = found[0]
                edits.append(Change(*found.span(), read))
                self._plain_ends.append(at + len(read))
                self._written_ends.append(found.end())
        self.plain = applied(written, edits)
        self._decomposed = compose(written) != written == unicodedata.normalize("NFD", written)

    def place(self, at: int, after_marks: bool = True) -> int:
        """Where a place in the plain text is written: after any markup there, or before it."""
        last = bisect_right(self._plain_ends, at) - 1
        place = self._written_ends[last] + at - self._plain_ends[last]
        before = 0 if after_marks else sum(len(mark) for _, mark in self._marks_in(at, at))
        return self._offset + place - before

    def _marks_in(self, start: int, end: int) -> list[tuple[int, str]]:
        return self._marks[
            bisect_left(self._marks, (start,)) : bisect_left(self._marks, (end + 1,))
        ]

    def changes(self, start: int, end: int, new: str) -> list[Change]:
        """What to change in the written text, so that a plain sentence becomes `new`.

        Raises:
            TreespeakError: If some markup would lose its words.
        """
        old = self.plain[start:end]
        found = [Change(start + a, start + b, text) for a, b, text in changes_between(old, new)]
        marks = self._marks_in(start, end)
        gone = {word for a, b, _ in found for word in _words(self.plain[a:b])}
        moved = gone & {word for each in found for word in _words(each.text)}
        inside = [at for at, _ in marks if start < at < end]
        crossed = any(
            a < at < b or (a <= at <= b and not text) for a, b, text in found for at in inside
        )
        code = [at for at, mark in marks if mark.endswith(("`", "code>"))]
        if (inside and moved) or crossed or any(bisect_right(code, a) % 2 for a, _, _ in found):
            return [self._moved(start, end, new, marks)]
        return [self._written(*each) for each in found]

    def _written(self, start: int, end: int, text: str) -> Change:
        first, last = self.place(start), self.place(end, after_marks=False)
        if first > last:  # a new word stays outside the markup beside it
            first = last = last if text.endswith(" ") else first
        text = self._spelt(text)
        for gap in re.findall(r"[\r\n]+[ \t]*|<br[^<>]*>", self._between(first, last), re.I):
            text = gap.join(text.rsplit(" ", 1))
        return Change(first, last, text)

    def _between(self, first: int, last: int) -> str:
        return self.written[first - self._offset : last - self._offset]

    def _spelt(self, text: str) -> str:
        text = unicodedata.normalize("NFD", text) if self._decomposed else text
        return text.translate(self._entities)

    def _moved(self, start: int, end: int, new: str, marks: list[tuple[int, str]]) -> Change:
        """The whole sentence, with each pair of marks around the words that it was around."""
        marks = [each for each in marks if each[1] != "\ufeff"]
        pairs = []
        for (a, opening), (b, closing) in zip(marks[::2], marks[1::2], strict=False):
            words = re.escape(self.plain[a:b])
            places = list(re.finditer(rf"(?<!\w){words}(?!\w)", new, re.I))
            if a < b and len(places) == 1 and _closes(opening, closing):
                pairs.append(
                    Change(*places[0].span(), opening + self._spelt(places[0][0]) + closing)
                )
        pairs.sort()
        if 2 * len(pairs) != len(marks) or any(a.end > b.start for a, b in pairwise(pairs)):
            raise TreespeakError("its markup would lose its words")
        ends = [0, *(at for each in pairs for at in each[:2]), len(new)]
        rest = [
            Change(a, b, self._spelt(new[a:b])) for a, b in zip(ends[::2], ends[1::2], strict=True)
        ]
        first = self.place(start) - sum(len(mark) for at, mark in marks if at == start)
        return Change(first, self.place(end), "".join(each.text for each in sorted(pairs + rest)))


def _closes(opening: str, closing: str) -> bool:
    if opening.startswith("<"):
        return closing.startswith("</") and opening[1:].startswith(closing[2:-1])
    return closing.startswith("](") if opening.endswith("[") else closing == opening


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
