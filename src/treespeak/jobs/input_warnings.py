"""What is odd about input that can still be realised."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from treespeak.grammar.tables import Tables
from treespeak.trees.labels import FEATURES, UPOS
from treespeak.trees.tree import Tree

if TYPE_CHECKING:
    from treespeak.neural.pipeline import Model

_SAMPLE = 100  # the words of a batch that are checked against the vocabulary
_ENOUGH, _FAMILIAR = 20, 0.25
_SHOWN = 5
_WARNINGS = Tables(__package__)["warnings"]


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
    familiar = notes["familiar"] / (notes["sampled"] or 1)
    found: dict[str, object] = {
        **notes,
        "language": notes["sampled"] >= _ENOUGH and familiar < _FAMILIAR and f"{familiar:.0%}",
        "relations": notes["strange relations"] > 0.2 * notes["words"],
        "labels": _some([key[6:] for key, _ in notes.most_common() if key.startswith("label ")]),
        "guesses": _some([key[6:] for key in notes if key.startswith("guess ")]),
    }
    parts = [text.format(found[key]) for key, text in _WARNINGS.items() if found.get(key)]
    return "; ".join(parts) or None


def _some(items: list[str]) -> str:
    return ", ".join(items[:_SHOWN]) + f" and {len(items) - _SHOWN} more" * (len(items) > _SHOWN)
