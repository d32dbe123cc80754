"""Realising one batch of a file. This is what a worker process or a Dask worker runs."""

import functools
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from treespeak.errors import TreespeakError
from treespeak.formats import realised
from treespeak.formats.conll.ordered import as_conllu
from treespeak.formats.conll.rows import Table, parse_table
from treespeak.inputs import Record, keep_forms, parse_record
from treespeak.jobs.input_warnings import find_oddities
from treespeak.jobs.stream import Done
from treespeak.neural.batching import rare_collection
from treespeak.parsing.mending import mended_sentence
from treespeak.realiser import Realiser, load
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import SR11_TRACKS, Level, level_of, track_of
from treespeak.trees.tree import Tree


@dataclass(frozen=True, slots=True)
class Job:
    model: str
    style: str | None
    format: str
    tokenised: bool
    nbest: int | None
    track: Level | None
    keep_going: bool
    lm: str | None = None
    strict: bool = False
    lexicon: str = "{}"  # as JSON, which a cache can take as a key


@dataclass(frozen=True, slots=True)
class Entry:
    """One sentence's output. A bad one has no texts. SR'19 and SR'11 are `written` later."""

    id: str
    level: Level
    texts: list[str]
    written: str
    natural: str  # the best text, for a submission, which holds both kinds
    seen: bool


@functools.lru_cache(maxsize=2)
def realiser_for(model: str, style: str | None, lm: str | None, lexicon: str) -> Realiser:
    return load(model, style=style, lm=lm, lexicon=json.loads(lexicon))


@rare_collection()
def realise_batch(work: tuple[Job, int, list[Record]]) -> Done[Entry]:
    """`work` is the job, the number of the batch's first sentence in the output, and the batch."""
    job, first, records = work
    realiser = realiser_for(job.model, job.style, job.lm, job.lexicon)
    parsed = [_parse(record, job, realiser.language) for record in records]
    trees = [each for each in parsed if isinstance(each, Tree)]
    found = _realise(realiser, trees, job)
    done: Done[Entry] = Done()
    for number, (record, tree) in enumerate(zip(records, parsed, strict=True), first):
        outcome = next(found) if isinstance(tree, Tree) else tree
        if isinstance(outcome, TreespeakError):
            done.errors.append(outcome if outcome.path else record.block.error(outcome.cause))
            if not job.keep_going:
                break
            outcome = []
        guesses = outcome[0].guesses if outcome else ()
        done.notes.update(f"guess {each}" for each in guesses if each.kind != "order")
        done.outputs.append(_entry(job, number, tree if isinstance(tree, Tree) else None, outcome))
    done.notes["seen"] = sum(each.seen for each in done.outputs)
    done.notes["guessed"] = sum(record.guessed for record in records)
    for track, model in realiser.models.loaded().items():
        if own := [tree for tree in trees if track_of(tree) == track and tree.kind != "built"]:
            done.notes += find_oddities(own, model)
    return done


def _parse(record: Record, job: Job, language: str) -> Tree | TreespeakError:
    try:
        if job.track == "deep" and record.format == "conllu":
            from treespeak.prepare.deep.faithful import faithful_alignment

            table = parse_table(record.block)
            _require_lemmas(table)
            sentence = mended_sentence(table, language)
            tree = keep_forms(faithful_alignment(sentence, language), table)
        else:
            tree = parse_record(record, language)
    except TreespeakError as error:
        return error
    if job.track:
        tree.track = SR11_TRACKS[job.track] if record.format == "sr11" else job.track
        if job.track == "deep":
            tree.kind = "task" if tree.kind == "built" else tree.kind
            tree.release = tree.release or "later"
    return tree


def _require_lemmas(table: Table) -> None:
    """A deep tree knows articles and auxiliaries by their lemmas, and inflects its verbs anew."""
    for row, (_, form, lemma, upos, *_) in enumerate(table.rows):
        if lemma == "_" and form != "_" and upos in ("AUX", "DET", "VERB"):
            cause = f"{form[:40]!r} has no lemma, which --track deep needs; leave that flag out"
            raise table.error(cause, row)


def _realise(
    realiser: Realiser, trees: list[Tree], job: Job
) -> Iterator[list[Realisation] | TreespeakError]:
    """Each tree's sentences, or why it was refused. Halving a batch finds the trees at fault."""
    try:
        found = list(realiser.pipe_nbest(trees, job.nbest or 1, strict=job.strict))
        for result in chain.from_iterable(found) if job.format == "jsonl" else ():
            _ = result.spans and result.html  # unsafe markup is a fault of its own tree
    except TreespeakError as error:
        if error.path:  # a fault of the model's files, not of a tree
            raise
        if len(trees) == 1:
            yield error
        else:
            yield from _realise(realiser, trees[: len(trees) // 2], job)
            yield from _realise(realiser, trees[len(trees) // 2 :], job)
    else:
        yield from found


def _entry(job: Job, number: int, tree: Tree | None, results: list[Realisation]) -> Entry:
    name = (tree and tree.id) or str(number)
    texts = [each.tokenised if job.tokenised else each.text for each in results]
    written = ""
    if job.format == "conllu":
        written = as_conllu(name, results, job.nbest is not None)
    elif job.format == "jsonl":
        written = realised.as_json(name, results, texts, job.nbest is not None)
    elif job.format == "text" and job.nbest is not None:
        written = realised.as_ranked_lines(number, results, texts)
    elif job.format == "text":
        written = "".join(texts) + "\n"
    level = level_of(track_of(tree)) if tree else "shallow"
    seen = any(each.seen for each in results)
    return Entry(name, level, texts, written, results[0].text if results else "", seen)


def written(entries: Iterable[Entry], format: str, sysid: str) -> Iterator[str]:
    """The text of a whole output, piece by piece."""
    if format == "sr19":
        from treespeak.formats.submission import format_submission

        numbered = enumerate(entries, 1)
        return (format_submission(n, "".join(each.texts), each.seen) for n, each in numbered)
    if format == "sr11":
        from treespeak.formats.sr11.nbest_xml import write_xml

        entries = iter(entries)
        first = list(islice(entries, 1))
        items = ((each.id, each.texts) for each in chain(first, entries))
        return write_xml(items, sysid, track=first[0].level if first else "shallow")
    return (each.written for each in entries)
