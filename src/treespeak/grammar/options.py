"""The options that a language accepts on each kind of phrase."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from treespeak.trees.labels import names

# For each kind of phrase, its options, each with its values or with () for any.
OptionTable = Mapping[str, Mapping[str, tuple[str, ...]]]
_USUAL = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def option_table(
    *, without: tuple[str, ...] = (), **added: Mapping[str, tuple[str, ...]]
) -> OptionTable:
    """A language's options: the usual ones, less some, with others added or changed by kind.

    >>> "definite" in option_table(without=("definite",))["noun"]
    False
    """
    table = {}
    for kind, listed in _USUAL["kinds"].items():
        usual = {name: names(_USUAL["values"].get(name, "")) for name in names(listed)}
        options = usual | dict(added.get(kind, {}))
        table[kind] = {name: values for name, values in options.items() if name not in without}
    return table
