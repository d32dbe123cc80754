"""Between a file's labelled edges and a tree of nodes with extra heads."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

from treespeak.trees.tree import Node, Tree

Edge = tuple[Node, str, Node]  # head, label, dependent

ROLE = re.compile(r"(?:[CR]-)?(?:A[0-9A]|AM(?:-[A-Z]+)?|SU)")
_NAME = re.compile(r"NAME[_.:-]?([0-9]{1,6})")
# Heads that look alike this many edges away also look alike to the realiser.
_COLOUR_ROUNDS = 24


def assemble(root: Node, edges: list[Edge]) -> None:
    """Link nodes by edges that are in file order. What the root cannot reach is left out."""
    spanning = _spanning_edges(root, edges)
    root.dependents, root.extra_heads = [], ()
    for _, _, node in edges:
        node.dependents, node.extra_heads = [], ()
    names: dict[Node, dict[Node, int]] = defaultdict(dict)
    for edge in edges:
        head, label, node = edge
        if spanning.get(node) is not edge:
            node.extra_heads += ((head, label),)
            continue
        head.dependents.append(node)
        node.relation = label
        if label.startswith("NAME") and (match := _NAME.fullmatch(label)):
            node.relation = "NAME"
            names[head][node] = int(match[1])
    _order_names(list(names.values()))


def _order_names(names: list[dict[Node, int]]) -> None:
    """Turn the numbers on each head's NAME edges into `lin`.

    The head takes the first number that its dependents leave free, which is normally the last.
    Under any other numbering it comes last, and the feature `name` keeps the number.
    """
    pooled = sorted(number for name in names for number in name.values())
    through_sentence = len(names) > 1 and pooled == list(range(1, len(pooled) + 1))
    for name in names:
        numbers = set(name.values())
        free = set(range(1, len(name) + 2)) - numbers
        regular = len(free) == 1 and not through_sentence
        place = min(free) if regular else max(numbers) + 1
        for node, number in name.items():
            node.lin = number - place
            if not regular:
                node.features["name"] = str(number)


def _spanning_edges(root: Node, edges: list[Edge]) -> dict[Node, Edge]:
    """Each node's edge in the tree: a syntactic one, or else the role nearest to the root."""
    chosen = {edge[2]: edge for edge in edges}
    if len(chosen) == len(edges) and root not in chosen:
        return chosen
    outgoing = _outgoing(edges)
    roles = {label for label in {edge[1] for edge in edges} if ROLE.fullmatch(label)}
    syntactic = {node for head, label, node in edges if label not in roles and head is not node}
    chosen = {}
    depths = {root: 0}
    colours: dict[Node, int] = {}
    level = [root]
    # Roles held back for a syntactic edge, which never comes if its head hangs below the node.
    waiting: dict[Node, list[Edge]] = defaultdict(list)

    def rank(edge: Edge) -> tuple[int, bool, str]:
        return depths[edge[0]], "-" in edge[1], edge[1]

    while level:
        offers: dict[Node, list[Edge]] = defaultdict(list)
        for head in level:
            for edge in outgoing[head]:
                _, label, node = edge
                if node not in depths:
                    (waiting if label in roles and node in syntactic else offers)[node].append(edge)
        if not offers:
            offers = {node: held for node, held in waiting.items() if node not in depths}
            waiting.clear()
        for node, rivals in offers.items():
            if len(rivals) > 1:
                best = min(map(rank, rivals))
                rivals = [edge for edge in rivals if rank(edge) == best]
            if len(rivals) > 1:
                colours = colours or _colours(root, edges)
                rivals.sort(key=lambda edge: (colours[edge[0]], edge[0].id))
            chosen[node] = rivals[0]
            depths[node] = depths[rivals[0][0]] + 1
        level = list(offers)
    return chosen


def _colours(root: Node, edges: list[Edge]) -> dict[Node, int]:
    """Rank nodes by their content and surroundings (Weisfeiler-Leman refinement)."""
    links: dict[Node, list[tuple[bool, str, Node]]] = defaultdict(list)
    for head, label, node in edges:
        links[head].append((True, label, node))
        links[node].append((False, label, head))
    keys: dict[Node, str] = {}
    for node in links:
        features = sorted(item for item in node.features.items() if item[0] != "name")
        keys[node] = repr((node is root, node.lemma, node.xpos, features))
    count = 0
    for _ in range(_COLOUR_ROUNDS):
        ranks = {key: rank for rank, key in enumerate(sorted(set(keys.values())))}
        colours = {node: ranks[key] for node, key in keys.items()}
        if len(ranks) in (count, len(links)):
            break
        count = len(ranks)
        for node, near in links.items():
            around = sorted((down, label, colours[other]) for down, label, other in near)
            keys[node] = repr((colours[node], around))
    return colours


def _outgoing(edges: list[Edge]) -> dict[Node, list[Edge]]:
    outgoing: dict[Node, list[Edge]] = defaultdict(list)
    for edge in edges:
        outgoing[edge[0]].append(edge)
    return outgoing


def edges_of(root: Node) -> list[Edge]:
    """All the edges below a root, with their labels as a file has them."""
    edges: list[Edge] = []
    for head in root.walk():
        name = [node for node in head.dependents if node.relation == "NAME" and node.lin]
        places = sorted({0, *(node.lin or 0 for node in name)})
        for node in head.dependents:
            label = node.relation
            if label == "NAME" and node.lin:
                label = f"NAME_{node.features.get('name') or places.index(node.lin) + 1}"
            edges.append((head, label, node))
        edges.extend((other, label, head) for other, label in head.extra_heads)
    return edges


def lay_out(root: Node, edges: list[Edge], ids: dict[Node, int]) -> Iterator[tuple[Edge, int]]:
    """Each edge with its depth, in the order of a file's lines: depth first, siblings by id."""
    outgoing = _outgoing(sorted(edges, key=lambda edge: (ids[edge[2]], edge[1]), reverse=True))
    stack = [(edge, 1) for edge in outgoing.pop(root, ())]
    while stack:
        edge, depth = stack.pop()
        yield edge, depth
        for below in outgoing.pop(edge[2], ()):
            stack.append((below, depth + 1))


def assemble_as_written(root: Node, edges: list[Edge]) -> None:
    """Link numbered nodes just as writing these edges and reading them back would."""
    ids = {node: node.id for _, _, node in edges}
    assemble(root, [edge for edge, _ in lay_out(root, edges, ids)])


def scramble(tree: Tree, rng: random.Random) -> None:
    """Shuffle siblings in place and number the nodes afresh, so that neither shows word order."""
    root = tree.root
    nodes = list(root.walk())
    rng.shuffle(nodes)
    edges = edges_of(root)
    order = lay_out(root, edges, {node: place for place, node in enumerate(nodes)})
    for number, node in enumerate(dict.fromkeys([root, *(edge[2] for edge, _ in order)]), 1):
        node.id = number
    assemble_as_written(root, edges)
