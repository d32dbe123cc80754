"""Which token of its sentence line each node of a record is. The files do not say."""

import itertools
import math
import re
from collections import defaultdict

from treespeak.formats.conll.rows import Block
from treespeak.formats.sr11.graph import ROLE
from treespeak.formats.sr11.marks import (
    CLOSING,
    ESCAPES,
    OPENING,
    QUOTES,
    align_words,
    infer_spacing,
)
from treespeak.formats.sr11.read import parse_parts
from treespeak.formats.sr11.tags import WORDS
from treespeak.trees.alignment import Alignment
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

_SUPPLETIVE = WORDS.map("suppletive")
_ENDINGS, _DETERMINERS = WORDS.set("endings"), WORDS.set("determiners")
_FOLLOWING, _PRECEDING = WORDS.set("following"), WORDS.set("preceding")
_WRONG_SIDE = 3.0
_MISSPELT = 8.0
_ROUNDS = 4
# Trying every swap among more nodes of one lemma than this takes too long.
_MOST_SWAPPED = 30

# A neighbour in the graph, the side it should be on (1 for after, 0 for either), and a weight.
_Links = dict[Node, list[tuple[Node, int, float]]]


def parse_alignment(block: Block) -> Alignment:
    """A training record's tree, aligned with its sentence line."""
    tree, line = parse_parts(block)
    if not line:
        raise block.error("it has no sentence line after its nodes, and training needs one")
    last = max(at for at, each in enumerate(block.lines) if each.strip())
    forms = [ESCAPES.get(form, form) for form in re.split(r"[ \t]+", line)]
    nodes = list(tree.walk())
    if len(forms) > 2 * MAX_WORDS:
        raise block.error(f"the sentence line has more than {2 * MAX_WORDS:,} tokens", last)
    if len(forms) < len(nodes):
        cause = f"it has {len(nodes)} nodes but only {len(forms)} tokens; is the line tokenised?"
        raise block.error(cause, last)
    tokens = ["", *(form.lower() for form in forms)]
    candidates = _candidates(nodes, tokens)
    if sum(not found for found in candidates.values()) > len(nodes) / 2 + 1:
        raise block.error("the sentence line does not have the words of the nodes", last)
    origins = _match(candidates, tokens, _links(nodes))
    words = [Word(at, form, form, "X", "_", {}, 0, "DEP") for at, form in enumerate(forms, 1)]
    for node, at in origins.items():
        words[at - 1].upos, words[at - 1].xpos = node.upos, node.xpos
        if node.lemma == "-" and node.relation in ("HYPH", "NAME"):
            words[at - 1].xpos = "HYPH"
    wanted = _explain_leftovers(words, origins)
    infer_spacing(words)
    return align_words(tree, Sentence(words, id=tree.id), origins, wanted)


def _candidates(nodes: list[Node], tokens: list[str]) -> dict[Node, list[int]]:
    """For each node, the tokens that are spelt as it could be."""
    places: dict[str, list[int]] = defaultdict(list)
    for at, token in enumerate(tokens):
        places[token].append(at)
    candidates = {}
    for node in nodes:
        lemma, features = ESCAPES.get(node.lemma, node.lemma).lower(), node.features
        plain = places.get(lemma, [])
        marked = features.get("num") == "pl" or features.get("tense") == "past"
        marked = marked or "partic" in features
        inflected = []
        if marked or "tense" in features or not plain:
            inflected = sorted(at for form in _spellings(lemma) for at in places.get(form, ()))
        candidates[node] = (inflected or plain) if marked else plain + inflected
    return candidates


def _spellings(lemma: str) -> set[str]:
    stems = {lemma, lemma + lemma[-1], lemma.removesuffix("e"), lemma[:-1] + "i"}
    regular = {stem + ending for stem in stems for ending in _ENDINGS if len(stem) > 2}
    regular |= {lemma + "s", lemma + "ing", lemma + "d"} if len(lemma) > 1 else set()
    return (regular | set(_SUPPLETIVE.get(lemma, "").split())) - {lemma}


def _links(nodes: list[Node]) -> _Links:
    links: _Links = {node: [] for node in nodes}

    def link(head: Node, node: Node, side: int, weight: float) -> None:
        links[head].append((node, side, weight))
        links[node].append((head, -side, weight))

    for head in nodes:
        for node in head.dependents:
            link(head, node, _side(head, node), 0.3 if node.relation == "P" else 1.0)
        for other, _ in head.extra_heads:
            if other is not head:
                link(other, head, 0, 0.3)
        name = sorted((node for node in head.dependents if node.lin), key=lambda n: n.lin or 0)
        for first, second in itertools.pairwise(name):
            link(first, second, 1, 1.0)
    return links


def _side(head: Node, node: Node) -> int:
    if node.lin:
        return 1 if node.lin > 0 else -1
    if node.relation in _PRECEDING or (node.lemma in _DETERMINERS and not node.dependents):
        return -1
    # In a deep graph, a role below a word with no features is mostly a preposition's object.
    governed = node.relation == "A1" and not head.features.keys() & {"num", "tense", "partic"}
    return int(node.relation in _FOLLOWING or governed)


def _cost(node: Node, at: int, origins: dict[Node, int], links: _Links) -> float:
    """How badly a place suits a node: its edges should be short, and point the usual way."""
    cost = 0.0
    for other, side, weight in links[node]:
        if other in origins:
            distance = origins[other] - at
            cost += weight * (math.sqrt(abs(distance)) + _WRONG_SIDE * (side * distance < 0))
    return cost


def _match(candidates: dict[Node, list[int]], tokens: list[str], links: _Links) -> dict[Node, int]:
    """Place nodes greedily, outward from those with one candidate, then try moves and swaps."""
    origins: dict[Node, int] = {}
    free = set(range(1, len(tokens)))

    def place(node: Node, options: list[int]) -> None:
        if options:
            origins[node] = min(options, key=lambda at: _cost(node, at, origins, links))
            free.remove(origins[node])

    for node, options in candidates.items():
        if len(options) == 1 and options[0] in free:
            place(node, options)
    pending = [node for node, options in candidates.items() if options and node not in origins]
    while pending:
        node = max(pending, key=lambda n: sum(w for other, _, w in links[n] if other in origins))
        pending.remove(node)
        place(node, [at for at in candidates[node] if at in free])
    _match_by_likeness([n for n in candidates if n not in origins], tokens, free, origins, links)
    for _ in range(_ROUNDS):
        if not _improve(candidates, origins, links):
            break
    return {node: origins[node] for node in candidates}


def _match_by_likeness(
    nodes: list[Node], tokens: list[str], free: set[int], origins: dict[Node, int], links: _Links
) -> None:
    """Give irregular and misspelt forms to the nodes that are left, the likeliest pair first."""
    if not nodes:
        return
    from rapidfuzz.distance.JaroWinkler import distance

    pairs = []
    for index, node in enumerate(nodes):
        for at in free:
            token = tokens[at]
            needs_no_node = token in ("to", "that") or not any(map(str.isalnum, token))
            unlike = distance(node.lemma.lower(), token) + needs_no_node
            pairs.append((_MISSPELT * unlike + _cost(node, at, origins, links), index, at))
    for _, index, at in sorted(pairs):
        if at in free and nodes[index] not in origins:
            origins[nodes[index]] = at
            free.remove(at)


def _improve(candidates: dict[Node, list[int]], origins: dict[Node, int], links: _Links) -> bool:
    holders = {at: node for node, at in origins.items()}
    improved = False
    for node, options in candidates.items():
        for at in options if len(options) <= _MOST_SWAPPED else ():
            here, rival = origins[node], holders.get(at)
            if at == here or (rival and here not in candidates[rival]):
                continue
            moves = {node: at, rival: here} if rival else {node: at}
            old = {each: origins[each] for each in moves}
            before = sum(_cost(each, old[each], origins, links) for each in moves)
            origins.update(moves)
            if sum(_cost(each, moves[each], origins, links) for each in moves) < before - 1e-9:
                del holders[here]
                holders.update({place: each for each, place in moves.items()})
                improved = True
            else:
                origins.update(old)
    return improved


def _explain_leftovers(words: list[Word], origins: dict[Node, int]) -> dict[int, int]:
    """Tag the tokens that have no node, and find the verb of each "to" and "that"."""
    nodes = {at: node for node, at in origins.items()}
    parents = {node: head for head in origins for node in head.dependents}
    wanted = {}
    before = None
    for word in words:
        if word.id in nodes:
            before = nodes[word.id]
            continue
        after = next((nodes[at] for at in range(word.id, len(words) + 1) if at in nodes), None)
        form = word.form.lower()
        if form in QUOTES:
            left, right = (
                node.features.get("quoted", "").count(QUOTES[form]) if node else 0
                for node in (before, after)
            )
            opens = form[0] in "`“‘" or (form in ('"', "'") and right > left)
            word.xpos = "``" if opens else "''"
        elif form in OPENING or form in CLOSING:
            word.xpos = "-LRB-" if form in OPENING else "-RRB-"
        elif form == ",":
            word.xpos = ","
        elif form in ("to", "that") and after:
            word.xpos = "TO" if form == "to" else "IN"
            wanted[word.id] = origins[_clause_head(after, word.id, origins, parents, form == "to")]
    return wanted


def _clause_head(
    node: Node, start: int, origins: dict[Node, int], parents: dict[Node, Node], infinitive: bool
) -> Node:
    """The head of the clause that begins with `node`, just after the word `start`."""
    while node in parents and origins[parents[node]] > start:
        adverb = node.relation in ("ADV", "TMP", "MNR") or node.relation.startswith("AM-")
        if infinitive and (node.dependents or not adverb):
            break
        if "tense" in node.features and ROLE.fullmatch(node.relation):
            break
        node = parents[node]
    return node
