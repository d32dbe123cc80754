"""Cutting files into batches to realise, each with the model and style for its file."""

import os
from collections.abc import Iterator
from dataclasses import replace

from treespeak.errors import UsageError, tell
from treespeak.inputs import Record, read_records
from treespeak.jobs.realising import Job
from treespeak.jobs.stream import batches
from treespeak.neural.model.catalogue import Name, absent, bundled, name_of_file
from treespeak.neural.model.folder import read_manifest
from treespeak.neural.model.terms import terms_of
from treespeak.neural.models import BASELINE
from treespeak.neural.rerank.reranker import default_model
from treespeak.realiser import load

_RERANKING_EFFORT = 16  # small batches keep the progress bar moving and the processes even


def plan_batches(inputs: list[str], job: Job) -> Iterator[tuple[Job, int, list[Record]]]:
    """The work for `realise_batch`."""
    number = 1
    effort = _RERANKING_EFFORT if job.rerank else min(job.nbest or 1, 5)
    for source in inputs:
        own = None
        for batch in batches(read_records(source, job.input_format), effort):
            own = own or _for_file(job, source, batch[0].format)
            if job.rerank and own.lm is None:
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
        if named and format != "sr11" and (note := _licence_note(named)):
            tell(f"{source}: {note}")
    else:
        cause = f"the name of {source} does not give its language; add one, such as --lang en"
        raise UsageError(cause, "--lang")
    if not job.style and named and named.treebank in load(job.model).styles:
        return replace(job, style=named.treebank)
    return job


def _licence_note(named: Name) -> str:
    """What to tell a user whose file's name asks for a model that is not open."""
    language = named.language
    if language not in bundled():
        return ""
    if named.treebank in absent():
        return (
            f"treespeak-open lacks the model for {named.treebank}, so this uses that of {language}"
        )
    chosen, bare = (
        terms_of(read_manifest(bundled(treebank)[language]["shallow"])["licences"])
        for treebank in (named.treebank, None)
    )
    advice = f"; --lang {language} gives an open one" if bare == "open" else ""
    return "" if chosen == "open" else f"its name chose a model whose terms are {chosen}{advice}"
