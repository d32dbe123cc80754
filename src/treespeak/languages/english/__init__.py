"""English."""

import functools

from treespeak.grammar.tables import Tables

WORDS = Tables(__package__)
listed = functools.cache(WORDS.set)
PARTS = ("model_rules", "morphology", "grammar", "parses", "reading")
