"""The commands that give sentences: `realise`, `edit`, `tree`, `fill` and `serve`."""

import json
import os
import sys
from typing import Literal

import typer

from treespeak.cli.options import command
from treespeak.errors import UsageError, tell
from treespeak.trees.tracks import Level

_SOME_REFUSED = 3


@command("realise")
def realise(
    inputs: list[str],
    *,
    lang: str | None = None,
    model: str | None = None,
    output: str | None = None,
    tokenised: bool = False,
    nbest: int | None = None,
    format: Literal["text", "sr19", "sr11", "conllu", "jsonl"] = "text",
    sysid: str = "treespeak",
    rerank: bool = False,
    lm: str | None = None,
    input_format: Literal["conllu", "sr19", "sr11", "jsonl"] | None = None,
    track: Level | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    keep_going: bool = False,
    strict: bool = False,
    lexicon: str | None = None,
) -> None:
    """Turn trees into sentences."""
    from treespeak.jobs.executors import open_map
    from treespeak.jobs.realise_files import find_targets, write_targets
    from treespeak.jobs.realising import Job, read_lexicon_file

    rerank |= lm is not None
    if model == "baseline" and rerank:
        raise UsageError("the baseline has nothing to rerank", "--rerank")
    if format == "sr19" and (nbest or 1) > 1:
        raise UsageError("SR'19 submissions have one output a sentence", "--nbest")
    job = Job(
        model=model or "",
        style=lang,
        format=format,
        tokenised=tokenised or format == "sr11",
        nbest=nbest,
        track=track,
        keep_going=keep_going,
        rerank=rerank,
        lm=os.path.abspath(lm) if lm and os.path.isdir(lm) else lm,
        strict=strict,
        lexicon=read_lexicon_file(lexicon),
        input_format=input_format,
        sysid=sysid,
    )
    targets = find_targets(inputs, output, job)
    with open_map(jobs, scheduler) as run:
        failures = write_targets(targets, run)
    if failures:
        tell(f"bad sentences, left empty: {failures}")
        raise typer.Exit(1)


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


@command("tree")
def tree(text: str, *, lang: str = "en", format: Literal["python", "json"] = "python") -> None:
    """Show the tree that builds a sentence."""
    from treespeak.formats.code import to_nested, to_python
    from treespeak.parsing.documents import parse

    for parsed in parse(text, lang):
        built = parsed.built()
        as_json = format == "json"
        print(json.dumps(to_nested(built), ensure_ascii=False) if as_json else to_python(built))


@command("fill")
def fill(
    records: str,
    *,
    template: list[str],
    lang: str = "en",
    format: Literal["text", "html", "csv", "jsonl"] | None = None,
    output: str | None = None,
) -> None:
    """Write a text for each record, with a sentence for each template."""
    from treespeak.jobs.filling import fill_file

    suffix = (output or "").lower().removesuffix(".gz").rpartition(".")[2]
    if not fill_file(records, template, lang, format or suffix, output):
        raise typer.Exit(1)


@command("serve")
def serve(*, host: str = "127.0.0.1", port: int = 8011) -> None:
    """Serve the playground and its JSON API until interrupted."""
    from treespeak.web import server
    from treespeak.web.playground.api import playground_app

    with server.listen(host, port) as listener:
        app = playground_app(local_only=server.is_loopback(listener.getsockname()[0]))
        address = server.address(listener)
        print(f"The playground is at {address}; Ctrl+C stops it.", file=sys.stderr, flush=True)
        server.serve(app, listener)
