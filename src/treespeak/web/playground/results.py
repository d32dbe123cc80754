"""Sentences as the API gives them."""

from itertools import count
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.passages import changes_between, spans_of
from treespeak.formats.realised import json_object
from treespeak.realiser import Realiser
from treespeak.trees import labels
from treespeak.trees.realisation import Realisation
from treespeak.web.playground.faults import offset_in_json, warnings
from treespeak.web.playground.numbered import Numbered
from treespeak.web.playground.trees import TEXT


class Refusal(TreespeakError):
    """Why the tree with this number, counted from 1, has no sentence."""

    number: int


def realise(
    realiser: Realiser, trees: list[Numbered], nbest: int, strict: bool, original: str | None
) -> list[dict[str, Any]]:
    """Each tree's result. Its changes are from `original`, or else from the sentence it parses."""
    if original is not None:
        labels.check_text(" ".join(original.split()), "the original")
    results = []
    for number, each in enumerate(trees, 1):
        try:
            ranked = realiser.nbest(each.tree, nbest, strict=strict)
        except TreespeakError as error:
            line = each.line
            if line and each.kind == "built":
                line += offset_in_json(each.lines[0], error.cause, realiser)
            refusal = Refusal(error.cause, TEXT, line)
            refusal.number = number
            raise refusal from error
        results.append({"id": each.tree.id or str(number)} | _result(each, ranked, original))
    return results


def _result(numbered: Numbered, ranked: list[Realisation], original: str | None) -> dict[str, Any]:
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
