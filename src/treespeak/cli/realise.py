"""`treespeak realise`."""

import os
import sys
from dataclasses import replace
from typing import Annotated, Literal

import typer

from treespeak.cli.options import Jobs, Scheduler, warn
from treespeak.trees.tracks import Level

Format = Literal["text", "sr19", "sr11", "conllu", "jsonl"]
InputFormat = Literal["conllu", "sr19", "sr11", "jsonl"]


def realise(
    inputs: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT",
            help="Files of trees, maybe gzipped, or folders. '-' is standard input.",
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
    output: Annotated[
        str | None,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE_OR_FOLDER",
            help="Write here, not to standard output. Several inputs get a file each in this "
            "folder, and folders of task inputs make a submission.",
        ),
    ] = None,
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
            help="Rerank with this language model: a Hugging Face name or a folder.",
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
    from treespeak.jobs.executors import open_executor
    from treespeak.jobs.input_warnings import summarise
    from treespeak.jobs.planning import UnknownLanguage
    from treespeak.jobs.realising import Job
    from treespeak.jobs.targets import find_targets, write_targets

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
    targets = find_targets(inputs, output, job, input_format)
    failures = 0
    try:
        with open_executor(jobs, scheduler) as pool:
            reranks = rerank or lm is not None
            for target, tally in write_targets(targets, input_format, reranks, sysid, pool):
                failures += tally.failures
                odd = summarise(tally.notes) if tally.sentences else "the input has no sentences"
                if target.in_folder:
                    print(f"{target.paths[0]}: {tally.sentences:,} sentences", file=sys.stderr)
                    odd = odd and f"{target.inputs[0]}: {odd}"
                warn([odd] if odd else [])
    except UnknownLanguage as error:
        raise typer.BadParameter(error.cause, param_hint="--lang") from error
    if failures:
        print(f"treespeak: bad sentences, left empty: {failures}", file=sys.stderr)
        raise typer.Exit(1)
