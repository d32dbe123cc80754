"""Tell tokenised from natural text, so that one is not scored against the other unawares."""

import re
from collections.abc import Sequence

from treespeak.errors import TreespeakError
from treespeak.formats.submission import Submission
from treespeak.metrics.tokens import UNSPACED, Kind
from treespeak.scoring.pairing import Pairing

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
        cause = (
            f"this is tokenised, but {references['natural']} is natural text, so the scores come "
            "out too low. Give the treebank's CoNLL-U as the reference."
        )
    elif "tokenised" in references and "natural" not in references:
        cause = (
            f"this is natural text, but {references['tokenised']} is tokenised, so the scores "
            "come out too low. Realise with --tokenised, or give the treebank's CoNLL-U as the "
            "reference."
        )
    elif "tokenised" in outputs:
        cause = (
            f"this is natural text, but {outputs['tokenised']} is tokenised, so their scores "
            "do not compare. Score them one at a time."
        )
    else:
        notes += [
            f"{outputs['natural']} is natural text, but even the '# text' lines of {each.path} "
            "are tokenised, so words next to punctuation will not match"
            for each in pairing.references
            if each.format == "conllu" and detect_kind(each.texts(natural=True)) == "tokenised"
        ]
        return "natural"
    advice = 'To score it as it stands, add --text tokenised (in Python, text="tokenised")'
    error = TreespeakError(f"{cause} {advice}", outputs.get("natural") or outputs["tokenised"])
    if len(pairing.references[0].entries) >= _ENOUGH_TO_REFUSE:
        raise error
    notes.append(str(error))
    return "tokenised"


def _kinds(submissions: list[Submission]) -> dict[Kind | None, str]:
    """The first file of each kind."""
    fixed = [each for each in reversed(submissions) if each.format != "conllu"]
    return {each.kind or detect_kind(each.texts()): each.path for each in fixed}
