"""Treebanks with semantic roles: CoNLL-2008, CoNLL-2009, and CoNLL-U with PropBank columns."""

import re
from dataclasses import dataclass, field

from treespeak.formats.conll.conllu import to_sentence
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.trees.sentence import Sentence

# The column of the roleset. A column of arguments for each predicate follows it.
_ROLESET = {"conll2008": 10, "conll2009": 13, "conllu": 10}
_LABEL = re.compile(r"[\w|:=-]+")
_SPACES = re.compile(r"[ \t]+")


@dataclass(slots=True)
class Propositions:
    """A sentence with its predicates and their arguments, by word id.

    Attributes:
        layout: `conll2008`, `conll2009` or `conllu`.
        rolesets: Each predicate's roleset, such as `take.01`.
        roles: The predicate, label and argument of each role.
    """

    sentence: Sentence
    layout: str
    rolesets: dict[int, str] = field(default_factory=dict)
    roles: list[tuple[int, str, int]] = field(default_factory=list)


def _layout(line: str) -> str:
    """The layout of a word's row, from where its head is."""
    row = _cells(line)
    if len(row) >= 12 and (row[9].isdigit() or (row[8].isdigit() and row[9] == "_")):
        return "conll2009"
    return "conll2008" if len(row) >= 10 and row[8].isdigit() else "conllu"


def parse_propositions(block: Block) -> Propositions:
    """Read one sentence in any of the three layouts. Gold columns win over predicted ones."""
    if block.columns:
        return Propositions(to_sentence(parse_table(block)), "conllu")
    layout = _layout(next((line for line in block.lines if line[0] != "#"), ""))
    lines = list(block.lines)
    semantics: dict[int, list[str]] = {}
    for offset, line in enumerate(lines):
        if line[0] == "#" or (layout == "conllu" and line.count("\t") == 9):
            continue
        row = _cells(line)
        if layout == "conllu":
            # Split at spaces, a row is safe only if no field held one, as its head then shows.
            if len(row) > 10 and ("\t" in line or (row[6].isdigit() and not row[7].isdigit())):
                lines[offset], semantics[offset] = "\t".join(row[:10]), row[10:]
            continue
        lines[offset] = _as_conllu(row, layout, block, offset)
        semantics[offset] = row[_ROLESET[layout] :]
    table = parse_table(Block(lines, block.path, block.first_line, block.number))
    parsed = Propositions(to_sentence(table), layout)
    if semantics:
        offsets = [offset for _, offset in sorted(zip(table.ids, table.offsets, strict=True))]
        _read_roles(parsed, [(offset, semantics.get(offset, [])) for offset in offsets], block)
    return parsed


def _cells(line: str) -> list[str]:
    line = line.strip(" \t")
    row = line.split("\t")
    if len(row) < 8:
        return _SPACES.split(line)
    return [cell.strip(" ") or "_" for cell in row] if " " in line or "" in row else row


def _as_conllu(row: list[str], layout: str, block: Block, offset: int) -> str:
    if len(row) < (10 if layout == "conll2008" else 12):
        wanted = f"CoNLL-{layout[-4:]} has {_ROLESET[layout] + 1} or more"
        raise block.error(f"the row has {len(row)} columns, but {wanted}", offset)
    if layout == "conll2008":
        # Heads refer to the split tokens, and the gold tag to the word before it was split.
        _, whole, _, gold_tag, _, form, lemma, tag, head, relation = row[:10]
        tag = _gold(gold_tag, tag) if form == whole else tag
    else:
        form = row[1]
        lemma, tag, head, relation = (_gold(row[at], row[at + 1]) for at in (2, 4, 8, 10))
    if not _LABEL.fullmatch(relation):
        raise block.error(f"{relation[:40]!r} is not a relation, such as SBJ", offset)
    return "\t".join([row[0], form, lemma, "_", tag, "_", head, relation, "_", "_"])


def _gold(value: str, predicted: str) -> str:
    return predicted if value == "_" else value


def _read_roles(parsed: Propositions, rows: list[tuple[int, list[str]]], block: Block) -> None:
    for word, (_, cells) in enumerate(rows, 1):
        if cells and cells[0] != "_":
            parsed.rolesets[word] = cells[0]
    predicates = list(parsed.rolesets)
    # A test file names the predicates but has no columns of arguments.
    if all(len(cells) <= 1 for _, cells in rows):
        return
    for word, (offset, cells) in enumerate(rows, 1):
        labels = cells[1:]
        if len(labels) < len(predicates) or any(x != "_" for x in labels[len(predicates) :]):
            found = f"the row has {len(labels)} columns of arguments"
            raise block.error(f"{found}, but the sentence has {len(predicates)} predicates", offset)
        for predicate, label in zip(predicates, labels, strict=False):
            if label not in ("_", "V", "C-V"):
                if not _LABEL.fullmatch(label):
                    raise block.error(f"{label[:40]!r} is not a role, such as A0 or AM-TMP", offset)
                label = label.replace("ARG", "A")
                parsed.roles.extend((predicate, each, word) for each in label.split("|") if each)
