import contextlib
import itertools

import pytest
from typer.testing import CliRunner

from treespeak.cli.human import app
from treespeak.human.campaign.create import Plan, create_campaign
from treespeak.human.campaign.items import Dataset, System
from treespeak.human.campaign.store import Campaign
from treespeak.human.campaign.words import direction

SENTENCES = [
    f"{who} {verb} {what} {when}."
    for when, who, verb, what in itertools.product(
        ["before the rain came", "on a quiet morning", "after the market closed", "at last"],
        ["The baker", "Our neighbour", "A tired sailor", "Her brother", "That child"],
        ["painted", "carried", "found"],
        ["the old boat", "two green chairs"],
    )
]


def swap(text, places):
    words = text.split()
    for at in places:
        words[at : at + 2] = words[at : at + 2][::-1]
    return " ".join(words)


# Each system makes more errors than the one before.
SWAPS = {"alder": [], "birch": [2], "cedar": [0, 2, 4]}


def make_dataset(references=SENTENCES, outputs=None, language="en"):
    outputs = outputs or {
        name: [swap(text, places) for text in references] for name, places in SWAPS.items()
    }
    systems = [System(name, outputs=dict(enumerate(texts, 1))) for name, texts in outputs.items()]
    numbered = dict(enumerate(references, 1))
    return Dataset("tales", language, direction(references), numbered, systems)


@pytest.fixture(scope="session")
def dataset():
    """Builds a dataset; by default, 120 sentences with three systems."""
    return make_dataset


@pytest.fixture
def campaign(tmp_path):
    """Builds and opens a campaign."""
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:

        def build(design, dataset=None, **plan):
            path = tmp_path / f"campaign-{next(numbers)}.sqlite"
            create_campaign(path, [dataset or make_dataset()], Plan(design.split(","), **plan))
            return stack.enter_context(Campaign(path))

        yield build


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A working folder that holds tales.txt and outputs/SYSTEM.txt."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "outputs").mkdir()
    (tmp_path / "tales.txt").write_text("\n".join(SENTENCES))
    for system in make_dataset().systems:
        (tmp_path / "outputs" / f"{system.name}.txt").write_text("\n".join(system.outputs.values()))
    return tmp_path


@pytest.fixture(scope="session")
def human():
    """Runs `treespeak human`, letting a TreespeakError through."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture(scope="session")
def rate_all():
    """Answers every batch of a campaign as a rater who knows the references."""

    def errors(text, reference):
        pairs = set(itertools.pairwise(reference.split()))
        return sum(pair not in pairs for pair in itertools.pairwise(text.split()))

    def answer(design, item, reference):
        shown = item.shown
        if design == "preference":
            first, second = (errors(shown[side], reference) for side in ("first", "second"))
            return {"fluency": "first" if first < second else "second", "clarity": "neither"}
        if design == "alternatives":
            return {"text": f"Indeed, {reference}"}
        if design == "post-editing":
            edit = {"start": 0, "end": len(shown["text"]), "text": reference}
            edits = [edit | {"categories": ["fluency"]}] * (shown["text"] != reference)
            return {"text": reference, "edits": edits}
        return {"score": max(0, 95 - 7 * errors(shown["text"], reference) - item.sentence % 5)}

    def rate(campaign):
        references = {design: each.references for design, each in campaign.experiments()}
        for number, batch in campaign.batches().values():
            known = references[batch.design]
            answers = [(answer(batch.design, it, known[it.sentence]), 2.5) for it in batch.items]
            campaign.record_batch(f"simulated-{number}", number, answers)

    return rate
