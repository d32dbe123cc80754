"""The types that a language's rules are written with, for one import."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Clause, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal

__all__ = ["Agreement", "Clause", "Constituent", "Grammar", "Phrase", "Slot", "Terminal"]
