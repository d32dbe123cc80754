"""`treespeak edit`."""

import csv
import re
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from typing import IO, TYPE_CHECKING, Annotated, Any, Literal

import typer

from treespeak.cli.options import Jobs, Lexicon, Output, argument, flag, option
from treespeak.errors import TreespeakError

if TYPE_CHECKING:
    from treespeak.formats.records import Record
    from treespeak.jobs import editing

_WORDS = {"true": True, "false": False, "none": None}
_REASONS, _SOME_REFUSED = 6, 3


def edit(
    inputs: Annotated[
        list[str],
        argument(
            "INPUT", "Text, CSV, TSV, JSON Lines or CoNLL-U, maybe gzipped. '-' is standard input."
        ),
    ],
    settings: Annotated[
        list[str] | None,
        option("NAME=VALUE", "What to change, such as tense=Past. It may be repeated.", "--set"),
    ] = None,
    variant: Annotated[
        list[str] | None,
        option("NAME=VALUE,…", "One of several edits to write for each record. Repeat it."),
    ] = None,
    at: Annotated[
        str | None,
        option("NODE", "What to change: subject, object, a word, or a class such as 'all nouns'."),
    ] = None,
    drop: Annotated[
        list[str] | None, option("NODE", "What to remove, as for --at. It may be repeated.")
    ] = None,
    swap_gender: Annotated[
        bool, flag("--swap-gender", "Make each he a she, and each she a he.")
    ] = False,
    names: Annotated[
        str | None, option("FILE", "For --swap-gender, pairs of names to swap, as CSV.")
    ] = None,
    field: Annotated[
        str | None, option("NAME", "The column of CSV or TSV, or the key of JSON Lines, to edit.")
    ] = None,
    lang: Annotated[
        str | None, option("L", "A language, or a parser's name. Raw text is en by default.")
    ] = None,
    format: Annotated[
        Literal["text", "jsonl"],
        typer.Option(help="The input with its edits; or JSON that says what changed."),
    ] = "text",
    only_edited: Annotated[
        bool, flag("--only-edited", "Leave out what is unchanged or refused in any part.")
    ] = False,
    keep_skipped: Annotated[bool, typer.Option("--keep-skipped", hidden=True)] = False,
    strict: Annotated[
        bool, flag("--strict", "Refuse an edit that needs a form or gender guessed.")
    ] = False,
    lexicon: Lexicon = None,
    input_format: Annotated[
        Literal["text", "csv", "tsv", "jsonl", "conllu"] | None,
        typer.Option(help="By default it is detected."),
    ] = None,
    output: Output = None,
    jobs: Jobs = 1,
) -> None:
    """Change one thing in each sentence, and leave the rest. Exits with 3 if any is refused."""
    from treespeak.formats.lexicon import read_lexicon_file
    from treespeak.formats.output import open_output
    from treespeak.jobs.edit_inputs import MissingOption, edit_work
    from treespeak.jobs.editing import REFUSED, Job, edit_batch
    from treespeak.jobs.executors import open_map
    from treespeak.jobs.stream import Tally

    shared = _options(settings or [])
    variants = {each: shared | _options(each.split(","), "--variant") for each in variant or ()}
    _check_targets(at, drop or [], bool(shared or variants))
    if names and not swap_gender:
        raise typer.BadParameter("it is a table for --swap-gender", param_hint="--names")
    job = Job(
        language=lang or "",
        variants=variants or {"": shared},
        at=at,
        drops=tuple(drop or ()),
        names=(_read_names(names) if names else {}) if swap_gender else None,
        lexicon=read_lexicon_file(lexicon) if lexicon else "{}",
        strict=strict,
        field=field,
        as_json=format == "jsonl",
        only_edited=only_edited,
    )
    tally, headers = Tally(keep_going=False), list["Record"]()
    read = [*inputs, *filter(None, (names, lexicon))]
    with open_output(output, read) as file, open_map(jobs) as run:
        work = (each for path in inputs for each in edit_work(path, input_format, job, headers))
        try:
            _write(tally.outputs(run(edit_batch, work), file), headers, job, file)
        except MissingOption as error:
            raise typer.BadParameter(str(error)) from None
    print(_summary(tally.notes), file=sys.stderr)
    if any(note.startswith(REFUSED) for note in tally.notes):
        raise typer.Exit(_SOME_REFUSED)


def _options(settings: list[str], hint: str = "--set") -> dict[str, Any]:
    from treespeak.trees.options import ROLES, check_options

    options: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        value = _WORDS.get(text.lower(), text) if name not in ("lemma", "form") else text
        if not equals or name in options or (name in ROLES and value is not None):
            fault = "needs a node, so set it in Python" if equals else "is not NAME=VALUE"
            fault = "is given twice" if name in options else fault
            raise typer.BadParameter(f"{name!r} {fault}", param_hint=hint)
        options[name] = (
            int(text) if name == "count" and re.fullmatch("[0-9]{1,18}", text) else value
        )
    try:
        check_options(options)
    except TreespeakError as error:
        raise typer.BadParameter(error.cause, param_hint=hint) from None
    return options


def _check_targets(at: str | None, drops: list[str], has_options: bool) -> None:
    from treespeak.jobs.edit_targets import CLASSES, class_named

    if at and not has_options:
        raise typer.BadParameter("it says where --set applies, so give one", param_hint="--at")
    for name in (at or "", *drops):
        if class_named(name) not in (None, *CLASSES):
            known = ", ".join(f"'all {each}s'" for each in CLASSES)
            raise typer.BadParameter(f"{name!r} is no class; the classes are {known}")


def _read_names(path: str) -> dict[str, str]:
    from treespeak.formats.lines import read_lines

    names: dict[str, str] = {}
    for number, line in enumerate(read_lines(path), 1):
        pair = [each.strip() for row in csv.reader([re.sub("[\t;]", ",", line)]) for each in row]
        if any(pair) and (len(pair) != 2 or not all(pair) or names.keys() & {*pair}):
            raise TreespeakError("give two new names on each line, as in Peter,Petra", path, number)
        names |= {pair[0]: pair[1], pair[1]: pair[0]} if any(pair) else {}
    return names


def _write(
    outputs: Iterable["editing.Output"], headers: list["Record"], job: "editing.Job", file: IO[str]
) -> None:
    """A table's header is known only once its first batch has been read."""
    outputs, last = iter(outputs), ""
    first = list(islice(outputs, 1))
    if headers and headers[0].is_header and not job.as_json:
        added = ["variant"] * ("" not in job.variants) + ["status", "reason", "guesses"]
        file.write(last := headers[0].with_fields({f"edit_{e}": f"edit_{e}" for e in added}))
    for text, messages in chain(first, outputs):
        for message in messages:
            print(f"treespeak: {message}", file=sys.stderr)
        if text:
            gap = "" if last.endswith(("\n", "\r")) else "\n"
            file.write(gap + text.lstrip("\ufeff") if last else text)
            last = text


def _summary(notes: Counter[str]) -> str:
    from treespeak.jobs.editing import EDITED, LEFT, REFUSED

    counts = (
        f"{sum(count for note, count in notes.items() if note.startswith(kind)):,} {kind}"
        for kind in (EDITED, LEFT, REFUSED)
    )
    reasons = [each for each in notes.most_common() if each[0] != EDITED]
    lines = [f"treespeak: sentences: {', '.join(counts)}"]
    lines += [f"{count:>9,}  {reason}" for reason, count in reasons[:_REASONS]]
    if rest := sum(count for _, count in reasons[_REASONS:]):
        lines.append(f"{rest:>9,}  for other reasons")
    return "\n".join(lines)
