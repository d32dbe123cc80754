"""Splitting a file into its JSON objects, which may each take one line or several."""

import re
from collections.abc import Iterable, Iterator

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Block
from treespeak.formats.lines import MAX_LINE

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')


def split_objects(lines: Iterable[str], path: str) -> Iterator[Block]:
    """A block of one string for each object. A line that was cut short spoils no other.

    >>> [each.lines for each in split_objects(['{"a":', ' "}"}', '{"b', '{}'], "in")]
    [['{"a":\\n "}"}'], ['{"b'], ['{}']]
    """
    pending: list[str] = []
    start = number = depth = size = 0
    awaits_value = False
    for line_number, line in enumerate(lines, 1):
        if pending and (depth <= 0 or (line.startswith("{") and not awaits_value)):
            yield Block(["\n".join(pending).rstrip()], path, start, number)
            pending = []
        if not pending:
            if not line.strip():
                continue
            start, number, depth, size = line_number, number + 1, 0, 0
        pending.append(line)
        size += len(line) + 1
        if size > MAX_LINE + 1:
            raise TreespeakError("the JSON object is longer than the 1 MB limit", path, start)
        bare = _STRING.sub('""', line).rstrip()
        depth += bare.count("{") - bare.count("}")
        # A first line that ends in a comma before a new object was likelier cut off than laid out.
        awaits_value = bare.endswith("[") or (bare.endswith(",") and len(pending) > 1)
    if pending:
        yield Block(["\n".join(pending).rstrip()], path, start, number)
