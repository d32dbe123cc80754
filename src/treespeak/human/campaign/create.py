"""Making a campaign, from the outputs and references that are found on disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.formats.file_names import TRACK_LABELS, Naming, name_output, parse_file_name
from treespeak.formats.lines import Source, read_lines
from treespeak.formats.submission import read_submission
from treespeak.human.campaign.batches import make_batches, sample_sentences
from treespeak.human.campaign.items import DESIGNS, HUMAN, Batch, Dataset, System
from treespeak.human.campaign.store import Campaign, new_database
from treespeak.human.campaign.words import direction, tokenise
from treespeak.scoring import score
from treespeak.scoring.evaluation import Evaluation
from treespeak.scoring.folders import files_under, namesake
from treespeak.scoring.pairing import Pairing, detect_kind

# Below this, a batch has too few damaged copies for the t-test to pass a careful rater.
MIN_ASSESSMENT_BATCH = 50
METRICS = ("bleu", "nist", "dist")


@dataclass(frozen=True)
class Plan:
    """How to make a campaign. None takes each design's default.

    Attributes:
        judgements: How many raters get each batch.
        raters: How many share an experiment's batches. By default each rater gets one batch.
    """

    designs: Sequence[str] = ("meaning", "readability")
    sample: int | None = None
    batch_size: int | None = None
    judgements: int = 1
    raters: int | None = None
    seed: int = 0


def create_campaign(path: Source, datasets: Sequence[Dataset], plan: Plan) -> list[str]:
    """Write a new campaign, and return any warnings."""
    _check(plan)
    sizes = {design: plan.sample or DESIGNS[design].sample for design in plan.designs}
    notes = []
    with new_database(path) as file, Campaign(file) as campaign, campaign.transaction():
        campaign.set("seed", plan.seed)
        campaign.set("judgements", plan.judgements)
        for dataset in datasets:
            samples = {it: sample_sentences(dataset, it, sizes[it], plan.seed) for it in sizes}
            campaign.add_dataset(dataset, samples)
            for design, sentences in samples.items():
                size = plan.batch_size or DESIGNS[design].batch_size
                batches = make_batches(dataset, design, sentences, size, plan.seed)
                for share in _shares([campaign.add_batch(batch) for batch in batches], plan):
                    campaign.add_rater(share)
                notes += _warnings(dataset, design, batches)
    return notes


def _check(plan: Plan) -> None:
    if plan.raters is not None and plan.raters < plan.judgements:
        raise TreespeakError(
            f"{plan.judgements} judgements of each item need at least {plan.judgements} raters"
        )
    assessed = any(DESIGNS[name].form == "slider" for name in plan.designs)
    if assessed and plan.batch_size is not None and plan.batch_size < MIN_ASSESSMENT_BATCH:
        raise TreespeakError(
            f"a Direct Assessment batch needs {MIN_ASSESSMENT_BATCH} items or more, to hold "
            "enough controls"
        )


def _shares(batches: list[int], plan: Plan) -> list[list[int]]:
    """Each rater's batches. A batch's copies lie side by side, and so go to different raters."""
    copies = [batch for batch in batches for _ in range(plan.judgements)]
    raters = min(plan.raters or len(copies), len(copies))
    return [copies[start::raters] for start in range(raters)]


def _warnings(dataset: Dataset, design: str, batches: list[Batch]) -> list[str]:
    if design == "preference" and not dataset.documents:
        return [
            f"{dataset.name} has no `# newdoc` comments, so it is taken as one document; "
            "if it is not, give --documents"
        ]
    damaged = sum(item.kind == "damaged" for item in batches[0].items)
    if DESIGNS[design].form == "slider" and damaged < 5:
        return [
            f"{dataset.name} has too few outputs for quality control of {design} to pass careful "
            "raters; report with --no-quality-control"
        ]
    return []


def load_datasets(
    outputs: Sequence[Path], references: Sequence[Path], language: str | None, notes: list[str]
) -> list[Dataset]:
    """A dataset for each reference file that has outputs. Warnings are added to `notes`."""
    groups = _group(outputs, list(_files(references)), notes)
    names = [parse_file_name(path).dataset for path in groups]
    if twice := [name for name in names if names.count(name) > 1]:
        raise TreespeakError(f"the outputs are for two splits of {twice[0]}; give one at a time")
    return [_load(reference, files, language, notes) for reference, files in groups.items()]


def _files(paths: Sequence[Path]) -> dict[Path, bool]:
    """The files among and under the paths, and whether each was named outright."""
    found: dict[Path, bool] = {}
    for path in paths:
        if not path.exists():
            raise TreespeakError("there is no such file or folder", str(path))
        if path.is_dir():
            found = dict.fromkeys(map(Path, files_under(str(path))), False) | found
        else:
            found[path] = True
    return found


def _group(
    outputs: Sequence[Path], references: list[Path], notes: list[str]
) -> dict[Path, dict[Path, Naming]]:
    """The outputs that belong to each reference file."""
    datasets = {parse_file_name(path).dataset for path in references}
    own = {path.resolve() for path in references}
    files = {
        path: named for path, named in _files(outputs).items() if named or path.resolve() not in own
    }
    by_folder = len(files) > 1 and len({path.name for path in files}) == 1
    namings = {path: name_output(path, datasets) for path in files}
    if by_folder and len(set(namings.values())) < len(files):
        namings = {path: name_output(path, datasets, by_folder) for path in files}
    by_dataset = any(naming.dataset for naming in namings.values())
    groups: dict[Path, dict[Path, Naming]] = {}
    skipped = []
    for path, naming in namings.items():
        if by_dataset and not naming.dataset and not files[path]:
            skipped.append(path)
        else:
            groups.setdefault(_reference_for(path, references), {})[path] = naming
    if skipped:
        more = f" and {len(skipped) - 1} more" if len(skipped) > 1 else ""
        notes.append(f"left out, as no reference has their name: {skipped[0]}{more}")
    if not groups:
        raise TreespeakError("there are no outputs besides the references")
    return dict(sorted(groups.items()))


def _reference_for(output: Path, references: list[Path]) -> Path:
    names = [str(each) for each in references]
    found = names[0] if len(names) == 1 else namesake(str(output), names, "test")
    if not found and len({parse_file_name(each).dataset for each in names}) == 1:
        split = parse_file_name(output).split or "test"
        found = next((each for each in names if parse_file_name(each).split == split), None)
    if not found:
        raise TreespeakError(
            "cannot tell which reference file this goes with; give one --ref for each dataset, "
            "and name outputs after their datasets, as in SYSTEM/en_ewt.txt",
            str(output),
        )
    return Path(found)


def _load(path: Path, files: dict[Path, Naming], language: str | None, notes: list[str]) -> Dataset:
    name = parse_file_name(path)
    pairing = Pairing([read_submission(each) for each in files], [read_submission(path)])
    notes += pairing.notes
    references = pairing.references[0].texts(natural=True)
    texts = {each.path: each.texts(natural=True) for each in pairing.systems + pairing.references}
    if tokenised := [each for each in texts if detect_kind(texts[each]) == "tokenised"]:
        notes.append(
            "raters should see natural text, and can tell texts apart by their spacing, but "
            f"these are tokenised: {', '.join(tokenised)}"
        )
    systems = [
        System(label, naming.track, dict(enumerate(submission.texts(natural=True), 1)), metrics)
        for label, naming, submission, metrics in zip(
            _labels(files), files.values(), pairing.systems, _metrics(pairing, notes), strict=True
        )
    ]
    named = name.treebank or len(name.dataset) == 2
    code = language or (named and name.language) or "und"
    begun = list(accumulate(int(each.new_document) for each in pairing.references[0].entries))
    documents = dict(enumerate(map(str, begun), 1)) if begun[-1] else {}
    numbered = dict(enumerate(references, 1))
    return Dataset(name.dataset, code, direction(references[:200]), numbered, systems, documents)


def _labels(files: dict[Path, Naming]) -> list[str]:
    """Names for the systems. As in the SR'19 paper, they show a track where there are two."""
    mixed = len({naming.track for naming in files.values()}) > 1
    labels: dict[str, Path] = {}
    for path, naming in files.items():
        suffix = f"-{TRACK_LABELS[naming.track]}" if mixed and naming.track else ""
        label = naming.system + suffix
        if label == HUMAN:
            raise TreespeakError(f"the name {HUMAN} is kept for the references", str(path))
        if label in labels:
            cause = f"this and {labels[label]} would both be the system {label}; rename one"
            raise TreespeakError(cause, str(path))
        labels[label] = path
    return list(labels)


def _metrics(pairing: Pairing, notes: list[str]) -> list[dict[str, float]]:
    """Each system's scores on the whole test set, as `treespeak score` gives them."""
    try:
        return [dict(each.scores.values) for each in Evaluation(pairing, METRICS).systems]
    except TreespeakError:
        notes.append(
            f"{pairing.references[0].path}: natural and tokenised text are mixed, so for the "
            "automatic metrics all of it is split at every punctuation mark"
        )
    references, *outputs = (
        [tokenise(text) for text in each.texts(natural=True)]
        for each in (*pairing.references, *pairing.systems)
    )
    return [dict(score(each, references, text="tokenised").values) for each in outputs]


def read_documents(path: Path, dataset: Dataset) -> dict[int, str]:
    """Documents from a file that has each sentence's document on a line."""
    names = [line.strip() for line in read_lines(path) if line.strip()]
    if len(names) != len(dataset.references):
        raise TreespeakError(
            f"it has {len(names):,} lines, but there are {len(dataset.references):,} references; "
            "give each sentence's document on a line",
            str(path),
        )
    return dict(enumerate(names, 1))
