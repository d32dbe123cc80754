"""A grammar of short English sentences, for the constructions that treebanks are thin on."""

from treespeak.training.synthetic.clauses import english_clauses

__all__ = ["english_clauses"]
