"""Realising one batch of a file, and noting what is odd in it. This is what a worker runs."""

import functools
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from treespeak.errors import TreespeakError
from treespeak.formats import realised
from treespeak.formats.conll.rows import Table, parse_table
from treespeak.formats.json_records import load_json
from treespeak.formats.lines import read_lines
from treespeak.formats.sr11.nbest_xml import xml_opening, xml_segment
from treespeak.formats.submission import format_submission
from treespeak.grammar.tables import Tables
from treespeak.grammar.words.lexicon import read_lexicon
from treespeak.inputs import Record, keep_forms, parse_record
from treespeak.jobs.stream import Done, attempt
from treespeak.neural.batching import rare_collection
from treespeak.parsing.mending import mended_sentence
from treespeak.realiser import Realiser, load
from treespeak.trees.labels import FEATURES, UPOS
from treespeak.trees.realisation import Realisation
from treespeak.trees.tracks import SR11_TRACKS, Level, level_of, track_of
from treespeak.trees.tree import Tree

if TYPE_CHECKING:
    from treespeak.neural.pipeline import Model

_SAMPLE = 100  # the words of a batch that are checked against the vocabulary
_ENOUGH, _FAMILIAR = 20, 0.25
_SHOWN = 5
_WARNINGS = Tables(__package__)["warnings"]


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
            done.notes += _oddities(own, model)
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


def _oddities(trees: Sequence[Tree], model: "Model") -> Counter[str]:
    """Counts that add up over batches, for `summarise`."""
    notes: Counter[str] = Counter()
    nodes = [tree.root for tree in trees]
    for node in nodes:
        if dependents := node.dependents:
            nodes += dependents
            if len(dependents) > 1:
                ranks = [each.lin for each in dependents if each.lin]
                if len(ranks) > 1 and len(set(ranks)) < len(ranks):
                    notes["lin"] += 1
    notes["roots"] = sum(
        any(each.relation.lower() == "root" for each in tree.root.dependents) for tree in trees
    )
    known = model.vocabulary.numbers
    for relation, count in Counter([node.relation for node in nodes]).items():
        notes["words"] += count
        if f"relation:{relation.partition(':')[0]}" not in known and relation.lower() != "root":
            notes[f"label {relation}"] += count
            notes["strange relations"] += count
    names: set[str] = set().union(*[node.features for node in nodes])
    for name in names - model.feature_names - set(FEATURES):
        notes[f"label {name}="] += 1
    for upos in {node.upos for node in nodes} - set(UPOS):
        notes[f"label {upos}"] += 1
    words = [node.lemma for node in nodes[:: len(nodes) // _SAMPLE + 1] if node.upos != "PROPN"]
    for lemma in words:
        if any(map(str.isalpha, lemma)):
            notes["sampled"] += 1
            notes["familiar"] += model.knows(lemma)
    return +notes


def summarise(notes: Counter[str]) -> str | None:
    """One warning for a whole run."""
    familiar = notes["familiar"] / (notes["sampled"] or 1)
    found: dict[str, object] = {
        **notes,
        "language": notes["sampled"] >= _ENOUGH and familiar < _FAMILIAR and f"{familiar:.0%}",
        "relations": notes["strange relations"] > 0.2 * notes["words"],
        "labels": _some([key[6:] for key, _ in notes.most_common() if key.startswith("label ")]),
        "guesses": _some([key[6:] for key in notes if key.startswith("guess ")]),
    }
    parts = [text.format(found[key]) for key, text in _WARNINGS.items() if found.get(key)]
    return "; ".join(parts) or None


def _some(items: list[str]) -> str:
    return ", ".join(items[:_SHOWN]) + f" and {len(items) - _SHOWN} more" * (len(items) > _SHOWN)
