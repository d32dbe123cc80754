"""`treespeak edit`."""

from typing import Literal

import typer

from treespeak.cli.options import command
from treespeak.errors import UsageError, tell

_SOME_REFUSED = 3


@command("edit")
def edit(
    inputs: list[str],
    *,
    settings: list[str] | None = None,
    variant: list[str] | None = None,
    at: str | None = None,
    drop: list[str] | None = None,
    swap_gender: bool = False,
    names: str | None = None,
    field: str | None = None,
    lang: str | None = None,
    format: Literal["text", "jsonl"] = "text",
    only_edited: bool = False,
    keep_skipped: bool = False,
    strict: bool = False,
    lexicon: str | None = None,
    input_format: Literal["text", "csv", "tsv", "jsonl", "conllu"] | None = None,
    output: str | None = None,
    jobs: int = 1,
) -> None:
    """Change one thing in each sentence, and leave the rest. Exits with 3 if any is refused."""
    from treespeak.formats.output import open_output
    from treespeak.jobs.edit_files import edit_files, summarise
    from treespeak.jobs.edit_options import check_class, read_names, read_settings
    from treespeak.jobs.editing import REFUSED, Job
    from treespeak.jobs.realising import read_lexicon_file

    shared = read_settings(settings or [], "--set")
    variants = {v: shared | read_settings(v.split(","), "--variant") for v in variant or ()}
    if at and not (shared or variants):
        raise UsageError("it says where --set applies, so give one", "--at")
    for name in (at or "", *(drop or ())):
        check_class(name)
    if names and not swap_gender:
        raise UsageError("it is a table for --swap-gender", "--names")
    job = Job(
        language=lang or "",
        variants=variants or {"": shared},
        at=at,
        drops=tuple(drop or ()),
        names=(read_names(names) if names else {}) if swap_gender else None,
        lexicon=read_lexicon_file(lexicon or None),
        strict=strict,
        field=field,
        as_json=format == "jsonl",
        only_edited=only_edited,
    )
    with open_output(output, [*inputs, *filter(None, (names, lexicon))]) as file:
        notes = edit_files(inputs, input_format, job, file, jobs)
    tell(summarise(notes))
    if any(note.startswith(REFUSED) for note in notes):
        raise typer.Exit(_SOME_REFUSED)
