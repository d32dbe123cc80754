"""Treespeak turns unordered dependency trees of lemmas into sentences.

The names listed here, and the functions of `treespeak.build`, are the public API.
"""

import importlib
from itertools import chain
from typing import TYPE_CHECKING, Any

from treespeak.errors import TreespeakError as TreespeakError
from treespeak.trees.tree import Node as Node
from treespeak.trees.tree import Tree as Tree

if TYPE_CHECKING:
    from treespeak.formats.jsontree import tree_from_json as tree_from_json
    from treespeak.formats.jsontree import tree_to_json as tree_to_json
    from treespeak.inputs import read as read
    from treespeak.parsing.documents import parse as parse
    from treespeak.parsing.documents import read_parses as read_parses
    from treespeak.realiser import Realiser as Realiser
    from treespeak.realiser import load as load
    from treespeak.scoring import Scores as Scores
    from treespeak.scoring import score as score
    from treespeak.training.start import train as train
    from treespeak.trees.realisation import Guess as Guess
    from treespeak.trees.realisation import Realisation as Realisation
    from treespeak.trees.spans import Span as Span
    from treespeak.trees.tokens import Token as Token
    from treespeak.trees.tokens import Word as Word
    from treespeak.writing.templates import Template as Template
    from treespeak.writing.templates import template as template
    from treespeak.writing.templates import template_from_json as template_from_json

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

if not TYPE_CHECKING:
    __all__ = sorted(chain(["Node", "Tree", "TreespeakError"], *_MODULES.values()))

    def __dir__() -> list[str]:
        return __all__

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = getattr(importlib.import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
