"""The n-best XML of the SR'11 task (section 4 of its instructions)."""

import re
from collections.abc import Iterable
from html import escape
from xml.parsers import expat

from treespeak.errors import TreespeakError
from treespeak.trees.text import compose

RANKS = 5
XML_CLOSING = "</tstset>\n"

# XML 1.0 has no way to write these, even as character references.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SETS = ("tstset", "refset")
_PARENTS = {"doc": _SETS, "seg": (*_SETS, "doc"), "best": ("seg",), "next": ("seg",)}


def xml_opening(sysid: str, track: str) -> str:
    """What comes before a file's segments. `XML_CLOSING` comes after them."""
    attributes = f'trglang="en" setid="genchal2011.sr.{track}" sysid="{_escape(sysid, True)}"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<tstset {attributes}>\n'


def xml_segment(name: str, texts: Iterable[str]) -> str:
    r"""A sentence's five best texts. The task ignores case, so they differ in more than that.

    >>> xml_segment("1", ["AT&T won", "at&t won", "won AT&T"])
    '<seg id="1">\n<best>AT&amp;T won</best>\n<next>won AT&amp;T</next>\n</seg>\n'
    """
    distinct: dict[str, str] = {}
    for text in filter(None, map(_tidy, texts)):
        distinct.setdefault(text.lower(), text)
    best, *others = [_escape(text) for text in distinct.values()][:RANKS] or [""]
    rest = "".join(f"<next>{text}</next>\n" for text in others)
    return f'<seg id="{_escape(name, True)}">\n<best>{best}</best>\n{rest}</seg>\n'


def _tidy(text: str) -> str:
    return compose(" ".join(text.split()))


def _escape(text: str, quote: bool = False) -> str:
    text = _tidy(text)
    if match := _UNWRITABLE.search(text):
        raise TreespeakError(f"XML cannot hold the character U+{ord(match[0]):04X} in {text!r}")
    return escape(text, quote)


class XmlReader:
    """Reads one system's decoded lines, whatever encoding they declare, and refuses entities.

    `segments` has each sentence's line and outputs, best first, by its id. A missing one is empty.
    """

    def __init__(self, lines: Iterable[str], path: str) -> None:
        self.path = path
        self.sysid: str | None = None
        self.segments: dict[str, tuple[int, list[str]]] = {}
        self.outputs: list[str] = []  # of the segment that is open
        self.open: list[str] = []
        self.text: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = self.entity
        self.parser.SkippedEntityHandler = self.entity
        text = "".join(line + "\n" for line in lines)
        body = text.lstrip()  # nothing may come before an XML declaration, not even white space
        self.blank_lines = text.count("\n") - body.count("\n")
        try:
            self.parser.Parse(body, True)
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
        if not (parent in _PARENTS.get(tag, ()) if parent else tag in _SETS):
            raise self.error(
                f"<{tag}> is out of place; SR'11 XML is a <tstset> of <seg>s, "
                "each with a <best> and then any <next>s"
            )
        self.open.append(tag)
        if parent is None:
            self.sysid = attributes.get("sysid")
        elif tag == "seg":
            if not (sentence := attributes.get("id")):
                raise self.error("the <seg> has no id")
            if sentence in self.segments:
                raise self.error(f"the id {sentence!r} is used twice")
            self.outputs = []
            self.segments[sentence] = self.line(), self.outputs
        elif tag == "best" and self.outputs:
            raise self.error("a <seg> has one <best>, which comes first")
        elif tag == "next" and not self.outputs:
            self.outputs.append("")

    def characters(self, text: str) -> None:
        if self.open[-1] in ("best", "next"):
            self.text.append(text)
        elif not text.isspace():
            raise self.error(f"the text {text.strip()[:40]!r} is outside <best> and <next>")

    def end(self, _: str) -> None:
        if self.open.pop() in ("best", "next"):
            self.outputs.append(_tidy("".join(self.text)))
            self.text.clear()
