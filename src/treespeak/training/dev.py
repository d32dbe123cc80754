"""Dev data: the scores on it, and which of its sentences a model trains on."""

from collections.abc import Iterable
from pathlib import Path

from treespeak.data.locate import data_folder
from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.file_names import parse_file_name
from treespeak.formats.submission import read_submission
from treespeak.inputs import read
from treespeak.neural.batching import batched
from treespeak.neural.model.fingerprints import fingerprint
from treespeak.neural.pipeline import Model, Style
from treespeak.scoring import score
from treespeak.training.data.sentences import read_data
from treespeak.training.recipe import Data, Recipe, Source
from treespeak.trees.alignment import Alignment
from treespeak.trees.checks import check_tree
from treespeak.trees.tree import Tree

DevSet = tuple[Source, list[Tree], list[str]]  # with the references
_OFFICIAL = ("sr19/T1-dev/{}-ud-dev.conllu.gz", "sr19/T2-dev/{}-ud-dev_DEEP.conllu.gz")


def read_dev(recipe: Recipe) -> list[DevSet]:
    sets: list[DevSet] = []
    for data in recipe.dev:
        if isinstance(data, Data) and data.references:
            references = [entry.texts[0] for entry in read_submission(data.references).entries]
            trees = list(read(data.path))
            if len(trees) != len(references):
                cause = f"it has {len(trees):,} trees, but {data.references} has"
                raise TreespeakError(f"{cause} {len(references):,} sentences", data.path)
            sets.append((data, trees, references))
        elif found := read_data(data, recipe):
            sets.append((data, [a.tree for a in found], [a.sentence.tokenised() for a in found]))
    return sets


def dev_bleu(folder: Path, sets: list[DevSet]) -> dict[str, float]:
    """Scores from the real pipeline."""
    model, scores = Model(folder), {}
    for data, trees, references in sets:
        style, batches = Style(data.treebank, data.release), batched(trees, check_tree)
        outputs = [each.tokenised for batch in batches for each in model.realise(batch, style)]
        bleu = score(outputs, references, metrics="bleu", text="tokenised").bleu
        scores[data.style + " (set aside)" * (data.part == "held-out")] = round(bleu or 0.0, 2)
    return scores


def dev_fingerprints(trained: Iterable[tuple[Source, list[Alignment]]]) -> set[int]:
    """Those of the trees from dev files, and of the same sentences' official inputs if fetched.

    With them, a score on these sentences cannot pass for a real one. The official inputs are
    needed as another release or converter may give other lemmas.
    """
    found: set[int] = set()
    for data, alignments in trained:
        name = parse_file_name(data.path)
        if isinstance(data, Data) and name.split == "dev":
            found.update(fingerprint(each.tree) for each in alignments)
            keys = {each.sentence.key() for each in alignments}
            treebank = data_folder() / f"ud/2.3/{name.corpus}-ud-dev.conllu.gz"
            for inputs in (data_folder() / each.format(name.corpus) for each in _OFFICIAL):
                if treebank.exists() and inputs.exists():
                    pairs = zip(read_sentences(treebank), read(inputs), strict=True)
                    found.update(fingerprint(tree) for own, tree in pairs if own.key() in keys)
    return found
