"""Making a campaign from datasets."""

from collections.abc import Sequence
from dataclasses import dataclass

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source
from treespeak.human.campaign.batches import make_batches, sample_sentences
from treespeak.human.campaign.database import new_database
from treespeak.human.campaign.items import DESIGNS, Batch, Dataset
from treespeak.human.campaign.store import Campaign

# Below this, a batch has too few damaged copies for the t-test to pass a careful rater.
MIN_ASSESSMENT_BATCH = 50


@dataclass(frozen=True)
class Plan:
    """How to make a campaign. None takes each design's default.

    Attributes:
        judgements: How many raters get each batch.
        raters: How many share an experiment's batches. By default each rater gets one batch.
    """

    designs: Sequence[str] = ("meaning", "readability")
    sample: int | None = None
    batch_size: int | None = None
    judgements: int = 1
    raters: int | None = None
    seed: int = 0


def create_campaign(path: Source, datasets: Sequence[Dataset], plan: Plan) -> list[str]:
    """Write a new campaign, and return any warnings."""
    _check(plan)
    sizes = {design: plan.sample or DESIGNS[design].sample for design in plan.designs}
    notes = []
    with new_database(path) as file, Campaign(file) as campaign, campaign.transaction():
        campaign.set("seed", plan.seed)
        campaign.set("judgements", plan.judgements)
        for dataset in datasets:
            samples = {it: sample_sentences(dataset, it, sizes[it], plan.seed) for it in sizes}
            campaign.add_dataset(dataset, samples)
            for design, sentences in samples.items():
                size = plan.batch_size or DESIGNS[design].batch_size
                batches = make_batches(dataset, design, sentences, size, plan.seed)
                for share in _shares([campaign.add_batch(batch) for batch in batches], plan):
                    campaign.add_rater(share)
                notes += _warnings(dataset, design, batches)
    return notes


def _check(plan: Plan) -> None:
    if plan.raters is not None and plan.raters < plan.judgements:
        raise TreespeakError(
            f"{plan.judgements} judgements of each item need at least {plan.judgements} raters"
        )
    assessed = any(DESIGNS[name].form == "slider" for name in plan.designs)
    if assessed and plan.batch_size is not None and plan.batch_size < MIN_ASSESSMENT_BATCH:
        raise TreespeakError(
            f"a Direct Assessment batch needs {MIN_ASSESSMENT_BATCH} items or more, to hold "
            "enough controls"
        )


def _shares(batches: list[int], plan: Plan) -> list[list[int]]:
    """Each rater's batches. A batch's copies lie side by side, and so go to different raters."""
    copies = [batch for batch in batches for _ in range(plan.judgements)]
    raters = min(plan.raters or len(copies), len(copies))
    return [copies[start::raters] for start in range(raters)]


def _warnings(dataset: Dataset, design: str, batches: list[Batch]) -> list[str]:
    if design == "preference" and not dataset.documents:
        return [
            f"{dataset.name} has no `# newdoc` comments, so it is taken as one document; "
            "if it is not, give --documents"
        ]
    damaged = sum(item.kind == "damaged" for item in batches[0].items)
    if DESIGNS[design].form == "slider" and damaged < 5:
        return [
            f"{dataset.name} has too few outputs for quality control of {design} to pass careful "
            "raters; report with --no-quality-control"
        ]
    return []
