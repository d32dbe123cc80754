"""The log-probability of texts under a Hugging Face causal language model."""

import contextlib
import functools
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from treespeak.errors import TreespeakError, require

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


class LanguageModel:
    """A model from the hub or a folder. Code that comes with a model is never run."""

    def __init__(self, name: str) -> None:
        self._name = os.path.abspath(name) if os.path.isdir(name) else name
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        self._torch = torch = require("torch", "rerank")
        transformers = require("transformers", "rerank")
        try:
            with _quiet(transformers):
                self._tokeniser = transformers.AutoTokenizer.from_pretrained(
                    name, trust_remote_code=False
                )
                model, report = transformers.AutoModelForCausalLM.from_pretrained(
                    name, dtype=torch.float32, trust_remote_code=False, output_loading_info=True
                )
        except Exception as error:  # the hub, each weight format and each tokeniser have their own
            reason = str(error).strip().partition("\n")[0]
            raise TreespeakError(f"cannot load the language model {name!r}: {reason}") from error
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._model = model.eval().to(self._device)
        self._window = getattr(model.config, "max_position_embeddings", None) or 2048
        # In a shared pass our mask replaces a layer's window, or the window counts other texts'
        # tokens. Neither matters while all of the pass fits in it.
        spans = [getattr(model.config.get_text_config(), name, None) for name in _SPANS]
        self._span = min([self._window, *(n for n in spans if isinstance(n, int) and n > 0)])
        starts = (self._tokeniser.bos_token_id, self._tokeniser.eos_token_id)
        self._start: Any = next((each for each in starts if each is not None), None)
        probe = self._tokens(_PROBE) if self._start is not None else []
        if report["missing_keys"] or not probe or not self._is_causal(probe):
            raise TreespeakError(f"{name!r} is not a causal language model with its tokeniser")
        self._shares = self._can_share(probe)

    def __call__(self, texts: Sequence[str]) -> list[float] | None:
        """A score for each text as a line of its own, or None if one is too long for the model.

        The texts are alternatives for one sentence, so their common starts are computed once.
        """
        sequences = self._tokens(texts)
        if max(map(len, sequences)) > self._window:
            return None
        return self._scores(sequences, self._shares)

    def __reduce__(self) -> tuple[Any, ...]:
        return load_language_model, (self._name,)

    def _tokens(self, texts: Sequence[str]) -> list[list[int]]:
        lines = [f"{text}\n" for text in texts]
        encoded = self._tokeniser(
            lines, add_special_tokens=False, split_special_tokens=True, verbose=False
        )
        return [[self._start, *each] for each in encoded["input_ids"]]

    def _scores(self, sequences: list[list[int]], share: bool) -> list[float]:
        tries = [_Trie()]
        for tokens in sequences:
            size = len(tries[-1].nodes)
            if size and (not share or size > _NODES_PER_PASS or size + len(tokens) > self._span):
                tries.append(_Trie())
            tries[-1].add(tokens[:-1])  # nothing is predicted from the last
        scores: list[float] = []
        for trie in tries:
            predictions = self._predict(trie)
            for path in trie.paths:
                scores.append(predictions[path, sequences[len(scores)][1:]].double().sum().item())
        return scores

    def _predict(self, trie: _Trie) -> Any:
        """[nodes, vocabulary]: the next token's log-probability. A node sees only its ancestors."""
        torch = self._torch
        inputs = {"input_ids": torch.tensor([[token for _, token in trie.nodes]])}
        if len(trie.paths) > 1:
            seen = torch.eye(len(trie.nodes), dtype=torch.bool)
            for (parent, _), node in trie.nodes.items():
                if parent >= 0:
                    seen[node] |= seen[parent]
            inputs["position_ids"] = seen.sum(1)[None] - 1
            inputs["attention_mask"] = (~seen * torch.finfo(torch.float32).min)[None, None]
        inputs = {name: each.to(self._device) for name, each in inputs.items()}
        with torch.inference_mode():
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
        return all(abs(shared - alone) < 0.001 for shared, alone in pairs)


@functools.lru_cache(maxsize=1)
def load_language_model(name: str) -> LanguageModel:
    """The model of that name. The last one is kept, as loading takes seconds."""
    return LanguageModel(name)


@contextlib.contextmanager
def _quiet(transformers: Any) -> Iterator[None]:
    logging = transformers.utils.logging
    level, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if bars:
            logging.enable_progress_bar()
