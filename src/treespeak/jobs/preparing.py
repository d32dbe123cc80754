"""Preparing one batch of a treebank."""

import random

from treespeak.formats.conll import sr19
from treespeak.formats.conll.rows import Block, parse_table
from treespeak.formats.sr11 import format_record
from treespeak.inputs import Record
from treespeak.jobs.stream import Done, attempt
from treespeak.neural.batching import rare_collection
from treespeak.parsing.mending import mended_sentence
from treespeak.prepare.deep import deep_alignment
from treespeak.prepare.sr11 import convert_block, scramble
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.tracks import Level


@rare_collection()
def prepare_batch(
    format: str, track: Level, language: str, training: bool, seed: int, records: list[Record]
) -> Done[tuple[str, str]]:
    """Each sentence's task input and tokenised reference. A bad one has neither."""

    def prepare(block: Block) -> tuple[str, str]:
        # Seeding by the sentence keeps the result the same however the file is split into batches.
        own = f"{seed} {block.number}"
        if format == "sr11":
            alignment = convert_block(block, track)
            scramble(alignment.tree, random.Random(own))
            text = alignment.sentence.tokenised()
            return format_record(alignment.tree, text if training else None), text
        table = parse_table(block)
        if sr19.is_task_table(table):
            raise block.error("this is a task input already; give its treebank")
        sentence = mended_sentence(table, language or None)
        alignment, shallow_ids = shallow_alignment(sentence), None
        rows = sr19.scramble(alignment.tree, random.Random(own))
        if track == "deep":
            shallow_ids = {node.id: number for number, node in enumerate(rows, 1)}
            alignment = deep_alignment(sentence, language)
            rows = sr19.scramble(alignment.tree, random.Random(f"{own} deep"))
        return sr19.format_input(alignment, rows, training, shallow_ids), sentence.tokenised()

    return Done([attempt(prepare, record.block) for record in records])
