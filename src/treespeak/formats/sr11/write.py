"""Writing SR'11 records."""

import re

from treespeak.errors import TreespeakError
from treespeak.formats.sr11.graph import edges_of, lay_out
from treespeak.formats.sr11.read import FEATURE, NO_SENSE, needs_prefix, split_sense
from treespeak.trees.tree import Node, Tree

_ORDER = {name: rank for rank, name in enumerate(["num", "tense", "partic", "quoted", "bracket"])}
_BREAKS = re.compile(r"[\t\r\n]+")
_WORD = re.compile(r'[^ \t\r\n#"][^ \t\r\n]*')


def format_record(tree: Tree, sentence: str | None = None) -> str:
    r"""A record with the blank line that ends it. Nodes keep their ids, if all have their own.

    >>> rain = Node("rain", relation="SROOT", features={"sense": "01", "tense": "past"})
    >>> format_record(Tree(rain, "7"), "Rained")
    'sentId=7\nSROOT\t1\t0\train.01\ttense=past\nRained\n\n'
    """
    root = tree.root
    nodes = list(root.walk())
    ids = {node: node.id for node in nodes}
    if min(ids.values()) < 1 or len(set(ids.values())) < len(nodes):
        ids = {node: number for number, node in enumerate(nodes, 1)}
    edges = edges_of(root)
    for head, label, node in edges:
        if head not in ids:
            raise TreespeakError(f"{node.lemma!r} has an extra head that is not in its tree")
        if not _WORD.fullmatch(label):
            raise TreespeakError(f"SR'11 cannot hold the relation {label!r}")
    lines = [f"sentId={_BREAKS.sub(' ', tree.id or '1')}"]
    lines.append(f"SROOT\t{ids[root]}\t0\t{_describe(root)}")
    described = {root}
    for (head, label, node), depth in lay_out(root, edges, ids):
        line = "\t" * depth + f"{label}\t{ids[node]}\t{ids[head]}"
        lines.append(line if node in described else f"{line}\t{_describe(node)}")
        described.add(node)
    if sentence and not sentence.isspace():
        sentence = _BREAKS.sub(" ", sentence).strip(" ")
        lines.append(f"sentence={sentence}" if needs_prefix(sentence) else sentence)
    return "\n".join(lines) + "\n\n"


def _describe(node: Node) -> str:
    lemma, features = node.lemma, dict(node.features)
    if node.relation == "NAME" and node.lin:
        features.pop("name", None)
    last = lemma.rpartition(" ")[2]
    spaced = " " in lemma and (lemma != lemma.strip(" ") or FEATURE.fullmatch(last))
    if not lemma.strip(" ") or spaced or _BREAKS.search(lemma):
        raise TreespeakError(f"SR'11 cannot hold the lemma {lemma!r}")
    if "sense" in features and split_sense(f"{lemma}.{features['sense']}")[0] == lemma:
        lemma += "." + features.pop("sense")
    elif split_sense(lemma)[1]:
        lemma += "." + NO_SENSE
    fields = [] if node.xpos == "_" else [f"CPOS={node.xpos}"]
    for name in sorted(features, key=lambda name: (_ORDER.get(name, len(_ORDER)), name)):
        fields.append(f"{name}={features[name]}")
    for field in fields:
        if not FEATURE.fullmatch(field) or _BREAKS.search(field):
            raise TreespeakError(f"SR'11 cannot hold the feature {field!r} of {node.lemma!r}")
    return "\t".join([lemma, *fields])
