"""Preparing one batch of a treebank."""

import random
from dataclasses import dataclass

from treespeak.formats.conll import sr19
from treespeak.formats.conll.rows import parse_table
from treespeak.formats.sr11 import format_record
from treespeak.inputs import Record
from treespeak.jobs.stream import Done, attempt
from treespeak.neural.batching import rare_collection
from treespeak.parsing.mending import mended_sentence
from treespeak.prepare.deep import deep_alignment
from treespeak.prepare.sr11 import convert_block, scramble
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.tracks import Level


@dataclass(frozen=True, slots=True)
class Job:
    format: str
    track: Level
    language: str
    training: bool
    seed: int


@rare_collection()
def prepare_batch(work: tuple[Job, list[Record]]) -> Done[tuple[str, str]]:
    """Each sentence's task input and tokenised reference. A bad one has neither."""
    job, records = work
    return Done([attempt(_prepare, record, job) for record in records])


def _prepare(record: Record, job: Job) -> tuple[str, str]:
    # Seeding by the sentence keeps the result the same however the file is split into batches.
    seed = f"{job.seed} {record.block.number}"
    if job.format == "sr11":
        alignment = convert_block(record.block, job.track)
        scramble(alignment.tree, random.Random(seed))
        text = alignment.sentence.tokenised()
        return format_record(alignment.tree, text if job.training else None), text
    table = parse_table(record.block)
    if sr19.is_task_table(table):
        raise record.block.error("this is a task input already; give its treebank")
    sentence = mended_sentence(table, job.language or None)
    alignment = shallow_alignment(sentence)
    rows = sr19.scramble(alignment.tree, random.Random(seed))
    if job.track == "shallow":
        return sr19.format_input(alignment, rows, job.training), sentence.tokenised()
    shallow_ids = {node.id: number for number, node in enumerate(rows, 1)}
    alignment = deep_alignment(sentence, job.language)
    rows = sr19.scramble(alignment.tree, random.Random(f"{seed} deep"))
    return sr19.format_input(alignment, rows, job.training, shallow_ids), sentence.tokenised()
