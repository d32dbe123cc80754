"""Several systems on one test set: their ranks, significance and correlations, and the JSON."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from treespeak.formats.lines import source_name
from treespeak.metrics.statistics import p_value, pearson
from treespeak.scoring.evaluation import Evaluation, System

JSON_VERSION = 1


@dataclass(frozen=True)
class Result(Evaluation):
    """The systems on a named test set. `names` are their names by the paths of their files."""

    dataset: str
    names: Mapping[str, str]
    track: str

    @property
    def title(self) -> str:
        """The test set, with its track if that is the deep one."""
        return self.dataset + " (deep)" * (self.track == "deep")

    def name(self, system: System) -> str:
        return self.names[system.submission.path]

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


def p_values(first: System, second: System) -> dict[str, float]:
    """For each metric, the paired bootstrap's p. Empty without the bootstrap."""
    return {
        name: p_value(first.scores[name] - second.scores[name], scores - second.resampled[name])
        for name, scores in first.resampled.items()
    }


def json_objects(results: Sequence[Result], given: Sequence[str]) -> list[dict[str, Any]]:
    """An object for each file of outputs, in the order of the files and folders `given`."""
    objects = []
    for result in results:
        ranks = {system.submission.path: rank for rank, system in result.ranking()}
        correlations = result.correlations()
        for system in result.systems:
            scores = asdict(system.scores)
            others = [each for each in result.systems if each is not system and each.resampled]
            entry = {
                "version": JSON_VERSION,
                "file": system.submission.path,
                "system": result.name(system),
                "dataset": result.dataset,
                "track": result.track or None,
                "references": [each.path for each in result.references],
                "rank": ranks[system.submission.path],
                "seen": result.seen,
                "p_values": {each.submission.path: p_values(system, each) for each in others},
                "correlations": correlations,
            }
            objects.append(entry | scores.pop("values") | scores)
    places = {source_name(path): place for place, path in enumerate(given)}
    return sorted(objects, key=lambda each: _place(each["file"], places))


def _place(path: str, places: dict[str, int]) -> int:
    """Where on the command line a file, or the folder that holds it, was given."""
    if path in places:
        return places[path]
    return next(place for given, place in places.items() if Path(path).is_relative_to(given))
