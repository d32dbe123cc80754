"""English."""

from types import SimpleNamespace

from treespeak.grammar.tables import Tables, words
from treespeak.languages.rules import Rules

WORDS = Tables(__package__)
ruled = Rules(__package__, WORDS)
_TEXTS = (each for name in WORDS.list("listing") for each in WORDS[name].items())
LISTS = SimpleNamespace(**{key: words(text) for key, text in _TEXTS if isinstance(text, str)})
PARTS = ("model_rules", "morphology", "grammar", "parses", "reading")
