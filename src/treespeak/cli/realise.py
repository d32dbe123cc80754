"""`treespeak realise`."""

import os
import sys
from dataclasses import replace
from typing import Annotated, Literal

import typer

from treespeak.cli.options import Jobs, Lexicon, Scheduler, argument, flag, option, warn
from treespeak.trees.tracks import Level

Format = Literal["text", "sr19", "sr11", "conllu", "jsonl"]
InputFormat = Literal["conllu", "sr19", "sr11", "jsonl"]


def realise(
    inputs: Annotated[
        list[str],
        argument("INPUT", "Files of trees, maybe gzipped, or folders. '-' is standard input."),
    ],
    lang: Annotated[
        str | None,
        option(
            "L",
            "A language (en) for well-edited text, or a treebank (en_ewt, en_ewt@2.3) for "
            "its style. By default, the start of the file's name.",
        ),
    ] = None,
    model: Annotated[str | None, option("DIR", "A model's folder, or 'baseline'.")] = None,
    output: Annotated[
        str | None,
        option(
            "FILE_OR_FOLDER",
            "Write here, not to standard output. Several inputs get a file each in this "
            "folder, and folders of task inputs make a submission.",
            "-o",
            "--output",
        ),
    ] = None,
    tokenised: Annotated[
        bool, flag("--tokenised", "Write tokens, as the tasks score them.", "--tokenized")
    ] = False,
    nbest: Annotated[
        int | None, option("K", "Give K ranked sentences with their scores.", min=1, max=100)
    ] = None,
    format: Annotated[Format, typer.Option(help="What to write.")] = "text",
    sysid: Annotated[str, option("ID", "The system's name in SR'11 XML.")] = "treespeak",
    rerank: Annotated[
        bool, flag("--rerank", "Choose among the best sentences with a language model.")
    ] = False,
    lm: Annotated[
        str | None,
        option("NAME", "Rerank with this language model: a Hugging Face name or a folder."),
    ] = None,
    input_format: Annotated[
        InputFormat | None, typer.Option(help="By default it is detected.")
    ] = None,
    track: Annotated[Level | None, typer.Option(help="By default it is detected.")] = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    keep_going: Annotated[
        bool, flag("--keep-going", "Write an empty output for a bad sentence, and go on.")
    ] = False,
    strict: Annotated[
        bool, flag("--strict", "Refuse a built tree that needs a word, form or gender guessed.")
    ] = False,
    lexicon: Lexicon = None,
) -> None:
    """Turn trees into sentences."""
    from treespeak.formats.lexicon import read_lexicon_file
    from treespeak.jobs.executors import open_map
    from treespeak.jobs.input_warnings import summarise
    from treespeak.jobs.planning import UnknownLanguage
    from treespeak.jobs.realising import Job
    from treespeak.jobs.targets import find_targets, write_targets

    if model == "baseline" and (rerank or lm is not None):
        raise typer.BadParameter("the baseline has nothing to rerank", param_hint="--rerank")
    if format == "sr19" and (nbest or 1) > 1:
        cause = "SR'19 submissions have one output a sentence"
        raise typer.BadParameter(cause, param_hint="--nbest")
    tokenised |= format == "sr11"
    job = Job(model or "", lang, format, tokenised, nbest, track, keep_going, strict=strict)
    if lexicon is not None:
        job = replace(job, lexicon=read_lexicon_file(lexicon))
    if lm is not None:
        job = replace(job, lm=os.path.abspath(lm) if os.path.isdir(lm) else lm)
    targets = find_targets(inputs, output, job, input_format)
    failures = 0
    try:
        with open_map(jobs, scheduler) as run:
            reranks = rerank or lm is not None
            for target, tally in write_targets(targets, input_format, reranks, sysid, run):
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
