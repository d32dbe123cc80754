"""Learn spacing and contractions from treebanks."""

import os
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, repeat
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
# Any noun or verb can take a clitic, so which ones happened to says little.
_HOSTS = ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "X")

# The styles whose weights add up, the two words, and the boundary between them.
Example = tuple[tuple[str, ...], Outline, Outline, int]


def learn_joining(
    corpora: Sequence[tuple[Source, Sequence[Sentence]]], language: Language
) -> dict[str, Any]:
    """The `join` component of a model."""
    sentences = [sentence for _, each in corpora for sentence in each]
    names = _names(sentences)
    outliner = Outliner(names)
    any_natural = any(data.natural for data, _ in corpora)
    seen: Counter[Example] = Counter()
    for data, each in corpora:
        written: Counter[Example] = Counter()
        edited: Counter[Example] = Counter()
        own, shared = repeat(("", data.release, data.style)), repeat(("", data.release))
        for number, sentence in enumerate(each):
            forms = [word.form for word in sentence.words]
            heads = [(word.head or word.id) - 1 for word in sentence.words]
            boundaries, views = true_boundaries(sentence), [sentence.words]
            if number % _SPARSE_EVERY == 0:
                deep = number // _SPARSE_EVERY % 2 == 1
                views.append([_sparse(word, deep) for word in sentence.words])
            for words in views:
                outlines = outliner(forms, words, heads)
                written.update(zip(own, outlines, outlines[1:], boundaries, strict=False))
                if data.natural or not any_natural:
                    tidied = _tidy(forms, heads, outlines, boundaries, data.natural)
                    edited.update(zip(shared, outlines, outlines[1:], tidied, strict=False))
        seen += written + edited
    contractions = _contractions(sentences, language)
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


def _tidy(
    forms: list[str], heads: list[int], outlines: list[Outline], given: list[int], natural: bool
) -> Iterator[int]:
    """Mend stray spaces, and Latin words run together in CJK, which even natural treebanks have.

    In any other treebank, punctuation also gets its usual spacing.
    """
    wide = any(each[1] == "wide" for each in outlines)
    linking = {
        place
        for place in range(1, len(forms) - 1)
        if forms[place] in _LINKING
        and (place + 1 in (heads[place - 1], heads[place]) or heads[place + 1] == place - 1)
    }
    for place, (left, right) in enumerate(pairwise(outlines)):
        if right[0] in (",", ".") or right[1] == "Pe" or left[2] == "Ps":
            yield TIGHT
        elif wide and left[2] == right[1] == "latin":
            yield SPACED
        elif natural:
            yield given[place]
        else:
            closing = right[1] == "Pf" or _FOLLOWING.issuperset(forms[place + 1])
            closed = left[2] in ("Pe", "Pf") or _FOLLOWING.issuperset(forms[place])
            tight = closing or left[2] == "Pi" or not linking.isdisjoint((place, place + 1))
            yield TIGHT if tight else SPACED if closed else given[place]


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
                hosts = _HOSTS if boundary == FUSED else ()
                odd.update(normalise(word.form) for word in (left, right) if word.upos not in hosts)
    return {
        form
        for form, count in total.items()
        if (count >= 2 and not any(map(str.isalnum, form)))
        or (odd[form] >= max(2, 0.01 * count) and not form.isdigit())
    }


def _fit(seen: Counter[Example]) -> dict[str, Any]:
    """Logistic regression, with SPACED as the class that scores 0."""
    if not seen:
        return {}
    names: dict[tuple[str, str], int] = {}  # the column of each style and feature
    columns: list[int] = []
    starts = [0]
    for styles, left, right, _ in seen:
        features = boundary_features(left, right)
        for style in styles:
            columns += sorted([names.setdefault((style, each), len(names)) for each in features])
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
