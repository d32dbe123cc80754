"""What a report holds. These fields are also the keys of its JSON."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from treespeak.errors import require
from treespeak.human.campaign.items import HUMAN

ALPHA = 0.05
CRITERIA = {
    "meaning": "Meaning Similarity",
    "readability": "Readability",
    "adequacy": "Adequacy",
    "clarity": "Clarity",
    "fluency": "Fluency",
    "hter": "HTER",
}


@dataclass
class Standing:
    """A system's place in a ranking.

    Attributes:
        interval: The 95% interval of the score that it is ranked by.
        n: How many sentences were judged.
        N: How many judgements there were.
        cluster: The first and last rank of its cluster. Human text has none.
        missing: How many of the sampled sentences it gave no output for.
    """

    system: str
    scores: dict[str, float]
    interval: tuple[float, float] | None
    n: int
    N: int
    track: str = ""
    cluster: tuple[int, int] | None = None
    missing: int = 0


@dataclass
class Comparison:
    """A test of whether `first`, the higher in the ranking, beats `second`."""

    first: str
    second: str
    p: float
    counts: dict[str, int] = field(default_factory=dict)


@dataclass
class Ranking:
    """One dataset's systems by one criterion, best first. `measure` names their main score."""

    dataset: str
    criterion: str
    measure: str
    systems: list[Standing]
    comparisons: list[Comparison] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def compare(self, scores: Mapping[str, Sequence[float]]) -> None:
        """Cluster by one-sided Wilcoxon rank-sum tests that each system beats those after it."""
        test = require("scipy.stats", "eval").mannwhitneyu
        for first, second in itertools.combinations([each.system for each in self.systems], 2):
            p = float(test(scores[first], scores[second], alternative="greater").pvalue)
            self.comparisons.append(Comparison(first, second, 1.0 if math.isnan(p) else p))
        self.add_clusters(self.significant())

    def significant(self) -> set[tuple[str, str]]:
        return {(each.first, each.second) for each in self.comparisons if each.p <= ALPHA}

    def add_clusters(self, beats: set[tuple[str, str]]) -> None:
        """End a cluster wherever every system so far significantly beats every system below."""
        ranked = [each for each in self.systems if each.system != HUMAN]
        names = [each.system for each in ranked]
        start = 0
        for end in range(1, len(ranked) + 1):
            if beats.issuperset(itertools.product(names[:end], names[end:])):
                for standing in ranked[start:end]:
                    standing.cluster = (start + 1, end)
                start = end


@dataclass(frozen=True)
class Thresholds:
    """What a rater must reach on each kind of control."""

    damaged_p: float = 0.05
    repeat_gap: float = 30
    reference_mean: float = 50


@dataclass
class Verdict:
    """A rater's quality control. A figure is None where they met no control of its kind.

    One who has not `finished` a batch, and is not `kept`, may yet pass.
    """

    rater: str
    language: str
    criterion: str
    judgements: int
    kept: bool
    reason: str
    damaged_p: float | None = None
    repeat_gap: float | None = None
    reference_mean: float | None = None
    finished: bool = True


@dataclass
class Correlation:
    """Pearson's r over a track's systems. It is None for under three, or for constant scores."""

    dataset: str
    track: str
    criterion: str
    against: str
    systems: int
    r: float | None


@dataclass
class Report:
    """All the results. `thresholds` is None if quality control was not run."""

    thresholds: Thresholds | None
    raters: list[Verdict]
    rankings: list[Ranking]
    correlations: list[Correlation]
    metrics: dict[str, dict[str, dict[str, float]]]  # by dataset, system and metric
    notes: list[str]
