"""Reading the JSON objects of a file, which may each take one line or several."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Block
from treespeak.formats.lines import MAX_LINE
from treespeak.trees.text import compose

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


def load_json(text: str) -> object:
    """As `json.loads`, but it loses no digit of a number, and refuses a repeated key."""
    try:
        return json.loads(text, object_pairs_hook=_unique, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = f"this is not JSON ({error.msg}, column {error.colno})"
        raise TreespeakError(cause, line=error.lineno) from None
    except (ValueError, ArithmeticError):
        raise TreespeakError("a number is too long") from None
    except RecursionError:
        raise TreespeakError("the JSON nests too deeply; use the flat form, 'nodes'") from None


def _number(text: str) -> float | Decimal:
    """A number with more digits than any float has was written to be exact."""
    number, exact = float(text), Decimal(text)
    return number if exact in (Decimal(repr(number)), Decimal(f"{number:.17g}")) else exact


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # An escape such as \u0301 gets past the composing that a file's lines have had.
    data: dict[str, Any] = {}
    for key, value in pairs:
        if (key := compose(key)) in data:
            raise TreespeakError(f"the key {key[:40]!r} is given twice")
        data[key] = compose(value) if isinstance(value, str) else value
    return data
