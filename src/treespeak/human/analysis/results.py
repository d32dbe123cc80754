"""What a report holds. These fields are also the keys of its JSON."""

from dataclasses import dataclass, field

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
    comparisons: list[Comparison]
    notes: list[str] = field(default_factory=list)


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
