"""The training loop."""

import contextlib
import math
import shlex
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch

from treespeak.errors import TreespeakError
from treespeak.formats.output import open_atomic
from treespeak.languages import rules_for
from treespeak.neural.batching import rare_collection
from treespeak.neural.model.fingerprints import read_fingerprints
from treespeak.neural.model.folder import TEMPLATES, read_manifest, write_folder
from treespeak.neural.model.terms import terms_of
from treespeak.reports.html import render
from treespeak.training.corpus import Corpus, build_corpus, plan_steps
from treespeak.training.data.dictionaries import find_dictionary, recipe_licences
from treespeak.training.dev import dev_bleu, read_dev
from treespeak.training.examples.batches import Arrays
from treespeak.training.examples.feature_dropout import FeatureDropout
from treespeak.training.networks.export import export
from treespeak.training.networks.losses import losses
from treespeak.training.networks.modules import Networks
from treespeak.training.networks.optimiser import Optimiser
from treespeak.training.recipe import Recipe
from treespeak.training.warm_start import CHECKPOINT, read_checkpoint, warm_start

_SCALING_BATCHES = 12
_TIMED_STEPS = 20
_SECONDS_BETWEEN_CHECKPOINTS = 60


@contextlib.contextmanager
def _flushing_denormals() -> Iterator[None]:
    """Tiny floats slow a CPU down. The setting is the whole thread's, so it must be put back."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_flushing_denormals()
def run(
    recipe: Recipe,
    folder: Path,
    report: Callable[[str], None],
    advance: Callable[[int, int], None],
    keep_checkpoint: bool = False,
) -> dict[str, float]:
    """Train, going on from the folder's checkpoint if it has one, and return the dev scores."""
    schedule, start = recipe.training, Path(recipe.training.start)
    licences = recipe_licences(recipe)
    if schedule.start:
        if not (start / CHECKPOINT).exists():
            cause = "the recipe starts from this run; first train it, with --keep-checkpoint"
            raise TreespeakError(cause, str(start))
        licences.update(read_manifest(start).get("licences", ["not stated"]))
    dev = read_dev(recipe)
    with rare_collection():
        corpus = build_corpus(recipe)
    steps = plan_steps(corpus.batches, schedule)
    sentences, words = map(sum, zip(*corpus.sizes, strict=True))
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    report(f"{sentences:,} sentences, {words:,} words; {len(steps):,} steps on {device}")

    torch.manual_seed(schedule.seed)
    networks = Networks(recipe.network, corpus.counts)
    if schedule.start:
        warm_start(networks, corpus.tables, start)
        corpus.seen |= read_fingerprints(start, read_manifest(start))
    networks.to(device)
    optimiser = Optimiser(networks, schedule)
    dropout = FeatureDropout(corpus.tables["vocabulary"]["symbols"], recipe.network.blanking)
    identity = zlib.crc32(repr((recipe, corpus.counts, corpus.sizes)).encode())
    done, seconds = 0, 0.0
    if (checkpoint := folder / CHECKPOINT).exists():
        state = read_checkpoint(checkpoint)
        if state.get("identity") != identity:
            cause = "this checkpoint is from other data or settings"
            raise TreespeakError(f"{cause}; delete it, or use another folder", str(checkpoint))
        networks.load_state_dict(state["networks"])
        optimiser.restore(state["optimiser"])
        done, seconds = state["step"], state["seconds"]
        report(f"resuming from step {done:,}")

    marks = {len(steps) * n // schedule.evaluations for n in range(1, schedule.evaluations)}
    totals: Counter[str] = Counter()
    begun = saved = time.monotonic()
    for number in range(done + 1, len(steps) + 1):
        started = time.process_time()
        # Each step has its own seed, so a resumed run makes the same model as an unbroken one.
        rng = np.random.default_rng([schedule.seed, number])
        torch.manual_seed(int(rng.integers(1 << 31)))
        for batch in steps[number - 1]:
            arrays = dropout(batch.arrays, batch.data.anonymous, rng)
            found = losses(networks, _tensors(arrays, device))
            (torch.stack(list(found.values())).sum() / schedule.batch_words).backward()
            totals.update({name: loss.item() for name, loss in found.items()}, words=batch.words)
        optimiser.step((number - 1) / len(steps))
        seconds += time.process_time() - started
        due = time.monotonic() - saved > _SECONDS_BETWEEN_CHECKPOINTS
        if due or number in marks or number == len(steps):
            state = {"networks": networks.state_dict(), "optimiser": optimiser.state()}
            with open_atomic(checkpoint) as file:
                torch.save(state | {"identity": identity, "step": number, "seconds": seconds}, file)
            saved = time.monotonic()
        advance(number, len(steps))
        if number == done + _TIMED_STEPS:
            left = (time.monotonic() - begun) / _TIMED_STEPS * (len(steps) - number)
            report(f"about {math.ceil(left / 60):,} min to go, at this rate")
        if number in marks:
            write_model(folder, recipe, sorted(licences), corpus, networks)
            report(_summary(number, seconds, totals, dev_bleu(folder, dev)))
            totals.clear()

    write_model(folder, recipe, sorted(licences), corpus, networks)
    scores = dev_bleu(folder, dev)
    report(_summary(len(steps), seconds, totals, scores))
    card = render(
        "training/card.md.jinja",
        recipe=recipe,
        sizes=corpus.sizes,
        scores=scores,
        seconds=seconds,
        licences=sorted(licences),
        terms=terms_of(licences),
        credits=[find_dictionary(name).credit for name in recipe.dictionaries],
        name_of=lambda path: Path(path).name,
    )
    (folder / "README.md").write_text(card, "utf-8")
    if not keep_checkpoint:
        checkpoint.unlink()
    report(f"done; use it with: treespeak realise FILE --model {shlex.quote(str(folder))}")
    return scores


def _tensors(arrays: Arrays, device: torch.device | str) -> dict[str, torch.Tensor]:
    return {
        name: torch.from_numpy(each if each.dtype == bool else each.astype(np.int64)).to(device)
        for name, each in arrays.items()
    }


def write_model(
    folder: Path, recipe: Recipe, licences: list[str], corpus: Corpus, networks: Networks
) -> None:
    manifest = {
        "language": recipe.language,
        "track": recipe.track,
        "styles": list(dict.fromkeys(data.style for data in recipe.data if data.anonymous < 1)),
        "templates": TEMPLATES,
        "rules": rules_for(recipe.language).version,
        "licences": licences,
        **({"bonus": recipe.bonus} if corpus.counts.runs else {}),
        **({"marks": corpus.marks} if corpus.marks else {}),
    }
    spread = corpus.batches[:: max(1, len(corpus.batches) // _SCALING_BATCHES)]
    scaling = [_tensors(each.arrays, "cpu") for each in spread if recipe.network.eight_bit]
    seen = {"seen": sorted(corpus.seen)} if corpus.seen else {}
    write_folder(folder, manifest, export(networks, scaling) | corpus.tables | seen)


def _summary(step: int, seconds: float, totals: Counter[str], scores: dict[str, float]) -> str:
    parts = [
        f"{name} {loss / totals['words']:.3f}" for name, loss in totals.items() if name != "words"
    ]
    bleu = ", ".join(f"{name} {each:.2f}" for name, each in scores.items())
    line = f"step {step:,}, {seconds / 60:.1f} CPU minutes"
    return line + f"; loss: {', '.join(parts)}" * bool(parts) + f"; dev BLEU: {bleu}" * bool(bleu)
