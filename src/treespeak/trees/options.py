"""The options of the builder and of `Node.set`: their names, and the values that they may have."""

import json
from collections.abc import Mapping
from decimal import Decimal
from html import unescape
from numbers import Real
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.trees import labels
from treespeak.trees.branch import Branch, N
from treespeak.trees.numbers import check_number

_OF_FEATURES = labels.names("tense aspect mood number definite degree person gender case")
FEATURE_OPTIONS = {name: name.title() for name in _OF_FEATURES} | {"clause_type": "ClauseType"}
ROLES = ("subject", "object", "recipient", "complement", "owner", "apposition")
# True or false, and kept in `Node.options`.
SWITCHES = labels.names("negated reflexive restrictive quoted tag contractions serial_comma")
SWITCHES += ("zero_as_none",)
# Text, and kept there too.
TEXTS = ("wording", "set_off")
# Each way to set a phrase off, as a pattern in which "_" is the phrase.
SET_OFF = {"commas": ", _,", "brackets": "(_)", "dashes": " – _ – ", "colon": ": _"}
OPTIONS = labels.names("question determiner count lemma relation features markup")
OPTIONS += (*FEATURE_OPTIONS, *labels.PINS, *ROLES, *SWITCHES, *TEXTS)
CASES = ("Nom", "Acc", "Dat", "Gen", "Ins", "Loc")
_SWITCH, _TEXT = ("SWITCH",), ("TEXT",)
# All that `Node.options` may hold, each with its type or its values.
RECORDS = dict.fromkeys(SWITCHES, _SWITCH) | dict.fromkeys(TEXTS, _TEXT) | labels.LISTS["records"]
VALUES, STYLES = RECORDS["value"], RECORDS["style"]

Features = dict[str, str | None]


def check_options(options: Mapping[str, Any]) -> Features:
    """Check the options, and return the features that they set or remove."""
    features: Features = {}
    for name, value in options.items():
        labels.check(name, OPTIONS, "an option")
        if name in FEATURE_OPTIONS:
            features[FEATURE_OPTIONS[name]] = value
            if name == "case" and value is not None:
                labels.check(value, CASES, "a case")
        elif name == "relation":
            labels.check_relation(value)
        elif name in SWITCHES or name == "question":
            if not isinstance(value, bool | None):
                raise TreespeakError(f"{name} must be True or False")
        elif name == "lemma" or (name == "determiner" and value is not None):
            labels.check_text(value, f"the {name}")
        elif value is None:
            continue
        elif name == "features":
            if not isinstance(value, Mapping):
                raise TreespeakError("features must map names to values, as {'Number': 'Plur'}")
            features |= value
        elif name == "markup":
            check_markup(value)
        elif name in TEXTS:
            labels.check_text(value, f"the {name}")
            marks = unescape(value)
            if name == "set_off" and (marks.count("_") != 1 or any(map(str.isalnum, marks))):
                labels.check(value, SET_OFF, "marks around one '_', or a name for them")
        elif name in labels.PINS:
            labels.check_pin(name, value)
        elif name in ROLES:
            check_node(value, f"the {name}")
        elif isinstance(value, Real | Decimal):
            check_number(value)
        elif not isinstance(value, Branch):
            labels.check_text(value, "a count that is not a number")
    if options.get("question") and features.get("ClauseType") not in (None, "Int"):
        raise TreespeakError(f"a question cannot have clause_type={features['ClauseType']!r} too")
    if "question" in options and (options["question"] or "ClauseType" not in features):
        features["ClauseType"] = "Int" if options["question"] else "Dec"
    for name, value in features.items():
        checked = labels.check_feature(name, "-" if value is None else value)[1]
        # Deep trees leave the indicative unmarked.
        features[name] = None if value is None or (name, value) == ("Mood", "Ind") else checked
    return features


def check_node(value: N, what: str) -> N:
    if not isinstance(value, Branch):
        found = repr(value[:40]) if isinstance(value, str) else f"a {type(value).__name__}"
        raise TreespeakError(
            f"{what} must be a node, such as noun('cat') or pronoun('she'), not {found}"
        )
    return value


def check_markup(markup: object) -> str:
    """Markup as it is stored. What is safe in HTML is checked when that is asked for."""
    if not isinstance(markup, Mapping) or not all(
        isinstance(name, str) and isinstance(value, str | int | float | None)
        for name, value in markup.items()
    ):
        raise TreespeakError("markup must map names to text, as {'tag': 'a', 'href': '/help'}")
    return json.dumps(dict(markup))


def check_record(name: object, value: object) -> tuple[str, str | bool]:
    """Check one item of `Node.options`, as a file gives it."""
    name = labels.check(name, RECORDS, "a stored option")
    valid = RECORDS[name]
    if valid not in (_SWITCH, _TEXT):
        return name, labels.check(value, valid, f"a value of {name}")
    if name in ("markup", "entity"):
        try:
            stored: Any = json.loads(value) if isinstance(value, str) else value
            return name, check_markup(stored) if name == "markup" else json.dumps({**stored})
        except (ValueError, TypeError, RecursionError):
            raise TreespeakError(f"stored {name} must be the text of a JSON object") from None
    if valid == _TEXT:
        return name, labels.check_text(value, f"the {name}")
    if not isinstance(value, bool):
        raise TreespeakError(f"{name} must be true or false")
    return name, value
