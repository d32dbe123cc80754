"""Realising one batch of a file. This is what a worker process or a Dask worker runs."""

import functools
import json
from collections.abc import Iterator
from dataclasses import dataclass

from treespeak.errors import TreespeakError
from treespeak.formats import realised
from treespeak.formats.conll.rows import Table, parse_table
from treespeak.formats.json_records import load_json
from treespeak.formats.lines import read_lines
from treespeak.formats.sr11.nbest_xml import xml_opening, xml_segment
from treespeak.formats.submission import format_submission
from treespeak.grammar.words.lexicon import read_lexicon
from treespeak.inputs import Record, keep_forms, parse_record
from treespeak.jobs.input_warnings import find_oddities
from treespeak.jobs.stream import Done, attempt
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
    rerank: bool = False
    lm: str | None = None
    strict: bool = False
    lexicon: str = "{}"  # as JSON, which a cache can take as a key
    input_format: str | None = None
    sysid: str = "treespeak"


def read_lexicon_file(path: str | None) -> str:
    """The file's JSON, once it is known to be a lexicon."""
    text = "{}" if path is None else "\n".join(read_lines(path))
    try:
        if not isinstance(entries := load_json(text), dict):
            raise TreespeakError("a lexicon is a JSON object with a key for each lemma")
        read_lexicon(entries)
    except TreespeakError as error:
        raise TreespeakError(error.cause, path, error.line) from None
    return text


@functools.lru_cache(maxsize=2)
def realiser_for(model: str, style: str | None, lm: str | None, lexicon: str) -> Realiser:
    return load(model, style=style, lm=lm, lexicon=json.loads(lexicon))


@rare_collection()
def realise_batch(work: tuple[Job, int, list[Record]]) -> Done[list[str]]:
    """Each sentence's text, for each file that it goes to. A bad one's error comes before it.

    `work` is the job, the number of the batch's first sentence in the output, and the batch.
    """
    job, first, records = work
    realiser = realiser_for(job.model, job.style, job.lm, job.lexicon)
    parsed = [attempt(_parse, record, job, realiser.language) for record in records]
    trees = [each for each in parsed if isinstance(each, Tree)]
    found = _realise(realiser, trees, job)
    done: Done[list[str]] = Done()
    for number, (record, given) in enumerate(zip(records, parsed, strict=True), first):
        tree, outcome = (given, next(found)) if isinstance(given, Tree) else (None, given)
        try:
            if isinstance(outcome, TreespeakError):
                raise outcome
            done.outputs.append(_written(job, number, tree, outcome))
        except TreespeakError as error:
            done.outputs.append(error if error.path else record.block.error(error.cause))
            if not job.keep_going:
                break
            done.outputs.append(_written(job, number, tree, []))
        else:
            guesses = outcome[0].guesses
            done.notes.update(f"guess {each}" for each in guesses if each.kind != "order")
            done.notes["seen"] += outcome[0].seen
    done.notes["guessed"] = sum(record.guessed for record in records)
    for track, model in realiser.models.loaded().items():
        if own := [tree for tree in trees if track_of(tree) == track and tree.kind != "built"]:
            done.notes += find_oddities(own, model)
    return done


def _parse(record: Record, job: Job, language: str) -> Tree:
    if job.track == "deep" and record.format == "conllu":
        from treespeak.prepare.deep.faithful import faithful_alignment

        table = parse_table(record.block)
        _require_lemmas(table)
        sentence = mended_sentence(table, language)
        tree = keep_forms(faithful_alignment(sentence, language), table)
    else:
        tree = parse_record(record, language)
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


def _written(job: Job, number: int, tree: Tree | None, results: list[Realisation]) -> list[str]:
    """A bad sentence has no results. A submission has natural text in a second file."""
    name, ranked = (tree and tree.id) or str(number), job.nbest is not None
    texts = [each.tokenised if job.tokenised else each.text for each in results]
    if job.format == "conllu":
        return [realised.as_conllu(name, results, ranked)]
    if job.format == "jsonl":
        return [realised.as_json(name, results, texts, ranked)]
    if job.format == "sr11":
        level = level_of(track_of(tree)) if tree else "shallow"
        return [(xml_opening(job.sysid, level) if number == 1 else "") + xml_segment(name, texts)]
    if job.format == "sr19":
        both = ("".join(texts), "".join(each.text for each in results))
        return [format_submission(number, text, any(r.seen for r in results)) for text in both]
    return [realised.as_ranked_lines(number, results, texts) if ranked else "".join(texts) + "\n"]
