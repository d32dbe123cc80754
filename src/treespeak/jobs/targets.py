"""Which file each input's sentences go to: one for all, one for each, or a submission's."""

import contextlib
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from treespeak.errors import TreespeakError, tell
from treespeak.formats.file_names import TRACK_LABELS, parse_file_name
from treespeak.formats.output import open_output
from treespeak.formats.sr11.nbest_xml import XML_CLOSING, xml_opening
from treespeak.inputs import parse_record, read_records
from treespeak.jobs.executors import Map
from treespeak.jobs.input_warnings import summarise
from treespeak.jobs.planning import plan_batches
from treespeak.jobs.realising import Job, realise_batch
from treespeak.jobs.stream import Tally
from treespeak.metrics.tokens import Kind
from treespeak.neural.model.catalogue import name_of_file
from treespeak.scoring.folders import files_under
from treespeak.trees.tracks import level_of, track_of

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
            next(plan_batches(target.inputs, target.job), None)
    return sum(_write(target, sources, run) for target in targets)


def _write(target: Target, sources: list[str], run: Map) -> int:
    job, tally = target.job, Tally(target.job.keep_going)
    with contextlib.ExitStack() as stack:
        for path in target.paths if target.in_folder else ():
            os.makedirs(os.path.dirname(str(path)), exist_ok=True)
        files = [stack.enter_context(open_output(path, sources)) for path in target.paths]
        for texts in tally.outputs(run(realise_batch, plan_batches(target.inputs, job)), files[0]):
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
