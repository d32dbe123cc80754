"""A run of training: its loop, its checkpoints and the model that it writes."""

import math
import pickle
import shlex
import sys
import time
import zlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from rich.console import Console
from rich.progress import Progress

from treespeak.errors import TreespeakError
from treespeak.formats.output import open_atomic
from treespeak.languages import rules_for
from treespeak.neural.batching import rare_collection
from treespeak.neural.model.fingerprints import read_fingerprints
from treespeak.neural.model.folder import (
    MANIFEST,
    TEMPLATES,
    read_component,
    read_manifest,
    write_folder,
)
from treespeak.neural.model.terms import terms_of
from treespeak.reports.html import render
from treespeak.training.corpus import Corpus, build_corpus, plan_steps
from treespeak.training.data.dictionaries import find_dictionary, recipe_licences
from treespeak.training.dev import dev_bleu, read_dev
from treespeak.training.examples.batches import Arrays
from treespeak.training.examples.feature_dropout import FeatureDropout
from treespeak.training.networks.export import export
from treespeak.training.networks.learning import Optimiser, losses
from treespeak.training.networks.modules import Networks
from treespeak.training.recipe import Recipe

_SCALING_BATCHES = 12
_TIMED_STEPS = 20
_SECONDS_BETWEEN_CHECKPOINTS = 60
CHECKPOINT = "checkpoint.pt"
_REMADE = ("fill.", "choose.fillers.", "choose.auxiliaries.")  # numbered by a run's added words


def train_by_recipe(
    recipe: Recipe, folder: Path, quiet: bool, keep_checkpoint: bool = False
) -> dict[str, float]:
    """Train into a new folder or a stopped run's, with a progress bar on a terminal."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TreespeakError(f"cannot make this folder: {error.strerror}", str(folder)) from error
    names = {each.name for each in folder.iterdir() if each.suffix != ".part"}
    if names and CHECKPOINT not in names:
        held = "a finished model" if MANIFEST in names else "other files"
        raise TreespeakError(f"this folder holds {held}; choose a new or empty one", str(folder))

    console = Console(stderr=True, quiet=quiet, soft_wrap=True, markup=False, highlight=False)
    bar = Progress(console=console, transient=True, disable=quiet or not sys.stderr.isatty())
    task = bar.add_task("training", total=None)

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)

    # Tiny floats slow a CPU down. The setting is the whole thread's, so it must be put back.
    torch.set_flush_denormal(True)
    try:
        with bar:
            return run(recipe, folder, console.print, advance, keep_checkpoint)
    finally:
        torch.set_flush_denormal(False)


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
        _warm_start(networks, corpus.tables, start)
        corpus.seen |= read_fingerprints(start, read_manifest(start))
    networks.to(device)
    optimiser = Optimiser(networks, schedule)
    dropout = FeatureDropout(corpus.tables["vocabulary"]["symbols"], recipe.network.blanking)
    identity = zlib.crc32(repr((recipe, corpus.counts, corpus.sizes)).encode())
    done, seconds = 0, 0.0
    if (checkpoint := folder / CHECKPOINT).exists():
        state = _read_checkpoint(checkpoint)
        if state.get("identity") != identity:
            cause = "this checkpoint is from other data or settings"
            raise TreespeakError(f"{cause}; delete it, or use another folder", str(checkpoint))
        networks.load_state_dict(state["networks"])
        optimiser.restore(state["optimiser"])
        done, seconds = state["step"], state["seconds"]
        report(f"resuming from step {done:,}")

    marks = {len(steps) * n // schedule.evaluations for n in range(1, schedule.evaluations)}
    totals: Counter[str] = Counter()

    def evaluate(step: int) -> dict[str, float]:
        _write_model(folder, recipe, sorted(licences), corpus, networks)
        scores, words = dev_bleu(folder, dev), totals.pop("words", 0)
        loss = ", ".join(f"{name} {each / words:.3f}" for name, each in totals.items())
        bleu = ", ".join(f"{name} {each:.2f}" for name, each in scores.items())
        line = f"step {step:,}, {seconds / 60:.1f} CPU minutes"
        report(line + f"; loss: {loss}" * bool(loss) + f"; dev BLEU: {bleu}" * bool(bleu))
        totals.clear()
        return scores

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
            evaluate(number)

    scores = evaluate(len(steps))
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


def _write_model(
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


def _read_checkpoint(path: Path) -> dict[str, Any]:
    try:
        return torch.load(path, map_location="cpu", weights_only=True)
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError) as error:
        cause = "the checkpoint is damaged; delete it to start again"
        raise TreespeakError(cause, str(path)) from error


@torch.no_grad()
def _warm_start(networks: Networks, tables: Mapping[str, Any], folder: Path) -> None:
    """Copy what the two runs share. A row of a table goes by its symbol."""
    earlier = _read_checkpoint(folder / CHECKPOINT)["networks"]
    manifest = read_manifest(folder)
    stored = {name: read_component(folder, manifest, name) for name in ("vocabulary", "lexicon")}
    old_rows, new_rows = _row_names(stored), _row_names(tables)
    for name, weights in networks.state_dict().items():
        if name not in earlier or name.startswith(_REMADE):
            continue
        old = earlier[name]
        if old.shape[name in new_rows :] != weights.shape[name in new_rows :]:
            raise TreespeakError("this run's [network] has other sizes", str(folder))
        if name in new_rows:
            numbers = {symbol: number for number, symbol in enumerate(old_rows[name])}
            shared = [(n, numbers[s]) for n, s in enumerate(new_rows[name]) if s in numbers]
            targets, origins = map(list, zip(*shared, strict=True))
            weights[targets] = old[origins]
        else:
            weights.copy_(old)


def _row_names(tables: Mapping[str, Any]) -> dict[str, Sequence[str]]:
    lexicon = tables["lexicon"]
    return {
        "encode.symbols.weight": ["", *tables["vocabulary"]["symbols"]],
        "choose.candidates.weight": ["", *lexicon["symbols"]],
        "spell.characters.weight": ["unknown", "start", *lexicon["characters"]],
        "spell.label.weight": lexicon["labels"],
        "spell.label.bias": lexicon["labels"],
    }
