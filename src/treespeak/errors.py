"""The one error that Treespeak raises for bad input."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

# Only treespeak-open has this file, which lists the models that it leaves out.
ABSENT = Path(__file__).with_name("models") / "absent.json"


class TreespeakError(Exception):
    """Bad input or a failure that the user can mend.

    >>> print(TreespeakError("word 7 has no head", path="dev.conllu", line=412))
    dev.conllu:412: word 7 has no head
    """

    def __init__(self, cause: str, path: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)
        self.cause = cause
        self.path = path
        self.line = line

    def __str__(self) -> str:
        if self.path is None:
            return self.cause
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.cause}"


class UsageError(TreespeakError):
    """A command was called wrongly. `option` is the flag at fault, if one is."""

    def __init__(self, cause: str, option: str | None = None) -> None:
        super().__init__(cause)
        self.option = option


def tell(message: object) -> None:
    """Print a command's error or note to standard error."""
    print(f"treespeak: {message}", file=sys.stderr)


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say how to install it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        project = "./open" if ABSENT.exists() else "."
        raise TreespeakError(
            f"this needs {module.partition('.')[0]}, which is not installed; "
            f"in your copy of Treespeak, run: pip install '{project}[{extra}]'"
        ) from error
