"""Learn spacing and contractions from treebanks."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any

import torch
from torch.nn import functional

from treespeak.realise.join import (
    FUSED,
    SPACED,
    TIGHT,
    Outline,
    Outliner,
    boundary_features,
    normalise,
)
from treespeak.training.recipe import Data
from treespeak.treebank import Sentence

_PENALTY = 0.1  # on the squared weights, against the summed loss
_STEPS = 120


def learn_joining(corpora: Sequence[tuple[Data, Sequence[Sentence]]]) -> dict[str, Any]:
    """The `join` component of a model."""
    sentences = [sentence for _, each in corpora for sentence in each]
    names = _names(sentences)
    outliner = Outliner(names)
    seen: Counter[tuple[tuple[str, ...], Outline, Outline, int]] = Counter()
    for data, each in corpora:
        styles = [("", data.release, data.style)]
        if data.natural or not any(other.natural for other, _ in corpora):
            styles.append(("", data.release))
        found: Counter[tuple[Outline, Outline, int]] = Counter()
        for sentence in each:
            words = sentence.words
            outlines = outliner([w.form for w in words], words, [(w.head or w.id) - 1 for w in words])
            found.update(zip(outlines, outlines[1:], true_boundaries(sentence), strict=False))
        for style in styles:
            seen.update({(style, *key): count for key, count in found.items()})
    return {"names": sorted(names), "weights": _fit(seen), "contractions": _contractions(sentences)}


def true_boundaries(sentence: Sentence) -> list[int]:
    """The boundary after each word but the last."""
    boundaries = [SPACED if word.space_after else TIGHT for word in sentence.words]
    for each in sentence.contractions:
        boundaries[each.first - 1 : each.last] = [FUSED] * (each.last - each.first + 1)
        boundaries[each.last - 1] = SPACED if each.space_after else TIGHT
    return boundaries[:-1]


def _names(sentences: Sequence[Sentence]) -> set[str]:
    """The forms worth knowing: symbols, and words that often join otherwise than most do."""
    usual = Counter(b for sentence in sentences for b in true_boundaries(sentence)).most_common(1)
    total: Counter[str] = Counter()
    odd: Counter[str] = Counter()
    for sentence in sentences:
        words = sentence.words
        total.update(normalise(word.form) for word in words)
        for left, right, boundary in zip(words, words[1:], true_boundaries(sentence), strict=False):
            if boundary != usual[0][0] and "PUNCT" not in (left.upos, right.upos):
                odd.update([normalise(left.form), normalise(right.form)])
    return {
        form
        for form, count in total.items()
        if (count >= 2 and not any(map(str.isalnum, form)))
        or (odd[form] >= max(3, 0.01 * count) and not form.isdigit())
    }


def _fit(seen: Counter[tuple[tuple[str, ...], Outline, Outline, int]]) -> dict[str, Any]:
    """Logistic regression, with SPACED as the class that scores 0."""
    numbers: dict[tuple[str, str], int] = {}
    columns, starts = [], []
    for style, left, right, _ in seen:
        starts.append(len(columns))
        features = boundary_features(left, right)
        columns += [numbers.setdefault((s, f), len(numbers)) for s in style for f in features]
    if not seen:
        return {}
    shape = (len(starts), len(numbers))
    rows = torch.arange(len(starts)).repeat_interleave(torch.tensor([*starts, len(columns)]).diff())
    design = torch.sparse_coo_tensor(
        torch.stack([rows, torch.tensor(columns)]), torch.ones(len(columns)), shape, check_invariants=False
    )
    forward, backward = design.to_sparse_csr(), design.t().to_sparse_csr()
    answers = functional.one_hot(torch.tensor([key[3] for key in seen]), 3)[:, 1:].T
    # Damping the counts keeps the commonest boundaries from setting the step size for all.
    counts = torch.tensor(list(seen.values()), dtype=torch.float32) ** 0.7
    weights = torch.zeros(2, len(numbers), requires_grad=True)
    optimiser = torch.optim.Adam([weights], 0.15)
    for step in range(_STEPS):
        optimiser.param_groups[0]["lr"] = 0.15 * min(1.0, 2 - 2 * step / _STEPS)
        scores = torch.stack([forward @ each for each in weights.detach()])
        errors = (functional.pad(scores, (0, 0, 1, 0)).softmax(0)[1:] - answers) * counts
        weights.grad = torch.stack([backward @ each for each in errors]) + _PENALTY * weights.detach()
        optimiser.step()
    tables: dict[str, dict[str, list[float]]] = {}
    for (name, feature), pair in zip(numbers, weights.T.tolist(), strict=True):
        if max(map(abs, pair)) >= 0.03:
            tables.setdefault(name, {})[feature] = [round(each, 2) for each in pair]
    return tables


def _contractions(sentences: Sequence[Sentence]) -> dict[str, str]:
    written: dict[str, Counter[str]] = {}
    for sentence in sentences:
        for each in sentence.contractions:
            forms = [word.form.lower() for word in sentence.words[each.first - 1 : each.last]]
            written.setdefault("\t".join(forms), Counter())[each.form.lower()] += 1
    whole = {key: counts.most_common(1)[0][0] for key, counts in sorted(written.items())}
    endings: dict[str, Counter[str]] = {}
    for key, fused in whole.items():
        cut = len(key.partition("\t")[0]) - 2
        if cut > 0 and len(os.path.commonprefix([key, fused])) >= cut:
            endings.setdefault(f"*{key[cut:]}", Counter())[fused[cut:]] += 1
            if key[cut] == fused[cut : cut + 1]:
                endings.setdefault(f"*{key[cut + 1 :]}", Counter())[fused[cut + 1 :]] += 1
    usual = {key: counts.most_common(1)[0] for key, counts in endings.items()}
    table = {key: ending for key, (ending, count) in usual.items() if count >= 2}
    return table | whole
