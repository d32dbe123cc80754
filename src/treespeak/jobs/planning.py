"""Cutting files into batches to realise, each with the model and style for its file."""

import os
from collections.abc import Iterator
from dataclasses import replace

from treespeak.errors import TreespeakError
from treespeak.inputs import Record, read_records
from treespeak.jobs.realising import Job
from treespeak.jobs.stream import batches
from treespeak.neural.model.catalogue import name_of_file
from treespeak.neural.models import BASELINE
from treespeak.neural.rerank.reranker import default_model
from treespeak.realiser import load

_RERANKING_EFFORT = 16  # small batches keep the progress bar moving and the processes even


class UnknownLanguage(TreespeakError):
    """Neither the job nor the file says which language to use."""


def plan_batches(
    inputs: list[str], input_format: str | None, job: Job, rerank: bool
) -> Iterator[tuple[Job, int, list[Record]]]:
    """The work for `realise_batch`."""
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


def _for_file(job: Job, source: str, format: str) -> Job:
    """Settle the model and style: by the flags, or else by the file's name."""
    named = name_of_file(source)
    if job.model == BASELINE:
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
        cause = f"the name of {source} does not give its language; add one, such as --lang en"
        raise UnknownLanguage(cause)
    if not job.style and named and named.treebank in load(job.model).styles:
        return replace(job, style=named.treebank)
    return job
