"""Parsed text, kept so that it is parsed once."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import format_sentence, read_sentences
from treespeak.formats.output import open_output
from treespeak.trees.sentence import Sentence

CACHE = Path("runs/silver")
_VERSION = 2  # of the conversion; raising it sets aside what is in the cache


def cached(
    path: str, inputs: Iterable[str], parse: Callable[[], Iterable[Sentence]]
) -> Iterator[Sentence]:
    """What `parse` gives for a file. `inputs` are all that the result depends on."""
    digest = hashlib.sha256("\n".join([str(_VERSION), *inputs]).encode()).hexdigest()
    target = CACHE / f"{Path(path).name.partition('.')[0]}-{digest[:12]}.conllu.gz"
    if not target.exists():
        sentences = parse()
        try:
            CACHE.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"cannot make this folder: {error.strerror}"
            raise TreespeakError(cause, str(CACHE)) from error
        with open_output(target) as file:
            file.writelines(map(format_sentence, sentences))
    return read_sentences(target)
