"""Every form of a verb, from its stems and the rules in a language's `verbs.toml`.

A row of `forms` has a name, the classes of verb that it is for (all, if none), the stem or form
that each ending is put on, and the endings. Six make a tense and four a participle. One makes that
cell, or a stem if the name is in lower case. An ending `a>b` puts b in the place of a, `=` adds
nothing, and `-` makes no form. The first row that can make a form holds.

`spelling` has, for some classes, the patterns that keep a regular stem's sound. They are matched
against `stem+ending`.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import cycle
from typing import Any

PERSONS = ("1Sing", "2Sing", "3Sing", "1Plur", "2Plur", "3Plur")
AGREEMENTS = ("MascSing", "FemSing", "MascPlur", "FemPlur")
_CELLS = {1: ("",), 2: ("2Sing", "2Plur"), 4: AGREEMENTS, 6: PERSONS}


def cells(name: str, forms: Sequence[str]) -> dict[str, str]:
    """Those of a tense from six forms, of what agrees from four, and of a command from two."""
    return {name + each: form for each, form in zip(_CELLS[len(forms)], forms, strict=True) if form}


def respell(word: str, rules: Iterable[Sequence[str]]) -> str:
    """Apply the first pattern that fits, with its replacement."""
    fitting = (re.sub(old, new, word, count=1) for old, new in rules if re.search(old, word))
    return next(fitting, word)


def conjugated(
    tables: Mapping[str, Any],
    classes: Collection[str],
    stems: Mapping[str, str],
    irregular: Mapping[str, Sequence[str]],
) -> dict[str, str]:
    """`stems` has `Inf` and the regular stems. What is `irregular` outweighs the rules."""

    def applies(named: str) -> bool:
        return not named or any(each in classes for each in named.split())

    spelling = [e for named, rules in tables["spelling"].items() if applies(named) for e in rules]
    forms = dict(stems)
    for name, given in irregular.items():
        forms |= cells(name, given)

    def joined(base: str, ending: str) -> str:
        old, _, new = ending.strip("=").rpartition(">")
        text = f"{forms[base][: -len(old) or None]}+{new}"
        text = respell(text, spelling) if base in stems else text
        return unicodedata.normalize("NFC", text.replace("+", ""))

    for name, named, bases, endings in tables["forms"]:
        if applies(named) and all(each in forms for each in bases.split()):
            pairs = zip(cycle(bases.split()), endings.split())
            forms = cells(name, [joined(*each) * (each[1] != "-") for each in pairs]) | forms
    return {name: form for name, form in forms.items() if name[0].isupper()}
