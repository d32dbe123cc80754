"""Russian."""

from treespeak.grammar.tables import Tables

WORDS = Tables(__package__)
