"""Russian."""

from types import SimpleNamespace

from treespeak.grammar.tables import Tables, words
from treespeak.languages.rules import Rules

WORDS = Tables(__package__)
ruled = Rules(__package__, WORDS)
PARTS = ("model_rules", "morphology", "grammar", "parses", "reading")


def _lists(table: str) -> SimpleNamespace:
    """The lists in one table of `words.toml`, each as a set of words."""
    return SimpleNamespace(**{k: words(v) for k, v in WORDS[table].items() if isinstance(v, str)})


ADJECTIVES, DETERMINERS, NOUNS = map(_lists, ("adjectives", "determiners", "nouns"))
NUMBERS, PRONOUNS, VERBS = map(_lists, ("numbers", "pronouns", "verbs"))
CLAUSES, GOVERNMENT, ORDER = map(_lists, ("clauses", "government", "order"))
