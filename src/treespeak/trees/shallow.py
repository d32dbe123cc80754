"""UD sentences to shallow-track trees: steps 1 to 4 of Mille et al. (2019), section 2.2."""

from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node, Tree

NO_LEMMA = ("_", "@card@", "@ord@")
_ORDERED = frozenset(
    {"punct", "conj", "fixed", "flat", "flat:foreign", "flat:name"}
    | {"compound", "compound:prt", "compound:svc"}
)


def task_lemma(word: Word) -> str:
    """The word's lemma, or its form where the treebank gives no real lemma."""
    return word.form if word.lemma in NO_LEMMA else word.lemma


def derive_lin(words: list[Word]) -> dict[int, int]:
    """The `lin` of each word id that has one, as in the official files."""
    pools: dict[int, list[Word]] = {}
    for word in words:
        if word.relation in _ORDERED and word.head:
            pools.setdefault(word.head, []).append(word)
    lin = {}
    for head, pool in pools.items():
        left = sum(word.id < head for word in pool)
        for place, word in enumerate(pool):
            if word.relation != "conj" or len(pool) - min(place, left) > 1:
                lin[word.id] = place - left + (place >= left)
    return lin


def shallow_alignment(sentence: Sentence) -> Alignment:
    """The sentence's shallow tree, whose node ids are the words' ids."""
    words = sentence.words
    lin = derive_lin(words)
    nodes = [
        Node(task_lemma(w), w.upos, w.relation, dict(w.features), [], w.xpos, lin.get(w.id), w.id)
        for w in words
    ]
    root = link(nodes, [word.head for word in words])
    return Alignment(Tree(root, sentence.id, "shallow"), sentence, {n: n.id for n in nodes})


def link(nodes: list[Node], heads: list[int]) -> Node:
    """Attach each node to its head (counted from 1) and return the root.

    A poor parse may have several roots. The others then follow the first, as loosely joined
    clauses that keep the relation they came with.
    """
    roots: list[Node] = []
    for node, head in zip(nodes, heads, strict=True):
        (nodes[head - 1].dependents if head else roots).append(node)
    roots[0].dependents.extend(roots[1:])
    return roots[0]
