"""Prepositions that fuse with the word after them."""

from collections.abc import Mapping
from itertools import pairwise

from treespeak.grammar.tables import rows
from treespeak.grammar.terminals import Terminal, fuse

Contractions = Mapping[tuple[str, str], str]


def contraction_table(text: str) -> Contractions:
    """From rows of a preposition, the next word and their token."""
    return {(preposition, word): token for preposition, word, token in rows(text)}


def contract(words: list[Terminal], table: Contractions) -> None:
    """Fuse each pair that the table has. A clitic that looks like an article stays apart."""
    for left, right in pairwise(words):
        token = table.get((left.form, right.form))
        free = not (left.fixed or right.fixed or left.fused or right.token)
        nominal = right.upos in ("DET", "ADV") or (
            right.upos == "PRON" and "Case" not in right.features
        )
        if token and free and nominal and left.upos in ("ADP", "DET"):
            fuse([left, right], token)


def precedes_its_noun(at: int, words: list[Terminal]) -> bool:
    """Whether an adjective stands before the noun that it describes, and not in a list."""
    word = words[at]
    listed = at + 1 < len(words) and words[at + 1].upos in ("CCONJ", "PUNCT")
    return word.relation == "amod" and not listed and word.head in words[at + 1 :]
