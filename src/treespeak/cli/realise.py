"""`treespeak realise`."""

import os
import sys
from dataclasses import replace
from typing import Annotated, Literal

import typer

from treespeak.cli.options import Jobs, Output, Scheduler
from treespeak.trees.tracks import Level

Format = Literal["text", "sr19", "sr11", "conllu", "jsonl"]
InputFormat = Literal["conllu", "sr19", "sr11", "jsonl"]


def realise(
    inputs: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT", help="Files of trees, maybe gzipped. '-' is standard input."
        ),
    ],
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="L",
            help="A language (en) for well-edited text, or a treebank (en_ewt, en_ewt@2.3) for "
            "its style. By default, the start of the file's name.",
        ),
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="DIR", help="A model's folder, or 'baseline'.")
    ] = None,
    output: Output = None,
    tokenised: Annotated[
        bool,
        typer.Option("--tokenised", "--tokenized", help="Write tokens, as the tasks score them."),
    ] = False,
    nbest: Annotated[
        int | None,
        typer.Option(
            metavar="K", min=1, max=100, help="Give K ranked sentences with their scores."
        ),
    ] = None,
    format: Annotated[Format, typer.Option(help="What to write.")] = "text",
    sysid: Annotated[
        str, typer.Option(metavar="ID", help="The system's name in SR'11 XML.")
    ] = "treespeak",
    rerank: Annotated[
        bool,
        typer.Option("--rerank", help="Choose among the best sentences with a language model."),
    ] = False,
    lm: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Rerank with this causal language model: a Hugging Face name or a folder.",
        ),
    ] = None,
    input_format: Annotated[
        InputFormat | None, typer.Option(help="By default it is detected.")
    ] = None,
    track: Annotated[Level | None, typer.Option(help="By default it is detected.")] = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    keep_going: Annotated[
        bool,
        typer.Option("--keep-going", help="Write an empty output for a bad sentence, and go on."),
    ] = False,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict", help="Refuse a built tree that needs a word, form or gender guessed."
        ),
    ] = False,
    lexicon: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Your own words' forms, genders and flags, as JSON."),
    ] = None,
) -> None:
    """Turn trees into sentences."""
    from treespeak.formats.lexicon import read_lexicon_file
    from treespeak.formats.output import open_output
    from treespeak.jobs.executors import open_executor, ordered_map
    from treespeak.jobs.input_warnings import summarise
    from treespeak.jobs.planning import UnknownLanguage, plan_batches
    from treespeak.jobs.realising import Job, realise_batch, written
    from treespeak.jobs.stream import Tally

    if model == "baseline" and (rerank or lm is not None):
        raise typer.BadParameter("the baseline has nothing to rerank", param_hint="--rerank")
    if format == "sr19" and (nbest or 1) > 1:
        raise typer.BadParameter(
            "SR'19 submissions have one output a sentence", param_hint="--nbest"
        )
    tokenised |= format == "sr11"
    job = Job(model or "", lang, format, tokenised, nbest, track, keep_going, strict=strict)
    if lexicon is not None:
        job = replace(job, lexicon=read_lexicon_file(lexicon))
    if lm is not None:
        job = replace(job, lm=os.path.abspath(lm) if os.path.isdir(lm) else lm)
    tally = Tally(keep_going)
    with open_output(output, inputs) as file, open_executor(jobs, scheduler) as (executor, ahead):
        work = plan_batches(inputs, input_format, job, rerank or lm is not None)
        visible = sys.stderr.isatty() and not file.isatty()
        entries = tally.outputs(ordered_map(realise_batch, work, executor, ahead), visible)
        try:
            file.writelines(written(entries, format, sysid))
        except UnknownLanguage as error:
            raise typer.BadParameter(error.cause, param_hint="--lang") from error
    if warning := summarise(tally.notes) if tally.sentences else "the input has no sentences":
        print(f"treespeak: warning: {warning}", file=sys.stderr)
    if tally.failures:
        print(f"treespeak: bad sentences, left empty: {tally.failures}", file=sys.stderr)
        raise typer.Exit(1)
