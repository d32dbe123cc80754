"""A user's lexicon as a JSON file."""

from treespeak.errors import TreespeakError
from treespeak.formats.json_records import load_json
from treespeak.formats.lines import read_lines
from treespeak.grammar.words.lexicon import read_lexicon


def read_lexicon_file(path: str) -> str:
    """The file's JSON, once it is known to be a lexicon."""
    text = "\n".join(read_lines(path))
    try:
        if not isinstance(entries := load_json(text), dict):
            raise TreespeakError("a lexicon is a JSON object with a key for each lemma")
        read_lexicon(entries)
    except TreespeakError as error:
        raise TreespeakError(error.cause, path, error.line) from None
    return text
