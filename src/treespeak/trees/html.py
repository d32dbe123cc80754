"""Text and its spans as HTML. Only listed tags, attributes and kinds of address get through."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from itertools import pairwise, takewhile
from operator import itemgetter
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.trees import labels
from treespeak.trees.spans import Span

_TAGS, _ATTRIBUTES, _SCHEMES = itemgetter("tags", "attributes", "schemes")(labels.LISTS["html"])


def to_html(text: str, spans: Sequence[Span]) -> str:
    """
    >>> to_html("R&D wins", [Span(0, 3, {"tag": "a", "href": "/?a=1&b=2"})])
    '<a href="/?a=1&amp;b=2">R&amp;D</a> wins'
    """
    tags = [_tags(span.markup) for span in spans]
    cuts = sorted({0, len(text), *(at for span in spans for at in span[:2])})
    parts: list[str] = []
    opened: list[int] = []
    for start, end in pairwise([*cuts, len(text)]):
        wanted = [at for at, span in enumerate(spans) if span.start <= start < span.end]
        kept = len(list(takewhile(bool, map(int.__eq__, opened, wanted))))
        parts += [tags[at][1] for at in reversed(opened[kept:])]
        parts += [tags[at][0] for at in wanted[kept:]]
        parts.append(escape(text[start:end], quote=False).replace('"', "&quot;"))
        opened = wanted
    return "".join(parts)


def _tags(markup: Mapping[str, Any]) -> tuple[str, str]:
    tag = labels.check(markup.get("tag", "span"), _TAGS, "a tag that is safe around words")
    attributes = "".join(
        f' {name}="{escape(_checked(name, str(value)))}"'
        for name, value in markup.items()
        if name != "tag" and value is not None
    )
    return f"<{tag}{attributes}>", f"</{tag}>"


def _checked(name: str, value: str) -> str:
    if name not in _ATTRIBUTES and not re.fullmatch("(data|aria)-[a-z0-9-]+", name):
        advice = f"use data-…, aria-… or one of {', '.join(sorted(_ATTRIBUTES))}"
        raise TreespeakError(f"{labels.show(name)} is not a safe attribute; {advice}")
    # Browsers skip spaces and control characters in a scheme.
    scheme = re.match("([^/?#:]*):", re.sub("[\0- ]", "", value).lower())
    if name in ("href", "cite") and scheme and scheme[1] not in _SCHEMES:
        advice = f"give a relative one, or one of {', '.join(_SCHEMES)}"
        raise TreespeakError(f"{labels.show(value)} is not a safe address; {advice}")
    if name == "style" and re.search(r"[\\@]|(?<!rgb)(?<!hsl)(?<!var)(?<!rgba)\(", value):
        raise TreespeakError(f"the style {labels.show(value)} could load or run something")
    return value
