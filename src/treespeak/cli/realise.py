"""`treespeak realise`."""

import os
from typing import Literal

import typer

from treespeak.cli.options import command
from treespeak.errors import UsageError, tell
from treespeak.trees.tracks import Level


@command("realise")
def realise(
    inputs: list[str],
    *,
    lang: str | None = None,
    model: str | None = None,
    output: str | None = None,
    tokenised: bool = False,
    nbest: int | None = None,
    format: Literal["text", "sr19", "sr11", "conllu", "jsonl"] = "text",
    sysid: str = "treespeak",
    rerank: bool = False,
    lm: str | None = None,
    input_format: Literal["conllu", "sr19", "sr11", "jsonl"] | None = None,
    track: Level | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    keep_going: bool = False,
    strict: bool = False,
    lexicon: str | None = None,
) -> None:
    """Turn trees into sentences."""
    from treespeak.jobs.executors import open_map
    from treespeak.jobs.realise_files import find_targets, write_targets
    from treespeak.jobs.realising import Job, read_lexicon_file

    rerank |= lm is not None
    if model == "baseline" and rerank:
        raise UsageError("the baseline has nothing to rerank", "--rerank")
    if format == "sr19" and (nbest or 1) > 1:
        raise UsageError("SR'19 submissions have one output a sentence", "--nbest")
    job = Job(
        model=model or "",
        style=lang,
        format=format,
        tokenised=tokenised or format == "sr11",
        nbest=nbest,
        track=track,
        keep_going=keep_going,
        rerank=rerank,
        lm=os.path.abspath(lm) if lm and os.path.isdir(lm) else lm,
        strict=strict,
        lexicon=read_lexicon_file(lexicon),
        input_format=input_format,
        sysid=sysid,
    )
    targets = find_targets(inputs, output, job)
    with open_map(jobs, scheduler) as run:
        failures = write_targets(targets, run)
    if failures:
        tell(f"bad sentences, left empty: {failures}")
        raise typer.Exit(1)
