"""The paired bootstrap between systems, and scores as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from treespeak.formats.lines import source_name
from treespeak.metrics.statistics import p_value
from treespeak.scoring.evaluation import Evaluation, System

JSON_VERSION = 1


def p_values(first: System, second: System) -> dict[str, float]:
    """For each metric, the paired bootstrap's p. Empty without the bootstrap."""
    return {
        name: p_value(first.scores[name] - second.scores[name], scores - second.resampled[name])
        for name, scores in first.resampled.items()
    }


def json_objects(results: Sequence[Evaluation], given: Sequence[str]) -> list[dict[str, Any]]:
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
                "system": system.name,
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
