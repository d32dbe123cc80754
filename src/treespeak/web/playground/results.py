"""Sentences as the API gives them, and warnings about their trees."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.passages import changes_between, spans_of
from treespeak.formats.realised import json_object
from treespeak.languages import morphology_for
from treespeak.parsing.faults import faults
from treespeak.realiser import Realiser
from treespeak.trees import labels
from treespeak.trees.defaults import UNSET
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import LEVELS
from treespeak.trees.tree import Node
from treespeak.web.playground.trees import TEXT, Numbered, offset_in_json


def realise(
    realiser: Realiser, numbered: Numbered, nbest: int, strict: bool, original: str | None
) -> dict[str, Any]:
    """A tree's result. Its changes are from `original`, or else from the sentence it parses."""
    try:
        ranked = realiser.nbest(numbered.tree, nbest, strict=strict)
    except TreespeakError as error:
        line = numbered.line
        if line and numbered.kind == "built":
            line += offset_in_json(numbered.lines[0], error.cause, realiser)
        raise TreespeakError(error.cause, TEXT, line) from error
    best, parse = ranked[0], numbered.tree.root.parse
    sentences = [_sentence(numbered, each) for each in ranked]
    if original is None and parse:
        original = parse.sentence.natural()
    guesses = [
        {"kind": each.kind, "text": each.text, "node": numbered.id_of(each.node) or None}
        for each in best.guesses
    ]
    return {
        "tree": numbered.to_json(),
        **sentences[0],
        "nbest": sentences,
        "guesses": guesses,
        "warnings": warnings(numbered),
        "original": original,
        "changes": [] if original is None else [*spans_of(changes_between(original, best.text))],
    }


def _sentence(numbered: Numbered, result: Realisation) -> dict[str, Any]:
    numbers = count(1)
    tokens = [
        {
            "text": token.text,
            "space_after": token.space_after,
            "words": [next(numbers) for _ in token.words],
        }
        for token in result.tokens
    ]
    said = json_object(result, result.text)
    for word, row in zip(result.words, said["words"], strict=True):
        head = result.words[word.head - 1].node
        # A value such as a date is one node, though it is written as several words.
        of_value = word.relation == "flat" and head is not None and "value" in head.options
        node = word.node or (head if of_value else None)
        row["node"] = (node and numbered.id_of(node)) or None
    return said | {"tokenised": result.tokenised, "tokens": tokens}


def warnings(numbered: Numbered) -> list[dict[str, Any]]:
    """Each sign of a wrong parse, or each label that is not UD's, which a model passes over."""
    root, found = numbered.tree.root, []
    if root.parse and (morphology := morphology_for(root.parse.language)):
        for fault in dict.fromkeys(faults(root.parse.sentence, morphology)):
            found.append({"kind": "parse", "text": f"the parse has {fault}", "node": root.id})
    for node in root.walk() if numbered.kind in LEVELS else ():
        for label, check in _checks(node, numbered.kind == "deep"):
            try:
                check()
            except TreespeakError as error:
                about = {"text": f"{node.lemma!r}: {error.cause}", "node": numbered.id_of(node)}
                found.append({"kind": "label"} | about | _row_of(numbered, node, label))
    return sorted(found, key=lambda each: each.get("line", 0))


def _checks(node: Node, deep: bool) -> Iterator[tuple[str, Callable[[], object]]]:
    yield node.upos, partial(labels.check, node.upos, labels.UPOS, "a part of speech")
    if node.relation != UNSET:
        yield node.relation, partial(labels.check_relation, node.relation, deep)
    for name, value in node.features.items():
        yield f"{name}={value}", partial(labels.check_feature, name, value)


def _row_of(numbered: Numbered, node: Node, label: str) -> dict[str, Any]:
    if numbered.line is None:
        return {}
    rows = [
        (at, line) for at, line in enumerate(numbered.lines) if label in re.split(r"[\s|]", line)
    ]
    own = [at for at, line in rows if line.split()[0] == str(node.id)]
    return {"line": numbered.line + [*own, *(at for at, _ in rows), 0][0]}
