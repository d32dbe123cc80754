"""A campaign's SQLite file, of any version: its items, raters and judgements."""

import contextlib
import itertools
import json
import os
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source
from treespeak.formats.output import is_database, open_atomic
from treespeak.human.campaign.answers import Answer, check_answer
from treespeak.human.campaign.items import Batch, Dataset, Item, Judgement, System

FORMAT = "treespeak-campaign"
_SCHEMAS = ("schema.sql", "schema-2.sql", "schema-3.sql")
VERSION = len(_SCHEMAS)
_JSON_COLUMNS = {"metrics", "outputs", "systems", "shown", "answer", "batches", "wanted"}
# No vowels, to spell no words, and no digits, which a spreadsheet might take for a number.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_ITEM = "sentence, systems, shown, kind, original"


class StorageError(TreespeakError):
    """The campaign file could not be read or written."""


@contextlib.contextmanager
def new_database(path: Source) -> Iterator[str]:
    """An empty campaign file to fill, which takes the name `path` only once it is whole."""
    if os.path.lexists(path):
        cause = "this exists, and may hold judgements; remove it or choose another name"
        raise TreespeakError(cause, str(path))
    with open_atomic(path, private=True) as file:  # it holds every rater's link
        settings = f"INSERT INTO campaign VALUES ('format', '{FORMAT}'), ('version', {VERSION})"
        try:
            with contextlib.closing(sqlite3.connect(file.name)) as connection:
                connection.executescript(f"BEGIN; {_script(*_SCHEMAS)} {settings}; COMMIT")
        except sqlite3.Error as error:
            raise TreespeakError(f"cannot write it: {error}", str(path)) from error
        yield file.name


def _script(*names: str) -> str:
    text = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in names)
    return "\n".join(line for line in text.splitlines() if not line.startswith("--"))


@dataclass(frozen=True)
class Rater:
    """Someone with a link. Whoever holds the token can rate as them."""

    name: str
    token: str
    code: str

    def link(self, url: str) -> str:
        """Their link on the server at `url`."""
        return f"{url.rstrip('/')}/r/{self.token}"


@dataclass(frozen=True)
class Progress:
    """Where a rater has got to. `shown` is their next item, or None once they have finished."""

    dataset: str
    design: str
    language: str
    direction: str
    batches: list[int]
    done: int
    total: int
    shown: dict[str, Any] | None


class Campaign:
    """An open campaign file. Threads may share one, and processes may share its file.

    An older file is migrated by the first change to it. Until then, empty temporary tables
    stand in for those that it lacks, so that reading an archived campaign leaves it as it was.
    """

    def __init__(self, path: Source) -> None:
        self.path = os.fspath(path)
        if not is_database(path):
            fault = "this is not a campaign" if os.path.exists(path) else "there is no such file"
            raise TreespeakError(f"{fault}; `treespeak human create` makes one", self.path)
        self._lock = threading.RLock()
        # The default rollback journal keeps all that is committed in the one file, and on disk.
        self._db = sqlite3.connect(path, 30, isolation_level=None, check_same_thread=False)
        try:
            self._check_format()
        except TreespeakError:
            self._db.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._db.close()

    def _check_format(self) -> None:
        self.run("PRAGMA foreign_keys = ON")
        # With FULL, a power cut just after a commit could bring the journal back and undo it.
        self.run("PRAGMA synchronous = EXTRA")
        # On macOS, a plain fsync leaves the data in the drive's cache.
        self.run("PRAGMA fullfsync = ON")
        ours = self.run("SELECT 1 FROM sqlite_master WHERE name = 'campaign'")
        if not ours or self.setting("format") != FORMAT:
            raise TreespeakError("this database is not a campaign", self.path)
        version = self.setting("version") or ""
        if version not in map(str, range(1, VERSION + 1)):
            cause = f"this campaign is in format version {version}, and this Treespeak reads up to"
            raise TreespeakError(f"{cause} version {VERSION}; upgrade Treespeak", self.path)
        self._version = int(version)
        self._add_tables("CREATE TEMP TABLE", "views.sql")

    def _add_tables(self, create: str, *more: str) -> None:
        for statement in _script(*_SCHEMAS[self._version :], *more).split(";"):
            self.run(statement.replace("CREATE TABLE", create))

    def _migrate(self) -> None:
        for (name,) in self.run("SELECT name FROM temp.sqlite_master WHERE type = 'table'"):
            self.run(f"DROP TABLE temp.{name}")
        # Another process may have got there first.
        self._add_tables("CREATE TABLE IF NOT EXISTS")
        self.set("judgements", self.raters_wanted())
        self.set("version", VERSION)

    def run(self, statement: str, *values: object) -> list[Any]:
        """The rows that a statement gives, with any cells of JSON read."""
        try:
            with self._lock:
                cursor = self._db.execute(statement, values)
                rows, columns = cursor.fetchall(), cursor.description or ()
            cells: list[Any] = list(zip(*rows, strict=True))  # by column
            for at, (name, *_) in enumerate(columns if rows else ()):
                if name in _JSON_COLUMNS:
                    cells[at] = map(json.loads, cells[at])
            return list(zip(*cells, strict=True))
        except (sqlite3.Error, UnicodeError) as error:
            raise StorageError(f"cannot use the campaign: {error}", self.path) from error
        except (ValueError, TypeError) as error:
            raise StorageError("the campaign is damaged", self.path) from error

    def value(self, statement: str, *values: object) -> Any:
        """The first cell that a statement gives, or None if it gives no row."""
        return next((row[0] for row in self.run(statement, *values)), None)

    def insert(self, table: str, *values: object, verb: str = "INSERT") -> None:
        """Add a row. A list, tuple or dictionary is stored as JSON."""
        cells = [
            json.dumps(each, ensure_ascii=False) if isinstance(each, list | tuple | dict) else each
            for each in values
        ]
        self.run(f"{verb} INTO {table} VALUES ({', '.join('?' * len(cells))})", *cells)

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """Make all the changes inside, or none. An inner one is part of the outer."""
        with self._lock:
            if self._db.in_transaction:
                yield
                return
            self.run("BEGIN IMMEDIATE")
            try:
                if self._version < VERSION:
                    self._migrate()
                yield
                self.run("COMMIT")
                self._version = VERSION
            finally:
                self._db.rollback()

    def setting(self, key: str) -> str | None:
        """A value that holds for the whole campaign."""
        return self.value("SELECT value FROM campaign WHERE key = ?", key)

    def set(self, key: str, value: object) -> None:
        """Store a setting."""
        with self.transaction():
            self.insert("campaign", key, str(value), verb="REPLACE")

    def raters_wanted(self) -> int:
        """How many raters each batch was meant to have."""
        return int(self.value("SELECT wanted FROM planned"))

    def add_dataset(self, dataset: Dataset, samples: dict[str, list[int]]) -> None:
        """Store a dataset whole, and the sentences sampled for each design."""
        self.insert("datasets", dataset.name, dataset.language, dataset.direction)
        for system in dataset.systems:
            self.insert("systems", dataset.name, system.name, system.track, system.metrics)
        for design, numbers in (samples | {"all": list(dataset.references)}).items():
            for number in numbers:
                outputs = {system.name: system.outputs[number] for system in dataset.systems}
                reference = dataset.references[number]
                self.insert("sentences", dataset.name, design, number, reference, outputs)

    def add_batch(self, batch: Batch) -> int:
        """Store a batch and return its number."""
        number = self.value("SELECT count(*) + 1 FROM batches")
        self.insert("batches", number, batch.dataset, batch.design, _code(16))
        for position, item in enumerate(batch.items, 1):
            self.insert(f"items (batch, position, {_ITEM})", number, position, *vars(item).values())
        return number

    def add_rater(self, batches: Sequence[int], name: str | None = None) -> Rater:
        """A new rater for some batches of one experiment."""
        with self.transaction():
            experiments = dict(self.run("SELECT id, dataset || ' ' || design FROM batches"))
            if missing := [number for number in batches if number not in experiments]:
                cause = f"there is no batch {missing[0]}; they run from 1 to {len(experiments)}"
                raise TreespeakError(cause, self.path)
            if len({experiments[number] for number in batches}) != 1:
                raise TreespeakError("a link's batches must share a dataset and design", self.path)
            number = self.value("SELECT count(*) + 1 FROM invited")
            # Never from the seed, which is published with the results.
            rater = Rater(name or f"rater-{number:03}", secrets.token_hex(16), _code(10))
            self.insert("raters", rater.name, rater.token, rater.code)
            for batch in set(batches):
                self.insert("assignments", rater.name, batch)
        return rater

    def experiments(self) -> list[tuple[str, Dataset]]:
        """Each design with each dataset, cut down to the sentences sampled for it."""
        rows = self.run("SELECT dataset, design FROM batches GROUP BY 1, 2 ORDER BY min(id)")
        return [(design, self._dataset(name, design)) for name, design in rows]

    def test_sets(self) -> list[Dataset]:
        """Each dataset whole. Version 1 kept only the sentences that some design sampled."""
        return [self._dataset(name, "%") for (name,) in self.run("SELECT name FROM datasets")]

    def _dataset(self, name: str, designs: str) -> Dataset:
        [(_, language, direction)] = self.run("SELECT * FROM datasets WHERE name = ?", name)
        query = "SELECT number, reference, outputs FROM sentences WHERE dataset = ?"
        rows = self.run(f"{query} AND design LIKE ? ORDER BY number", name, designs)
        entered = self.run("SELECT * FROM systems WHERE dataset = ?", name)
        systems = [
            System(system, track, {number: texts[system] for number, _, texts in rows}, scores)
            for _, system, track, scores in entered
        ]
        return Dataset(name, language, direction, {row[0]: row[1] for row in rows}, systems)

    def batches(self) -> dict[str, tuple[int, Batch]]:
        """Every batch with its number, by its key."""
        found = {}
        for number, dataset, design, key in self.run("SELECT * FROM batches ORDER BY id"):
            rows = self.run(f"SELECT {_ITEM} FROM items WHERE batch = ? ORDER BY position", number)
            found[key] = (number, Batch(dataset, design, [_item(*row) for row in rows]))
        return found

    def raters(self) -> list[Rater]:
        """Everyone who has a personal link."""
        return [Rater(*row) for row in self.run("SELECT * FROM invited")]

    def pseudonyms(self) -> dict[str, str]:
        """What to publish for each name that holds a platform's id, numbered by arrival."""
        rows = self.run("SELECT name FROM crowd")
        return {name: f"participant-{number:03}" for number, (name,) in enumerate(rows, 1)}

    def rater(self, token: str) -> Rater | None:
        """The holder of a link."""
        rows = self.run("SELECT * FROM raters WHERE token = ?", token)
        return Rater(*rows[0]) if rows else None

    def progress(self, rater: Rater) -> Progress:
        """How far a rater has got."""
        query = "SELECT dataset, design, language, direction, batch, done, size FROM work"
        rows = self.run(f"{query} WHERE rater = ? ORDER BY batch", rater.name)
        *_, batches, answered, sizes = zip(*rows, strict=True)
        dataset, design, language, direction = rows[0][:4]
        done = sum(answered)
        shown = next((row[-1] for row in self._nth(rater, done + 1)), None)
        return Progress(dataset, design, language, direction, [*batches], done, sum(sizes), shown)

    def done(self, rater: str) -> int:
        """How many answers a rater has given."""
        return self.value("SELECT count(*) FROM judgements WHERE rater = ?", rater)

    def _nth(self, rater: Rater, number: int) -> list[Any]:
        query = "SELECT * FROM queue WHERE rater = ? ORDER BY batch, position LIMIT 1 OFFSET ?"
        return self.run(query, rater.name, number - 1)

    def record(self, rater: Rater, number: int, answer: object, seconds: float | None) -> bool:
        """Store the answer to a rater's next item, and say whether it is now on disk.

        Sending an answer again is harmless. Changing one, or skipping ahead, gives False.
        """
        with self.transaction():
            if number > self.done(rater.name) + 1 or not (rows := self._nth(rater, number)):
                return False
            [(*place, design, shown)] = rows
            return self._store(place, check_answer(design, shown, answer), seconds)

    def record_batch(
        self, worker: str, batch: int, answers: Sequence[tuple[Answer, float | None]]
    ) -> bool:
        """Store a whole batch of checked answers from outside, and say whether they are new."""
        with self.transaction():
            self.insert("raters (name)", worker, verb="INSERT OR IGNORE")
            self.insert("assignments", worker, batch, verb="INSERT OR IGNORE")
            before = self.done(worker)
            if not all(self._store((worker, batch, at), *it) for at, it in enumerate(answers, 1)):
                raise TreespeakError(f"{worker} already has other answers to batch {batch}")
            return self.done(worker) > before

    def _store(self, place: Sequence[object], answer: Answer, seconds: float | None) -> bool:
        """Store the answer for a rater, batch and position. False if another is there."""
        columns = "judgements (rater, batch, position, answer, seconds)"
        self.insert(columns, *place, answer, seconds, verb="INSERT OR IGNORE")
        query = "SELECT answer FROM judgements WHERE rater = ? AND batch = ? AND position = ?"
        return self.value(query, *place) == answer

    def reject(self, worker: str, batch: int, rejected: bool = True) -> None:
        """Set an assignment's judgements aside, or bring them back."""
        with self.transaction():
            self.run("DELETE FROM rejections WHERE rater = ? AND batch = ?", worker, batch)
            if rejected:
                self.insert("rejections", worker, batch)

    def judgements(self, by: str | None = None) -> list[Judgement]:
        """All judgements, or one rater's, in the order given, less any that were rejected."""
        query, values = ("judged WHERE rater = ?", [by]) if by else ("judged", [])
        rows = self.run(f"SELECT * FROM {query} ORDER BY rater, batch, position", *values)
        return [_judgement(row) for row in rows]


def _item(sentence: int, systems: list[str], *rest: Any) -> Item:
    return Item(sentence, tuple(systems), *rest)


def _judgement(row: Sequence[Any]) -> Judgement:
    rater, dataset, design, batch, position, answer, seconds, time, outputs, *rest = row
    item = _item(*rest)
    writers = [
        [name for name in outputs if outputs[name] == item.shown[side]]
        for side in ("first", "second")
    ]
    pairs = tuple(itertools.product(*writers))
    return Judgement(rater, dataset, design, batch, position, item, answer, seconds, time, pairs)


def _code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))
