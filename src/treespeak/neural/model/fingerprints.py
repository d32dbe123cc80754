"""How a model knows a sentence that it trained on, from its tree alone."""

import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from treespeak.neural.model.folder import read_component
from treespeak.trees.tree import Tree


def fingerprint(tree: Tree) -> int:
    """A checksum of the lemmas, whatever their order. Models store these, so never change it."""
    nodes = [tree.root]
    for node in nodes:
        nodes += node.dependents
    lemmas = "\t".join(sorted([node.lemma for node in nodes]))
    return zlib.crc32(lemmas.encode(errors="replace"))


def read_fingerprints(folder: Path, manifest: Mapping[str, Any]) -> frozenset[int]:
    """Those of the dev sentences that a model trained on. Most models list none."""
    listed = "seen" in manifest["components"]
    return frozenset(read_component(folder, manifest, "seen") if listed else ())
