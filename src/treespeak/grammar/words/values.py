"""What every value has, whatever its kind: a style and a locale."""

import functools
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.trees.tree import Node

AMOUNTS = ("money", "measure", "percent")
MOMENTS = ("date", "time")
_STYLES = {
    "money": ("short", "long"),
    "measure": ("short", "long", "narrow"),
    "date": ("long", "short", "medium", "full"),
    "time": ("short", "medium"),
}


def style_of(node: Node) -> str:
    """The style asked for, or the usual one for that kind of value."""
    kind = str(node.options.get("value"))
    styles = _STYLES.get(kind, ("",))
    style = str(node.options.get("style", styles[0]))
    if style not in styles:
        advice = f"; use one of {', '.join(styles)}" if kind in _STYLES else ""
        raise TreespeakError(f"the {kind} {node.lemma!r} has no style {style!r}{advice}")
    return style


@functools.lru_cache(maxsize=32)
def locale_named(name: str) -> Any:
    """Babel's locale. Babel is imported late, since most sentences have no value."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(name.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise TreespeakError(f"{name!r} is not a locale, such as en_GB or pt_PT") from None
