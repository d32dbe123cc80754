"""What is wrong with a request's trees, and on which line of its text."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import parse_line
from treespeak.grammar.defaults import UNSET
from treespeak.trees import labels
from treespeak.trees.tracks import LEVELS
from treespeak.trees.tree import Node
from treespeak.web.playground.numbered import Numbered

_QUOTED = re.compile(r"'([^']+)'")
_MOST_TRIES = 20


def warnings(numbered: Numbered) -> list[dict[str, Any]]:
    """Each label that is not UD's. The models pass over these, as they do on the command line."""
    if numbered.kind not in LEVELS:
        return []
    found = []
    for node in numbered.tree.walk():
        for label, check in _checks(node, numbered.kind == "deep"):
            try:
                check()
            except TreespeakError as error:
                about = {"text": f"{node.lemma!r}: {error.cause}", "node": numbered.id_of(node)}
                found.append(about | _row_of(numbered, node, label))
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


def offset_in_json(text: str, cause: str) -> int:
    """How many lines into a tree's JSON the thing stands that an error names."""
    start = 0
    if place := re.match(r"node (\d+): ", cause):
        rows = [each.start() for each in re.finditer(r'\{(?=[^{}]*"(?:lemma|head)"\s*:)', text)]
        start = rows[int(place[1]) - 1] if int(place[1]) <= len(rows) else 0
    fault = cause.partition(";")[0]
    for name in [*_QUOTED.findall(fault), *re.findall(r"\w+", fault)]:
        written = re.escape(json.dumps(name, ensure_ascii=False))
        ends = [each.end() - 1 for each in re.compile(written).finditer(text, start)]
        if ends:
            blamed = (end for end in ends[:_MOST_TRIES] if _is_blamed(text, end, name, fault))
            return text.count("\n", 0, next(blamed, ends[0]))
    return text.count("\n", 0, start)


def _is_blamed(text: str, end: int, name: str, fault: str) -> bool:
    """A label may be right in one place and wrong in the next. Alter it, and see who complains."""
    try:
        parse_line(f"{text[:end]}~{text[end:]}", "", 1)
    except TreespeakError as error:
        return error.cause.startswith(fault.replace(f"'{name}'", f"'{name}~'"))
    return False
