"""The commands for data and models: `prepare`, `silver`, `train`, `models` and `data`."""

import contextlib
import os
from functools import partial
from pathlib import Path
from typing import Literal

import typer

from treespeak.cli.options import command, group, warn
from treespeak.errors import UsageError, tell
from treespeak.trees.tracks import Level, Track

data = group("List and fetch public treebanks and task files.")


@command("prepare")
def prepare(
    treebank: str,
    *,
    track: Level = "shallow",
    format: Literal["sr19", "sr11"] = "sr19",
    lang: str | None = None,
    training: bool = False,
    references: str | None = None,
    seed: int = 0,
    output: str | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    keep_going: bool = False,
) -> None:
    """Make task input from a treebank."""
    from treespeak.formats.output import open_output
    from treespeak.formats.submission import format_submission
    from treespeak.inputs import read_records
    from treespeak.jobs.executors import open_map
    from treespeak.jobs.preparing import prepare_batch
    from treespeak.jobs.stream import Tally, batches
    from treespeak.neural.model.catalogue import name_of_file, parse_name

    name = parse_name(lang) if lang else name_of_file(treebank)
    if name is None and track == "deep" and format == "sr19":
        raise UsageError("the deep track needs the language", "--lang")
    if references and os.path.abspath(references) == os.path.abspath(output or "-"):
        raise UsageError("give a file other than the output", "--references")
    job = partial(prepare_batch, format, track, name.language if name else "", training, seed)
    tally = Tally(keep_going)
    with contextlib.ExitStack() as stack:
        file = stack.enter_context(open_output(output, [treebank]))
        answers = stack.enter_context(open_output(references, [treebank])) if references else None
        run = stack.enter_context(open_map(jobs, scheduler))
        done = run(job, batches(read_records(treebank, tables_only=True)))
        for number, (rows, text) in enumerate(tally.outputs(done, file), 1):
            file.write(rows)
            if answers:
                answers.write(format_submission(number, text))
    if tally.failures:
        tell(f"bad sentences, left out: {tally.failures}")
        raise typer.Exit(1)
    if not tally.sentences:
        warn(["the treebank has no sentences"])


@command("silver")
def silver(text: str, *, pipeline: str, split: bool = False, output: str | None = None) -> None:
    """Parse raw text into a CoNLL-U treebank to train on."""
    from treespeak.formats.conll.conllu import format_sentence
    from treespeak.formats.lines import read_lines, source_name
    from treespeak.formats.output import open_output
    from treespeak.prepare.silver import silver_sentences

    with open_output(output, [text]) as file:
        sentences = silver_sentences(read_lines(text), pipeline, source_name(text), split)
        file.writelines(map(format_sentence, sentences))


@command("train")
def train(
    treebanks: list[str],
    *,
    output: Path,
    lang: str | None = None,
    track: Track = "shallow",
    dev: list[str] | None = None,
    epochs: float | None = None,
    seed: int | None = None,
    source: str = "",
    licence: str = "",
    keep_checkpoint: bool = False,
) -> None:
    """Train a model. Run the same command again to resume after a stop."""
    from treespeak.training import start

    if treebanks[0].endswith(".toml"):
        if len(treebanks) > 1 or dev or track != "shallow":
            raise UsageError("a recipe names its own data, dev data and track")
    elif lang is None:
        raise UsageError("say which language the treebanks are in", "--lang")
    start.train(
        treebanks,
        output,
        language=lang,
        track=track,
        dev=dev or (),
        epochs=epochs,
        seed=seed,
        source=source,
        licence=licence,
        keep_checkpoint=keep_checkpoint,
    )


@command("models")
def models(language: str | None = None) -> None:
    """List the bundled models, with the terms that their data sets."""
    from treespeak.neural.model import catalogue
    from treespeak.neural.model.folder import read_manifest
    from treespeak.neural.model.terms import terms_of

    if language:
        own = catalogue.all_folders(catalogue.parse_name(language).language)
        if not own:
            raise catalogue.unknown_language(language)
        print("\n".join((each / "README.md").read_text("utf-8") for each in own), end="")
        return
    print(f"{'Language':10}{'Track':14}{'MB':>5}  {'Terms':21}Used for")
    for folder in catalogue.all_folders():
        manifest = read_manifest(folder)
        code, track = manifest["language"], manifest["track"]
        size = sum(each.stat().st_size for each in folder.iterdir()) / 1e6
        names = [
            name
            for name in (code, *manifest["styles"])
            if catalogue.bundled(name.partition("@")[0])[code][track] == folder
            and name.partition("@")[0] not in catalogue.absent()
        ]
        terms = terms_of(manifest["licences"])
        print(f"{code:10}{track:14}{size:5.1f}  {terms:21}{' '.join(names)}")


@data.command("list")
def list_data() -> None:
    """List what can be fetched, with its licence and how much of it is here."""
    from treespeak.data.locate import data_folder
    from treespeak.data.manifest import collections
    from treespeak.reports.table import Table, print_tables

    folder = data_folder()
    rows = []
    for each in collections().values():
        here = sum((folder / file.path).exists() for file in each.files)
        rows.append([each.name, each.release, each.licence, f"{here} of {len(each.files)}"])
    header = ["Name", "UD release", "Licence", "Files here"]
    print_tables([Table(f"Data in {folder}", header, "lll", rows)])


@command("data fetch", data)
def fetch(names: list[str], *, mirror: str | None = None) -> None:
    """Download data into $TREESPEAK_DATA, or else your cache. Files that are there are kept."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    from treespeak.data.fetch import GITHUB, Fetcher
    from treespeak.data.locate import data_folder
    from treespeak.data.manifest import collection

    files = [file for name in names for file in collection(name).files]
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    columns = ("{task.description}", BarColumn(), DownloadColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bars:
        fetcher = Fetcher(data_folder(), bars, console.print, mirror or GITHUB)
        for file in files:
            fetcher.fetch(file)
    print(f"New files in {fetcher.folder}: {len(fetcher.made)}")


@command("data references", data)
def references(parsed: str, treebank: str, *, output: str | None = None) -> None:
    """Rebuild the references of an automatically parsed set, as `fetch sr19-test` does."""
    from treespeak.data.parsed import rebuilt_references
    from treespeak.formats.output import open_output

    with open_output(output, [parsed, treebank]) as file:
        file.write(rebuilt_references(parsed, treebank))
