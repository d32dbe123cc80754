"""The card that says what a model was made from."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from treespeak.training.data.dictionaries import find_dictionary
from treespeak.training.recipe import Recipe


def model_card(
    recipe: Recipe, sizes: Sequence[tuple[int, int]], scores: Mapping[str, float], seconds: float
) -> str:
    shape, schedule = recipe.network, recipe.training
    lines = [
        f"# Treespeak model: {recipe.language}, {recipe.track} track",
        "",
        f"An encoder of {shape.layers} layers of width {shape.width}, trained for "
        f"{schedule.epochs:g} epochs with seed {schedule.seed}, in {seconds / 60:.0f} CPU minutes.",
        "",
        *([recipe.notes.strip(), ""] if recipe.notes else []),
        "## Training data",
        "",
        "| File | Annotation | Sentences | Words | Made by | Licence |",
        "|---|---|--:|--:|---|---|",
    ]
    for data, (sentences, words) in zip(recipe.data, sizes, strict=True):
        lines.append(
            f"| {Path(data.path).name} | {data.release} | {sentences:,} | {words:,} "
            f"| {data.credit or 'not stated'} | {data.licence or 'not stated'} |"
        )
    for name in recipe.dictionaries:
        lines += ["", find_dictionary(name).credit]
    if scores:
        lines += ["", "## Dev scores", "", "| Data | Tokenised BLEU |", "|---|--:|"]
        lines += [f"| {name} | {bleu:.2f} |" for name, bleu in scores.items()]
    return "\n".join(lines) + "\n"
