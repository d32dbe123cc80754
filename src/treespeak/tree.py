"""The import path that the pickled trees of release 13df0e6 name."""

from treespeak.trees.tree import Node, Tree

__all__ = ["Node", "Tree"]
