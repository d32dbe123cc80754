"""Treespeak turns unordered dependency trees of lemmas into sentences."""

from treespeak.errors import TreespeakError
from treespeak.tree import Node, Tree

__all__ = ["Node", "Tree", "TreespeakError"]
