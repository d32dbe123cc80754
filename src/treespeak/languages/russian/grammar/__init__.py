"""The grammar of Russian."""

from treespeak.languages.russian.grammar.clauses import Russian

GRAMMAR = Russian
