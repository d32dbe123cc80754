"""The valid relations, features and pins, and what to suggest for one that is misspelt."""

import difflib
import re
import tomllib
from collections.abc import Collection
from pathlib import Path

from treespeak.errors import TreespeakError


def names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_FILE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
LISTS = {part: {name: names(text) for name, text in _FILE[part].items()} for part in _FILE}
_LABELS, FEATURE_VALUES = LISTS["labels"], LISTS["values"]
UPOS, SHALLOW_RELATIONS = _LABELS["upos"], _LABELS["shallow"]
DEEP_RELATIONS = frozenset(_LABELS["deep"])
FEATURES = (*FEATURE_VALUES, *_LABELS["features"])
_UNWRITABLE = re.compile("[\t\n\r\0\ud800-\udfff]")
PINS = names("preposition conjunction modal voice form position")
_PIN_VALUES = {"voice": ("active", "passive"), "position": ("before", "after", "first", "last")}


def nearest(text: str, valid: Collection[str], cutoff: float = 0.0) -> str | None:
    """The valid string that is most like `text`, if one is like enough."""
    lowered = {each.lower(): each for each in sorted(valid)}
    matches = difflib.get_close_matches(text[:40].lower(), lowered, 1, cutoff)
    return lowered[matches[0]] if matches else None


def check(text: object, valid: Collection[str], kind: str) -> str:
    """Return `text` if it is valid, and raise otherwise.

    >>> check("Plural", FEATURE_VALUES["Number"], "a value of Number")
    Traceback (most recent call last):
    treespeak.errors.TreespeakError: 'Plural' is not a value of Number; did you mean 'Plur'?
    """
    if isinstance(text, str) and text in valid:
        return text
    guess = nearest(text, valid) if isinstance(text, str) else None
    advice = f"did you mean {guess!r}?" if guess else f"use one of {', '.join(sorted(valid))}"
    raise TreespeakError(f"{show(text)} is not {kind}; {advice}")


def check_text(text: object, kind: str) -> str:
    """Return `text` if it can be written in a sentence on one line."""
    if not isinstance(text, str) or not text.strip():
        raise TreespeakError(f"{kind} must be text that is not empty, not {show(text)}")
    if _UNWRITABLE.search(text):
        raise TreespeakError(f"{kind} {show(text)} holds a tab, a line break or a broken character")
    return text


def check_relation(relation: object, deep: bool | None = True) -> str:
    """Check a deep relation, or a shallow one with any subtype, or (for None) either."""
    if not deep and isinstance(relation, str) and relation.split(":")[0] in SHALLOW_RELATIONS:
        return check_text(relation, "a relation")
    if deep is None:
        return check(relation, {*DEEP_RELATIONS, *SHALLOW_RELATIONS}, "a relation")
    if deep:
        return check(relation, DEEP_RELATIONS, "a deep relation")
    return check(relation, SHALLOW_RELATIONS, "a shallow relation")


def check_feature(name: object, value: object) -> tuple[str, str]:
    """Check a feature. Languages add their own, so a name that is unlike any known one passes."""
    if isinstance(name, str) and isinstance(value, str) and value in FEATURE_VALUES.get(name, ()):
        return name, value
    name = check_text(name, "a feature's name")
    plain = name.partition("[")[0]
    if plain not in FEATURES and nearest(plain, FEATURES, 0.75):
        check(plain, FEATURES, "a feature")
    text = check_text(str(value) if type(value) is int else value, f"the value of {name}")
    if plain in FEATURE_VALUES and text != "-":
        for each in text.split(","):
            check(each, FEATURE_VALUES[plain], f"a value of {name}")
    return name, text


def check_pin(name: object, value: object) -> tuple[str, str | int]:
    name = check(name, PINS, "a pin")
    if name == "position" and type(value) is int:
        return name, value
    if name in _PIN_VALUES:
        return name, check(value, _PIN_VALUES[name], f"a {name}")
    if name in ("preposition", "conjunction") and value == "":
        return name, ""
    return name, check_text(value, f"the {name}")


def show(value: object) -> str:
    if isinstance(value, str):
        return repr(value[:40])
    plain = value is None or type(value) in (bool, float)
    return repr(value) if plain else f"a {type(value).__name__}"
