"""What is odd about input that can still be realised."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from treespeak.trees.labels import FEATURES, UPOS
from treespeak.trees.tree import Tree

if TYPE_CHECKING:
    from treespeak.neural.pipeline import Model

_SAMPLE = 100  # the words of a batch that are checked against the vocabulary
_ENOUGH, _FAMILIAR = 20, 0.25
_SHOWN = 5


def find_oddities(trees: Sequence[Tree], model: "Model") -> Counter[str]:
    """Counts that add up over batches, for `summarise`."""
    notes: Counter[str] = Counter()
    nodes = [tree.root for tree in trees]
    for node in nodes:
        if dependents := node.dependents:
            nodes += dependents
            if len(dependents) > 1:
                ranks = [each.lin for each in dependents if each.lin]
                if len(ranks) > 1 and len(set(ranks)) < len(ranks):
                    notes["lin"] += 1
    notes["roots"] = sum(
        any(each.relation.lower() == "root" for each in tree.root.dependents) for tree in trees
    )
    known = model.vocabulary.numbers
    for relation, count in Counter([node.relation for node in nodes]).items():
        notes["words"] += count
        if f"relation:{relation.partition(':')[0]}" not in known and relation.lower() != "root":
            notes[f"label {relation}"] += count
            notes["strange relations"] += count
    names: set[str] = set().union(*[node.features for node in nodes])
    for name in names - model.feature_names - set(FEATURES):
        notes[f"label {name}="] += 1
    for upos in {node.upos for node in nodes} - set(UPOS):
        notes[f"label {upos}"] += 1
    words = [node.lemma for node in nodes[:: len(nodes) // _SAMPLE + 1] if node.upos != "PROPN"]
    for lemma in words:
        if any(map(str.isalpha, lemma)):
            notes["sampled"] += 1
            notes["familiar"] += model.knows(lemma)
    return +notes


def summarise(notes: Counter[str]) -> str | None:
    """One warning for a whole run."""
    parts = []
    if notes["sampled"] >= _ENOUGH and notes["familiar"] < _FAMILIAR * notes["sampled"]:
        share = notes["familiar"] / notes["sampled"]
        parts.append(f"the input may not be in the model's language ({share:.0%} of lemmas known)")
    if notes["strange relations"] > 0.2 * notes["words"]:
        parts.append("the relations are not the label set that the model was trained on")
    if labels := [key[6:] for key, _ in notes.most_common() if key.startswith("label ")]:
        parts.append(f"unknown labels were ignored: {_some(labels)}")
    if guesses := [key[6:] for key in notes if key.startswith("guess ")]:
        parts.append(f"guessed, which --strict refuses: {_some(guesses)}")
    if notes["guessed"]:
        parts.append(
            "column 3 is empty, so column 2 was read as lemmas, as in a task file "
            "(if it holds words as they were written, add --input-format conllu)"
        )
    if notes["seen"]:
        parts.append(
            f"sentences that the model was trained on: {notes['seen']:,} (a score on them is no "
            "test; --format sr19 and conllu mark them, and score then leaves them out)"
        )
    if notes["roots"]:
        parts.append(f"sentences with several roots, which were joined: {notes['roots']}")
    if notes["lin"]:
        parts.append(f"heads whose dependents share a lin, left to the model: {notes['lin']}")
    return "; ".join(parts) or None


def _some(items: list[str]) -> str:
    return ", ".join(items[:_SHOWN]) + f" and {len(items) - _SHOWN} more" * (len(items) > _SHOWN)
