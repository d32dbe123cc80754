"""Making a command of a plain function, with the help in `help.toml`."""

import functools
import inspect
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from treespeak.errors import UsageError, tell

Command = Callable[..., None]
_HELP = tomllib.loads(Path(__file__).with_name("help.toml").read_text("utf-8"))


def group(about: str) -> typer.Typer:
    """A group of commands, whose help and errors are plain text."""
    plain: dict[str, Any] = {"rich_markup_mode": None, "pretty_exceptions_enable": False}
    return typer.Typer(help=about, no_args_is_help=True, add_completion=False, **plain)


def command(name: str, within: typer.Typer | None = None) -> Callable[[Command], Command]:
    """Keyword-only parameters become options, and the others arguments."""
    entries = _HELP["shared"] | _HELP.get(name, {})

    def decorate(function: Command) -> Command:
        for each in inspect.signature(function).parameters.values():
            entry = dict(entries[each.name])
            flags = entry.pop("flags", ["--" + each.name.replace("_", "-")])
            is_option = each.kind is each.KEYWORD_ONLY
            about = typer.Option(*flags, **entry) if is_option else typer.Argument(**entry)
            function.__annotations__[each.name] = Annotated[each.annotation, about]

        @functools.wraps(function)
        def run(**given: Any) -> None:
            try:
                function(**given)
            except UsageError as error:
                raise typer.BadParameter(error.cause, param_hint=error.option) from None

        return within.command(name.split()[-1])(run) if within else run

    return decorate


def warn(notes: Iterable[object]) -> None:
    """Print warnings to standard error."""
    for note in notes:
        tell(f"warning: {note}")
