"""From a Pennconverter tree with roles to SR'11's two levels: sections 2.2.1 to 2.2.5."""

from collections import defaultdict

from treespeak.formats.conll.conll2009 import Propositions
from treespeak.formats.sr11.graph import Edge, assemble_as_written
from treespeak.formats.sr11.marks import Enclosure, align_words, find_enclosures
from treespeak.formats.sr11.read import split_sense
from treespeak.formats.sr11.tags import COARSE, TAG_FEATURES, UPOS, assign_upos
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Word
from treespeak.trees.shallow import task_lemma
from treespeak.trees.tracks import SR11_TRACKS
from treespeak.trees.tree import Node, Tree

_DEEP_LABELS = {"NMOD": "AINV", "AMOD": "AINV", "HMOD": "MOD", "PMOD": "A1"}


def make_alignment(parsed: Propositions, track: str, name: str) -> Alignment:
    """The input at one level. The sentence's words are changed to follow it."""
    words = parsed.sentence.words
    root = next(word for word in words if not word.head)
    for word in words:
        if not word.head and word is not root:
            word.head, word.relation = root.id, "DEP"
        word.upos = UPOS.get(word.xpos, "X")
    enclosures = find_enclosures(words)
    marks = {at for each in enclosures for at in (each.opening, each.closing)}
    removed = {word.id for word in words if word.id in marks and word.head}
    clauses: dict[int, int] = {}
    if track == "deep":
        parents = {word.head for word in words}
        removed |= {w.id for w in words if w.form == "," and w.head and w.id not in parents}
        clauses = _promote_clauses(words, removed)
        removed |= clauses.keys()
    nodes: dict[int, Node] = {}
    for word in words:
        if word.id not in removed:
            nodes[word.id] = _node(word, len(nodes) + 1, parsed.rolesets.get(word.id), track)
    _enclose(nodes, enclosures)
    below: dict[int, list[Word]] = defaultdict(list)
    for word in words:
        if word.id in nodes:
            while word.head in removed:
                word.head = clauses.get(word.head) or words[word.head - 1].head
            below[word.head].append(word)
    for head, dependents in below.items():
        for number, word in enumerate([w for w in dependents if w.relation == "NAME"], 1):
            word.relation = f"NAME_{number + (word.id > head)}"
    if track == "deep":
        roles = [(head, label, clauses.get(at, at)) for head, label, at in parsed.roles]
        edges = _deep_edges(nodes, below, roles)
    else:
        edges = [(nodes[w.head], w.relation, nodes[w.id]) for at in nodes for w in below[at]]
    top = nodes[below[0][0].id]
    top.relation = "SROOT"
    assemble_as_written(top, edges)
    assign_upos(top)
    origins = {node: at for at, node in nodes.items()}
    return align_words(Tree(top, name, SR11_TRACKS[track]), parsed.sentence, origins, clauses)


def _node(word: Word, number: int, roleset: str | None, track: str) -> Node:
    lemma = task_lemma(word).lower()
    features = dict(TAG_FEATURES.get(word.xpos, ()))
    if roleset and (sense := split_sense(f"{lemma}.{roleset.rpartition('.')[2]}")[1]):
        features["sense"] = sense
    tag = COARSE.get(word.xpos, word.xpos) if word.xpos != "_" else "XX"
    return Node(lemma, features=features, xpos=tag if track == "shallow" else "_", id=number)


def _enclose(nodes: dict[int, Node], enclosures: list[Enclosure]) -> None:
    for enclosure in sorted(enclosures, key=lambda each: "dsrc".index(each.letter)):
        name = "quoted" if enclosure.letter in "ds" else "bracket"
        for at in range(enclosure.opening + 1, enclosure.closing):
            if at in nodes:
                nodes[at].features[name] = nodes[at].features.get(name, "") + enclosure.letter


def _promote_clauses(words: list[Word], removed: set[int]) -> dict[int, int]:
    """Put each verb in the place of its "to" or "that". Returns the verb of each of these."""
    clauses: dict[int, int] = {}
    markers = {("to", "IM"), ("that", "SUB")}
    for word in words:
        if word.head and word.id not in removed:
            marker = words[word.head - 1]
            if (marker.form.lower(), word.relation) in markers:
                clauses.setdefault(marker.id, word.id)
    verbs = {}
    for first in clauses.keys() - clauses.values():  # "that" may govern "to"
        chain = [first]
        while chain[-1] in clauses:
            chain.append(clauses[chain[-1]])
        verb, marker = words[chain.pop() - 1], words[first - 1]
        verb.head, verb.relation = marker.head, marker.relation
        verbs.update(dict.fromkeys(chain, verb.id))
    return verbs


def _deep_edges(
    nodes: dict[int, Node], below: dict[int, list[Word]], roles: list[tuple[int, str, int]]
) -> list[Edge]:
    """The roles, and the syntactic edges that are needed to reach every node from the root.

    As in Bohnet et al. (2010) the tree is walked breadth first, but here a level at a time, so
    that the order of siblings leaves no trace in the graph.
    """
    edges: list[Edge] = []
    arguments: dict[int, list[int]] = defaultdict(list)
    for head, label, at in dict.fromkeys(roles):
        if head != at and head in nodes and at in nodes:
            edges.append((nodes[head], label, nodes[at]))
            arguments[head].append(at)
    reached: set[int] = set()
    level = below[0]
    while level:
        stack = [word.id for word in level]
        while stack:
            if (at := stack.pop()) not in reached:
                reached.add(at)
                stack.extend(arguments.get(at, ()))
        level = [word for head in level for word in below[head.id]]
        for word in level:
            if word.id not in reached or word.relation.startswith("NAME_"):
                label = _DEEP_LABELS.get(word.relation, word.relation)
                edges.append((nodes[word.head], label, nodes[word.id]))
    return edges
