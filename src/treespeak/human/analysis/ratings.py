"""Direct Assessment scores, and leaving raters out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from treespeak.errors import TreespeakError
from treespeak.human.campaign.items import Kind
from treespeak.human.campaign.store import Campaign, Judgement


@dataclass(frozen=True, slots=True)
class Rating:
    """A score. For a control, `original` is the same rater's score of the item that it checks."""

    rater: str
    language: str
    dataset: str
    criterion: str
    systems: tuple[str, ...]
    sentence: str
    kind: Kind
    score: float
    original: float | None = None


def campaign_ratings(judgements: list[Judgement], languages: Mapping[str, str]) -> list[Rating]:
    """The ratings in some slider judgements. `languages` gives each dataset's language."""
    scores = {(each.rater, each.batch, each.position): each.answer["score"] for each in judgements}
    return [
        Rating(
            each.rater,
            languages[each.dataset],
            each.dataset,
            each.design,
            each.item.systems,
            str(each.item.sentence),
            each.item.kind,
            each.answer["score"],
            scores.get((each.rater, each.batch, each.item.original or 0)),
        )
        for each in judgements
    ]


Rated = TypeVar("Rated", Rating, Judgement)


def without_raters(
    rated: list[Rated],
    excluded: Sequence[str],
    notes: list[str],
    real_names: Mapping[str, str] | None = None,
) -> list[Rated]:
    """Leave out raters, given by their names or by their ids on a crowd platform."""
    raters = sorted({each.rater for each in rated})
    real = {rater: (real_names or {}).get(rater, rater) for rater in raters}
    gone = []
    for name in excluded:
        named = re.compile(rf"(mturk-|study\d+-)?{re.escape(name)}")
        found = [name] if name in real else [each for each in real if named.fullmatch(real[each])]
        if not found:
            some = ", ".join(raters[:5]) + ", …" * (len(raters) > 5)
            raise TreespeakError(f"there are no judgements by {name!r} to exclude; raters: {some}")
        gone += found
    if gone:
        notes.append(f"Left out, as asked: {', '.join(sorted(set(gone)))}.")
    return [each for each in rated if each.rater not in gone]


def under_pseudonyms(
    campaign: Campaign, excluded: Sequence[str], notes: list[str]
) -> list[Judgement]:
    """A campaign's judgements as they may be published, less those of some raters."""
    judgements, names = campaign.judgements(), campaign.pseudonyms()
    renamed = [replace(each, rater=names.get(each.rater, each.rater)) for each in judgements]
    renamed.sort(key=lambda each: each.rater)
    return without_raters(renamed, excluded, notes, {new: old for old, new in names.items()})
