"""Running a job over a file's sentences, batch by batch."""

import contextlib
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, Any, Generic, TypeVar

from treespeak.errors import TreespeakError, tell
from treespeak.inputs import Record
from treespeak.neural.batching import BATCH_WORDS, batched

Output = TypeVar("Output")
_SECONDS_BEFORE_BAR = 0.5


@dataclass(slots=True)
class Done(Generic[Output]):
    """A batch's outputs in order. Unless the job keeps going, they stop at its first error."""

    outputs: list[Output] = field(default_factory=list)
    errors: list[TreespeakError] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)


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
                yield from done.outputs
                if done.errors and not self._keep_going:
                    raise done.errors[0]
                for error in done.errors:
                    tell(error)
                self.sentences += len(done.outputs)
                self.failures += len(done.errors)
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
