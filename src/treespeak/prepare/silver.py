"""Silver data: raw text parsed into training trees by a spaCy pipeline."""

from collections.abc import Iterable, Iterator
from itertools import chain

from treespeak.parsing.pipelines import parse_lines
from treespeak.trees.sentence import Sentence


def silver_sentences(
    lines: Iterable[str], pipeline: str, path: str, split: bool = False
) -> Iterator[Sentence]:
    """Parse a sentence on each line, or with `split` a paragraph. Blank lines are skipped."""
    return chain.from_iterable(parse_lines(lines, pipeline, path, split))
