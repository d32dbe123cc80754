"""The n-best XML of the SR'11 task (section 4 of its instructions)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple
from xml.parsers import expat

from treespeak.errors import TreespeakError
from treespeak.trees.text import compose

RANKS = 5

# XML 1.0 has no way to write these, even as character references.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PARENTS = {
    "tstset": (None,),
    "refset": (None,),
    "doc": ("tstset", "refset"),
    "seg": ("tstset", "refset", "doc"),
    "best": ("seg",),
    "next": ("seg",),
}


class Segment(NamedTuple):
    """The outputs for one sentence, best first. An empty text is a missing output."""

    id: str
    line: int
    texts: list[str]


def write_xml(
    items: Iterable[tuple[str, Sequence[str]]], sysid: str, *, track: str = "shallow"
) -> Iterator[str]:
    """Stream a file for (sentence id, ranked texts). Each piece ends with a line break.

    The task ignores case, so a text that differs from a better one only in case is left out,
    as is any after the fifth.

    >>> print("".join(write_xml([("1", ["AT&T won", "at&t won", "won AT&T"])], "BU.1")), end="")
    <?xml version="1.0" encoding="UTF-8"?>
    <tstset trglang="en" setid="genchal2011.sr.shallow" sysid="BU.1">
    <seg id="1">
    <best>AT&amp;T won</best>
    <next>won AT&amp;T</next>
    </seg>
    </tstset>
    """
    names = {"trglang": "en", "setid": f"genchal2011.sr.{track}", "sysid": sysid}
    attributes = " ".join(f'{name}="{_escape(value, True)}"' for name, value in names.items())
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n<tstset {attributes}>\n'
    for sentence, texts in items:
        distinct: dict[str, str] = {}
        for text in filter(None, map(_tidy, texts)):
            distinct.setdefault(text.lower(), text)
        best, *others = [_escape(text) for text in distinct.values()][:RANKS] or [""]
        rest = "".join(f"<next>{text}</next>\n" for text in others)
        yield f'<seg id="{_escape(sentence, True)}">\n<best>{best}</best>\n{rest}</seg>\n'
    yield "</tstset>\n"


def _tidy(text: str) -> str:
    return compose(" ".join(text.split()))


def _escape(text: str, quote: bool = False) -> str:
    text = _tidy(text)
    if match := _UNWRITABLE.search(text):
        raise TreespeakError(f"XML cannot hold the character U+{ord(match[0]):04X} in {text!r}")
    return escape(text, quote)


class XmlReader:
    """Reads one system's decoded lines, whatever encoding they declare, and refuses entities."""

    def __init__(self, lines: Iterable[str], path: str) -> None:
        self.path = path
        self.sysid: str | None = None
        self.segments: list[Segment] = []
        self.ids: set[str] = set()
        self.open: list[str] = []
        self.text: list[str] = []
        self.blank_lines = 0
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = self.entity
        self.parser.SkippedEntityHandler = self.entity
        self.read(lines)

    def read(self, lines: Iterable[str]) -> None:
        started = False
        try:
            for line in lines:
                # Nothing may come before an XML declaration, not even white space.
                if started or line.strip():
                    self.parser.Parse((line if started else line.lstrip()) + "\n")
                    started = True
                else:
                    self.blank_lines += 1
            self.parser.Parse("", True)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            if cause == expat.errors.XML_ERROR_NO_ELEMENTS:
                cause = "it ends too early"
            elif cause == expat.errors.XML_ERROR_INVALID_TOKEN:
                cause = "a character is out of place; in text, write & as &amp; and < as &lt;"
            raise self.error(f"the XML is broken: {cause}") from None

    def line(self) -> int:
        return self.parser.CurrentLineNumber + self.blank_lines

    def error(self, cause: str) -> TreespeakError:
        return TreespeakError(cause, self.path, self.line())

    def entity(self, name: str, *_: object) -> None:
        raise self.error(f"XML entity declarations are refused; write {name!r} out in the text")

    def start(self, tag: str, given: dict[str, str]) -> None:
        # The instructions themselves write both `setId` and `setid`.
        tag = tag.lower()
        attributes = {name.lower(): _tidy(value) for name, value in given.items()}
        parent = self.open[-1] if self.open else None
        if parent not in _PARENTS.get(tag, ()):
            raise self.error(
                f"<{tag}> is out of place; SR'11 XML is a <tstset> of <seg>s, "
                "each with a <best> and then any <next>s"
            )
        self.open.append(tag)
        if parent is None:
            self.sysid = attributes.get("sysid")
        elif tag == "seg":
            self.start_segment(attributes.get("id"))
        elif parent == "seg":
            texts = self.segments[-1].texts
            if tag == "best" and texts:
                raise self.error("a <seg> has one <best>, which comes first")
            if tag == "next" and not texts:
                texts.append("")

    def start_segment(self, sentence: str | None) -> None:
        if not sentence:
            raise self.error("the <seg> has no id")
        if sentence in self.ids:
            raise self.error(f"the id {sentence!r} is used twice")
        self.ids.add(sentence)
        self.segments.append(Segment(sentence, self.line(), []))

    def characters(self, text: str) -> None:
        if self.open[-1] in ("best", "next"):
            self.text.append(text)
        elif not text.isspace():
            raise self.error(f"the text {text.strip()[:40]!r} is outside <best> and <next>")

    def end(self, _: str) -> None:
        if self.open.pop() in ("best", "next"):
            self.segments[-1].texts.append(_tidy("".join(self.text)))
            self.text.clear()
