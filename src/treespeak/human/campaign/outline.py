"""What a report needs to know of an experiment, besides its judgements."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from treespeak.formats.file_names import split_track
from treespeak.human.campaign.items import OUTPUTS, Dataset, Judgement, System
from treespeak.human.campaign.store import Campaign


@dataclass
class Entrant:
    """A system in an experiment.

    Attributes:
        alias: What it is called in the anonymised outputs.
        missing: How many of the sampled sentences it has no output for.
        identical: For preference, how many outputs it shares with each other system.
    """

    name: str
    track: str = ""
    alias: str = ""
    metrics: dict[str, float] = field(default_factory=dict)
    missing: int = 0
    identical: dict[str, int] = field(default_factory=dict)


@dataclass
class Outline:
    """One design on one dataset.

    Attributes:
        raters: How many raters each batch should have.
        batches: The size of each batch, by its number.
    """

    dataset: str
    design: str
    language: str
    systems: list[Entrant]
    sentences: int = 0
    raters: int = 1
    batches: dict[int, int] = field(default_factory=dict)


def outlines(campaign: Campaign) -> list[Outline]:
    """An outline of each of the campaign's experiments."""
    names, raters = aliases(campaign), campaign.raters_wanted()
    found = []
    for design, dataset in campaign.experiments():
        query = "SELECT batch, size FROM sized WHERE dataset = ? AND design = ? ORDER BY batch"
        sizes = campaign.run(query, dataset.name, design)
        systems = [_entrant(each, names[each.name], dataset, design) for each in dataset.systems]
        language = dataset.name if dataset.language == "und" else dataset.language
        count = len(dataset.references)
        found.append(Outline(dataset.name, design, language, systems, count, raters, dict(sizes)))
    return found


def _entrant(system: System, alias: str, dataset: Dataset, design: str) -> Entrant:
    written = {(number, text) for number, text in system.outputs.items() if text}
    identical = {
        other.name: len(written & other.outputs.items())
        for other in dataset.systems
        if design == "preference" and other is not system
    }
    missing = len(system.outputs) - len(written)
    return Entrant(system.name, system.track, alias, system.metrics, missing, identical)


def aliases(campaign: Campaign) -> dict[str, str]:
    """A number for each system, the same at each call, in an order that outsiders cannot tell."""
    secret = campaign.run("SELECT token FROM raters ORDER BY rowid LIMIT 1")
    names = [name for (name,) in campaign.run("SELECT DISTINCT name FROM systems")]
    names.sort(key=lambda name: hashlib.sha256(json.dumps([secret, name]).encode()).digest())
    # An alias must not be another system's real name.
    word = "system"
    while any(name.lower().startswith(word) for name in names):
        word = f"anonymous-{word}"
    return {name: f"{word}-{number}" for number, name in enumerate(names, 1)}


def entrants(judgements: Iterable[Judgement]) -> list[Entrant]:
    """The systems that were judged, for a table that does not describe them."""
    names = {name for it in judgements if it.item.kind in OUTPUTS for name in it.item.systems}
    return [Entrant(name, split_track(name)[1]) for name in sorted(names)]
