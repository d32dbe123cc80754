"""Reading SR'11 records. What the instructions leave open is read in any likely spelling."""

import re
from collections.abc import Iterable, Iterator

from treespeak.formats.conll.rows import Block
from treespeak.formats.sr11.graph import ROLE, Edge, assemble
from treespeak.formats.sr11.tags import assign_upos
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.tree import Node, Tree

MAX_LINES = 20 * MAX_WORDS
FEATURE = re.compile(r"([A-Za-z][\w\[\]]*)=([^ \t]+)")
# Stands for "no sense" after a lemma such as "no.10", whose own ending would pass for one.
NO_SENSE = "00"
_SHALLOW_ONLY = frozenset({"NMOD", "AMOD", "PMOD", "HMOD"})

_HEADER = re.compile(r"[ \t]*sent_?id[ \t]*=[ \t]*(.*)", re.IGNORECASE)
_ROOT = re.compile(r"[ \t]*SROOT[ \t]+[0-9]+[ \t]+0[ \t]")
_NODE = re.compile(r"[ \t]*([^ \t]+)[ \t]+([0-9]{1,9})[ \t]+([0-9]{1,9})(?:[ \t]+(.*))?")
_LABEL = re.compile(r"[A-Z][A-Z0-9_-]*")
_SENTENCE_PREFIX = re.compile(r"[ \t]*(?:sentence|sent|text)(?:[ \t]*=|:[ \t])", re.IGNORECASE)
_SENSE = re.compile(r"(%|.*[^\W\d_].*)\.([0-9]{2}|XX|LV)")
_LONGEST_SENSED_LEMMA = 200
_SPELLINGS = {"singular": "sg", "plural": "pl", "present": "pres"}
_KNOWN = frozenset({"cpos", "num", "tense", "partic", "quoted", "bracket"})
_KNOWN_FEATURE = re.compile(f" (?:{'|'.join(sorted(_KNOWN))})=", re.IGNORECASE)
_SHAPE = "RELATION ID PARENT LEMMA, then features such as num=sg"


def looks_like_sr11(first_lines: list[str]) -> bool:
    """Whether a file that starts with these lines holds SR'11 records.

    >>> looks_like_sr11(["sentId=1", "SROOT 1 0 rain.01 tense=past"])
    True
    """
    return any(_HEADER.match(line) or _ROOT.match(line) for line in first_lines)


def split_records(lines: Iterable[str], path: str) -> Iterator[Block]:
    """Split lines into records, each from its `sentId` line or, failing that, its root."""
    block = None
    number = 0
    gap, filled = True, False
    for line_number, line in enumerate(lines, 1):
        if not line or line.isspace() or (gap and line[0] == "#"):
            gap, line = True, ""
        else:
            header = "=" in line and _HEADER.match(line)
            if block is None or header or (gap and filled and _ROOT.match(line)):
                if block:
                    yield block
                number += 1
                block = Block([], path, line_number, number)
            gap, filled = False, not header
        # Blank lines stay, so that an error's line is right. Past the limit nothing matters.
        if block and (len(block.lines) < MAX_LINES or (line and len(block.lines) == MAX_LINES)):
            block.lines.append(line)
    if block:
        yield block


def parse_record(block: Block) -> Tree:
    """The tree or graph in a record."""
    return parse_parts(block)[0]


def parse_parts(block: Block) -> tuple[Tree, str | None]:
    """A record's tree, and its sentence if it has one."""
    if len(block.lines) > MAX_LINES:
        raise block.error(f"it has more than {MAX_LINES:,} lines, which is the limit")
    rows = [(at, line.rstrip(" \t")) for at, line in enumerate(block.lines) if line.strip()]
    name = str(block.number)
    if rows and (header := _HEADER.match(rows[0][1])):
        name = header[1] or name
        del rows[0]
    sentence = None
    if len(rows) > 1 and _is_sentence(rows[-1][1], rows[:-1]):
        line = rows.pop()[1]
        prefix = _SENTENCE_PREFIX.match(line)
        sentence = line[prefix.end() if prefix else 0 :].strip(" \t")
    root = _parse_graph([row for row in rows if row[1][0] != "#"], block)
    return Tree(root, name, _track(root)), sentence


def needs_prefix(sentence: str) -> bool:
    """Whether a sentence on a line by itself could be taken for something else."""
    patterns = (_HEADER, _NODE, _SENTENCE_PREFIX)
    if sentence[0] == "#" or _KNOWN_FEATURE.search(sentence):
        return True
    return any(pattern.match(sentence) for pattern in patterns)


def _is_sentence(line: str, earlier: list[tuple[int, str]]) -> bool:
    """Tell a record's last line from a node's, even a damaged node's."""
    if _SENTENCE_PREFIX.match(line):
        return True
    text = line.lstrip(" \t")
    if "\t" in text or _KNOWN_FEATURE.search(text):
        return False
    labelled = _LABEL.fullmatch(text.partition(" ")[0])
    if text != line:
        return not (_NODE.fullmatch(text) or (labelled and text.count(" ") < 4))
    if not _NODE.fullmatch(text) or _ROOT.match(text):
        return not _ROOT.match(text)
    # "CALL 555 0100 now" is a sentence only where the nodes are laid out differently.
    return not labelled or any("\t" in other or other[0] == " " for _, other in earlier)


def _parse_graph(rows: list[tuple[int, str]], block: Block) -> Node:
    nodes: dict[int, Node] = {}
    offsets: dict[int, int] = {}
    links: dict[tuple[int, str, int], int] = {}
    for offset, line in rows:
        match = _NODE.fullmatch(line)
        if line.lstrip()[0] == '"' or line.endswith('\t""""') or '\t""""\t' in line:
            cause = "the line has a spreadsheet's quoting; save it as text without quotes"
            raise block.error(cause, offset)
        if not match:
            raise block.error(f"{line.strip()[:40]!r} is not an SR'11 node: {_SHAPE}", offset)
        number = int(match[2])
        if not number:
            raise block.error("a node has the id 0, but ids start at 1", offset)
        if match[4]:
            if number in nodes:
                cause = f"the id {number} is used twice; is a sentId line missing?"
                raise block.error(cause, offset)
            nodes[number] = _parse_node(match[4], number, block, offset)
            offsets[number] = offset
        links.setdefault((int(match[3]), match[1], number), offset)
    if len(nodes) > MAX_WORDS:
        raise block.error(f"it has more than {MAX_WORDS:,} words, which is the limit")
    if not links:
        raise block.error("it has no nodes")
    root = None
    edges: list[Edge] = []
    for (parent, label, number), offset in links.items():
        if number not in nodes:
            raise block.error(f"node {number} has no lemma on any of its lines", offset)
        if parent and parent not in nodes:
            raise block.error(f"node {number} has parent {parent}, but no node has that id", offset)
        if not parent and root is None:
            root = nodes[number]
            root.relation = label
        elif parent:
            edges.append((nodes[parent], label, nodes[number]))
        elif root and root is not nodes[number]:  # further roots follow the first, as in CoNLL-U
            edges.append((root, label, nodes[number]))
    if root is None:
        raise block.error("it has no root: no node has parent 0", rows[0][0])
    assemble(root, list(dict.fromkeys(edges)))
    if stranded := nodes.keys() - {node.id for node in root.walk()}:
        first = min(stranded, key=offsets.__getitem__)
        cause = f"a cycle of parents cuts node {first} off from the root"
        raise block.error(cause, offsets[first])
    assign_upos(root)
    return root


def _parse_node(text: str, number: int, block: Block, offset: int) -> Node:
    """A node from its lemma, which may hold spaces, and its features."""
    first, _, rest = text.partition("\t")
    words = first.rstrip(" ").split(" ")
    fields = rest.replace("\t", " ").split(" ")
    while len(words) > 1 and (not words[-1] or FEATURE.fullmatch(words[-1])):
        fields.append(words.pop())
    features: dict[str, str] = {}
    for field in filter(None, fields):
        match = FEATURE.fullmatch(field)
        if not match:
            raise block.error(f"the feature {field[:40]!r} is not of the form name=value", offset)
        name, value = match.groups()
        if name.lower() in _KNOWN:
            name, value = name.lower(), _SPELLINGS.get(value, value)
        if features.setdefault(name, value) != value:
            raise block.error(f"node {number} has two values for {name}", offset)
    lemma, sense = split_sense(" ".join(words))
    if lemma.startswith("CPOS=") and "cpos" not in features:
        raise block.error(f"node {number} has no lemma before {lemma[:40]}", offset)
    if sense and sense != NO_SENSE:
        features["sense"] = sense
    return Node(lemma, xpos=features.pop("cpos", "_"), features=features, id=number)


def split_sense(text: str) -> tuple[str, str | None]:
    """A lemma and its PropBank or NomBank sense.

    >>> split_sense("take.01"), split_sense("7.25")
    (('take', '01'), ('7.25', None))
    """
    if text[-3:-2] == "." and len(text) < _LONGEST_SENSED_LEMMA and (m := _SENSE.fullmatch(text)):
        return m[1], m[2]
    return text, None


def _track(root: Node) -> str:
    if root.xpos != "_" or any(node.xpos != "_" for node in root.walk()):
        return "sr11-shallow"
    labels = {node.relation for node in root.walk()}
    deep = any(label == "AINV" or ROLE.fullmatch(label) for label in labels)
    return "sr11-shallow" if labels & _SHALLOW_ONLY and not deep else "sr11-deep"
