"""Reading the trees in a request, within the limits."""

from collections.abc import Iterable, Iterator

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import parse_table
from treespeak.inputs import Record, parse_record, text_records
from treespeak.parsing.documents import parse
from treespeak.parsing.editable import editable
from treespeak.parsing.mending import mended_sentence
from treespeak.web.playground.faults import offset_in_json
from treespeak.web.playground.numbered import Numbered, numbered_from_json

LIMITS = {
    "bytes": 1 << 19,
    "sentences": 50,
    "words": 2000,
    "sentence_words": 200,
    "nbest": 20,
    "letters": 10_000,
}
TEXT = "text"  # stands for a file's name in errors
_ADVICE = "which is the limit here; the command line takes more"


def from_text(text: str, language: str, lift: bool) -> list[Numbered]:
    """The trees in text of any input format. With `lift`, CoNLL-U gives parsed trees."""
    return _admit(_parse(each, language, lift) for each in text_records(text, TEXT))


def from_sentences(text: str, language: str) -> list[Numbered]:
    """The trees that the language's parser finds in plain text."""
    if not text.strip():
        raise TreespeakError("there is no sentence; type one")
    if len(text) > LIMITS["letters"]:
        raise TreespeakError(f"there are more than {LIMITS['letters']:,} letters, {_ADVICE}")
    return _admit(map(Numbered, parse(text, language)))


def from_objects(objects: Iterable[object]) -> list[Numbered]:
    """The trees in JSON objects."""

    def parsed() -> Iterator[Numbered]:
        for number, each in enumerate(objects, 1):
            try:
                yield numbered_from_json(each)
            except TreespeakError as error:
                raise TreespeakError(f"tree {number}: {error.cause}") from None

    return _admit(parsed())


def _parse(record: Record, language: str, lift: bool) -> Numbered:
    block = record.block
    try:
        if lift and record.format == "conllu":
            tree = editable(mended_sentence(parse_table(block), language), language)
        else:
            tree = parse_record(record, language)
    except TreespeakError as error:
        if record.format != "jsonl" or error.cause.startswith("this is not JSON"):
            raise
        raise block.error(error.cause, offset_in_json(block.lines[0], error.cause)) from None
    return Numbered(tree, line=block.first_line, lines=block.lines)


def _admit(found: Iterable[Numbered]) -> list[Numbered]:
    """Hold trees to the limits, and give each a track and ids."""
    trees: list[Numbered] = []
    words = 0
    for number, each in enumerate(found, 1):
        size = sum(1 for _ in each.tree.walk())
        words += size
        for amount, limit, cause in (
            (number, "sentences", "there are more than {:,} sentences"),
            (size, "sentence_words", f"sentence {number} has more than {{:,}} words"),
            (words, "words", "there are more than {:,} words in all"),
        ):
            if amount > LIMITS[limit]:
                raise TreespeakError(f"{cause.format(LIMITS[limit])}, {_ADVICE}", TEXT, each.line)
        each.number()
        trees.append(each)
    if not trees:
        raise TreespeakError("there is no tree; give CoNLL-U, a task input or JSON")
    return trees
