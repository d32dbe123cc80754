"""Commands whose arguments and options are described in `described.toml`."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, get_type_hints

import typer

_COMMANDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def described(command: Callable[..., None]) -> Callable[..., None]:
    """Annotate a command's parameters for Typer, from the tables of its module and its name."""
    module = _COMMANDS[command.__module__.rpartition(".")[2]]
    hints = get_type_hints(command, include_extras=True)
    for name, about in (module | module.get(command.__name__, {})).items():
        if name in hints:
            make = typer.Argument if about.get("argument") else typer.Option
            settings = {key: about[key] for key in about.keys() - {"argument", "names"}}
            hints[name] = Annotated[hints[name], make(*about.get("names", ()), **settings)]
    command.__annotations__ = hints
    return command
