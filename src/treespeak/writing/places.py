"""Where a template's braces are in the parse of its sentence."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from treespeak.errors import TreespeakError
from treespeak.parsing.editable import first_reading
from treespeak.trees.parse import Parse
from treespeak.trees.sentence import Contraction, Word
from treespeak.trees.syntax import Syntax, kind
from treespeak.trees.tree import Tree
from treespeak.writing.slots import Kind, kind_of

_BRACES = re.compile(r"\{\{|\}\}|\{\s*([^\W\d]\w*)\s*:\s*([^{}]*[^{}\s])\s*\}|[{}]")


class Place(NamedTuple):
    """One pair of braces. `head` and `inside` are the ids of its top node and of all its words."""

    slot: str
    example: str
    head: int
    inside: frozenset[int]
    kind: Kind


def unmarked(text: str) -> tuple[str, list[tuple[str, str, int]]]:
    """The sentence; and each slot's name and example, with how many letters come before it."""
    sentence, marked, at = "", [], 0
    for found in _BRACES.finditer(text):
        if len(found[0]) == 1:
            raise TreespeakError("write a slot as {name:its words}, and a brace as {{ or }}")
        sentence += text[at : found.start()]
        marked += [(found[1], found[2], len(_letters(sentence)))] if found[1] else []
        sentence, at = sentence + (found[2] or found[0][0]), found.end()
    return sentence + text[at:], marked


def find_places(text: str, tree: Tree, parse: Parse) -> Iterator[Place]:
    (sentence, marked), tokens = unmarked(text), list[Word | Contraction]()
    for token in parse.sentence.tokens():
        words = parse.sentence.words_of(token)
        tokens += words if "".join(each.form for each in words) == token.form else [token]
    forms = [_letters(each.form) for each in tokens]
    if "".join(forms) != _letters(sentence):
        raise TreespeakError(f"the parse is of another sentence: {parse.sentence.natural()!r}")
    starts = [0, *accumulate(map(len, forms))]
    syntax, nodes = first_reading(parse)[0], {node.id: node for node in tree.walk()}
    for slot, example, start in marked:
        end = start + len(_letters(example))
        own = [token for token, at in zip(tokens, starts, strict=False) if start <= at < end]
        inside = frozenset(word.id for token in own for word in parse.sentence.words_of(token))
        beside = {syntax.place(e.id) for e in parse.sentence.words if e.id not in inside}
        if not ({start, end} <= set(starts) and beside.isdisjoint(map(syntax.place, inside))):
            raise TreespeakError(f"slot {slot!r}: its braces must go around whole words")
        tops = [at for at in inside if at in nodes and parse.nodes[at].head not in inside]
        head = syntax.words[syntax.place(tops[0])] if len(tops) == 1 else None
        if not (head and _is_phrase(syntax, head, {*map(syntax.place, inside)})):
            raise TreespeakError(f"slot {slot!r}: the parse does not have {example!r} as a phrase")
        counts = kind(head) == "nummod" and head.id < head.head and example.isdigit()
        takes = kind_of(example, nodes[tops[0]], counts, parse.language)
        yield Place(slot, example, tops[0], inside, takes)


def _is_phrase(syntax: Syntax, head: Word, inside: set[int]) -> bool:
    """Whether these words are a head, the rest of its name, and some of its dependents whole."""
    below = [e for e in syntax.below[head.id] if e.id in inside or kind(e) in ("flat", "fixed")]
    words = {head.id, *(word.id for each in below for word in syntax.walk(each))}
    clausal = any(kind(each) in ("cop", "aux", "nsubj") for each in below)
    return words == inside - syntax.marks and not clausal


def _letters(text: str) -> str:
    return "".join(text.split())
