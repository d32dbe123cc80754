"""A Hugging Face language model, masked or causal, as a judge between wordings."""

import contextlib
import functools
import os
from collections.abc import Iterator, Sequence
from typing import Any

from treespeak.errors import TreespeakError, require
from treespeak.neural.rerank.memory import remembered

# It shows which channels of each layer are large, and its scores tell one model from another.
_SAMPLE = (
    "In 1987, the old keeper (who's from Wales) watched geese. Le chien dort; 猫が見た。 Дом стоит?"
)


class LanguageModel:
    """A model from the hub or a folder. Code that comes with a model is never run."""

    def __init__(self, name: str) -> None:
        self._name = os.path.abspath(name) if os.path.isdir(name) else name
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        self._torch = torch = require("torch", "rerank")
        transformers = require("transformers", "rerank")
        from treespeak.neural.rerank.causal import Causal
        from treespeak.neural.rerank.masked import Masked

        try:
            with _quiet(transformers):
                tokeniser = transformers.AutoTokenizer.from_pretrained(
                    name, trust_remote_code=False
                )
                config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
                masked = type(config) in transformers.MODEL_FOR_MASKED_LM_MAPPING and (
                    tokeniser.mask_token_id is not None and not config.is_encoder_decoder
                )
                kind = "AutoModelForMaskedLM" if masked else "AutoModelForCausalLM"
                model, report = getattr(transformers, kind).from_pretrained(
                    name, dtype=torch.float32, trust_remote_code=False, output_loading_info=True
                )
            if report["missing_keys"]:
                raise ValueError("it lacks the weights that predict words")
            model.eval().to("cuda" if torch.cuda.is_available() else "cpu")
            with _one_thread(torch):
                self._judge = (Masked if masked else Causal)(model, tokeniser, _SAMPLE)
                self._identity = self._judge([_SAMPLE[:24], _SAMPLE[9:30]], frozenset({_SAMPLE}))
        except Exception as error:  # the hub, each weight format and each tokeniser have their own
            reason = str(error).strip().partition("\n")[0]
            raise TreespeakError(f"cannot load the language model {name!r}: {reason}") from error

    def __call__(
        self, texts: Sequence[str], words: frozenset[str] = frozenset()
    ) -> list[float] | None:
        """What each text gains in log-probability on the first, or None if one is too long.

        Args:
            words: The language's words. A masked model then spends no time on other languages'.
        """
        with _one_thread(self._torch):
            key = [self._name, self._identity, len(words), *texts]
            return remembered(key, lambda: self._judge(texts, words))

    def __reduce__(self) -> tuple[Any, ...]:
        return load_language_model, (self._name,)


@functools.lru_cache(maxsize=1)
def load_language_model(name: str) -> LanguageModel:
    """The model of that name. The last one is kept, as loading takes seconds."""
    return LanguageModel(name)


@contextlib.contextmanager
def _one_thread(torch: Any) -> Iterator[None]:
    """Rounding varies with the number of threads, and the text must not vary with `--jobs`."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.inference_mode():
            yield
    finally:
        torch.set_num_threads(threads)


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
