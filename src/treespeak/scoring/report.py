"""Results for files of outputs, and their JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from treespeak.formats.lines import source_name
from treespeak.scoring.comparison import correlations, p_values, ranking
from treespeak.scoring.evaluation import Evaluation, System

JSON_VERSION = 1


@dataclass(frozen=True, slots=True)
class Result:
    """The systems on one test set. `names` are the systems' names by the paths of their files."""

    dataset: str
    names: Mapping[str, str]
    evaluation: Evaluation
    track: str = ""

    @property
    def title(self) -> str:
        """The test set, with its track if that is the deep one."""
        return self.dataset + " (deep)" * (self.track == "deep")

    def name(self, system: System) -> str:
        return self.names[system.submission.path]


def json_objects(results: Sequence[Result], given: Sequence[str]) -> list[dict[str, Any]]:
    """An object for each file of outputs, in the order of the files and folders `given`."""
    objects = []
    for result in results:
        evaluation = result.evaluation
        ranks = {system.submission.path: rank for rank, system in ranking(evaluation)}
        agreement = {
            level: {"/".join(pair): value for pair, value in pairs.items()}
            for level, pairs in correlations(evaluation).items()
        }
        for system in evaluation.systems:
            scores = system.scores
            objects.append(
                {
                    "version": JSON_VERSION,
                    "file": system.submission.path,
                    "system": result.name(system),
                    "dataset": result.dataset,
                    "track": result.track or None,
                    "references": [each.path for each in evaluation.references],
                    "rank": ranks[system.submission.path],
                    **scores.values,
                    "sentences": scores.sentences,
                    "seen": evaluation.seen,
                    "coverage": scores.coverage,
                    "intervals": scores.intervals,
                    "covered": scores.covered,
                    "sentence_mean": scores.sentence_mean,
                    "nbest": scores.nbest,
                    "p_values": {
                        other.submission.path: p_values(system, other)
                        for other in evaluation.systems
                        if other is not system and other.resampled
                    },
                    "correlations": agreement,
                    "signature": scores.signature,
                }
            )
    places = {source_name(path): place for place, path in enumerate(given)}
    return sorted(objects, key=lambda each: _place(each["file"], places))


def _place(path: str, places: dict[str, int]) -> int:
    """Where on the command line a file, or the folder that holds it, was given."""
    if path in places:
        return places[path]
    return next(place for given, place in places.items() if Path(path).is_relative_to(given))
