"""Where each node's markup lies in a sentence, found from its words and their heads alone."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from treespeak.trees.tokens import Token, Word
from treespeak.trees.tree import Node, Tree

# What ties a phrase to its sentence, and so stays outside its markup.
_LINKS = ("case", "mark", "cc", "punct")
# What a predicate heads in Universal Dependencies, though it is its clause's.
_OF_CLAUSE = ("aux", "cop", "mark", "expl", "nsubj", "advmod")


class Span(NamedTuple):
    """The `markup` of a node, and where its words start and end in the sentence's `text`."""

    start: int
    end: int
    markup: dict[str, Any]


def find_spans(tree: Tree, text: str, written: Sequence[Token]) -> tuple[Span, ...]:
    """In the order of their starts, the outer first. A phrase said in pieces has one for each."""
    marked = [node for node in tree.walk() if "markup" in node.options]
    words = [word for token in written for word in token.words]
    owners = [_owner(at, words) for at in range(len(words))]
    tokens, start, first = [], 0, 0
    for token in written:
        start = text.index(token.text, start)  # an edit keeps the writer's white space
        tokens.append((start, start + len(token.text), range(first, first + len(token.words))))
        start, first = start + len(token.text), first + len(token.words)
    spans = []
    for node in marked:
        below = set(node.walk())
        for place in (e for e in tree.walk() if "instead" in node.options and node in e.dependents):
            kept = (e for e in place.dependents if e.relation == "A1INV" or "Poss" in e.features)
            below |= {place, *(e for each in kept if each.upos != "ADV" for e in each.walk())}
        inside = _covered(node, below, words, owners, whole=node is tree.root)
        # A contraction cannot be cut: "du" stays outside with its preposition.
        covered = [
            inside.issuperset(places) or any(at in inside and words[at].node for at in places)
            for _, _, places in tokens
        ]
        for is_covered, run in groupby(range(len(tokens)), covered.__getitem__):
            if is_covered:
                places, markup = list(run), json.loads(str(node.options["markup"]))
                spans.append(Span(tokens[places[0]][0], tokens[places[-1]][1], markup))
    return tuple(sorted(spans, key=lambda span: (span.start, -span.end)))


def _owner(at: int, words: Sequence[Word]) -> Node | None:
    """The node that a word says, or for a function word the node that it serves."""
    word = words[at]
    while word.node is None and word.head:
        head = words[word.head - 1]
        if word.relation.partition(":")[0] in _OF_CLAUSE:
            if head.node and "instead" in head.node.options and word.relation != "advmod":
                return None
            graded = head.node and head.node.features.get("Degree") in ("Cmp", "Sup")
            copulas = [w.node for w in words if (w.head, w.relation) == (word.head, "cop")]
            if any(copulas) and not (graded and word is words[word.head - 2]):
                return copulas[0]
        word = head
    return word.node


def _covered(
    node: Node, below: set[Node], words: Sequence[Word], owners: list[Node | None], whole: bool
) -> set[int]:
    own = {at for at, owner in enumerate(owners) if owner in below}

    def is_link(at: int) -> bool:
        word = words[at]
        word = words[word.head - 1] if word.relation == "fixed" else word
        of_top = word.head - 1 not in own or words[word.head - 1].head - 1 not in own
        link = word.relation in _LINKS and word.node is not node and of_top
        return (link and not (whole and word.relation == "punct")) or word.form == ","

    inside: set[int] = set()
    for is_own, run in groupby(range(len(words)), own.__contains__):
        kept = [at for at in run if is_own and not is_link(at)]
        if any(words[at].node for at in kept):
            inside.update(range(kept[0], kept[-1] + 1))
    return inside
