"""Files of sentences: system outputs and references, in any of the formats that they come in."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import to_sentence
from treespeak.formats.conll.rows import Table, parse_table, read_blocks
from treespeak.formats.conll.sr19 import is_task_table
from treespeak.formats.detection import SAMPLE_SENTENCES, refuse_colour_codes, table_format
from treespeak.formats.file_names import Kind
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.formats.sr11.nbest_xml import XmlReader
from treespeak.trees.sentence import Sentence

Format = Literal["lines", "sr19", "conllu", "sr11", "tercom", "list"]

# The official scorer reads only the lines that start with "#text", so it passes over these.
REBUILT = "#references = rebuilt\n"
_SEEN = "#seen = in training\n"

_FIELD = re.compile(r"\s*#\s*(sent_id|text|seen)\s*=(.*)", re.DOTALL)
_XML = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|tstset|refset|seg\s)", re.IGNORECASE)
_ROW_ID = re.compile(r'"?[0-9]+([-.][0-9]+)?"?')
# An id has a digit, but is not a year, with which an ordinary sentence may end.
_TERCOM_ID = re.compile(r"\((?!(19|20)[0-9]{2}\))(?=[^()\s]*[0-9])[^()\s]+\)")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_TASK_INPUT = "this is a task input, whose words are out of order; give text or ordinary CoNLL-U"
_UNMARKED = (
    "with no lemmas or comments, this may be a task input; if its rows are a sentence's words in "
    "order, start the file with a comment, such as '# sent_id = 1'"
)
_SPREADSHEET = "the line has a spreadsheet's quoting; save it as plain text without quotes"


@dataclass(frozen=True, slots=True)
class Entry:
    """One sentence, with single spaces between its words.

    Attributes:
        id: The file's own id for the sentence, or else its position, counted from 1.
        texts: One text or more: ranked outputs, or alternative references. Empty text is a
            missing output.
        natural: The untokenised text, where the file holds both kinds (CoNLL-U).
        seen: Whether the file marks it as a sentence that the system was trained on.
        sentence: Its tree, in CoNLL-U.
        new_document: Whether it has CoNLL-U's `# newdoc` comment.
    """

    id: str
    line: int
    texts: tuple[str, ...]
    natural: str | None = None
    seen: bool = False
    sentence: Sentence | None = None
    new_document: bool = False


@dataclass(frozen=True, slots=True)
class Submission:
    """The sentences of a file, in its order.

    Attributes:
        ranked: Whether they are n-best lists.
        rebuilt: Whether they are references that were cut to fit a parser's sentences.
        kind: The kind of text, where that is known without looking at it.
    """

    path: str
    format: Format
    entries: list[Entry]
    sysid: str | None = None
    ranked: bool = False
    rebuilt: bool = False
    kind: Kind | None = None

    def texts(self, natural: bool = False) -> list[str]:
        """The first text of each sentence. `natural` picks CoNLL-U's untokenised text."""
        return [(natural and entry.natural) or entry.texts[0] for entry in self.entries]


def format_submission(number: int, text: str, seen: bool = False) -> str:
    r"""One entry of an SR'19 submission, with the blank line that ends it.

    >>> format_submission(1, "It works .")
    '#sent_id = 1\n#text = It works .\n\n'
    """
    return f"#sent_id = {number}\n{_SEEN * seen}#text = {_tidy(text)}\n\n"


def read_submission(source: Source) -> Submission:
    """Read SR'19 submission text, plain lines, CoNLL-U, SR'11 XML or TERCOM's lines.

    Plain lines give an entry for every line, blank or not.
    """
    path = source_name(source)
    lines = list(read_lines(source))
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    refuse_colour_codes(lines, path)
    if written and _XML.match(written[0][1]):
        xml = XmlReader(lines, path)
        return Submission(path, "sr11", _entries(xml.segments), xml.sysid, ranked=True)
    body = [(number, line) for number, line in written if not line.lstrip().startswith("#")]
    if body and _is_row(body[0][1]):
        blocks = list(read_blocks(lines, path))
        tables = list(map(parse_table, blocks))
        found = "conllu" if tables[0].comments else table_format(blocks[:SAMPLE_SENTENCES])
        if found != "conllu":
            raise blocks[0].error(_TASK_INPUT if found == "sr19" else _UNMARKED)
        return Submission(path, "conllu", [_treebank_entry(table) for table in tables])
    if any(_FIELD.match(line.lstrip('"')) for _, line in written[:20]):
        rebuilt = written[0][1].strip() == REBUILT.strip()
        return Submission(path, "sr19", _submitted_entries(written, path), rebuilt=rebuilt)
    _refuse_other_kinds(written, path)
    if len(written) > 1 and all(_TERCOM_ID.fullmatch(line.split()[-1]) for _, line in written):
        groups: dict[str, tuple[int, list[str]]] = {}
        for number, line in written:
            *words, label = line.split()
            groups.setdefault(label[1:-1], (number, []))[1].append(" ".join(words))
        return Submission(path, "tercom", _entries(groups))
    entries = [Entry(str(number), number, (_tidy(line),)) for number, line in enumerate(lines, 1)]
    return Submission(path, "lines", entries)


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _is_row(line: str) -> bool:
    cells = line.split()
    if not _ROW_ID.fullmatch(cells[0]):
        return False
    if line.strip().count("\t") >= 3:
        return True
    # With spaces for tabs, only the shape of the cells tells a row from a sentence.
    if len(cells) not in (8, 10):
        return False
    tagged = cells[3].isupper() or cells[3] == "_"
    return tagged and (cells[5] == "_" or "=" in cells[5]) and cells[6].strip("0123456789_") == ""


def _treebank_entry(table: Table) -> Entry:
    if not table.comments and is_task_table(table):
        raise table.block.error(_TASK_INPUT)
    sentence = to_sentence(table)
    return Entry(
        sentence.id or str(table.block.number),
        table.block.first_line,
        (_tidy(sentence.tokenised()),),
        _tidy(sentence.natural()),
        "seen" in table.comments,
        sentence,
        any(re.match(r"newdoc\b", name) for name in table.comments),
    )


def _submitted_entries(written: list[tuple[int, str]], path: str) -> list[Entry]:
    entries: list[Entry] = []
    waiting: tuple[str, int] | None = None
    seen = False
    for number, line in written:
        field = _FIELD.match(line)
        if not field:
            if line.startswith('"#'):
                raise TreespeakError(_SPREADSHEET, path, number)
            if not line.lstrip().startswith("#"):
                cause = f"expected '#sent_id = …' or '#text = …', but found {line[:40]!r}"
                raise TreespeakError(cause, path, number)
        elif field[1] == "seen":
            seen = True
        elif field[1] == "text":
            name, start = waiting or ("", number)
            name = name or str(len(entries) + 1)
            entries.append(Entry(name, start, (_tidy(field[2]),), seen=seen))
            waiting, seen = None, False
        elif waiting:
            break
        else:
            waiting = field[2].strip(), number
    if waiting:
        cause = f"sentence {waiting[0]} has no text line; for a missing output, write '#text ='"
        raise TreespeakError(cause, path, waiting[1])
    return entries


def _entries(groups: dict[str, tuple[int, list[str]]]) -> list[Entry]:
    return [Entry(name, line, tuple(texts) or ("",)) for name, (line, texts) in groups.items()]


def _refuse_other_kinds(written: list[tuple[int, str]], path: str) -> None:
    """Any text passes for plain lines, so look for the files that are given by mistake."""
    if not written:
        return
    number, first = written[0]
    wanted = "give a sentence a line, SR'19 submission text, CoNLL-U or SR'11 XML"
    if re.match(r"\s*sentId\s*=", first):
        raise TreespeakError(f"this is an SR'11 task input; {wanted}", path, number)
    if _is_json(first) or _is_json("\n".join(line for _, line in written)):
        raise TreespeakError(f"this is JSON; {wanted}", path, number)
    if _is_numbered([line for _, line in written]):
        raise TreespeakError(f"this is a table with numbered rows; {wanted}", path, number)
    quoting = [(number, line.strip()) for number, line in written if '"' in line]
    if all(_QUOTED.fullmatch(line) for _, line in quoting):
        for number, line in quoting:
            if '""' in line[1:-1]:
                raise TreespeakError(_SPREADSHEET, path, number)


def _is_numbered(lines: list[str]) -> bool:
    """Whether each line, but perhaps a header, starts with a cell that holds its number."""
    cells = [re.match(r'\s*"?([0-9]{1,9})"?([\t,;])', line) for line in lines]
    rows = [each for each in cells if each]
    if len(rows) < 2 or not all(cells[1:]):
        return False
    counted = all(int(each[1]) == int(rows[0][1]) + place for place, each in enumerate(rows))
    return counted or all(each[2] == "\t" for each in rows)


def refuse_quoted_cells(given: Submission, other: Submission) -> None:
    """Refuse a column saved as CSV, whose cells are in quotes wherever they hold the delimiter.

    A sentence may be a quotation, so the same sentences in the other file must have no quotes.
    """
    texts = given.texts()
    quoted = [place for place, text in enumerate(texts) if '"' in text]
    if given.format != "lines" or not quoted:
        return
    if not all(_QUOTED.fullmatch(texts[place]) for place in quoted):
        return
    needs = [[place for place, text in enumerate(texts) if mark in text] for mark in ",;"]
    if quoted not in needs and not 1 < len(quoted) == sum(map(bool, texts)):
        return
    if not any(re.search("[\"“”„«»]|``|''", other.entries[place].texts[0]) for place in quoted):
        raise TreespeakError(_SPREADSHEET, given.path, given.entries[quoted[0]].line)


def _is_json(text: str) -> bool:
    if not re.match(r'\s*(\[\s*)?[\[{]\s*"', text):
        return False
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
