"""Realising one batch of a file. This is what a worker process or a Dask worker runs."""

import functools
from collections import Counter
from dataclasses import dataclass

from treespeak.errors import TreespeakError
from treespeak.formats import realised
from treespeak.formats.conll.conllu import to_sentence
from treespeak.formats.conll.rows import parse_table
from treespeak.formats.inputs import Record, parse_record
from treespeak.jobs.gc_pause import paused_collection
from treespeak.jobs.input_warnings import find_oddities
from treespeak.jobs.stream import Done
from treespeak.realiser import Realiser, load
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import track_of
from treespeak.trees.tree import Tree


@dataclass(frozen=True, slots=True)
class Job:
    model: str
    style: str | None
    format: str
    tokenised: bool
    nbest: int | None
    track: str | None
    keep_going: bool
    lm: str | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One sentence's output. A bad one has no texts. SR'19 and SR'11 are `written` later."""

    id: str
    track: str
    texts: list[str]
    written: str


@functools.lru_cache(maxsize=2)
def realiser_for(model: str, style: str | None, lm: str | None) -> Realiser:
    return load(model, style=style, lm=lm)


@paused_collection()
def realise_batch(work: tuple[Job, int, list[Record]]) -> Done[Entry]:
    """`work` is the job, the number of the batch's first sentence in the output, and the batch."""
    job, first, records = work
    realiser = realiser_for(job.model, job.style, job.lm)
    done: Done[Entry] = Done()
    parsed: list[Tree | None] = []
    for record in records:
        try:
            parsed.append(_parse(record, job, realiser))
        except TreespeakError as error:
            done.errors.append(error)
            if not job.keep_going:
                break
            parsed.append(None)
    trees = [tree for tree in parsed if tree]
    found = iter(realiser._realise(trees, job.nbest or 1))
    for number, tree in enumerate(parsed, first):
        done.outputs.append(_entry(job, number, tree, next(found) if tree else []))
    done.notes = _notes(trees, realiser)
    return done


def _parse(record: Record, job: Job, realiser: Realiser) -> Tree:
    if job.track == "deep" and record.format == "conllu":
        from treespeak.prepare.deep.faithful import faithful_alignment

        sentence = to_sentence(parse_table(record.block))
        tree = faithful_alignment(sentence, realiser.language).tree
    else:
        tree = parse_record(record)
    if job.track:
        tree.track = f"sr11-{job.track}" if record.format == "sr11" else job.track
    tree.track = track_of(tree)
    if realiser.tracks and tree.track not in realiser.tracks:
        raise record.block.error(realiser._missing(tree.track))
    return tree


def _entry(job: Job, number: int, tree: Tree | None, results: list[Realisation]) -> Entry:
    name = (tree and tree.id) or str(number)
    texts = [each.tokenised if job.tokenised else each.text for each in results]
    written = ""
    if job.format == "conllu":
        written = realised.as_conllu(name, results, job.nbest is not None)
    elif job.format == "jsonl":
        written = realised.as_json(name, results, texts, job.nbest is not None)
    elif job.format == "text" and job.nbest is not None:
        written = realised.as_ranked_lines(number, results, texts)
    elif job.format == "text":
        written = "".join(texts) + "\n"
    return Entry(name, (tree and tree.track) or "", texts, written)


def _notes(trees: list[Tree], realiser: Realiser) -> Counter[str]:
    notes: Counter[str] = Counter()
    for track in realiser.tracks:
        if own := [tree for tree in trees if tree.track == track]:
            notes += find_oddities(own, realiser._model(track))
    return notes
