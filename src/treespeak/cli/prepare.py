"""`treespeak prepare`."""

import contextlib
import os
import sys
from typing import Annotated, Literal

import typer

from treespeak.cli.options import Jobs, Output, Scheduler, argument, flag, option
from treespeak.trees.tracks import Level

Format = Literal["sr19", "sr11"]


def prepare(
    treebank: Annotated[str, argument("TREEBANK", "CoNLL-U; for SR'11, also CoNLL-2008 or 2009.")],
    track: Annotated[Level, typer.Option(help="The level to make.")] = "shallow",
    format: Annotated[Format, typer.Option(help="The task whose input to make.")] = "sr19",
    lang: Annotated[
        str | None, option("L", "For the deep track. By default, the start of the file's name.")
    ] = None,
    training: Annotated[
        bool, flag("--training", "Keep the forms and order, as training files do.")
    ] = False,
    references: Annotated[
        str | None, option("FILE", "Also write the tokenised references here.")
    ] = None,
    seed: Annotated[int, option("N", "The seed of the scrambling.")] = 0,
    output: Output = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    keep_going: Annotated[
        bool, flag("--keep-going", "Leave a bad sentence out of both files, and go on.")
    ] = False,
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
        raise typer.BadParameter("the deep track needs the language", param_hint="--lang")
    if references and os.path.abspath(references) == os.path.abspath(output or "-"):
        raise typer.BadParameter("give a file other than the output", param_hint="--references")
    job = Job(format, track, name.language if name else "", training, seed, keep_going)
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
        print(f"treespeak: bad sentences, left out: {tally.failures}", file=sys.stderr)
        raise typer.Exit(1)
    if not tally.sentences:
        print("treespeak: warning: the treebank has no sentences", file=sys.stderr)
