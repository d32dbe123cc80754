"""SR'11 inputs from CoNLL-2008, CoNLL-2009, or English UD with Penn tags."""

import re
from collections.abc import Iterator

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conll2009 import parse_propositions
from treespeak.formats.conll.rows import Block, read_blocks
from treespeak.formats.detection import peek_kind
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.formats.sr11 import parse_alignment, split_records
from treespeak.formats.sr11.graph import scramble
from treespeak.formats.sr11.marks import ESCAPES, infer_spacing
from treespeak.formats.sr11.tags import UPOS
from treespeak.prepare.sr11.levels import make_alignment
from treespeak.prepare.sr11.penn import to_penn
from treespeak.prepare.sr11.roles import roles_from_syntax
from treespeak.trees.alignment import Alignment
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.tracks import LEVELS, SR11_TRACKS

__all__ = ["convert_block", "scramble", "sr11_alignments"]

_TASK_FEATURE = re.compile(r"[0-9]+(?:\t[^\t]*){4}\t(?:[^\t]*\|)?(?:lin|original_id)=")


def sr11_alignments(source: Source, track: str) -> Iterator[Alignment]:
    """Stream a treebank's `shallow` trees or `deep` graphs, each with its sentence.

    The ids follow the word order until a tree is given to `scramble`. A file that is already in
    the task's format, with sentence lines, is aligned as it stands.
    """
    name = source_name(source)
    kind, _, lines = peek_kind(read_lines(source), name)
    if kind != "sr11":
        for block in read_blocks(lines, name):
            yield convert_block(block, track)
        return
    for block in split_records(lines, name):
        alignment = parse_alignment(block)
        if alignment.tree.track != SR11_TRACKS.get(track):
            raise block.error(f"it is an {alignment.tree.track} record, not an sr11-{track} one")
        yield alignment


def convert_block(block: Block, track: str) -> Alignment:
    """Convert one sentence of a treebank. Its `sentId` is its number in the file."""
    if track not in LEVELS:
        raise TreespeakError(f"SR'11 has the tracks shallow and deep, not {track!r}")
    if any(("lin=" in x or "_id=" in x) and _TASK_FEATURE.match(x) for x in block.lines):
        raise block.error("this is an SR'19 input, whose word order is gone; give its treebank")
    parsed = parse_propositions(block)
    words = parsed.sentence.words
    foreign = [word.xpos for word in words if word.xpos not in UPOS and word.relation != "goeswith"]
    if 2 * len(foreign) > len(words):
        needs = "SR'11 needs English with Penn Treebank tags, as in EWT and GUM"
        raise block.error(f"{needs}, not {foreign[0]!r}")
    for word in words:
        if word.form in ESCAPES:
            word.form = word.lemma = ESCAPES[word.form]
    if parsed.layout == "conllu":
        to_penn(parsed)
    else:
        infer_spacing(words)
        for at, roleset in parsed.rolesets.items():
            words[at - 1].lemma = roleset.rpartition(".")[0] or words[at - 1].lemma
    if track == "deep" and parsed.layout == "conllu" and not parsed.rolesets:
        parsed.roles = roles_from_syntax(parsed.sentence.words)
    alignment = make_alignment(parsed, track, str(block.number))
    if len(alignment.origins) > MAX_WORDS:
        raise block.error(f"with hyphens split it has more than {MAX_WORDS:,} words, the limit")
    return alignment
