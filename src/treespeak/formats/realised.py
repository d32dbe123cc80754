"""Realised sentences as JSON and ranked lines."""

import json
from collections.abc import Sequence
from typing import Any

from treespeak.trees.realisation import Realisation


def as_ranked_lines(number: int, results: Sequence[Realisation], texts: Sequence[str]) -> str:
    """A line for each alternative: the sentence's number, the rank, the score and the text."""
    rows = enumerate(zip(results, texts, strict=True), 1)
    lines = [f"{number}\t{rank}\t{result.score:.4f}\t{text}\n" for rank, (result, text) in rows]
    return "".join(lines) or f"{number}\t1\t-inf\t\n"


def as_json(name: str, results: Sequence[Realisation], texts: Sequence[str], ranked: bool) -> str:
    """One line of JSON Lines."""
    objects = [json_object(result, text) for result, text in zip(results, texts, strict=True)]
    entry = {"id": name, **(objects[0] if objects else {"text": "", "score": None, "words": []})}
    return json.dumps(entry | ({"nbest": objects} if ranked else {}), ensure_ascii=False) + "\n"


def json_object(result: Realisation, text: str) -> dict[str, Any]:
    words = [
        {
            "form": word.form,
            "lemma": word.lemma,
            "upos": word.upos,
            "relation": word.relation,
            "head": word.head,
            "node": word.node.id if word.node else None,
        }
        for word in result.words
    ]
    guesses = [{"kind": g.kind, "lemma": g.node.lemma, "text": g.text} for g in result.guesses]
    described = {"text": text, "score": round(result.score, 4), "words": words}
    if result.seen:
        described["seen"] = True
    if any("markup" in node.options for node in result.tree.walk()):
        described["html"] = result.html
    return described | {"guesses": guesses} if guesses else described
