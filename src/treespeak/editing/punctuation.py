"""The marks, spaces and capitals that a reading needs in order to give its sentence exactly."""

from collections.abc import Callable, Container

from treespeak.editing.alignment import align
from treespeak.editing.marks import PAIRS
from treespeak.grammar.engine import Grammar
from treespeak.grammar.marks import OPENING
from treespeak.grammar.terminals import Terminal, text_of
from treespeak.grammar.words.wording import UnsayableError
from treespeak.languages.reading import put
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.tree import Node

Say = Callable[[Reading], tuple[Grammar, list[Terminal]]]


def punctuate(reading: Reading, wanted: str, texts: Container[Node], say: Say) -> Node | None:
    """Give nodes `set_off` until the text is right. If it never is, return the node at fault."""
    root = reading.root
    if "’" in wanted and "'" not in wanted:
        put(root, {"wording": "curly"})
    nodes = [each for each in root.walk() if each in reading.analyses]
    sides: dict[Node, list[str]] = {}
    done: set[int] = set()
    recased: set[int] = set()
    while True:
        try:
            words = say(reading)[1]
        except UnsayableError as error:
            return error.node if error.node in nodes else root
        if text_of(words) == wanted:
            return None
        found = align(words, reading, [each for each in nodes if each not in texts], texts)
        said = _gaps(words, found.words, reading, texts)
        gaps = {at: _gap(reading, at) for at in said}
        wrong = [at for at in said if said[at] != gaps[at] and at not in done]
        if not wrong:
            left = next((at for at in said if said[at] != gaps[at]), 0)
            if left:
                return _around(reading, nodes, left)
            if not (odd := _miscased(found.words, reading)):
                return root
            word, at = odd
            owner = word.node if word.node in nodes else word.owner
            owner = owner if owner and owner in nodes else root
            if at in recased or not _recase(word, at, owner, nodes, reading):
                return owner
            recased.add(at)
        for at in wrong:
            done.add(at)
            _assign(reading, nodes, at, gaps[at], sides)
        for node, (left_, right) in sides.items():
            node.options["set_off"] = _named(f"{left_}_{right}", node is root)
            first, last, _ = reading.spans[node]
            done -= {
                at
                for at in (_start(reading, first), last)
                if at not in wrong and not _has(sides, reading, at)
            }


def _miscased(places: dict[Terminal, int], reading: Reading) -> tuple[Terminal, int] | None:
    syntax = reading.syntax
    for word, at in sorted(places.items(), key=lambda each: each[1]):
        written = (
            syntax.tokens[at].form if word.token and at in syntax.tokens else syntax.words[at].form
        )
        if not word.fused and (word.token or word.form).strip("-") != written.strip("-"):
            return word, at
    return None


def _recase(word: Terminal, at: int, owner: Node, nodes: list[Node], reading: Reading) -> bool:
    """Give a node the wording for the capitals that the writer gave a word, if there is one."""
    wanted, said = reading.syntax.words[at].form, word.form
    starting = [each for each in nodes if reading.spans[each][0] == at]
    if wanted.lower() != said.lower():
        return False
    if wanted.isupper() and len(wanted) > 1:
        put(owner, {"wording": "capitals"})
    elif wanted[1:] != said[1:] or not (starting or word.node is owner):
        return False
    elif starting:
        put(starting[0], {"wording": "capital" if wanted[0].isupper() else "lower-case"})
    else:
        put(owner, {"wording": "title"})
    return True


def _has(sides: dict[Node, list[str]], reading: Reading, at: int) -> bool:
    """Whether a gap has been given to a phrase, or has nothing to give."""
    given = (
        (left and _start(reading, reading.spans[node][0]) == at)
        or (right and reading.spans[node][1] == at)
        for node, (left, right) in sides.items()
    )
    return any(given) or not _gap(reading, at).strip()


def _named(pattern: str, root: bool) -> str:
    names = {", _,": "commas", "(_)": "brackets", ": _": "colon"}
    return pattern if root else names.get(pattern, pattern)


def _start(reading: Reading, at: int) -> int:
    """The id of the word before the gap that this word ends, or 0."""
    at -= 1
    while at in reading.syntax.marks:
        at -= 1
    return at


def _gap(reading: Reading, at: int) -> str:
    """The marks and spaces after a word, or for 0 before the first."""
    syntax, parts = reading.syntax, []
    at += 1
    while at in syntax.marks:
        parts += [syntax.gaps[at] * (at > 1), syntax.words[at].form]
        at += 1
    text = "".join(parts) + (syntax.gaps[at] if 1 < at < len(syntax.words) else "")
    return text.replace("\n", " ")


def _gaps(
    words: list[Terminal], places: dict[Terminal, int], reading: Reading, texts: Container[Node]
) -> dict[int, str]:
    """What the grammar put after each word of the sentence, by that word's id."""
    gaps, at, inside = {0: ""}, 0, None
    for before, word in zip([None, *words], words, strict=False):
        if word.upos == "X" and word.node is None and word.head is inside is not None:
            continue
        spaced = before is not None and before.space_after and word.space_before and not word.fused
        gaps[at] += " " * spaced
        if word.node and word.node in texts:
            at, inside = reading.spans[word.node][1], word
            gaps[at] = ""
        elif word in places:
            at = places[word]
            gaps[at] = ""
        elif word.upos == "PUNCT":
            gaps[at] += word.form
    return gaps


def _assign(
    reading: Reading, nodes: list[Node], at: int, gap: str, sides: dict[Node, list[str]]
) -> None:
    """Share a gap's marks between the phrase that ends before it and the one that starts after."""
    spans, root = reading.spans, reading.root
    free = [
        e
        for e in nodes
        if reading.is_whole(e)
        and not (
            e.upos == "PRON"
            and e.relation != "A1"
            and not e.dependents
            and not e.pins.get("preposition")
            and e is not root
        )
    ]
    ending = [each for each in free if spans[each][1] == at]
    starting = [each for each in free if _start(reading, spans[each][0]) == at]
    body = gap.rstrip(" ")
    cut = len(gap)
    while cut and gap[cut - 1] in OPENING and (" " in gap or not at):
        cut -= 1
    closing, opening = gap[:cut], gap[cut:]
    if not ending or not at:
        closing, opening = "", gap
    elif not starting:
        closing, opening = gap, ""
    elif (
        not opening
        and body
        and body[0] not in PAIRS.values()
        and not _is_fronted(reading, ending[0])
    ):
        asides = [e for e in ending if e in sides and sides[e][0].strip() == body.strip()]
        closing, opening = (gap, "") if asides else ("", gap)
    if starting and (opening or not closing.strip()):
        paired = [e for e in starting if PAIRS.get(opening[-1:], "?") in _gap(reading, spans[e][1])]
        node = root if not at and not paired else (paired or starting)[0]
        sides.setdefault(node, ["", ""])[0] = opening if opening.strip() else ""
    if ending and closing.strip():
        opened = [each for each in ending if each in sides and sides[each][0]]
        last = ending[0] is root and not starting
        node = root if last else (opened or ending)[0]
        tight = closing.rstrip(" ")[-1] in "-–—/"
        sides.setdefault(node, ["", ""])[1] = closing if tight else closing.rstrip(" ")
    elif ending and ending[0] is root and not starting:
        sides.setdefault(root, ["", ""])


def _is_fronted(reading: Reading, node: Node) -> bool:
    head = reading.heads.get(node)
    return head is not None and reading.spans[node][1] < reading.analyses[head].word.id


def _around(reading: Reading, nodes: list[Node], at: int) -> Node:
    """The smallest phrase that has a gap inside it."""
    inside = [each for each in nodes if reading.spans[each][0] <= at < reading.spans[each][1]]
    return inside[-1] if inside else reading.root
