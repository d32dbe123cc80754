"""Parsed text: kept so that it is parsed once, and checked for signs of a wrong parse."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import format_sentence, read_sentences
from treespeak.formats.output import open_output
from treespeak.trees.sentence import Sentence

CACHE = Path("runs/silver")
_VERSION = 2  # of the conversion; raising it sets aside what is in the cache
_LONGEST = 80
_LEAVES = frozenset({"aux", "case", "cc", "cop", "det", "punct"})
_MAIN = frozenset({"nsubj", "csubj", "obj", "ccomp", "xcomp", "advcl"})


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


def is_doubtful(sentence: Sentence) -> bool:
    """Whether a parse is very long, or breaks one of UD's rules for every language."""
    words = sentence.words
    relations = [word.relation.partition(":")[0] for word in words]
    subjects = Counter(word.head for word in words if word.relation == "nsubj")
    if len(words) > _LONGEST or sum(not word.head for word in words) != 1:
        return True
    return max(subjects.values(), default=0) > 2 or any(
        (word.upos == "PUNCT" and relation != "punct")
        or (relation == "punct" and word.upos not in ("PUNCT", "SYM", "X"))
        or (relation in _MAIN and relations[word.head - 1] in _LEAVES)
        for word, relation in zip(words, relations, strict=True)
    )
