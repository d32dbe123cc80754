"""The errors of an edit."""

from treespeak.errors import TreespeakError
from treespeak.trees.tree import Node


def refuse(reason: str) -> TreespeakError:
    return TreespeakError(f"this edit cannot be made: {reason}")


class MisreadError(Exception):
    """The grammar does not say a node as the sentence has it, so its reading may be wrong."""

    def __init__(self, node: Node, reason: str) -> None:
        super().__init__(node, reason)
        self.node, self.reason = node, reason
