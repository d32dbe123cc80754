"""Word lists written as plain text, which a language's tables are made of."""

import builtins
import functools
import operator
import tomllib
from importlib import resources
from typing import Any


def words(text: str) -> frozenset[str]:
    """The words of a text. An underscore stands for a space within one.

    >>> sorted(words("until as_soon_as"))
    ['as soon as', 'until']
    """
    return frozenset(each.replace("_", " ") for each in text.split())


def rows(text: str) -> list[list[str]]:
    """Rows of words, with a comma between two rows.

    >>> rows("man men, ox oxen")
    [['man', 'men'], ['ox', 'oxen']]
    """
    return [[each.replace("_", " ") for each in row.split()] for row in text.split(",")]


class Tables:
    """A language's `words.toml`. A dotted name reaches into a table."""

    def __init__(self, package: str | None) -> None:
        text = resources.files(package or __name__).joinpath("words.toml").read_text("utf-8")
        self.whole = tomllib.loads(text)

    def __getitem__(self, name: str) -> Any:
        return functools.reduce(operator.getitem, name.split("."), self.whole)

    def __contains__(self, name: str) -> bool:
        return name in self.whole

    def set(self, name: str) -> frozenset[str]:
        return words(self[name])

    def list(self, name: str) -> tuple[str, ...]:
        return tuple(rows(self[name])[0])

    def map(self, name: str) -> dict[str, Any]:
        return dict(self[name])

    def by_word(self, name: str) -> dict[str, str]:
        """For a table of lists, the key of the list that each word is in."""
        return {word: key for key, text in self[name].items() for word in words(text)}

    def rows(self, name: str) -> builtins.list[builtins.list[str]]:
        return rows(self[name])
