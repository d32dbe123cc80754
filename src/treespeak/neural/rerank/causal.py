"""Log-probability under a causal language model, up to a little past where texts differ."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from treespeak.neural.rerank import eight_bit
from treespeak.neural.rerank.changes import shared_ends

_AFTER = 4  # tokens read past a difference
_NODES_PER_PASS = 384
# Where a configuration says how far back a layer can see.
_SPANS = ("sliding_window", "window_size", "attention_chunk_size", "attention_window_size")
_PROBE = ("The cat sat on the mat.", "The cat on the mat sat.")


@dataclass(slots=True)
class _Trie:
    """Token sequences with their common starts stored once. A path lists one's nodes."""

    nodes: dict[tuple[int, int], int] = field(default_factory=dict)  # by parent and token
    paths: list[list[int]] = field(default_factory=list)

    def add(self, tokens: Sequence[int]) -> None:
        path = [-1]
        for token in tokens:
            path.append(self.nodes.setdefault((path[-1], token), len(self.nodes)))
        self.paths.append(path[1:])


class Causal:
    def __init__(self, model: Any, tokeniser: Any, sample: str) -> None:
        self._model = model
        self._tokeniser = tokeniser
        self._window = getattr(model.config, "max_position_embeddings", None) or 2048
        # In a shared pass our mask replaces a layer's window, or the window counts other texts'
        # tokens. Neither matters while all of the pass fits in it.
        spans = [getattr(model.config.get_text_config(), name, None) for name in _SPANS]
        self._span = min([self._window, *(n for n in spans if isinstance(n, int) and n > 0)])
        starts = (self._tokeniser.bos_token_id, self._tokeniser.eos_token_id)
        self._start: Any = next((each for each in starts if each is not None), None)
        probe = self._tokens(_PROBE) if self._start is not None else []
        if not probe or not self._is_causal(probe):
            raise ValueError("it is neither a masked nor a causal language model")
        self._shares = self._can_share(probe)
        if eight_bit.is_fast(model.device.type):
            tokens = self._tokens([sample])[0][: self._span]
            eight_bit.quantise(model, lambda: self._scores([tokens], False))

    def __call__(self, texts: Sequence[str], words: frozenset[str]) -> list[float] | None:
        default, *others = sequences = self._tokens(texts)
        if max(map(len, sequences)) > self._window:
            return None
        unread = [max(shared_ends(default, other)[1] - _AFTER, 0) for other in others]
        cut = zip(sequences, [min(unread, default=0), *unread], strict=True)
        old, *new = self._scores([each[: len(each) - n] for each, n in cut], self._shares)
        gains = (
            sum(each) - sum(old[: len(default) - 1 - n])
            for each, n in zip(new, unread, strict=True)
        )
        return [0.0, *gains]

    def _tokens(self, texts: Sequence[str]) -> list[list[int]]:
        lines = [f"{text}\n" for text in texts]
        encoded = self._tokeniser(
            lines, add_special_tokens=False, split_special_tokens=True, verbose=False
        )
        return [[self._start, *each] for each in encoded["input_ids"]]

    def _scores(self, sequences: list[list[int]], share: bool) -> list[list[float]]:
        """The log-probability of each token but the first. Common starts are read once."""
        tries = [_Trie()]
        for tokens in sequences:
            size = len(tries[-1].nodes)
            if size and (not share or size > _NODES_PER_PASS or size + len(tokens) > self._span):
                tries.append(_Trie())
            tries[-1].add(tokens[:-1])  # nothing is predicted from the last
        scores: list[list[float]] = []
        for trie in tries:
            predictions = self._predict(trie)
            for path in trie.paths:
                scores.append(predictions[path, sequences[len(scores)][1:]].tolist())
        return scores

    def _predict(self, trie: _Trie) -> Any:
        """[nodes, vocabulary]: the next token's log-probability. A node sees only its ancestors."""
        inputs = {"input_ids": torch.tensor([[token for _, token in trie.nodes]])}
        if len(trie.paths) > 1:
            seen = torch.eye(len(trie.nodes), dtype=torch.bool)
            for (parent, _), node in trie.nodes.items():
                if parent >= 0:
                    seen[node] |= seen[parent]
            inputs["position_ids"] = seen.sum(1)[None] - 1
            inputs["attention_mask"] = (~seen * torch.finfo(torch.float32).min)[None, None]
        inputs = {name: each.to(self._model.device) for name, each in inputs.items()}
        return self._model(**inputs, use_cache=False).logits[0].log_softmax(-1)

    def _is_causal(self, probe: list[list[int]]) -> bool:
        whole, start = _Trie(), _Trie()
        whole.add(probe[0])
        start.add(probe[0][:2])
        difference = self._predict(whole)[:2] - self._predict(start)[:2]
        return len(probe[0]) > 2 and bool(difference.abs().max() < 0.01)

    def _can_share(self, probe: list[list[int]]) -> bool:
        """Some architectures refuse or ignore a custom mask and positions."""
        try:
            pairs = zip(self._scores(probe, True), self._scores(probe, False), strict=True)
        except (RuntimeError, TypeError, ValueError, IndexError):
            return False
        return all(abs(sum(shared) - sum(alone)) < 0.001 for shared, alone in pairs)
