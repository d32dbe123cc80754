"""Numbers in words, from the `[numbers]` of a language's `words.toml`.

`cardinals` and `ordinals` are rows of a number and the text that serves from it to the next row.
A text may hold these fields, and what it has in brackets is left out if there is no rest:

- `{times}`: how often the row's power of ten goes into the number. `{count}` is its cardinal.
- `{rest}`: what is left over. `{link}` is the table's `link`, where that is a round number.
- `{cardinal}`: the cardinal of the whole number.

`cardinal` and `ordinal` have patterns with their replacements. Those under `always` are applied to
the text, then those for a `feminine`, a `plural`, or a cardinal before its noun: `attributive`.
"""

import bisect
import functools
import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from treespeak.grammar.tables import rows

_ROUND = re.compile("([1-9]00|[0-9]{1,2})(000)*")


class Numbers:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self._table = table
        self._rows = {
            kind: [(int(Decimal(start)), text) for start, text in rows(table[f"{kind}s"])]
            for kind in ("cardinal", "ordinal")
        }

    def cardinal(self, number: int, feminine: bool = False, attributive: bool = False) -> str:
        text = self._spell("cardinal", number)
        return self._respell("cardinal", text, feminine=feminine, attributive=attributive)

    def ordinal(self, number: int, words: bool, feminine: bool, plural: bool) -> str:
        text = self._spell("ordinal", number) if words else f"{number}{self._table['after_digits']}"
        return self._respell("ordinal", text, feminine=feminine, plural=plural)

    @functools.cached_property
    def values(self) -> dict[str, Decimal]:
        """The numbers that a user may give in words."""
        return {
            self.cardinal(number, feminine, attributive): Decimal(number)
            for number in (*range(102), *range(200, 1001, 100))
            for feminine, attributive in ((False, False), (False, True), (True, False))
        }

    def _spell(self, kind: str, number: int) -> str:
        listed = self._rows[kind]
        start, text = listed[bisect.bisect(listed, number, key=lambda row: row[0]) - 1]
        times, rest = divmod(number, 10 ** (len(str(start)) - 1))
        rest = rest if text.startswith("{") else number - start
        fields = {
            "times": lambda: self._spell(kind, times),
            "count": lambda: self.cardinal(times),
            "rest": lambda: self._spell(kind, rest),
            "link": lambda: self._table["link"] if _ROUND.fullmatch(str(rest)) else "",
            "cardinal": lambda: self.cardinal(number),
        }
        text = re.sub(r"\[(.*)\]", r"\1" if rest else "", text)
        return re.sub(r"{(\w+)}", lambda field: fields[field[1]](), text)

    def _respell(self, kind: str, text: str, **asked: bool) -> str:
        for name in ("always", *filter(asked.get, asked)):
            for pattern, replacement in self._table[kind].get(name, ()):
                text = re.sub(pattern, replacement, text)
        return text
