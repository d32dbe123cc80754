"""The punctuation that an edit takes along, leaves behind or changes."""

from collections.abc import Container
from dataclasses import dataclass

from treespeak.editing.refusal import refuse
from treespeak.grammar.terminals import Terminal
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.attachment import PAIRS
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.syntax import QUOTES, Syntax
from treespeak.trees.tree import Node

DASHES = frozenset({"-", "--", "–", "—", "―"})
SEPARATORS = DASHES | {",", ";", ":", "/"}


@dataclass(slots=True, eq=False)
class New:
    """A word from the grammar, with its written token if it shares one, and the id it replaces."""

    word: Terminal
    token: str = ""
    replaces: int = 0


class Cells(list[list[int | New]]):
    """By id, what stands in the place of each word of a sentence: at first, that id.

    Attributes:
        said: By id, the terminal that the grammar said for a word, which has its new relation.
    """

    def __init__(self, syntax: Syntax) -> None:
        super().__init__([at] if at else [] for at in range(len(syntax.words)))
        self.said: dict[int, Terminal] = {}

    def take(self, first: int, last: int) -> list[int | New]:
        pieces = [piece for cell in self[first : last + 1] for piece in cell]
        self[first : last + 1] = [[] for _ in range(first, last + 1)]
        return pieces

    def discard(self, id_: int) -> None:
        for cell in self:
            if id_ in cell:
                cell.remove(id_)


def is_stop(form: str) -> bool:
    return not form.strip(".!?…")


def check_pairs(syntax: Syntax, pieces: list[int | New]) -> None:
    """No word may enter or leave a quotation or a bracket, and neither mark may go alone."""
    ids = [each.replaces if isinstance(each, New) else each for each in pieces]
    for first, last in syntax.pairs():
        if first in ids and last in ids:
            inside = ids[ids.index(first) : ids.index(last)]
            words = (each for each in ids if each and each not in syntax.marks)
            if all((each in inside) == (first < each < last) for each in words):
                continue
        elif first not in ids and last not in ids:
            continue
        raise refuse(f"it would change what is inside {syntax.text(first, last)[:40]}")


def enclose(syntax: Syntax, first: int, last: int) -> tuple[int, int]:
    """A phrase's span with the quotation marks and brackets that are its own."""
    words, marks = syntax.words, syntax.marks
    while last + 1 in marks or first - 1 in marks:
        inside = [words[at].form for at in range(first, last + 1) if at in marks]
        end = last + 1
        while end + 1 in marks and (is_stop(words[end].form) or words[end].form == ","):
            end += 1
        closer = words[end].form if end in marks else ""
        opener = words[first - 1].form if first - 1 in marks else ""
        if closer and _is_open(inside, closer):
            last = end
        elif opener in PAIRS and _is_open(inside[::-1], opener, backwards=True):
            first -= 1
        elif closer and PAIRS.get(opener) == closer:
            first, last = first - 1, end
        else:
            break
    return first, last


def _is_open(marks: list[str], wanted: str, backwards: bool = False) -> bool:
    """Whether these marks hold one that `wanted` would pair with."""
    others = {PAIRS[wanted]} if backwards else {k for k, v in PAIRS.items() if v == wanted}
    if wanted in others:
        return marks.count(wanted) % 2 == 1
    return sum(each in others for each in marks) > marks.count(wanted)


def enclosed(reading: Reading, node: Node) -> tuple[int, int]:
    return enclose(reading.syntax, *reading.spans[node][:2])


def release_marks(
    reading: Reading, node: Node, staying: Container[Node], cells: Cells, set_free: bool
) -> None:
    """Remove the marks beside a phrase that goes or moves, unless another phrase needs them.

    Args:
        set_free: It is a modifier that moves, and so loses its marks as if it were dropped.
    """
    syntax, (first, last) = reading.syntax, enclosed(reading, node)
    left, right = (_separator(syntax, each) for each in (first - 1, last + 1))
    if node in staying and not set_free:
        closes = right and (ends_aside(reading, last, first) or parts_from_verb(reading, last))
        if closes and not _opens(reading, right, node, staying, True):
            cells.discard(right)
        return
    if node not in staying:
        for at in range(first, last + 1):
            cells.discard(at) if at in syntax.marks else None
    head = reading.heads.get(node)
    if head and is_list(head) and node is head.dependents[0]:
        left = 0  # that mark is the whole list's
    if left and not _is_needed(reading, left, node, staying, bool(right)):
        cells.discard(left)
    ends_quotation = syntax.marks_after(right)[:1] in QUOTES and not syntax.gaps[right + 1]
    mark = syntax.words[right].form
    ends_dashes = mark in DASHES and sum(e.form == mark for e in syntax.words[1 : first - 1]) % 2
    paired = ends_quotation or (ends_dashes and syntax.words[left].form != mark)
    if right and not (paired or _is_needed(reading, right, node, staying, bool(left))):
        cells.discard(right)
    if head and is_list(head) and node is head.dependents[-1] and reading.analyses[head].own:
        members = [each for each in head.dependents if each in staying]
        serial = _separator(syntax, reading.analyses[head].word.id - 1)
        cells.discard(serial)
        if len(members) > 1 and not (serial and len(members) > 2):
            cells.discard(_separator(syntax, enclosed(reading, members[-1])[0] - 1))


def introduce(
    reading: Reading, node: Node, pieces: list[int | New], cells: Cells, ends_statement: bool
) -> None:
    """Give a quotation that now follows its verb the marks for that place."""
    syntax, grammar, last = reading.syntax, reading.language.grammar(), len(cells) - 1
    if enclosed(reading, node) not in syntax.pairs():
        raise refuse("what is reported has only one quotation mark")
    inner, head = enclosed(reading, node)[1] - 1, Terminal(node.lemma, node.lemma, node.upos)
    form = syntax.words[inner].form if inner in syntax.marks and inner in pieces else ""
    stop = ends_statement and syntax.words[last].form == "."
    if stop and (is_stop(form or ",") or grammar.stop_inside_quotes):
        cells.discard(last)
        pieces[-1:-1] = [New(grammar.mark(".", head))] * (not is_stop(form or ","))
    if form == ",":
        pieces.remove(inner)
    pieces.insert(0, New(grammar.mark(grammar.quotes[2], head)))


def _separator(syntax: Syntax, at: int) -> int:
    inside = at in syntax.marks and at + 1 < len(syntax.words)
    return at if inside and syntax.words[at].form in SEPARATORS else 0


def _is_needed(
    reading: Reading, at: int, gone: Node, staying: Container[Node], aside: bool
) -> bool:
    for node in reading.spans:
        head = reading.heads.get(node)
        if head is None or node is gone or node not in staying or is_list(head):
            continue
        first, last = enclosed(reading, node)
        if last == at - 1 and first != enclosed(reading, gone)[0]:
            fronted = last < reading.analyses[head].word.id and node.relation == "AM"
            speech = node.options.get("quoted") or "direct" in str(node.options.get("wording"))
            follows = first > reading.analyses[head].word.id
            if fronted or speech or (follows and _separator(reading.syntax, first - 1)):
                return True
    return _opens(reading, at, gone, staying, aside)


def _opens(reading: Reading, at: int, gone: Node, staying: Container[Node], aside: bool) -> bool:
    """Whether a mark starts a phrase that stays. After an aside, only a weighty phrase has one."""
    for node, analysis in reading.analyses.items():
        if is_list(node) and at + 1 in analysis.own:
            members = [each for each in node.dependents if each in staying]
            if gone not in node.dependents:
                return not aside or (members[-1].upos == "VERB" and len(members[-1].dependents) > 1)
            return len(members) > 2
        head = reading.heads.get(node)
        if head is None or node is gone or node not in staying:
            continue
        first, last = enclosed(reading, node)
        if first != at + 1 or last == enclosed(reading, gone)[1] == first:
            continue
        if is_list(head):
            if any(e in staying for e in head.dependents[: head.dependents.index(node)]):
                return True
        elif first > reading.analyses[head].word.id:
            if not aside or node.upos == "VERB" or node.options.get("role") == "apposition":
                return True
        elif node.relation == "AM" and head.upos == "VERB" and _separator(reading.syntax, last + 1):
            return True
    return False


def ends_aside(reading: Reading, last: int, after: int = 0) -> bool:
    """Whether a word ends a phrase that a comma opened, later than the word `after`."""
    words = reading.syntax.words
    for node, (first, end, _) in reading.spans.items():
        head = reading.heads.get(node)
        if head and not is_list(head) and end <= last and first > max(after, 1):
            start, end = enclosed(reading, node)
            opened = words[start - 1].form == "," and start > reading.analyses[head].word.id
            opened &= node.upos == "VERB" or role_of(node) not in ("subject", "object")
            # That comma may close what went before.
            if (
                end == last
                and opened
                and (node.upos == "VERB" or not ends_aside(reading, start - 2))
            ):
                return True
    return False


def parts_from_verb(reading: Reading, last: int) -> bool:
    """Whether only a comma stands between a subject that ends here and its verb."""
    return reading.syntax.marks_after(last) == "," and any(
        each.verbs and each.verbs[0].id == last + 2 for each in reading.analyses.values()
    )


def end_with(reading: Reading, top: Node, stop: Terminal, cells: Cells) -> None:
    """Give a sentence, or a quoted one, this last mark in place of its own."""
    syntax, last = reading.syntax, reading.spans[top][1]
    quoted = bool(top.options.get("quoted"))
    if not quoted:
        last = max(at for at in range(len(syntax.words)) if at not in syntax.marks)
    end = last
    while end + 1 in syntax.marks:
        end += 1
    forms = {at: syntax.words[at].form for at in range(last + 1, end + 1)}
    old = [at for at, form in forms.items() if is_stop(form) or form in (",", ":", ";")]
    # The sentence's own mark follows those of any quotation or bracket inside it.
    inner = max(
        (enclosed(reading, e)[1] for e in top.walk() if e in reading.spans and e is not top),
        default=0,
    )
    outer = [at for at in old if at > inner]
    if quoted:
        outer = outer[:1]
    ending = (e for e in top.walk() if e in reading.spans and reading.spans[e][1] == last)
    speeches = (e for e in ending if e is not top and e.options.get("role") == "complement")
    unmarked = any("ClauseType" in e.features and enclosed(reading, e)[1] == last for e in speeches)
    if (unmarked or not outer) and any(forms[at].strip(".") for at in old):
        raise refuse("the sentence's last mark belongs to another clause")
    for at in outer or old:
        cells.discard(at)
    anchor = outer[0] if outer else max(inner, last)
    while (
        not outer
        and forms.get(anchor + 1) in QUOTES
        and not syntax.marks_before(reading.spans[top][0])
    ):
        anchor += 1
    cells[anchor].append(New(stop, "", outer[0] if outer else 0))
