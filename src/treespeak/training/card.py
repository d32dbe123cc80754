"""The card that says what a model was made from."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from treespeak.neural.model.terms import terms_of
from treespeak.training.data.dictionaries import find_dictionary
from treespeak.training.recipe import Recipe

_TEXT = 'A licence marked "annotation only" does not cover the text under the annotation.'


def recipe_licences(recipe: Recipe) -> set[str]:
    """The licences of a recipe's own data, parsers and dictionaries."""
    stated = [data.licence or "not stated" for data in recipe.data]
    stated += [find_dictionary(name).licence for name in recipe.dictionaries]
    return {licence.strip() for each in stated for licence in each.split(";")}


def model_card(
    recipe: Recipe,
    licences: Sequence[str],
    sizes: Sequence[tuple[int, int]],
    scores: Mapping[str, float],
    seconds: float,
) -> str:
    shape, schedule = recipe.network, recipe.training
    start = f" It started from the weights of {Path(schedule.start).name}." * bool(schedule.start)
    lines = [
        f"# Treespeak model: {recipe.language}, {recipe.track} track",
        "",
        f"An encoder of {shape.layers} layers of width {shape.width}, trained for "
        f"{schedule.epochs:g} epochs with seed {schedule.seed}, in {seconds / 60:.0f} CPU minutes."
        + start,
        "",
        f"Terms: {terms_of(licences)} ({'; '.join(licences)}).",
        "",
        *([_TEXT, ""] if any("(annotation only)" in each for each in licences) else []),
        *([recipe.notes.strip(), ""] if recipe.notes else []),
        "## Training data",
        "",
        "| File | Source | Annotation | Sentences | Words | Made by | Licence |",
        "|---|---|---|--:|--:|---|---|",
    ]
    for data, (sentences, words) in zip(recipe.data, sizes, strict=True):
        cells = (Path(data.path).name, data.source, data.release, f"{sentences:,}", f"{words:,}")
        lines.append(f"| {' | '.join(map(_cell, (*cells, data.credit, data.licence)))} |")
    for name in recipe.dictionaries:
        lines += ["", find_dictionary(name).credit]
    if scores:
        lines += ["", "## Dev scores", "", "| Data | Tokenised BLEU |", "|---|--:|"]
        lines += [f"| {name} | {bleu:.2f} |" for name, bleu in scores.items()]
    return "\n".join(lines) + "\n"


def _cell(text: str) -> str:
    return " ".join(text.replace("|", r"\|").replace("<", "&lt;").split()) or "not stated"
