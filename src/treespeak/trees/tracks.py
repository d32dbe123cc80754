"""The kinds of input."""

from typing import Literal, cast, get_args

from treespeak.trees.tree import Tree

Level = Literal["shallow", "deep"]
Track = Literal["shallow", "deep", "sr11-shallow", "sr11-deep"]
LEVELS: tuple[Level, ...] = get_args(Level)
TRACKS: tuple[Track, ...] = get_args(Track)
SR11_TRACKS: dict[str, Track] = {"shallow": "sr11-shallow", "deep": "sr11-deep"}  # by level


def level_of(track: str) -> Level:
    """Whether a track's trees have their function words (`shallow`) or lack them (`deep`).

    >>> level_of("sr11-deep")
    'deep'
    """
    return "deep" if track in ("deep", SR11_TRACKS["deep"]) else "shallow"


def is_sr11(track: str | None) -> bool:
    """Whether a track's trees have the Penn Treebank's labels, and not UD's."""
    return track in SR11_TRACKS.values()


def track_of(tree: Tree) -> Track:
    """The track that a tree states, or else the one that most of its relations belong to."""
    if tree.track:
        return cast(Track, tree.track)
    return "deep" if tree.root.has_deep_relations() else "shallow"
