"""`treespeak edit`."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from treespeak.cli.options import Jobs, Output
from treespeak.errors import TreespeakError

if TYPE_CHECKING:
    from treespeak.formats.conll.rows import Block
    from treespeak.jobs.editing import Job

_WORDS = {"true": True, "false": False, "none": None}
_ROW = re.compile(r"[0-9][0-9.-]*(\t[^\t]*){7}|1( +\S+){5} +[0-9]+ +[A-Za-z:]+( +\S+){2} *$")
_BATCH_LINES, _SAMPLE_LINES, _REASONS = 2000, 200, 5


def edit(
    inputs: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT", help="Plain text or CoNLL-U, maybe gzipped. '-' is standard input."
        ),
    ],
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="NAME=VALUE",
            help="What to change, such as tense=Past or negated=true. It may be repeated.",
        ),
    ] = None,
    at: Annotated[
        str | None,
        typer.Option(
            metavar="NODE",
            help="Where --set applies: subject, object or a lemma. By default, the main verb.",
        ),
    ] = None,
    drop: Annotated[
        list[str] | None,
        typer.Option(metavar="NODE", help="A phrase to remove. It may be repeated."),
    ] = None,
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="L",
            help="A language, or for plain text also a spaCy pipeline. By default, the start of "
            "the file's name, or else en.",
        ),
    ] = None,
    format: Annotated[
        Literal["text", "jsonl"],
        typer.Option(help="A line for each input line or sentence; or JSON with what changed."),
    ] = "text",
    keep_skipped: Annotated[
        bool,
        typer.Option("--keep-skipped", help="Write a skipped line as it was, and not empty."),
    ] = False,
    input_format: Annotated[
        Literal["text", "conllu"] | None, typer.Option(help="By default it is detected.")
    ] = None,
    output: Output = None,
    jobs: Jobs = 1,
) -> None:
    """Change one thing in each sentence, and leave the rest."""
    from treespeak.formats.output import open_output
    from treespeak.jobs.editing import Job, edit_batch
    from treespeak.jobs.executors import open_executor, ordered_map
    from treespeak.jobs.stream import Tally

    job = Job(
        lang or "", _options(settings or []), at, tuple(drop or ()), format == "jsonl", keep_skipped
    )
    if at and not job.options:
        raise typer.BadParameter("it says where --set applies, so give one", param_hint="--at")
    tally = Tally(keep_going=False)
    with open_output(output, inputs) as file, open_executor(jobs, None) as (executor, ahead):
        work = (each for source in inputs for each in _work(source, input_format, job))
        visible = sys.stderr.isatty() and not file.isatty()
        file.writelines(tally.outputs(ordered_map(edit_batch, work, executor, ahead), visible))
    print(_summary(tally.notes), file=sys.stderr)


def _options(settings: list[str]) -> dict[str, Any]:
    from treespeak.grammar.options import ROLES, check_options

    options: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        value = _WORDS.get(text.lower(), text) if name not in ("lemma", "form") else text
        if not equals or name in options or (name in ROLES and value is not None):
            fault = "needs a node, so set it in Python" if equals else "is not NAME=VALUE"
            fault = "is given twice" if name in options else fault
            raise typer.BadParameter(f"{name!r} {fault}", param_hint="--set")
        options[name] = (
            int(text) if name == "count" and re.fullmatch("[0-9]{1,18}", text) else value
        )
    try:
        check_options(options)
    except TreespeakError as error:
        raise typer.BadParameter(error.cause, param_hint="--set") from None
    return options


def _work(
    source: str, input_format: str | None, job: "Job"
) -> Iterator[tuple["Job", bool, list["Block"]]]:
    from dataclasses import replace

    from treespeak.formats.conll.rows import Block, read_blocks
    from treespeak.formats.lines import read_lines, source_name
    from treespeak.neural.batching import batched
    from treespeak.neural.model.catalogue import name_of_file

    name, lines = source_name(source), read_lines(source)
    sample = list(islice(lines, _SAMPLE_LINES))
    first = next((each for each in sample if each.strip() and each[0] != "#"), "")
    plain = input_format == "text" or not (input_format or _ROW.match(first) or ".conllu" in name)
    named = name_of_file(source)
    job = replace(job, language=job.language or (named.language if named else "en"))
    if not plain and not re.fullmatch("[a-z]{2,3}", job.language):
        raise typer.BadParameter("CoNLL-U needs a language's code, such as en", param_hint="--lang")
    if plain:
        blocks = (Block([line], name, at, at) for at, line in enumerate(chain(sample, lines), 1))
        batches = batched(blocks, lambda block: len(block.lines[0]) // 5 + 1, _BATCH_LINES)
    else:
        tables = read_blocks(chain(sample, lines), name)
        batches = batched(tables, lambda block: len(block.lines), _BATCH_LINES)
    return ((job, plain, batch) for batch in batches)


def _summary(notes: Counter[str]) -> str:
    from treespeak.jobs.editing import EDITED

    reasons = [each for each in notes.most_common() if each[0] != EDITED]
    lines = [f"treespeak: {notes[EDITED]:,} edited, {sum(n for _, n in reasons):,} skipped"]
    lines += [f"{count:>9,}  {reason}" for reason, count in reasons[:_REASONS]]
    if rest := sum(count for _, count in reasons[_REASONS:]):
        lines.append(f"{rest:>9,}  for other reasons, which --format jsonl gives")
    return "\n".join(lines)
