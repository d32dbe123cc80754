"""Score systems on one test set.

A metric is two steps, as in sacreBLEU: statistics for each sentence, then a score from their
sums. Sentence scores, scores of a subset and the bootstrap differ only in what is summed.
"""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import Kind
from treespeak.formats.sr11.nbest_xml import RANKS
from treespeak.formats.submission import Entry, Submission
from treespeak.metrics import distances, ngrams
from treespeak.metrics.corpus import Array, Corpus, Task, divide, split_words
from treespeak.metrics.statistics import interval, p_value, pearson, resample
from treespeak.scoring.pairing import Pairing, choose_kind
from treespeak.scoring.scores import Scores
from treespeak.trees.branch import MAX_WORDS

# Raise this with any change that moves a score.
_SCORER_VERSION = 2


@dataclass(frozen=True, slots=True)
class Metric:
    statistics: Callable[[Corpus], Array]  # [sentence, column]
    score: Callable[[Array], Array]  # [sum, column] to [sum]
    lower_is_better: bool = False
    aligns_words: bool = False  # which takes time and memory in the square of the length, or worse


def _percentage(sums: Array) -> Array:
    return 100 * divide(sums[:, 0], sums[:, 1])


_SR19 = {
    "bleu": Metric(ngrams.bleu_statistics, ngrams.nltk_bleu),
    "nist": Metric(ngrams.nltk_nist_statistics, ngrams.nist),
    "dist": Metric(distances.dist_statistics, _percentage),
    "dist_paper": Metric(distances.paper_dist_statistics, _percentage),
    "ter": Metric(distances.ter_statistics, _percentage, lower_is_better=True, aligns_words=True),
    "meteor": Metric(distances.meteor_statistics, _percentage, aligns_words=True),
}
_SR11 = {
    "bleu": Metric(ngrams.bleu_statistics, ngrams.mteval_bleu),
    "nist": Metric(ngrams.mteval_nist_statistics, ngrams.nist),
}
METRICS = {"sr19": _SR19, "sr11": _SR19 | _SR11}


class System:
    """One system's scores, with what comparing it to others needs, keyed by metric."""

    def __init__(self, submission: Submission, blank: Corpus, settings: "Evaluation") -> None:
        self.name, self.submission, self._metrics = "", submission, settings.metrics
        ranked = [[*map(str.lower, entry_texts(entry, blank.kind))] for entry in submission.entries]
        self.corpus = replace(blank, outputs=[texts[0] for texts in ranked])
        present = np.array([bool(text) for text in self.corpus.outputs])
        tables = [metric.statistics(self.corpus) for metric in self._metrics.values()]
        self.by_sentence, self.resampled = self._score(tables), {}
        if settings.bootstrap:
            self.resampled = self._score(resample(tables, settings.bootstrap, settings.seed))
        self.scores = Scores(
            values=self._pooled(tables),
            intervals={name: interval(each) for name, each in self.resampled.items()},
            covered=self._pooled(table[present] for table in tables) if present.any() else {},
            sentence_mean={name: float(each.mean()) for name, each in self.by_sentence.items()},
            nbest=self._weighted_nbest(ranked) if submission.ranked else {},
            sentences=len(ranked),
            coverage=100 * float(present.mean()),
            signature=settings.signature,
        )

    def p_values(self, other: "System") -> dict[str, float]:
        """For each metric, the paired bootstrap's p. Empty without the bootstrap."""
        return {
            name: p_value(self.scores[name] - other.scores[name], scores - other.resampled[name])
            for name, scores in self.resampled.items()
        }

    def _score(self, sums: Iterable[Array]) -> dict[str, Array]:
        pairs = zip(self._metrics.items(), sums, strict=True)
        return {name: metric.score(each) for (name, metric), each in pairs}

    def _pooled(self, tables: Iterable[Array]) -> dict[str, float]:
        scores = self._score(each.sum(axis=0, keepdims=True) for each in tables)
        return {name: float(each[0]) for name, each in scores.items()}

    def _weighted_nbest(self, ranked: list[list[str]]) -> dict[str, float]:
        """Sections 5.3 and 5.5.2 of the SR'11 instructions: a duplicate scores as if missing."""
        means = []
        for rank in range(RANKS):
            outputs = [
                texts[rank] if rank < len(texts) and texts[rank] not in texts[:rank] else ""
                for texts in ranked
            ]
            layer = replace(self.corpus, outputs=outputs)
            means.append([it.score(it.statistics(layer)).mean() for it in self._metrics.values()])
        weighted = np.average(means, axis=0, weights=range(RANKS, 0, -1))
        return dict(zip(self._metrics, weighted.tolist(), strict=True))


class Evaluation:
    """Systems, in the order given, all scored with the same settings and the same resamples.

    Attributes:
        notes: Warnings for the user.
        seen: How many sentences were left out, as a system was trained on them.
    """

    def __init__(
        self,
        pairing: Pairing,
        metrics: str | Iterable[str],
        task: Task | None = None,
        text: Kind | None = None,
        bootstrap: int = 0,
        seed: int = 0,
    ) -> None:
        _check_settings(task, text, bootstrap, seed)
        task = task or ("sr11" if any(it.format == "sr11" for it in pairing.systems) else "sr19")
        self.dataset = self.track = ""
        self.bootstrap, self.seed = bootstrap, seed
        self.metrics = {name: METRICS[task][name] for name in metric_names(metrics)}
        pairing = pairing.unseen()
        self.references, self.seen = pairing.references, pairing.left_out
        self.notes = list(pairing.notes)
        kind = text or choose_kind(pairing, self.notes)
        for name in (name for name, metric in self.metrics.items() if metric.aligns_words):
            check_lengths([*pairing.systems, *self.references], name.upper(), kind)
        references = [
            [each.lower() for entry in entries for each in entry_texts(entry, kind) if each]
            for entries in zip(*(each.entries for each in self.references), strict=True)
        ]
        counts = sorted({len(each) for each in references})
        self.signature = (
            f"task:{task}|text:{kind}|case:lower|"
            f"refs:{counts[0]}{f'-{counts[-1]}' if len(counts) > 1 else ''}|"
            f"{f'seen:{self.seen}|' if self.seen else ''}"
            f"{'references:rebuilt|' * self.references[0].rebuilt}"
            f"{f'bootstrap:{bootstrap}|seed:{seed}|' if bootstrap else ''}scorer:{_SCORER_VERSION}"
        )
        sets = sum(max(len(entry.texts) for entry in each.entries) for each in self.references)
        blank = Corpus([], references, kind, task, sets)
        self.systems = [System(each, blank, self) for each in pairing.systems]

    @property
    def title(self) -> str:
        """The test set, with its track if that is the deep one."""
        return self.dataset + " (deep)" * (self.track == "deep")

    def ranking(self) -> list[tuple[int, System]]:
        """The systems with their ranks by the first metric, best first. Equals share a rank."""
        name, metric = next(iter(self.metrics.items()))
        sign = 1 if metric.lower_is_better else -1
        systems = sorted(self.systems, key=lambda system: sign * system.scores[name])
        scores = [system.scores[name] for system in systems]
        return [(scores.index(system.scores[name]) + 1, system) for system in systems]

    def correlations(self) -> dict[str, dict[str, float]]:
        """Pearson's r for each pair of metrics, over `systems` and over all their `sentences`."""
        found: dict[str, dict[str, float]] = {"systems": {}, "sentences": {}}
        for pair in itertools.combinations(self.metrics, 2):
            systems = [(each.scores[pair[0]], each.scores[pair[1]]) for each in self.systems]
            columns = ([each.by_sentence[name].tolist() for name in pair] for each in self.systems)
            sentences = [point for each in columns for point in zip(*each, strict=True)]
            for level, points in (("systems", systems), ("sentences", sentences)):
                if (r := pearson(points)) is not None:
                    found[level]["/".join(pair)] = r
        return found


def metric_names(metrics: str | Iterable[str]) -> list[str]:
    """Check a list of metrics, which may be one string with commas."""
    given = metrics.split(",") if isinstance(metrics, str) else metrics
    names = [str(name).strip().lower().replace("-", "_") for name in given]
    for name in names or [""]:
        if name not in _SR19:
            raise TreespeakError(f"there is no metric {name!r}; choose from {', '.join(_SR19)}")
    return list(dict.fromkeys(names))


def entry_texts(entry: Entry, kind: Kind) -> tuple[str, ...]:
    """An entry's texts, of the kind that is being scored if it holds both."""
    return (entry.natural,) if kind == "natural" and entry.natural else entry.texts


def check_lengths(submissions: list[Submission], work: str, kind: Kind) -> None:
    """Refuse a sentence that is too long to align word by word."""
    cause = f"the sentence has more than {MAX_WORDS:,} words, which is the limit for {work}"
    for each in submissions:
        for entry in each.entries:
            if any(len(split_words(text, kind)) > MAX_WORDS for text in entry_texts(entry, kind)):
                raise TreespeakError(f"{cause}; give a sentence a line", each.path, entry.line)


def _check_settings(task: object, text: object, bootstrap: object, seed: object) -> None:
    if task not in (None, *METRICS):
        raise TreespeakError(f"the task must be 'sr19' or 'sr11', not {task!r}")
    if text not in (None, "tokenised", "natural"):
        raise TreespeakError(f"the text must be 'tokenised' or 'natural', not {text!r}")
    for name, value in (("bootstrap", bootstrap), ("seed", seed)):
        if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < 0:
            raise TreespeakError(f"{name} must be a whole number, 0 or more, not {value!r}")
