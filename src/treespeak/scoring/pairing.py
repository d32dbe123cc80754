"""Match each output with its references, and with text of its own kind: tokenised or natural."""

import copy
import os
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from itertools import compress
from typing import Literal

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import Kind
from treespeak.formats.submission import Entry, Submission, read_submission, refuse_quoted_cells
from treespeak.grammar.tables import Tables
from treespeak.metrics.corpus import UNSPACED
from treespeak.trees.text import compose

_WITH_IDS = ("sr11", "tercom")
# Room for the realiser's longest sentence. Edit distance takes time in the square of this.
_MAX_CHARACTERS = 50_000
_ADVICE = {
    "outputs": "join tokens with spaces, or pass nbest=True if these are ranked lists",
    "references": "pass each set of references as its own argument: score(outputs, first, second)",
}
_MIXED = Tables(__package__)["mixed"]
_CHARACTER_GAP = re.compile(f"[{UNSPACED}]( ?)(?=[{UNSPACED}])")
# Marks that no language sets off with a space, as French does ? and !. A full stop counts only at
# the end of a sentence, and not in an ellipsis or after an initial.
_MARK = re.compile(r"(?<=[^\s.,])( ?)(?:[,،](?!\S)|[。，、]|(?<!\.\w)[.।]$)")
# In fewer sentences than this, an abbreviation or two can pass for natural text.
_ENOUGH_TO_REFUSE = 3
# Text with fewer marks a sentence has no punctuation, and they belong to words such as "Inc.".
_FEWEST_MARKS = 0.1


class AllSeen(TreespeakError):
    """A test set has no sentence that the systems were not trained on."""


class Pairing:
    """Systems and reference sets, all in the order of the first set of references."""

    def __init__(self, systems: Sequence[Submission], references: Sequence[Submission]) -> None:
        for place, each in enumerate((*systems, *references)):
            _check(each, is_output=place < len(systems))
        first = references[0]
        entries = [entry for entry in first.entries if any(entry.texts)]
        if not entries:
            raise TreespeakError("there are no references in it", first.path)
        if first.format == "lines":
            entries = [replace(entry, id=str(number)) for number, entry in enumerate(entries, 1)]
        elif empty := next((entry for entry in first.entries if not any(entry.texts)), None):
            raise TreespeakError(f"the reference {empty.id} is empty", first.path, empty.line)
        self.notes, self.left_out = list[str](), 0
        others, self.systems = (
            [replace(each, entries=_align(each, entries, first, self.notes)) for each in group]
            for group in (references[1:], systems)
        )
        self.references = [replace(first, entries=entries), *others]
        for system in self.systems:
            refuse_quoted_cells(system, self.references[0])
        for reference in self.references if self.systems else ():
            refuse_quoted_cells(reference, self.systems[0])

    def unseen(self) -> "Pairing":
        """Without the sentences that any system was trained on, so that their scores compare."""
        seen = {at for each in self.systems for at, entry in enumerate(each.entries) if entry.seen}
        if not seen:
            return self
        path = next(each.path for each in self.systems if any(e.seen for e in each.entries))
        if len(seen) == (total := len(self.references[0].entries)):
            raise AllSeen("the system was trained on every sentence, so none can be scored", path)
        kept, rest = [at not in seen for at in range(total)], copy.copy(self)
        rest.systems, rest.references = (
            [replace(each, entries=list(compress(each.entries, kept))) for each in group]
            for group in (self.systems, self.references)
        )
        note = f"{path}: {len(seen):,} of {total:,} sentences are left out, as seen in training"
        rest.notes, rest.left_out = [*self.notes, note], len(seen)
        return rest


def load(given: object, role: Literal["outputs", "references"], nbest: bool = False) -> Submission:
    """Sentences from a file or a list. With `nbest`, each in the list is a list of texts."""
    if isinstance(given, str) and " " in given and not os.path.exists(given):
        cause = "cannot read it: there is no such file (from Python, pass sentences in a list)"
        raise TreespeakError(cause, given)
    if isinstance(given, str | os.PathLike):
        return read_submission(given)
    entries = []
    for number, each in enumerate(_items(given, role), 1):
        texts = []
        for item in _items(each, "with nbest=True, each output") if nbest else [each]:
            if not isinstance(item, str):
                advice = "pass the text of each" if nbest else _ADVICE[role]
                cause = f"expected a string, not {type(item).__name__}; {advice}"
                raise TreespeakError(cause, f"<{role}>", number)
            texts.append(compose(" ".join(item.split())))
        entries.append(Entry(str(number), number, tuple(texts) or ("",)))
    return Submission(f"<{role}>", "list", entries, ranked=nbest)


def _items(value: object, role: str) -> list[object]:
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Iterable):
        raise TreespeakError(f"{role} must be a list of strings, not {type(value).__name__}")
    return list(value)


def _check(submission: Submission, is_output: bool) -> None:
    for entry in submission.entries:
        if max(map(len, (*entry.texts, entry.natural or ""))) > _MAX_CHARACTERS:
            cause = f"the sentence has more than {_MAX_CHARACTERS:,} characters, which is the limit"
            raise TreespeakError(cause, submission.path, entry.line)
        if is_output and len(entry.texts) > 1 and not submission.ranked:
            cause = f"the id {entry.id!r} has several outputs; give ranked outputs as SR'11 XML"
            raise TreespeakError(cause, submission.path, entry.line)


def _align(
    given: Submission, wanted: list[Entry], reference: Submission, notes: list[str]
) -> list[Entry]:
    entries = given.entries
    if given.format in _WITH_IDS:
        return _by_id(given, wanted, reference)
    if given.format == "lines":
        entries = _without_spare_blanks(given, len(wanted), reference, notes)
    if len(entries) != len(wanted):
        blank = len(reference.entries) - len(wanted)
        ours = f"{len(entries):,} sentence{'s' * (len(entries) != 1)}"
        besides = f" (and {blank:,} blank line{'s' * (blank != 1)})" if blank else ""
        cause = f"it has {ours}, but {reference.path} has {len(wanted):,}{besides}"
        advice = "give one for each reference, with empty text for a missing output"
        raise TreespeakError(f"{cause}; {advice}", given.path)
    ids, order = [entry.id for entry in entries], [entry.id for entry in wanted]
    named = {given.format, reference.format}.isdisjoint(("lines", "list"))
    if named and ids != order and len(set(ids)) == len(ids) and set(ids) == set(order):
        notes.append(f"{given.path}: its sentences are in another order, so they are paired by id")
        return _by_id(given, wanted, reference)
    return entries


def _by_id(given: Submission, wanted: list[Entry], reference: Submission) -> list[Entry]:
    found = {entry.id: entry for entry in given.entries}
    order = [entry.id for entry in wanted]
    if found.keys().isdisjoint(order):
        # Task inputs carry no ids, so their outputs are numbered whatever the treebank's ids are.
        order = [str(number) for number in range(1, len(wanted) + 1)]
    known: set[str] = set()
    for name, entry in zip(order, wanted, strict=True):
        if name in known:
            cause = f"the id {name!r} is used twice, so {given.path} cannot be paired with it"
            raise TreespeakError(cause, reference.path, entry.line)
        known.add(name)
    for entry in given.entries:
        if entry.id not in known:
            cause = f"no reference in {reference.path} has the id {entry.id!r}"
            raise TreespeakError(cause, given.path, entry.line)
    return [found.get(name) or Entry(name, 0, ("",)) for name in order]


def _without_spare_blanks(
    given: Submission, count: int, reference: Submission, notes: list[str]
) -> list[Entry]:
    """A blank line is a missing output, unless there are too many lines for that."""
    entries = given.entries
    if len(entries) <= count:
        return entries
    written = [entry for entry in entries if entry.texts[0]]
    if not written or written[-1].line <= count:
        return entries[:count]
    if len(written) != count:
        return entries
    if reference.format == "lines" and len(reference.entries) == len(entries):
        for ours, theirs in zip(entries, reference.entries, strict=True):
            if ours.texts[0] and not theirs.texts[0]:
                cause = f"the line is blank, but {given.path} has a sentence there"
                raise TreespeakError(cause, reference.path, theirs.line)
    else:
        notes.append(f"{given.path}: its blank lines are skipped, not read as missing outputs")
    return written


def detect_kind(texts: Sequence[str]) -> Kind | None:
    """Whether texts are tokenised, or None if they give no evidence or a mixture.

    >>> detect_kind(["Well , it works ."]), detect_kind(["Well, it works."]), detect_kind(["Hi"])
    ('tokenised', 'natural', None)
    """
    marks: list[str] = []
    gaps: list[str] = []
    for text in texts:
        marks += _MARK.findall(text)
        if not text.isascii():
            gaps += _CHARACTER_GAP.findall(text)
    if len(gaps) >= max(4, len(marks)):
        # Tokenised Chinese and Japanese have a space in about half of these gaps.
        return "tokenised" if gaps.count(" ") > 0.1 * len(gaps) else "natural"
    if len(marks) <= _FEWEST_MARKS * sum(map(bool, texts)):
        return None
    spaced = marks.count(" ") / len(marks)
    return "tokenised" if spaced > 0.75 else "natural" if spaced < 0.25 else None


def choose_kind(pairing: Pairing, notes: list[str]) -> Kind:
    """The kind of text to score. CoNLL-U holds both, so it follows what it is scored with."""
    outputs, references = _kinds(pairing.systems), _kinds(pairing.references)
    if "natural" not in outputs:
        if "natural" not in references:
            return "tokenised"
        if "tokenised" not in outputs:
            return "natural"
        cause = _MIXED["natural_references"].format(references["natural"])
    elif "tokenised" in references and "natural" not in references:
        cause = _MIXED["tokenised_references"].format(references["tokenised"])
    elif "tokenised" in outputs:
        cause = _MIXED["tokenised_outputs"].format(outputs["tokenised"])
    else:
        notes += [
            _MIXED["tokenised_treebank"].format(outputs["natural"], each.path)
            for each in pairing.references
            if each.format == "conllu" and detect_kind(each.texts(natural=True)) == "tokenised"
        ]
        return "natural"
    path = outputs.get("natural") or outputs["tokenised"]
    error = TreespeakError(f"{cause} {_MIXED['advice']}", path)
    if len(pairing.references[0].entries) >= _ENOUGH_TO_REFUSE:
        raise error
    notes.append(str(error))
    return "tokenised"


def _kinds(submissions: list[Submission]) -> dict[Kind | None, str]:
    """The first file of each kind."""
    fixed = [each for each in reversed(submissions) if each.format != "conllu"]
    return {each.kind or detect_kind(each.texts()): each.path for each in fixed}
