"""Learn spacing and contractions from treebanks."""

import itertools
import os
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from torch.nn import functional

from treespeak.languages import Language
from treespeak.neural.join.joiner import Outline, Outliner, boundary_features, normalise
from treespeak.training.recipe import Source
from treespeak.trees.realisation import FUSED, SPACED, TIGHT
from treespeak.trees.sentence import Sentence, Word

_PENALTY = 0.05  # on the squared weights, against the summed loss
_SPARSITY = 0.25  # on their sizes, which keeps the table small and so quick to load
_SMALLEST = 0.07  # weight worth storing
_STEPS = 80
_SPARSE_EVERY = 3  # one sentence in so many is also shown with the tags of sparse input
_FUNCTIONS = ("punct", "case", "mark", "det", "aux", "cop")
_FOLLOWING = frozenset(",.;:!?%…।॥،؛؟")
_LINKING = frozenset("-/")

# The styles whose weights add up, the two words, and the boundary between them.
Example = tuple[tuple[str, ...], Outline, Outline, int]


def learn_joining(
    corpora: Sequence[tuple[Source, Sequence[Sentence]]], language: Language | None = None
) -> dict[str, Any]:
    """The `join` component of a model."""
    sentences = [sentence for _, each in corpora for sentence in each]
    names = _names(sentences)
    outliner = Outliner(names)
    any_natural = any(data.natural for data, _ in corpora)
    seen: Counter[Example] = Counter()
    for data, each in corpora:
        written: Counter[tuple[Outline, Outline, int]] = Counter()
        edited: Counter[tuple[Outline, Outline, int]] = Counter()
        for number, sentence in enumerate(each):
            forms = [word.form for word in sentence.words]
            heads = [(word.head or word.id) - 1 for word in sentence.words]
            boundaries = true_boundaries(sentence)
            views = [sentence.words]
            if number % _SPARSE_EVERY == 0:
                views.append(
                    [_sparse(word, number // _SPARSE_EVERY % 2 == 1) for word in sentence.words]
                )
            for words in views:
                outlines = outliner(forms, words, heads)
                written.update(zip(outlines, outlines[1:], boundaries, strict=False))
                if data.natural or not any_natural:
                    given = (
                        boundaries if data.natural else _respace(forms, heads, outlines, boundaries)
                    )
                    tidied = _tidy(outlines, given)
                    edited.update(zip(outlines, outlines[1:], tidied, strict=False))
        for style, found in (
            (("", data.release, data.style), written),
            (("", data.release), edited),
        ):
            seen.update({(style, *key): count for key, count in found.items()})
    contractions = _contractions(sentences, language or Language())
    return {"names": sorted(names), "weights": _fit(seen), "contractions": contractions}


def _sparse(word: Word, deep: bool) -> Word:
    """A word without its XPOS, and as the deep track has it: only added words have UD relations."""
    hidden = deep and not word.relation.startswith(_FUNCTIONS)
    return replace(word, xpos="_", relation="_" if hidden else word.relation)


def true_boundaries(sentence: Sentence) -> list[int]:
    """The boundary after each word but the last."""
    boundaries = [SPACED if word.space_after else TIGHT for word in sentence.words]
    for each in sentence.contractions:
        boundaries[each.first - 1 : each.last] = [FUSED] * (each.last - each.first + 1)
        boundaries[each.last - 1] = SPACED if each.space_after else TIGHT
    return boundaries[:-1]


def _tidy(outlines: Sequence[Outline], boundaries: Sequence[int]) -> list[int]:
    """Mend what even a natural treebank has: stray spaces, and Latin words run together in CJK."""
    wide = any(each[1] == "wide" for each in outlines)
    tidied = list(boundaries)
    for place, (left, right) in enumerate(itertools.pairwise(outlines)):
        if right[0] in (",", ".") or right[1] == "Pe" or left[2] == "Ps":
            tidied[place] = TIGHT
        elif wide and left[2] == right[1] == "latin":
            tidied[place] = SPACED
    return tidied


def _respace(
    forms: Sequence[str],
    heads: Sequence[int],
    outlines: Sequence[Outline],
    boundaries: Sequence[int],
) -> list[int]:
    """The usual spacing of punctuation, for a language whose treebanks all lack it."""
    linking = {
        place
        for place in range(1, len(forms) - 1)
        if forms[place] in _LINKING
        and (place + 1 in (heads[place - 1], heads[place]) or heads[place + 1] == place - 1)
    }
    tidied = list(boundaries)
    for place, (left, right) in enumerate(itertools.pairwise(outlines)):
        closing = right[1] in ("Pe", "Pf") or _FOLLOWING.issuperset(forms[place + 1])
        if closing or left[2] in ("Ps", "Pi") or not linking.isdisjoint((place, place + 1)):
            tidied[place] = TIGHT
        elif left[2] in ("Pe", "Pf") or _FOLLOWING.issuperset(forms[place]):
            tidied[place] = SPACED
    return tidied


def _names(sentences: Sequence[Sentence]) -> set[str]:
    """The forms worth knowing: symbols, and words that often join otherwise than most do."""
    usual = Counter(b for sentence in sentences for b in true_boundaries(sentence)).most_common(1)
    total: Counter[str] = Counter()
    odd: Counter[str] = Counter()
    for sentence in sentences:
        words = sentence.words
        total.update(normalise(word.form) for word in words)
        for left, right, boundary in zip(words, words[1:], true_boundaries(sentence), strict=False):
            if boundary not in (SPACED, usual[0][0]) and "PUNCT" not in (left.upos, right.upos):
                odd.update(
                    normalise(word.form) for word in (left, right) if not _is_host(word, boundary)
                )
    return {
        form
        for form, count in total.items()
        if (count >= 2 and not any(map(str.isalnum, form)))
        or (odd[form] >= max(2, 0.01 * count) and not form.isdigit())
    }


def _is_host(word: Word, boundary: int) -> bool:
    """Any noun or verb can take a clitic, so which ones happened to says little."""
    return boundary == FUSED and word.upos in ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "X")


def _fit(seen: Counter[Example]) -> dict[str, Any]:
    """Logistic regression, with SPACED as the class that scores 0."""
    if not seen:
        return {}
    numbers: dict[str, dict[str, int]] = {}
    names: list[tuple[str, str]] = []
    columns: list[int] = []
    starts = [0]
    for styles, left, right, _ in seen:
        features = boundary_features(left, right)
        for style in styles:
            own = numbers.setdefault(style, {})
            for feature in features:
                if feature not in own:
                    own[feature] = len(names)
                    names.append((style, feature))
            columns += sorted(map(own.__getitem__, features))
        starts.append(len(columns))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sparse CSR tensor support is in beta")
        forward = torch.sparse_csr_tensor(
            torch.tensor(starts, dtype=torch.int32),
            torch.tensor(columns, dtype=torch.int32),
            torch.ones(len(columns)),
            (len(seen), len(names)),
            check_invariants=False,
        )
        backward = forward.t().to_sparse_csr()
    answers = functional.one_hot(torch.tensor([key[3] for key in seen]), 3)[:, 1:].T
    # Damping the counts keeps the commonest boundaries from setting the step size for all.
    counts = torch.tensor(list(seen.values()), dtype=torch.float32) ** 0.7
    weights = torch.zeros(2, len(names), requires_grad=True)
    optimiser = torch.optim.Adam([weights], 0.15)
    for step in range(_STEPS):
        optimiser.param_groups[0]["lr"] = 0.15 * min(1.0, 2 - 2 * step / _STEPS)
        scores = torch.stack([forward @ each for each in weights.detach()])
        errors = (functional.pad(scores, (0, 0, 1, 0)).softmax(0)[1:] - answers) * counts
        gradient = torch.stack([backward @ each for each in errors])
        weights.grad = gradient + _PENALTY * weights.detach() + _SPARSITY * weights.detach().sign()
        optimiser.step()
    tables: dict[str, dict[str, list[float]]] = {}
    for (style, feature), pair in zip(names, weights.T.tolist(), strict=True):
        if max(map(abs, pair)) >= _SMALLEST:
            tables.setdefault(style, {})[feature] = [round(each, 2) for each in pair]
    return tables


def _contractions(sentences: Sequence[Sentence], language: Language) -> dict[str, str]:
    """The fused tokens that the language's rule does not give. One sighting cannot overrule it."""
    written: dict[str, Counter[str]] = {}
    for sentence in sentences:
        for each in sentence.contractions:
            forms = [word.form.lower() for word in sentence.words_of(each)]
            written.setdefault("\t".join(forms), Counter())[each.form.lower()] += 1
    whole, exceptions = {}, {}
    for key, counts in sorted(written.items()):
        (fused, count), ruled = counts.most_common(1)[0], language.fuse(key.split("\t"))
        if ruled is None:
            whole[key] = fused
        elif ruled != fused and count > 2:
            exceptions[key] = fused
    endings: dict[str, Counter[str]] = {}
    for key, fused in whole.items():
        cut = len(key.partition("\t")[0]) - 2
        if cut > 0 and len(os.path.commonprefix([key, fused])) >= cut:
            endings.setdefault(f"*{key[cut:]}", Counter())[fused[cut:]] += 1
            if key[cut] == fused[cut : cut + 1]:
                endings.setdefault(f"*{key[cut + 1 :]}", Counter())[fused[cut + 1 :]] += 1
    usual = {key: counts.most_common(1)[0] for key, counts in endings.items()}
    table = {key: ending for key, (ending, count) in usual.items() if count >= 2}
    return table | whole | exceptions
