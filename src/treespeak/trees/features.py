"""Features as CoNLL-U writes them."""

import functools
import re

_NUMBER = re.compile(r"[+-]?[0-9]{1,10}")  # the task's ids of dummy subjects have ten digits
_ALIGNMENT = re.compile(r"original_id|id[0-9]+")


@functools.lru_cache(maxsize=1 << 14)
def parse_features(column: str) -> tuple[dict[str, str], int | None, dict[str, int]]:
    """Split FEATS into real features, `lin` and the task's alignment ids.

    The dictionaries are shared between calls. Raises ValueError with the cause.

    >>> parse_features("lin=-2|Number=Sing|original_id=4")
    ({'Number': 'Sing'}, -2, {'original_id': 4})
    """
    features: dict[str, str] = {}
    alignment: dict[str, int] = {}
    lin = None
    for item in column.split("|"):
        if item in ("_", ""):
            continue
        name, _, value = item.partition("=")
        if not name or not value:
            raise ValueError(f"the feature {item[:40]!r} is not of the form Name=Value")
        if name != "lin" and not _ALIGNMENT.fullmatch(name):
            features[name] = value
        elif not _NUMBER.fullmatch(value):
            raise ValueError(f"{name} must be a whole number, not {value[:40]!r}")
        elif name == "lin":
            lin = int(value) or None
        else:
            alignment[name] = int(value)
    return features, lin, alignment
