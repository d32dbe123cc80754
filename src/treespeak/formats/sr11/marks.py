"""Punctuation and other words without a node: what they enclose, and which node carries them."""

import itertools
from dataclasses import dataclass

from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node, Tree

# The letter that each mark adds to `quoted` or `bracket`. The Penn Treebank has curly brackets
# where its text had square ones, so the two count as one.
QUOTES = dict.fromkeys(['"', "``", "''", "“", "”", "‘‘", "‘’", "’’", '""'], "d")
QUOTES |= dict.fromkeys("'`‘’", "s")
OPENING = {"(": "r", "{": "c", "[": "c"}
CLOSING = {")": "r", "}": "c", "]": "c"}
ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]"}

_PAIRED = frozenset({",", "--", "-", "–", "—"})
_CLOSE_UP = frozenset({".", ",", ":", ";", "?", "!", "%", "n't", "'s", "'re", "'ve", "'m", "'d"})
_CLOSE_UP |= {"'ll", *CLOSING}


@dataclass(slots=True)
class Enclosure:
    """A pair of quotes or brackets, by word id. One that is in another sentence is out of range."""

    letter: str
    opening: int
    closing: int


def find_enclosures(words: list[Word]) -> list[Enclosure]:
    """Pair up quotes, which their Penn tags tell from apostrophes, and brackets."""
    found: list[Enclosure] = []
    unclosed: dict[str, list[Enclosure]] = {"d": [], "s": [], "r": [], "c": []}
    for word in words:
        form = word.form
        if form in QUOTES and word.xpos in ("``", "''"):
            letter, opens = QUOTES[form], word.xpos == "``"
        elif form in OPENING or form in CLOSING:
            letter, opens = OPENING.get(form) or CLOSING[form], form in OPENING
        else:
            continue
        if opens:
            found.append(Enclosure(letter, word.id, len(words) + 1))
            unclosed[letter].append(found[-1])
        elif unclosed[letter]:
            unclosed[letter].pop().closing = word.id
        else:
            found.append(Enclosure(letter, 0, word.id))
    return found


def place_marks(words: list[Word], loose: set[int], wanted: dict[int, int]) -> None:
    """Give each word in `loose` a head among the other words, which form a tree.

    As in the Penn Treebank, a mark goes to the lowest word that is over both its neighbours, and
    a comma that closes an aside joins the one that opened it. Quotes and brackets go to the head
    of what they enclose, and a word in `wanted` to the word given there, if that crosses no edge.
    """
    heads = [0, *(word.head for word in words)]
    wanted = dict(wanted)
    for enclosure in find_enclosures(words):
        inside = [at for at in range(enclosure.opening + 1, enclosure.closing) if at not in loose]
        if inside:
            route, top = _route(heads, inside[0], inside[-1])
            wanted[enclosure.opening] = wanted[enclosure.closing] = route[top]
    asides: dict[tuple[int, str], int] = {}
    for first in sorted(at for at in loose if at - 1 not in loose):
        run = list(itertools.takewhile(loose.__contains__, itertools.count(first)))
        after = run[-1] + 1 if run[-1] < len(words) else 0
        route, top = _route(heads, first - 1, after)
        steps = {at: step for step, at in enumerate(route)}
        fixed = [steps.get(wanted.get(at, 0)) for at in run]
        floor = 0
        for place, at in enumerate(run):
            form, step = words[at - 1].form, fixed[place]
            if step is None:
                closed = [asides[at, form] for at in route[:top] if (at, form) in asides]
                step = steps[closed[-1]] if closed and after else top
                step = min([step, *(later for later in fixed[place:] if later is not None)])
            floor = max(floor, step)
            words[at - 1].head = route[floor]
            opens = form in _PAIRED and floor == top < len(route) - 1 and route[top] < at
            if opens and words[route[top + 1] - 1].relation not in ("COORD", "CONJ"):
                asides[route[top + 1], form] = route[top]


def _route(heads: list[int], left: int, right: int) -> tuple[list[int], int]:
    """The way from one word to another, and where its top is. For 0, it starts or ends there."""
    up: list[int] = []
    down: list[int] = []
    for path, at in ((up, left), (down, right)):
        while at:
            path.append(at)
            at = heads[at]
    if not up:
        return down[::-1], 0
    while len(up) > 1 and len(down) > 1 and up[-2] == down[-2]:
        up.pop()
        down.pop()
    return up + down[-2::-1], len(up) - 1


def align_words(
    tree: Tree, sentence: Sentence, origins: dict[Node, int], wanted: dict[int, int]
) -> Alignment:
    """Give the sentence's words the tree's structure, and find a carrier for those left over."""
    words = sentence.words
    words[origins[tree.root] - 1].head = 0
    for node, at in origins.items():
        word = words[at - 1]
        word.lemma, word.relation, word.features = node.lemma, node.relation, dict(node.features)
        for dependent in node.dependents:
            words[origins[dependent] - 1].head = at
    nodes = {at: node for node, at in origins.items()}
    loose = {word.id for word in words} - nodes.keys()
    absorbed = {}
    if loose:
        place_marks(words, loose, wanted)
    for at in sorted(loose):
        word = words[at - 1]
        word.lemma, word.features = word.form.lower(), {}
        word.upos, word.relation = _added_word(word)
        absorbed[at] = nodes[word.head]
    return Alignment(tree, sentence, origins, absorbed)


def _added_word(word: Word) -> tuple[str, str]:
    if not any(map(str.isalnum, word.form)):
        return "PUNCT", "P"
    return {"to": ("PART", "IM"), "that": ("SCONJ", "SUB")}.get(word.lemma, ("X", "DEP"))


def infer_spacing(words: list[Word]) -> None:
    """Set `space_after` by the habits of edited English, for a source that has only tokens."""
    for word, following in itertools.pairwise(words):
        word.space_after = not (
            word.form in OPENING
            or word.xpos in ("``", "$", "HYPH")
            or following.form.lower() in _CLOSE_UP
            or following.xpos in ("''", "POS", "HYPH")
        )
