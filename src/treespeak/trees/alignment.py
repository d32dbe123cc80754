"""What training learns from."""

from dataclasses import dataclass, field

from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import Node, Tree


@dataclass(slots=True)
class Alignment:
    """An input tree with the sentence that it should become.

    Attributes:
        origins: For each node, the id of its word. A dummy subject has none.
        absorbed: For each word id without a node, the node that took the word in. Punctuation
            may be left out; it then belongs to its nearest ancestor with a node.
        pinned: For each absorbed word that one of that node's pins stands for, the pin's name.
    """

    tree: Tree
    sentence: Sentence
    origins: dict[Node, int]
    absorbed: dict[int, Node] = field(default_factory=dict)
    pinned: dict[int, str] = field(default_factory=dict)
