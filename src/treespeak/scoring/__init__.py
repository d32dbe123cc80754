"""Scores for realised text: BLEU, NIST, DIST, TER and METEOR."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Literal

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source

__all__ = ["Scores", "score"]


def label(metric: str) -> str:
    """A metric's name as a table shows it."""
    return "DIST (paper)" if metric == "dist_paper" else metric.upper()


@dataclass(frozen=True, slots=True, kw_only=True)
class Scores:
    """A system's scores on the papers' scale: 0 to 100, except NIST. Lower TER is better.

    Each mapping is keyed by the names of the metrics that were asked for.

    Attributes:
        values: The corpus scores, in which a missing output counts as empty text.
        intervals: The 95% bootstrap interval of each score. Empty without `bootstrap`.
        covered: The corpus scores over only the sentences that have an output.
        sentence_mean: The mean sentence score, with 0 (100 for TER) for a missing output.
        nbest: SR'11's weighted 5-best scores. Empty unless the outputs are ranked lists.
        sentences: How many sentences were scored.
        coverage: The percentage of them that have an output.
        signature: The settings. Compare scores only if their signatures agree.
    """

    values: Mapping[str, float]
    intervals: Mapping[str, tuple[float, float]]
    covered: Mapping[str, float]
    sentence_mean: Mapping[str, float]
    nbest: Mapping[str, float]
    sentences: int
    coverage: float
    signature: str

    def __getitem__(self, metric: str) -> float:
        if metric not in self.values:
            raise TreespeakError(f"{metric} was not computed; name it in `metrics`")
        return self.values[metric]

    bleu = property(itemgetter("bleu"))
    nist = property(itemgetter("nist"))
    dist = property(itemgetter("dist"))
    ter = property(itemgetter("ter"))
    meteor = property(itemgetter("meteor"))

    def __str__(self) -> str:
        return "  ".join(f"{label(name)} {value:.2f}" for name, value in self.values.items())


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
