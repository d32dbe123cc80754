"""Realising whole files: the model for each, and which file its sentences go to."""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from treespeak.errors import TreespeakError, UsageError, tell
from treespeak.formats.file_names import TRACK_LABELS, Kind, parse_file_name
from treespeak.formats.output import open_output
from treespeak.formats.sr11.nbest_xml import XML_CLOSING, xml_opening
from treespeak.inputs import Record, parse_record, read_records
from treespeak.jobs.executors import Map
from treespeak.jobs.realising import Job, realise_batch, summarise
from treespeak.jobs.stream import Tally, batches
from treespeak.neural.model.catalogue import Name, absent, bundled, name_of_file
from treespeak.neural.model.folder import read_manifest
from treespeak.neural.model.terms import terms_of
from treespeak.neural.models import BASELINE
from treespeak.neural.rerank.reranker import default_model
from treespeak.realiser import load
from treespeak.scoring.folders import files_under
from treespeak.trees.tracks import level_of, track_of

_RERANKING_EFFORT = 16  # small batches keep the progress bar moving and the processes even
_TREES = (".conll", ".conllu", ".jsonl")
_SUFFIXES = {"sr11": ".xml", "conllu": ".conllu", "jsonl": ".jsonl"}


@dataclass(frozen=True, slots=True)
class Target:
    """Inputs, and where their sentences go. A submission has natural text in a second file."""

    inputs: list[str]
    job: Job
    paths: Sequence[str | None]
    in_folder: bool = True


def find_targets(given: Sequence[str], output: str | None, job: Job) -> list[Target]:
    """Folders of task inputs give a submission, and any other several inputs a file for each."""
    folders = any(map(os.path.isdir, given))
    inputs = [path for each in given for path in _tree_files(each)]
    if output in (None, "-") or not (
        folders or len(inputs) > 1 or os.path.isdir(output) or output.endswith(os.sep)
    ):
        return [Target(inputs, job, [output], in_folder=False)]
    if os.path.exists(output) and not os.path.isdir(output):
        raise TreespeakError("each input gets a file of its own, so give a folder to -o", output)
    submits = folders and job.format in ("text", "sr19") and not job.nbest and "-" not in inputs
    tracks = [_task_track(each, job.input_format) if submits else "" for each in inputs]
    targets: dict[str, Target] = {}
    for source, track in zip(inputs, tracks, strict=True):
        stem = "stdin" if source == "-" else parse_file_name(source).stem
        if all(tracks):
            label = TRACK_LABELS[job.track or track]
            own = replace(job, format="sr19", tokenised=True)
            paths = [os.path.join(output, kind, label, f"{stem}.txt") for kind in get_args(Kind)]
        else:
            name = stem + "_DEEP" * (f"{stem}_DEEP" in source) + _SUFFIXES.get(job.format, ".txt")
            own, paths = job, [os.path.join(output, name)]
        if other := targets.get(paths[0].casefold()):
            cause = f"this and {other.inputs[0]} would both be written to {paths[0]}; rename one"
            raise TreespeakError(cause, source)
        targets[paths[0].casefold()] = Target([source], own, paths)
    return list(targets.values())


def _tree_files(given: str) -> list[str]:
    if not os.path.isdir(given):
        return [given]
    paths = [
        path
        for path in files_under(given)
        if Path(path.removesuffix(".gz")).suffix in _TREES
        and parse_file_name(path).split != "train"
    ]
    if not paths:
        cause = f"the folder has no {', '.join(_TREES)} files, but for any training files"
        raise TreespeakError(cause, given)
    return paths


def _task_track(source: str, input_format: str | None) -> str:
    """The track of a task file's first good tree. It is empty for any other file."""
    for record in read_records(source, input_format):
        if record.format != "sr19":
            break
        with contextlib.suppress(TreespeakError):  # reported when the sentence's turn comes
            return level_of(track_of(parse_record(record)))
    return ""


def write_targets(targets: Sequence[Target], run: Map) -> int:
    """Realise each target in turn, and count the bad sentences. Files appear once whole."""
    sources = [source for target in targets for source in target.inputs]
    for target in targets[1:]:  # a file of no known language should not wait its turn to say so
        if os.path.isfile(target.inputs[0]) and not name_of_file(target.inputs[0]):
            next(_plan_batches(target.inputs, target.job), None)
    return sum(_write(target, sources, run) for target in targets)


def _write(target: Target, sources: list[str], run: Map) -> int:
    job, tally = target.job, Tally(target.job.keep_going)
    with contextlib.ExitStack() as stack:
        for path in target.paths if target.in_folder else ():
            os.makedirs(os.path.dirname(str(path)), exist_ok=True)
        files = [stack.enter_context(open_output(path, sources)) for path in target.paths]
        for texts in tally.outputs(run(realise_batch, _plan_batches(target.inputs, job)), files[0]):
            for file, text in zip(files, texts, strict=False):
                file.write(text)
        if job.format == "sr11":
            opening = "" if tally.sentences else xml_opening(job.sysid, "shallow")
            files[0].write(opening + XML_CLOSING)
    if target.in_folder:
        print(f"{target.paths[0]}: {tally.sentences:,} sentences", file=sys.stderr)
    if odd := summarise(tally.notes) if tally.sentences else "the input has no sentences":
        tell(f"warning: {target.inputs[0]}: {odd}" if target.in_folder else f"warning: {odd}")
    return tally.failures


def _plan_batches(inputs: list[str], job: Job) -> Iterator[tuple[Job, int, list[Record]]]:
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
