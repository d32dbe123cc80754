"""Put back the quotes and brackets that SR'11 gives as features of the words inside them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from treespeak.trees.tree import Node

# The opening and closing mark for each letter of `bracket` and `quoted`, outermost first.
Marks = Mapping[str, Sequence[str]]
DEFAULT_MARKS: Marks = {"r": ("(", ")"), "c": ("[", "]"), "d": ('"', '"'), "s": ("'", "'")}
_DEEPEST = 8

_Pair = tuple[str, int]  # a letter, and how many pairs of its kind are outside this one


class Words(NamedTuple):
    """One sentence. A head is a place in it, and `added` is 0 for an input node."""

    forms: list[str]
    nodes: list[Node]
    heads: list[int]
    added: list[int]


def enclose(words: Words, marks: Marks) -> Words:
    """The sentence with a pair of marks around each run of words that shares one."""
    inside = _pairs_around(words)
    if not any(inside):
        return words
    rows: list[tuple[str, Node, int, int]] = []
    places: list[int] = []
    unclosed: list[tuple[_Pair, int, int]] = []  # with the head of its words, and where they end

    def write(pair: _Pair, side: int, head: int) -> None:
        mark = marks[pair[0]][side]
        rows.append((mark, Node(mark, "PUNCT", "P"), head, 1))

    for place, pairs in enumerate([*inside, []]):
        while unclosed and unclosed[-1][2] == place:
            pair, head, _ = unclosed.pop()
            write(pair, 1, head)
        limit = unclosed[-1][2] if unclosed else len(inside)
        fresh = [pair for pair in pairs if all(pair != each[0] for each in unclosed)]
        later = range(place, limit)
        ends = {pair: next((at for at in later if pair not in inside[at]), limit) for pair in fresh}
        for pair in sorted(fresh, key=lambda pair: -ends[pair]):
            span = range(place, ends[pair])
            head = next(at for at in span if words.heads[at] not in span or words.heads[at] == at)
            unclosed.append((pair, head, ends[pair]))
            write(pair, 0, head)
        if place < len(inside):
            places.append(len(rows))
            rows.append(
                (words.forms[place], words.nodes[place], words.heads[place], words.added[place])
            )
    forms, nodes, heads, added = map(list, zip(*rows, strict=True))
    return Words(forms, nodes, [places[head] for head in heads], added)


def _pairs_around(words: Words) -> list[list[_Pair]]:
    """An added word is inside the pairs that the nodes on both sides of it are."""
    own = {
        place: _pairs_of(node) for place, node in enumerate(words.nodes) if not words.added[place]
    }
    inside: list[list[_Pair]] = []
    for place in range(len(words.nodes)):
        if place in own or not (inside and inside[-1]):
            inside.append(own.get(place, []))
        else:
            after = next((own[at] for at in range(place, len(words.nodes)) if at in own), [])
            inside.append([pair for pair in inside[-1] if pair in after])
    return inside


def _pairs_of(node: Node) -> list[_Pair]:
    letters = node.features.get("bracket", "") + node.features.get("quoted", "")
    if not letters:
        return []
    counts = {letter: min(letters.count(letter), _DEEPEST) for letter in DEFAULT_MARKS}
    return [(letter, depth) for letter, count in counts.items() for depth in range(count)]
