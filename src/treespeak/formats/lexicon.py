"""A user's lexicon as a JSON file."""

import json
import unicodedata
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.lines import read_lines
from treespeak.grammar.words.lexicon import read_lexicon


def read_lexicon_file(path: str) -> str:
    """The file's JSON, once it is known to be a lexicon."""
    text = "\n".join(read_lines(path))
    try:
        entries = json.loads(text, object_pairs_hook=_without_repeats)
        if not isinstance(entries, dict):
            raise TreespeakError("a lexicon is a JSON object with a key for each lemma")
        read_lexicon(entries)
    except json.JSONDecodeError as error:
        raise TreespeakError(f"this is not JSON ({error.msg})", path, error.lineno) from None
    except TreespeakError as error:
        raise TreespeakError(error.cause, path) from None
    return text


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if (key := unicodedata.normalize("NFC", key)) in entries:
            raise TreespeakError(f"{key!r} is given twice; join its entries into one")
        entries[key] = value
    return entries
