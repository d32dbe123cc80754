"""What is wrong with a request's trees, and on which line of its text."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json
from treespeak.languages import morphology_for
from treespeak.parsing.faults import faults
from treespeak.trees import labels
from treespeak.trees.defaults import UNSET
from treespeak.trees.tracks import LEVELS
from treespeak.trees.tree import Node, Tree
from treespeak.web.playground.numbered import Numbered

_MOST_OBJECTS = 200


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


def offset_in_json(text: str, cause: str, say: Callable[[Tree], object] = id) -> int:
    """How many lines into a tree's JSON the thing stands that could not be read or said.

    It is in the innermost object that fails in the same way alone, at what the error names.
    """
    spans, start, end = [], 0, len(text)
    for brace in islice(re.finditer(r'\{(?=\s*["}])', text), _MOST_OBJECTS):
        with suppress(ValueError, RecursionError):
            data, stop = json.JSONDecoder().raw_decode(text, brace.start())
            spans.append((brace.start(), stop))
            try:
                say(tree_from_json(data))
            except TreespeakError as error:
                start, end = spans[-1] if error.cause == cause and stop <= end else (start, end)
    if place := re.match(r"node (\d+): ", cause):
        rows = [each.start() for each in re.finditer(r'\{(?=[^{}]*"(?:lemma|head)"\s*:)', text)]
        start = rows[int(place[1]) - 1] if int(place[1]) <= len(rows) else start
    fault = cause.partition(";")[0]
    names = [*reversed(re.findall("'([^']+)'", fault)), *re.findall(r"\w+", fault)]
    written = [re.compile(re.escape(json.dumps(each, ensure_ascii=False))) for each in names]
    found = [each.start() for name in written for each in name.finditer(text, start, end)]
    own = [at for at in found if not any(start < a < at < b for a, b in spans if not place)]
    return text.count("\n", 0, [*own, *found, start][0])
