"""`treespeak realise`."""

import enum
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from treespeak.cli.options import Jobs, Output, Scheduler
from treespeak.trees.tracks import Level

if TYPE_CHECKING:
    from treespeak.formats.inputs import Record
    from treespeak.jobs.realising import Entry, Job

_RERANKING_EFFORT = 16  # small batches keep the progress bar moving and the processes even


class Format(enum.Enum):
    TEXT = "text"
    SR19 = "sr19"
    SR11 = "sr11"
    CONLLU = "conllu"
    JSONL = "jsonl"


class InputFormat(enum.Enum):
    CONLLU = "conllu"
    SR19 = "sr19"
    SR11 = "sr11"
    JSONL = "jsonl"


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
    format: Annotated[Format, typer.Option(help="What to write.")] = Format.TEXT,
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
) -> None:
    """Turn trees into sentences."""
    from treespeak.formats.output import open_output
    from treespeak.jobs.executors import open_executor, ordered_map
    from treespeak.jobs.input_warnings import summarise
    from treespeak.jobs.realising import Job, realise_batch
    from treespeak.jobs.stream import Tally

    if model == "baseline" and (rerank or lm is not None):
        raise typer.BadParameter("the baseline has nothing to rerank", param_hint="--rerank")
    if format is Format.SR19 and (nbest or 1) > 1:
        raise typer.BadParameter(
            "SR'19 submissions have one output a sentence", param_hint="--nbest"
        )
    tokenised |= format is Format.SR11
    job = Job(model or "", lang, format.value, tokenised, nbest, track, keep_going)
    if lm is not None:
        job = replace(job, lm=os.path.abspath(lm) if os.path.isdir(lm) else lm)
    tally = Tally(keep_going)
    with open_output(output, inputs) as file, open_executor(jobs, scheduler) as (executor, ahead):
        work = _work(inputs, input_format and input_format.value, job, rerank or lm is not None)
        visible = sys.stderr.isatty() and not file.isatty()
        entries = tally.outputs(ordered_map(realise_batch, work, executor, ahead), visible)
        file.writelines(_written(entries, format, sysid))
    if warning := summarise(tally.notes) if tally.sentences else "the input has no sentences":
        print(f"treespeak: warning: {warning}", file=sys.stderr)
    if tally.failures:
        print(f"treespeak: bad sentences, left empty: {tally.failures}", file=sys.stderr)
        raise typer.Exit(1)


def _work(
    inputs: list[str], input_format: str | None, job: "Job", rerank: bool
) -> Iterator[tuple["Job", int, list["Record"]]]:
    from treespeak.formats.inputs import read_records
    from treespeak.jobs.stream import batches
    from treespeak.realiser import load
    from treespeak.rerank.reranker import default_model

    number = 1
    effort = _RERANKING_EFFORT if rerank else min(job.nbest or 1, 5)
    for source in inputs:
        own = None
        for batch in batches(read_records(source, input_format), effort):
            own = own or _for_file(job, source, batch[0].format)
            if rerank and own.lm is None:
                own = replace(own, lm=default_model(load(own.model).language))
            yield own, number, batch
            number += len(batch)


def _for_file(job: "Job", source: str, format: str) -> "Job":
    """Settle the model and style: by the flags, or else by the file's name."""
    from treespeak.realise.model.catalogue import name_of_file
    from treespeak.realiser import load

    named = name_of_file(source)
    if job.model == "baseline":
        return job
    if job.model:
        job = replace(job, model=os.path.abspath(job.model))
    elif job.style:
        job = replace(job, model=job.style, style=None)
        load(job.model)
        return job
    elif named or format == "sr11":
        job = replace(job, model=named.language if named else "en")
    else:
        raise typer.BadParameter(
            f"the name of {source} does not give its language; add one, such as --lang en",
            param_hint="--lang",
        )
    if not job.style and named and named.treebank in load(job.model).styles:
        return replace(job, style=named.treebank)
    return job


def _written(entries: Iterable["Entry"], format: Format, sysid: str) -> Iterator[str]:
    if format is Format.SR19:
        from treespeak.formats.submission import format_submission

        return (format_submission(n, "".join(each.texts)) for n, each in enumerate(entries, 1))
    if format is Format.SR11:
        from treespeak.formats.sr11.nbest_xml import write_xml

        entries = iter(entries)
        first = [each for each in [next(entries, None)] if each]
        track = first[0].level if first else "shallow"
        items = ((each.id, each.texts) for each in chain(first, entries))
        return write_xml(items, sysid, track=track)
    return (each.written for each in entries)
