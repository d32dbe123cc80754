"""Realised sentences as CoNLL-U, JSON and ranked lines."""

import json
from collections.abc import Sequence
from typing import Any

from treespeak.formats.conll.rows import format_features
from treespeak.trees.realisation import Realisation, Word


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
    return {"text": text, "score": round(result.score, 4), "words": words}


def as_conllu(name: str, results: Sequence[Realisation], ranked: bool) -> str:
    """The ordered trees. MISC has each word's `InputId`, or `Added=Yes`."""
    name = " ".join(name.split())
    lines = [] if results else [f"# sent_id = {name}", "# text = ", ""]
    for rank, result in enumerate(results, 1):
        lines += [f"# sent_id = {name}{f'-{rank}' * ranked}", f"# text = {result.text}"]
        lines.append(f"# score = {result.score:.4f}")
        number = 1
        for token in result.tokens:
            tight = [] if token.space_after else ["SpaceAfter=No"]
            if len(token.words) > 1:
                span = f"{number}-{number + len(token.words) - 1}"
                lines.append("\t".join([span, token.text, *"_" * 7, "|".join(tight) or "_"]))
                tight = []
            for word in token.words:
                lines.append(_row(number, word, tight))
                number += 1
        lines.append("")
    return "\n".join(lines) + "\n"


def _row(number: int, word: Word, tight: list[str]) -> str:
    node = word.node
    relation = (
        "root" if not word.head else "parataxis" if word.relation == "root" else word.relation
    )
    misc = "|".join([f"InputId={node.id}" if node else "Added=Yes", *tight])
    tags = (node.xpos, format_features(node.features)) if node else ("_", "_")
    columns = (number, word.form, word.lemma, word.upos, *tags, word.head, relation, "_", misc)
    return "\t".join(map(str, columns))
