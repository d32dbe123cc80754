"""Running a job over a file's sentences, batch by batch."""

import contextlib
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, Any, Generic, TypeVar

from treespeak.errors import TreespeakError, tell
from treespeak.inputs import Record
from treespeak.neural.batching import BATCH_WORDS, batched

Output = TypeVar("Output")
_SECONDS_BEFORE_BAR = 0.5


@dataclass(slots=True)
class Done(Generic[Output]):
    """A batch's outputs and errors, in order."""

    outputs: list[Output | TreespeakError] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)


def attempt(function: Callable[..., Output], *arguments: Any) -> Output | TreespeakError:
    """The result for one sentence, or its error, which must not spoil the rest of its batch."""
    try:
        return function(*arguments)
    except TreespeakError as error:
        return error


def batches(records: Iterable[Record], share: int = 1) -> Iterator[list[Record]]:
    """Batches of about the usual number of words, divided by `share`."""
    return batched(records, _words, BATCH_WORDS // share)


def _words(record: Record) -> int:
    lines = record.block.lines
    return len(lines) if record.format != "jsonl" else len(lines[0]) // 60 + 1


class Tally:
    """Counts sentences on a terminal, and gathers errors and notes for the end."""

    def __init__(self, keep_going: bool) -> None:
        self.sentences = 0
        self.failures = 0
        self.notes: Counter[str] = Counter()
        self._keep_going = keep_going

    def outputs(self, results: Iterable[Done[Output]], file: IO[str]) -> Iterator[Output]:
        """Every batch's outputs, for `file`. A progress bar never shares a terminal with them."""
        visible = sys.stderr.isatty() and not file.isatty()
        started, bar = time.monotonic(), None
        with contextlib.ExitStack() as stack:
            for done in results:
                for each in done.outputs:
                    if not isinstance(each, TreespeakError):
                        self.sentences += 1
                        yield each
                    elif self._keep_going:
                        self.failures += 1
                        tell(each)
                    else:
                        raise each
                self.notes += done.notes
                if visible and time.monotonic() - started > _SECONDS_BEFORE_BAR:
                    bar = bar or stack.enter_context(_progress_bar())
                    bar.update(bar.task_ids[0], completed=self.sentences)


def _progress_bar() -> Any:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = (BarColumn(), "{task.completed:,} sentences", TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task("", total=None)
    return bar
