"""Treespeak turns unordered dependency trees of lemmas into sentences.

The names listed here, and the functions of `treespeak.build`, are the public API.
"""

import importlib
from typing import TYPE_CHECKING, Any

from treespeak.errors import TreespeakError
from treespeak.trees.tree import Node, Tree

if TYPE_CHECKING:
    from treespeak.formats.jsontree import tree_from_json, tree_to_json
    from treespeak.inputs import read
    from treespeak.parsing.documents import parse, read_parses
    from treespeak.realiser import Realiser, load
    from treespeak.scoring import Scores, score
    from treespeak.training.start import train
    from treespeak.trees.realisation import Guess, Realisation
    from treespeak.trees.spans import Span
    from treespeak.trees.tokens import Token, Word
    from treespeak.writing.templates import Template, template, template_from_json

# Imported on first use, so that a command loads only what it needs.
_MODULES = {
    "inputs": ("read",),
    "formats.jsontree": ("tree_from_json", "tree_to_json"),
    "parsing.documents": ("parse", "read_parses"),
    "scoring": ("Scores", "score"),
    "realiser": ("Realiser", "load"),
    "trees.realisation": ("Guess", "Realisation"),
    "trees.spans": ("Span",),
    "trees.tokens": ("Token", "Word"),
    "training.start": ("train",),
    "writing.templates": ("Template", "template", "template_from_json"),
}

__all__ = [
    "Guess",
    "Node",
    "Realisation",
    "Realiser",
    "Scores",
    "Span",
    "Template",
    "Token",
    "Tree",
    "TreespeakError",
    "Word",
    "load",
    "parse",
    "read",
    "read_parses",
    "score",
    "template",
    "template_from_json",
    "train",
    "tree_from_json",
    "tree_to_json",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = getattr(importlib.import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
