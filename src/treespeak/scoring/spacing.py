"""Tell tokenised from natural text, so that one is not scored against the other unawares."""

import re
from collections.abc import Sequence

from treespeak.errors import TreespeakError
from treespeak.formats.submission import Submission
from treespeak.grammar.tables import Tables
from treespeak.metrics.tokens import UNSPACED, Kind
from treespeak.scoring.pairing import Pairing

_MIXED = Tables(__package__)["mixed"]
_CHARACTER_GAP = re.compile(f"[{UNSPACED}]( ?)(?=[{UNSPACED}])")
# Marks that no language sets off with a space, as French does ? and !. A full stop counts only at
# the end of a sentence, and not in an ellipsis or after an initial.
_MARK = re.compile(r"(?<=[^\s.,])( ?)(?:[,،](?!\S)|[。，、]|(?<!\.\w)[.।]$)")
# In fewer sentences than this, an abbreviation or two can pass for natural text.
_ENOUGH_TO_REFUSE = 3
# Text with fewer marks a sentence has no punctuation, and they belong to words such as "Inc.".
_FEWEST_MARKS = 0.1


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
