"""Scores for realised text: BLEU, NIST, DIST, TER and METEOR."""

import warnings
from collections.abc import Iterable, Sequence
from typing import Literal

from treespeak.formats.lines import Source
from treespeak.scoring.scores import Scores

__all__ = ["Scores", "score"]


def score(
    outputs: Source | Iterable[str] | Iterable[Sequence[str]],
    references: Source | Iterable[str],
    *more_references: Source | Iterable[str],
    metrics: str | Iterable[str] = ("bleu", "nist", "dist"),
    task: Literal["sr19", "sr11"] | None = None,
    text: Literal["tokenised", "natural"] | None = None,
    nbest: bool = False,
    bootstrap: int = 0,
    seed: int = 0,
) -> Scores:
    """Score a system's outputs as the shared tasks do. Case is ignored.

    >>> scores = score(["the cat sat on a mat ."], ["The cat sat on the mat ."])
    >>> print(scores)
    BLEU 59.15  NIST 2.43  DIST 87.50
    >>> round(scores.dist, 1)
    87.5

    Args:
        outputs: A file, or a string for each sentence. An empty string is a missing output.
        references: A file, or a string for each sentence.
        more_references: Further whole sets of references. In these, an empty string means that
            the set has no alternative for that sentence.
        metrics: Any of `bleu`, `nist`, `dist`, `dist_paper`, `ter` and `meteor`.
        task: Whose BLEU and NIST to compute. The default is `sr11` for SR'11 XML, else `sr19`.
        text: Whether the text is tokenised or natural. By default this is detected, and outputs
            of one kind against references of the other are refused (a warning, under 3 sentences).
        nbest: Whether each output is a list of texts, best first. SR'11 XML always is.
        bootstrap: How many resamples to draw for 95% intervals; 1000 is usual.
        seed: The seed of those resamples.

    Raises:
        TreespeakError: If a file cannot be read, or outputs and references do not pair up.
    """
    # NumPy and RapidFuzz load here so that importing the package stays quick.
    from treespeak.scoring.evaluation import Evaluation
    from treespeak.scoring.pairing import Pairing, load

    system = load(outputs, "outputs", nbest)
    sets = [load(each, "references") for each in (references, *more_references)]
    evaluation = Evaluation(Pairing([system], sets), metrics, task, text, bootstrap, seed)
    for note in evaluation.notes:
        warnings.warn(note, stacklevel=2)
    return evaluation.systems[0].scores
