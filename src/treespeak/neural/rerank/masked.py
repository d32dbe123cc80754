"""Pseudo-log-likelihood (Salazar et al., 2020) under a masked model, where texts differ."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

from treespeak.neural.arrays import Memo
from treespeak.neural.rerank import eight_bit
from treespeak.neural.rerank.changes import shared_ends

_CONTEXT = 8  # subwords shown on each side of a masked one
_PASSES = 2  # so that a masked subword's neighbours are seen
_SCALE = 14.0  # makes a gain count about as much as a causal model's
_TOKENS_PER_CALL = 512

_Row = tuple[tuple[int, ...], tuple[int, ...]]  # subwords, and the places to mask


class Masked:
    def __init__(self, model: Any, tokeniser: Any, sample: str) -> None:
        self._model = model
        self._tokeniser = tokeniser
        self._window = min(model.config.max_position_embeddings - 2, tokeniser.model_max_length)
        self._output = model.get_output_embeddings()
        self._output.forward = lambda vectors: vectors  # only masked places need predictions
        self._rivals = Memo[frozenset[str], Any](self._shortlist, 4)
        [tokens] = self._tokens([sample])
        tokens = tokens[: self._window]
        self._sample = [(tuple(tokens), tuple(range(2, len(tokens), 5)))]
        self._eight_bits = eight_bit.is_fast(model.device.type)
        if self._eight_bits:
            eight_bit.quantise(model.base_model, lambda: self._read(self._sample))

    def __call__(self, texts: Sequence[str], words: frozenset[str]) -> list[float] | None:
        default, *others = self._tokens(texts)
        pairs = [(_rows(default, other), _rows(other, default)) for other in others]
        rows = sorted({row for pair in pairs for side in pair for row in side}, key=_by_length)
        if rows and len(rows[0][0]) > self._window:
            return None
        scores: dict[_Row, float] = {}
        while rows:
            count = max(_TOKENS_PER_CALL // len(rows[0][0]), 1)
            scores.update(zip(rows, self._scores(rows[:count], words), strict=False))
            rows = rows[count:]
        gains = [0.0]
        for old, new in pairs:
            gain = sum(map(scores.__getitem__, new)) - sum(map(scores.__getitem__, old))
            # Each subword adds noise, which grows as the root of their number.
            gains.append(_SCALE * gain / math.sqrt(sum(len(row[1]) for row in old + new) or 1))
        return gains

    def _tokens(self, texts: Sequence[str]) -> list[list[int]]:
        return self._tokeniser(list(texts), split_special_tokens=True, verbose=False)["input_ids"]

    def _read(self, rows: list[_Row]) -> tuple[Any, Any]:
        """The vector and the true subword of each masked place. The longest row is first."""
        width, device = len(rows[0][0]), self._model.device
        padded = [[*tokens, *[-1] * (width - len(tokens))] for tokens, _ in rows]
        inputs = torch.tensor(padded, device=device)
        places = [(row, place) for row, (_, masked) in enumerate(rows) for place in masked]
        where = tuple(torch.tensor(places, device=device).T)
        wanted, shown = inputs[where], inputs >= 0
        inputs[where] = self._tokeniser.mask_token_id
        inputs[~shown] = self._tokeniser.pad_token_id or 0
        return self._model(input_ids=inputs, attention_mask=shown).logits[where], wanted

    def _scores(self, rows: list[_Row], words: frozenset[str]) -> list[float]:
        vectors, wanted = self._read(rows)
        own = (vectors * self._output.weight[wanted]).sum(1) + self._output.bias[wanted]
        listed, predict = self._rivals[words]
        total = predict(vectors).logsumexp(1)
        total = torch.where(listed[wanted], total, torch.logaddexp(total, own))
        # A subword that is unlikely anywhere says little about order, so its surprise is damped.
        damped = -torch.log1p((total - own).clamp(min=0) / 2)
        return [float(each.sum()) for each in damped.split([len(row[1]) for row in rows])]

    def _shortlist(self, words: frozenset[str]) -> tuple[Any, Callable[[Any], Any]]:
        """The subwords of one language's words: a twentieth of a multilingual vocabulary."""
        [tokens] = self._tokens([" ".join([*words, *map(str.capitalize, words)])])
        listed = torch.zeros_like(self._output.bias, dtype=torch.bool)
        listed[tokens if words else slice(None)] = True
        weight, bias = self._output.weight[listed], self._output.bias[listed]
        if self._eight_bits:
            return listed, eight_bit.product(weight, bias, self._read(self._sample)[0])
        return listed, functools.partial(torch.nn.functional.linear, weight=weight, bias=bias)


def _by_length(row: _Row) -> tuple[int, _Row]:
    return -len(row[0]), row


def _rows(tokens: list[int], other: list[int]) -> list[_Row]:
    """The passes that mask each subword whose neighbours differ in the other text."""
    start, end = shared_ends(tokens, other)
    start, end = max(start - 1, 1), max(end - 1, 1)
    same = {tuple(other[at - 1 : at + 2]) for at in range(start, len(other) - end)}
    masked = [
        at for at in range(start, len(tokens) - end) if tuple(tokens[at - 1 : at + 2]) not in same
    ]
    near = {at + step for at in masked for step in range(-_CONTEXT, _CONTEXT + 1)}
    shown = [at for at in range(len(tokens)) if at in near or at in (0, len(tokens) - 1)]
    passes = filter(None, (masked[first::_PASSES] for first in range(_PASSES)))
    return [(tuple(tokens[at] for at in shown), tuple(map(shown.index, each))) for each in passes]
