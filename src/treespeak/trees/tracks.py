"""The kinds of input."""

from typing import Literal, get_args

from treespeak.trees.tree import DEEP_RELATIONS, Tree

Track = Literal["shallow", "deep", "sr11-shallow", "sr11-deep"]
TRACKS: tuple[Track, ...] = get_args(Track)


def track_of(tree: Tree) -> str:
    """The track that a tree states, or else the one that most of its relations belong to."""
    if tree.track:
        return tree.track
    members = tree.root.dependents or [tree.root]
    deep = sum(node.relation in DEEP_RELATIONS for node in members)
    return "deep" if 2 * deep > len(members) else "shallow"
