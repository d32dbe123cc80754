"""Generated short sentences, for the constructions that treebanks are thin on.

Make the English ones' deep trees with `faithful_alignment`. The task's conventions,
which `deep_alignment` follows, would give "has been happy" and "is happy" the same tree.
"""

from treespeak.training.data.synthetic.english import english_clauses

__all__ = ["english_clauses"]
