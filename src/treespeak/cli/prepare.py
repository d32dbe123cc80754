"""`treespeak prepare` and `treespeak silver`, which make data."""

import contextlib
import os
from typing import Literal

import typer

from treespeak.cli.options import command, warn
from treespeak.errors import UsageError, tell
from treespeak.trees.tracks import Level


@command("prepare")
def prepare(
    treebank: str,
    *,
    track: Level = "shallow",
    format: Literal["sr19", "sr11"] = "sr19",
    lang: str | None = None,
    training: bool = False,
    references: str | None = None,
    seed: int = 0,
    output: str | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    keep_going: bool = False,
) -> None:
    """Make task input from a treebank."""
    from treespeak.formats.output import open_output
    from treespeak.formats.submission import format_submission
    from treespeak.inputs import read_records
    from treespeak.jobs.executors import open_map
    from treespeak.jobs.preparing import Job, prepare_batch
    from treespeak.jobs.stream import Tally, batches
    from treespeak.neural.model.catalogue import name_of_file, parse_name

    name = parse_name(lang) if lang else name_of_file(treebank)
    if name is None and track == "deep" and format == "sr19":
        raise UsageError("the deep track needs the language", "--lang")
    if references and os.path.abspath(references) == os.path.abspath(output or "-"):
        raise UsageError("give a file other than the output", "--references")
    job = Job(format, track, name.language if name else "", training, seed)
    tally = Tally(keep_going)
    with contextlib.ExitStack() as stack:
        file = stack.enter_context(open_output(output, [treebank]))
        answers = stack.enter_context(open_output(references, [treebank])) if references else None
        run = stack.enter_context(open_map(jobs, scheduler))
        work = ((job, batch) for batch in batches(read_records(treebank, tables_only=True)))
        for number, (rows, text) in enumerate(tally.outputs(run(prepare_batch, work), file), 1):
            file.write(rows)
            if answers:
                answers.write(format_submission(number, text))
    if tally.failures:
        tell(f"bad sentences, left out: {tally.failures}")
        raise typer.Exit(1)
    if not tally.sentences:
        warn(["the treebank has no sentences"])


@command("silver")
def silver(text: str, *, pipeline: str, split: bool = False, output: str | None = None) -> None:
    """Parse raw text into a CoNLL-U treebank to train on."""
    from treespeak.formats.conll.conllu import format_sentence
    from treespeak.formats.lines import read_lines, source_name
    from treespeak.formats.output import open_output
    from treespeak.prepare.silver import silver_sentences

    with open_output(output, [text]) as file:
        sentences = silver_sentences(read_lines(text), pipeline, source_name(text), split)
        file.writelines(map(format_sentence, sentences))
