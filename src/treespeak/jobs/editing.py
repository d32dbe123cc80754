"""Editing one batch of a file. This is what a worker process runs."""

import functools
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from treespeak.editing.apply import realise_parsed
from treespeak.editing.result import changed_spans
from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.jobs.gc_pause import paused_collection
from treespeak.jobs.stream import Done
from treespeak.languages import editing_resources
from treespeak.parsing.documents import editable
from treespeak.parsing.installed import load_pipeline
from treespeak.parsing.mending import mended_sentence
from treespeak.parsing.pipelines import parse_lines
from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import Node, Tree

EDITED, SO_ALREADY = "edited", "it is so already"
_ROLES = {"subject": "A1", "object": "A2"}
_QUOTED = re.compile(r"""(?<!\w)('.+?'|".+?")(?!\w)""")


@dataclass(frozen=True, slots=True)
class Job:
    """
    Attributes:
        language: A code, or for plain text also a spaCy pipeline's name or folder.
        at: The node to set the options on: `subject`, `object` or a lemma. By default, the root.
    """

    language: str
    options: dict[str, Any]
    at: str | None
    drops: tuple[str, ...]
    as_json: bool
    keep_skipped: bool


@paused_collection()
def edit_batch(work: tuple[Job, bool, list[Block]]) -> Done[str]:
    """`work` is the job, whether each block is a line of plain text, and the blocks.

    The notes count what was edited, and each reason for a skip.
    """
    job, plain, blocks = work
    done: Done[str] = Done()
    language = load_pipeline(job.language).lang if plain else job.language
    try:
        for block, sentences in zip(blocks, _parsed(job, plain, blocks), strict=True):
            trees = [editable(each, language) for each in sentences]
            original = block.lines[0] if plain else sentences[0].natural()
            name = str(block.number) if plain else sentences[0].id or str(block.number)
            done.outputs.append(_output(job, language, name, original, trees, done.notes))
    except TreespeakError as error:
        done.errors.append(error)
    return done


def _parsed(job: Job, plain: bool, blocks: list[Block]) -> Iterator[list[Sentence]]:
    if not plain:
        yield from ([mended_sentence(parse_table(each), job.language)] for each in blocks)
        return
    try:
        yield from parse_lines((each.lines[0] for each in blocks), job.language)
    except TreespeakError as error:
        line = blocks[(error.line or 1) - 1].first_line
        raise TreespeakError(error.cause, blocks[0].path, line) from None


def _output(
    job: Job,
    language: str,
    name: str,
    original: str,
    trees: list[Tree],
    notes: Counter[str],
) -> str:
    record: dict[str, Any] = {"id": name, "original": original}
    try:
        result, guesses = _edited(job, language, original, trees)
    except TreespeakError as error:
        reason = error.cause.removeprefix("this edit cannot be made: ")
        record |= {"result": None, "skipped": reason}
        notes[_QUOTED.sub("…", reason)] += bool(trees)
    else:
        record["result"] = result
        if job.as_json:
            record["changes"] = [each._asdict() for each in changed_spans(original, result)]
            record |= {"guesses": guesses} if guesses else {}
        notes[EDITED] += 1
    if job.as_json:
        return json.dumps(record, ensure_ascii=False) + "\n"
    return (record["result"] or original * job.keep_skipped) + "\n"


def _edited(job: Job, language: str, text: str, trees: list[Tree]) -> tuple[str, list[str]]:
    """A line with each of its sentences edited. If one cannot be, the line is not."""
    if not trees:
        raise TreespeakError("the line is blank")
    guesses: list[str] = []
    pieces, at = [], 0
    for tree in trees:
        assert tree.root.parse
        sentence = tree.root.parse.sentence
        if job.options:
            _target(tree.root, job.at).set(**job.options)
        if job.drops:
            tree.drop(*(_target(tree.root, each) for each in job.drops))
        result = realise_parsed(tree, _resources(language))
        start = text.index(sentence.natural(), at)
        pieces += [text[at:start], result.text]
        guesses += map(str, result.guesses)
        at = start + len(sentence.natural())
    edited = "".join(pieces) + text[at:]
    if edited == text and (job.options or job.drops):
        raise TreespeakError(SO_ALREADY)
    return edited, guesses


@functools.cache
def _resources(language: str) -> Any:
    return editing_resources(language, UserLexicon())


def _target(root: Node, name: str | None) -> Node:
    if name is None:
        return root
    if name in _ROLES:
        found = (each for each in root.dependents if each.relation == _ROLES[name])
    else:
        nodes = [root]
        for node in nodes:
            nodes += node.dependents
        found = (each for each in nodes if each.lemma == name)
    if target := next(found, None):
        return target
    raise TreespeakError(f"the sentence has no {name if name in _ROLES else repr(name)}")
