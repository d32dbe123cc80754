"""Editing one batch of a file. This is what a worker process runs."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.formats.passages import Change, Passage, applied, passages, spans_of
from treespeak.formats.records import Record
from treespeak.jobs.edit_options import class_named, is_fragment, targets
from treespeak.jobs.realising import realiser_for
from treespeak.jobs.stream import Done, attempt
from treespeak.neural.batching import rare_collection
from treespeak.parsing.blanks import filled
from treespeak.parsing.coverage import check_language, is_foreign
from treespeak.parsing.editable import editable
from treespeak.parsing.installed import load_pipeline
from treespeak.parsing.mending import mended_sentence
from treespeak.parsing.pipelines import parse_spans
from treespeak.realiser import Realiser
from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import Node, Tree

EDITED, LEFT, REFUSED = "edited", "left", "refused"
_CLAUSAL = frozenset({"tense", "aspect", "mood", "modal", "voice", "negated", "question"})
_QUOTED = re.compile(r"""(?<!\w)('.+?'|".+?")(?!\w)""")


@dataclass(frozen=True, slots=True)
class Job:
    """
    Attributes:
        language: A code, or for raw text also a parser's name or folder.
        variants: The options of each edit to make, by its name. A lone one's name is empty.
        names: If genders are to be swapped, the names that change with them.
        lexicon: The user's, as JSON.
    """

    language: str
    variants: dict[str, dict[str, Any]]
    at: str | None
    drops: tuple[str, ...]
    names: dict[str, str] | None
    lexicon: str
    strict: bool
    field: str | None
    as_json: bool
    only_edited: bool


# What to write, and the messages that go with it.
Output = tuple[str, list[str]]


class Item(NamedTuple):
    """What one output is made from: lines of text, a record's field, or a sentence's parse."""

    path: str
    line: int
    lines: list[str]
    source: Record | Block | None = None
    field: str = ""


@dataclass(slots=True)
class _Outcome:
    """One variant of one item. Each note has its place in the text."""

    changes: list[Change] = field(default_factory=list)
    guesses: list[tuple[int, str]] = field(default_factory=list)
    refused: list[tuple[int, str]] = field(default_factory=list)
    left: list[tuple[int, str]] = field(default_factory=list)

    @property
    def status(self) -> str:
        if self.refused:
            return "partly edited" if self.changes else REFUSED
        return EDITED if self.changes else "unchanged"


class _Found(NamedTuple):
    """A sentence's place in its passage, and its tree or the reason that it has none."""

    passage: Passage
    start: int
    end: int
    tree: Tree | TreespeakError


class _Left(Exception):
    """There is nothing to edit in a sentence, which is no failure."""


@rare_collection()
def edit_batch(work: tuple[Job, bool, list[Item]]) -> Done[Output]:
    """`work` is the job, whether the batch is its file's first, and the items.

    The notes count sentences, by what became of them and why.
    """
    job, is_first, items = work
    done: Done[Output] = Done()
    given = isinstance(items[0].source, Block)
    try:
        language = job.language if given else load_pipeline(job.language).lang
        realiser = realiser_for(language, None, None, job.lexicon)
        parsed = _read(items, language) if given else _parse(job, is_first, items, language)
        for item, (name, text, sentences) in zip(items, parsed, strict=True):
            outcomes = {variant: _Outcome() for variant in job.variants}
            for found in sentences:
                for variant, outcome in outcomes.items():
                    done.notes[_edit(job, variant, realiser, found, outcome)] += 1
            for variant, outcome in outcomes.items():
                done.outputs.append(_output(job, item, name, text, variant, outcome))
    except TreespeakError as error:
        done.outputs.append(error)
    return done


# For each item: its id, its text and its sentences.
_Parsed = Iterator[tuple[str, str, Iterable[_Found]]]


def _read(items: list[Item], language: str) -> _Parsed:
    for block in (item.source for item in items if isinstance(item.source, Block)):
        sentence = filled(mended_sentence(parse_table(block), language), language)
        tree = attempt(editable, sentence, language)
        text = (sentence if isinstance(tree, TreespeakError) else _sentence(tree)).natural()
        found = _Found(Passage(text, 0, is_plain=True), 0, len(text), tree)
        yield sentence.id or str(block.number), text + "\n", [found]


def _parse(job: Job, is_first: bool, items: list[Item], language: str) -> _Parsed:
    own, prose = json.loads(job.lexicon), [list(passages(item.lines)) for item in items]
    parses = parse_spans((each.plain for group in prose for each in group), job.language)
    spans = [[(each, span) for each in group for span in next(parses)] for group in prose]
    if is_first:
        first = (span.parse for group in spans for _, span in group)
        try:
            check_language([s for s in first if isinstance(s, Sentence)], language, own)
        except TreespeakError as error:
            raise TreespeakError(f"{error.cause} with --lang", items[0].path) from None

    def tree(parse: Sentence | TreespeakError) -> Tree | TreespeakError:
        if isinstance(parse, Sentence) and is_foreign(parse, language, own):
            return TreespeakError("the dictionary knows too few of its words")
        return attempt(editable, parse, language) if isinstance(parse, Sentence) else parse

    for item, group in zip(items, spans, strict=True):
        found = (_Found(each, start, end, tree(parse)) for each, (start, end, parse) in group)
        yield str(item.line), "".join(item.lines), found


def _sentence(tree: Tree) -> Sentence:
    assert tree.root.parse
    return tree.root.parse.sentence


def _edit(job: Job, variant: str, realiser: Realiser, found: _Found, outcome: _Outcome) -> str:
    """Add a sentence to an outcome, and say what became of it."""
    passage, start, end, tree = found
    place = passage.place(start)
    try:
        if isinstance(tree, TreespeakError):
            raise TreespeakError(tree.cause)
        result = realiser(_edited(job, variant, tree.copy(), _sentence(tree)), strict=job.strict)
        if result.text == passage.plain[start:end]:
            raise _Left("it is so already")
        outcome.changes += passage.changes(start, end, result.text)
    except (_Left, TreespeakError) as error:
        reason = str(error).removeprefix("this edit cannot be made: ")
        kind = LEFT if isinstance(error, _Left) else REFUSED
        (outcome.left if kind == LEFT else outcome.refused).append((place, reason))
        return f"{kind}: {_QUOTED.sub('…', reason)}"
    outcome.guesses += [(place, str(each)) for each in result.guesses if each.kind != "order"]
    return EDITED


def _edited(job: Job, variant: str, tree: Tree, sentence: Sentence) -> Tree:
    options = job.variants[variant]
    clausal = not job.at or class_named(job.at) == "main clause"
    fragment = clausal and _CLAUSAL & options.keys() and is_fragment(sentence)
    places: Sequence[Node | Tree] = targets(tree, sentence, job.at) if job.at else [tree]
    places = places if options and not fragment else []
    drops = [node for name in job.drops for node in targets(tree, sentence, name, to_drop=True)]
    wanted = " or ".join(each for each in (job.at, *job.drops) if each)
    if not (places or drops) and job.names is None and (fragment or wanted):
        raise _Left("it is a fragment" if fragment else f"it has no {wanted.removeprefix('all ')}")
    for place in places:
        place.set(**options)
    for node in drops:
        if node in tree.walk():
            tree.drop(node)
    return tree if job.names is None else tree.swap_gender(job.names)


def _output(job: Job, item: Item, name: str, text: str, variant: str, outcome: _Outcome) -> Output:
    result, status = applied(text, outcome.changes), outcome.status
    reasons = outcome.refused or ([] if outcome.changes else outcome.left)
    reason = "; ".join(dict.fromkeys(each for _, each in reasons)) or None
    guesses = list(dict.fromkeys(each for _, each in outcome.guesses))
    named = {"variant": variant} if variant else {}
    messages = []
    if job.as_json:
        if not isinstance(item.source, Record):
            text, result = text.rstrip("\r\n"), result.rstrip("\r\n")
        report = {"id": name, **named, "original": text, "result": result, "status": status}
        spans = [each._asdict() for each in spans_of(outcome.changes)]
        extra = {"changes": spans, "skipped": reason, "guesses": guesses}
        entry = report | {key: value for key, value in extra.items() if value}
        result = json.dumps(entry, ensure_ascii=False) + "\n"
    elif isinstance(item.source, Record):
        added = {**named, "status": status, "reason": reason, "guesses": guesses}
        values = {item.field: result} if outcome.changes else {}
        result = item.source.with_fields(values | {f"edit_{k}": v for k, v in added.items()})
    else:
        notes = [(at, f"guess: {each}") for at, each in outcome.guesses]
        line, last = item.line, 0
        for at, note in sorted([*notes, *((at, f"refused: {r}") for at, r in outcome.refused)]):
            line, last = line + len(re.findall("\r\n?|\n", text[last:at])), at
            messages.append(f"{item.path}:{line}: {variant + ': ' if variant else ''}{note}")
    return "" if job.only_edited and status != EDITED else result, messages
