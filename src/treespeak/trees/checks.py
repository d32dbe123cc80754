"""Refusing a tree that was put together wrongly."""

import unicodedata

from treespeak.errors import TreespeakError
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.labels import check, check_pin, check_text
from treespeak.trees.tracks import TRACKS
from treespeak.trees.tree import KINDS, Tree


def check_tree(tree: Tree) -> int:
    """Raise unless this is a tree of lemmas with valid pins, and count its nodes."""
    nodes = [tree.root]
    for node in nodes:
        if node.dependents:
            nodes += node.dependents
            if len(nodes) > MAX_WORDS:
                break
    if len(nodes) > MAX_WORDS or len(set(nodes)) < len(nodes):
        cause = f"has a cycle, holds one node twice, or has more than {MAX_WORDS:,} words"
        raise TreespeakError(f"the tree under {tree.root.lemma!r} {cause}")
    check(tree.kind, KINDS, "a kind of tree")
    if tree.track:
        check(tree.track, TRACKS, "a track")
    for node in nodes:
        if not (isinstance(node.lemma, str) and node.lemma and node.lemma.isprintable()):
            _check_lemma(node.lemma)
        if node.pins:
            for name, value in node.pins.items():
                check_pin(name, value)
    return len(nodes)


def _check_lemma(lemma: object) -> None:
    """A parser may make a word of a no-break or ideographic space, so that passes."""
    if not isinstance(lemma, str) or set(map(unicodedata.category, lemma)) != {"Zs"}:
        check_text(lemma, "a lemma")
