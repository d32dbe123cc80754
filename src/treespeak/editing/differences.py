"""How a tree differs from what it was when read."""

from dataclasses import dataclass, field

from treespeak.trees.parse import AsRead, Parse
from treespeak.trees.tree import Node

# Records of how a node was made, which ask for nothing themselves.
_NOTES = frozenset({"role", "counted", "yields", "latest", "untagged", "was", "markup"})
_CLAUSAL = frozenset({"Aspect", "Mood", "Definite"})


@dataclass(slots=True)
class Change:
    """What was asked of one node. None removes."""

    node: Node
    lemma: str | None
    features: dict[str, str | None]
    pins: dict[str, str | int | None]
    options: dict[str, str | bool]


@dataclass(slots=True)
class Differences:
    """
    Attributes:
        kept: By id, the nodes that stand where they were read.
        added: Each head with a new dependent, which is built or is from elsewhere in a parse.
        dropped: The ids of the tops of the subtrees that have gone.
    """

    kept: dict[int, Node] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    added: list[tuple[Node, Node]] = field(default_factory=list)
    dropped: list[int] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.changes or self.added or self.dropped)


def differences(top: Node, parse: Parse) -> Differences:
    found = Differences({top.id: top})
    read = parse.nodes
    nodes = [top]
    for node in nodes:
        was = read[node.id]
        same = node.lemma == was.lemma and node.features == was.features and node.pins == was.pins
        if (not same or node.options) and (change := _change(node, was)):
            found.changes.append(change)
        for each in node.dependents:
            old = read.get(each.id) if _is_from(each, parse) else None
            in_place = old and (old.head, old.relation) == (node.id, each.relation)
            if old and old.relation == "LIST" and not in_place:
                in_place = _outlived_first(each, node, old.head, parse)
            if in_place and each.id not in found.kept:
                found.kept[each.id] = each
                nodes.append(each)
            else:
                found.added.append((node, each))
    if len(found.kept) < len(read):
        gone = (id_ for id_ in read if id_ not in found.kept)
        found.dropped = [id_ for id_ in gone if read[id_].head in found.kept]
    return found


def _outlived_first(member: Node, head: Node, first: int, parse: Parse) -> bool:
    """Whether a list's member stands where dropping those before it has left it."""
    if any(each.id == first for each in head.dependents):
        return False
    was = parse.nodes[first]
    heir = (was.head, was.relation) == (head.id, member.relation)
    return heir or (member.relation == "LIST" and parse.nodes[head.id].head == first)


def _is_from(node: Node, parse: Parse) -> bool:
    """Pickling a node apart from its tree gives it a parse of its own, with the same words."""
    return node.parse is parse or (node.parse is not None and node.parse.sentence == parse.sentence)


def _change(node: Node, was: AsRead) -> Change | None:
    names = node.features.keys() | was.features.keys()
    features = {
        n: node.features.get(n) for n in names if node.features.get(n) != was.features.get(n)
    }
    names = node.pins.keys() | was.pins.keys()
    pins = {n: node.pins.get(n) for n in names if node.pins.get(n) != was.pins.get(n)}
    options = {name: value for name, value in node.options.items() if name not in _NOTES}
    # What was set on a sentence may be so already in its first clause, and not in the others.
    whole = str(options.pop("whole", ""))
    if "clause_type" in whole:
        features["ClauseType"] = node.features.get("ClauseType")
    if "tense" in whole and any(each.relation == "PARATAXIS" for each in node.dependents):
        features["Tense"] = node.features.get("Tense")
    if options.pop("singular", False) and was.features.get("Number") != "Sing":
        features["Number"] = "Sing"
    # A pronoun's lemma may be that of another: French "elle" is read as "il".
    renamed = node.lemma != was.lemma or features.get("PronType", "") is None
    if renamed:
        features = {
            name: value for name, value in features.items() if value is not None or name in _CLAUSAL
        }
    if features.get("ClauseType", "") is None and was.features.get("ClauseType", "Dec") == "Dec":
        del features["ClauseType"]
    if pins.get("position", "") is None:
        del pins["position"]
    if not (renamed or features or pins or options):
        return None
    return Change(node, node.lemma if renamed else None, features, pins, options)
