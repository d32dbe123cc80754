"""English."""

from types import SimpleNamespace

from treespeak.grammar.tables import Tables, words

WORDS = Tables(__package__)
_TEXTS = (each for name in WORDS.list("listing") for each in WORDS[name].items())
LISTS = SimpleNamespace(**{key: words(text) for key, text in _TEXTS if isinstance(text, str)})
PARTS = ("model_rules", "morphology", "grammar", "parses", "reading")
