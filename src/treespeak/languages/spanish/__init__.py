"""Spanish."""

from treespeak.grammar.tables import Tables

WORDS = Tables(__package__)
PARTS = ("model_rules", "morphology", "grammar", "parses", "reading")
