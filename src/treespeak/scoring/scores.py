"""The result of scoring one system."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import itemgetter

from treespeak.errors import TreespeakError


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
