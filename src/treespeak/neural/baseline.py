"""The SR'19 lower bound: lemmas as they are, in an order that follows the scrambled ids."""

from treespeak.neural.encode.forest import is_dummy
from treespeak.trees.realisation import SPACED, Realisation
from treespeak.trees.tree import Node, Tree


def baseline(tree: Tree) -> Realisation:
    """Each head comes after its dependents with a smaller id, and before the others."""
    words: list[Node] = []
    parents = {tree.root: tree.root}
    stack = [(tree.root, False)]
    while stack:
        node, expanded = stack.pop()
        if not expanded:
            parents.update(dict.fromkeys(node.dependents, node))
            members = sorted([node, *node.dependents], key=lambda each: each.id)
            stack += [(each, each is node) for each in reversed(members)]
        elif node.dependents or node is tree.root or not is_dummy(node):
            words.append(node)
    places = {word: place for place, word in enumerate(words)}
    forms = [word.lemma for word in words]
    heads = [places[parents[word]] for word in words]
    return Realisation(
        tree, 0.0, forms, words, heads, [0] * len(words), [SPACED] * (len(words) - 1), forms
    )
