"""Scores on a recipe's dev data, from the real pipeline."""

from dataclasses import dataclass
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.formats.submission import read_submission
from treespeak.inputs import read
from treespeak.neural.batching import batched
from treespeak.neural.pipeline import Model, Style
from treespeak.scoring import score
from treespeak.training.data.sources import read_data
from treespeak.training.recipe import Data, Recipe, Source
from treespeak.trees.tree import Tree


@dataclass(frozen=True)
class DevSet:
    data: Source
    trees: list[Tree]
    references: list[str]

    @property
    def name(self) -> str:
        return self.data.style + (" (set aside)" if self.data.part == "held-out" else "")


def read_dev(recipe: Recipe) -> list[DevSet]:
    sets = []
    for data in recipe.dev:
        if isinstance(data, Data) and data.references:
            references = [entry.texts[0] for entry in read_submission(data.references).entries]
            trees = list(read(data.path))
            if len(trees) != len(references):
                cause = f"it has {len(trees):,} trees, but {data.references} has"
                raise TreespeakError(f"{cause} {len(references):,} sentences", data.path)
            sets.append(DevSet(data, trees, references))
        elif found := read_data(data, recipe):
            references = [each.sentence.tokenised() for each in found]
            sets.append(DevSet(data, [each.tree for each in found], references))
    return sets


def dev_bleu(folder: Path, sets: list[DevSet]) -> dict[str, float]:
    model = Model(folder)
    scores = {}
    for each in sets:
        style = Style(each.data.treebank, each.data.release)
        outputs = [
            r.tokenised for trees in batched(each.trees, _size) for r in model.realise(trees, style)
        ]
        bleu = score(outputs, each.references, metrics="bleu", text="tokenised").bleu
        scores[each.name] = round(bleu or 0.0, 2)
    return scores


def _size(tree: Tree) -> int:
    return sum(1 for _ in tree.walk())
