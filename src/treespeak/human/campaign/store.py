"""A campaign's SQLite file: its items, raters and judgements."""

import contextlib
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
from treespeak.human.campaign.answers import Answer, check_answer
from treespeak.human.campaign.items import Batch, Dataset, Item, System

FORMAT = "treespeak-campaign"
VERSION = 1

# No vowels, to spell no words, and no digits, which a spreadsheet might take for a number.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_ITEM = "sentence, systems, shown, kind, original"


class StorageError(TreespeakError):
    """The campaign file could not be read or written."""


@dataclass(frozen=True)
class Rater:
    """Someone with a link. Whoever holds the token can rate as them."""

    name: str
    token: str
    code: str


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


@dataclass(frozen=True)
class Judgement:
    """A rater's answer to an item."""

    rater: str
    dataset: str
    design: str
    batch: int
    position: int
    item: Item
    answer: Answer
    seconds: float | None
    time: str


def is_database(path: Source) -> bool:
    """Whether this is an SQLite file."""
    if not os.path.isfile(path):
        return False
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return file.read(16) == b"SQLite format 3\0"
    return False


@contextlib.contextmanager
def new_campaign(path: Source, seed: int) -> Iterator["Campaign"]:
    """An empty campaign to fill. Its file appears only once it is whole."""
    target = Path(path)
    if os.path.lexists(target):
        raise TreespeakError(
            "this exists, and may hold judgements; remove it or choose another name", str(path)
        )
    partial = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        # The file holds every rater's link.
        partial.touch(0o600)
        with contextlib.closing(sqlite3.connect(partial)) as connection:
            schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
            connection.executescript(f"BEGIN; {schema}")
            settings = {"format": FORMAT, "version": VERSION, "seed": str(seed)}
            connection.executemany("INSERT INTO campaign VALUES (?, ?)", settings.items())
            connection.commit()
        with Campaign(partial) as campaign, campaign.transaction():
            yield campaign
        partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise TreespeakError(f"cannot write it: {cause}", str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


class Campaign:
    """An open campaign. Threads may share one, and processes may share its file."""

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
        self._run("PRAGMA foreign_keys = ON")
        # With FULL, a power cut just after a commit could bring the journal back and undo it.
        self._run("PRAGMA synchronous = EXTRA")
        ours = self._run("SELECT 1 FROM sqlite_master WHERE name = 'campaign'")
        settings = dict(self._run("SELECT key, value FROM campaign")) if ours else {}
        if settings.get("format") != FORMAT:
            raise TreespeakError("this database is not a campaign", self.path)
        if settings.get("version") != str(VERSION):
            raise TreespeakError(
                f"this campaign is in format version {settings.get('version')}, and this "
                f"Treespeak reads up to version {VERSION}; upgrade Treespeak",
                self.path,
            )

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(statement, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise StorageError(f"cannot use the campaign: {error}", self.path) from error

    def _load(self, text: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, TypeError) as error:
            raise StorageError("the campaign is damaged", self.path) from error

    def _item(self, row: Sequence[Any]) -> Item:
        sentence, systems, shown, kind, original = row
        return Item(sentence, tuple(self._load(systems)), self._load(shown), kind, original)

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """Make all the changes inside, or none. An inner one is part of the outer."""
        with self._lock:
            if self._db.in_transaction:
                yield
                return
            self._run("BEGIN IMMEDIATE")
            try:
                yield
                self._run("COMMIT")
            finally:
                self._db.rollback()

    def add_dataset(self, dataset: Dataset, samples: dict[str, list[int]]) -> None:
        """Store a dataset, with the sentences sampled for each design."""
        name = dataset.name
        self._run(
            "INSERT INTO datasets VALUES (?, ?, ?)", name, dataset.language, dataset.direction
        )
        for system in dataset.systems:
            row = (name, system.name, system.track, _json(system.metrics))
            self._run("INSERT INTO systems VALUES (?, ?, ?, ?)", *row)
        for design, numbers in samples.items():
            for number in numbers:
                outputs = {system.name: system.outputs[number] for system in dataset.systems}
                values = (name, design, number, dataset.references[number], _json(outputs))
                self._run("INSERT INTO sentences VALUES (?, ?, ?, ?, ?)", *values)

    def add_batch(self, batch: Batch) -> int:
        """Store a batch and return its number."""
        [(number,)] = self._run("SELECT count(*) + 1 FROM batches")
        row = (number, batch.dataset, batch.design, _code(16))
        self._run("INSERT INTO batches VALUES (?, ?, ?, ?)", *row)
        for position, item in enumerate(batch.items, 1):
            values = (item.sentence, _json(item.systems), _json(item.shown), item.kind)
            self._run(
                "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(number, position, *values, item.original),
            )
        return number

    def add_rater(self, batches: Sequence[int]) -> Rater:
        """A new rater for some batches of one experiment."""
        with self.transaction():
            experiments = {
                number: (dataset, design)
                for number, dataset, design in self._run("SELECT id, dataset, design FROM batches")
            }
            if missing := [number for number in batches if number not in experiments]:
                cause = f"there is no batch {missing[0]}; they run from 1 to {len(experiments)}"
                raise TreespeakError(cause, self.path)
            if len({experiments[number] for number in batches}) != 1:
                raise TreespeakError("a link's batches must share a dataset and design", self.path)
            [(number,)] = self._run("SELECT count(token) + 1 FROM raters")
            # Never from the seed, which is published with the results.
            rater = Rater(f"rater-{number:03}", secrets.token_hex(16), _code(10))
            self._run("INSERT INTO raters VALUES (?, ?, ?)", rater.name, rater.token, rater.code)
            for batch in set(batches):
                self._run("INSERT INTO assignments VALUES (?, ?)", rater.name, batch)
        return rater

    def experiments(self) -> list[tuple[str, Dataset]]:
        """Each design with each dataset, cut down to the sentences sampled for it."""
        found = []
        for design, name, language, direction in self._run(
            "SELECT design, name, language, direction FROM batches JOIN datasets ON dataset = name "
            "GROUP BY design, name ORDER BY min(id)"
        ):
            systems = {
                system: System(system, track, metrics=self._load(metrics))
                for system, track, metrics in self._run(
                    "SELECT name, track, metrics FROM systems WHERE dataset = ?", name
                )
            }
            references = {}
            for number, reference, outputs in self._run(
                "SELECT number, reference, outputs FROM sentences WHERE dataset = ? AND design = ?",
                *(name, design),
            ):
                references[number] = reference
                for system, text in self._load(outputs).items():
                    systems[system].outputs[number] = text
            found.append(
                (design, Dataset(name, language, direction, references, [*systems.values()]))
            )
        return found

    def batches(self) -> dict[str, tuple[int, Batch]]:
        """Every batch with its number, by its key."""
        found = {}
        for number, dataset, design, key in self._run("SELECT * FROM batches ORDER BY id"):
            rows = self._run(f"SELECT {_ITEM} FROM items WHERE batch = ? ORDER BY position", number)
            found[key] = (number, Batch(dataset, design, [self._item(row) for row in rows]))
        return found

    def raters(self) -> list[Rater]:
        """Everyone who has a link."""
        rows = self._run("SELECT * FROM raters WHERE token IS NOT NULL ORDER BY rowid")
        return [Rater(*row) for row in rows]

    def rater(self, token: str) -> Rater | None:
        """The holder of a link."""
        rows = self._run("SELECT * FROM raters WHERE token = ?", token)
        return Rater(*rows[0]) if rows else None

    def progress(self, rater: Rater) -> Progress:
        """How far a rater has got."""
        with self._lock:
            rows = self._run(
                "SELECT dataset, design, language, direction, id, "
                "(SELECT count(*) FROM items WHERE items.batch = id) FROM assignments "
                "JOIN batches ON batch = id JOIN datasets ON dataset = name "
                "WHERE rater = ? ORDER BY id",
                rater.name,
            )
            done = self._done(rater)
            following = self._nth(rater, done + 1)
        dataset, design, language, direction = rows[0][:4]
        batches, total = [row[4] for row in rows], sum(row[5] for row in rows)
        shown = self._load(following[0][3]) if following else None
        return Progress(dataset, design, language, direction, batches, done, total, shown)

    def _done(self, rater: Rater) -> int:
        return self._run("SELECT count(*) FROM judgements WHERE rater = ?", rater.name)[0][0]

    def _nth(self, rater: Rater, number: int) -> list[Any]:
        return self._run(
            "SELECT batch, position, design, shown FROM assignments JOIN items USING (batch) "
            "JOIN batches ON batch = id WHERE rater = ? ORDER BY batch, position LIMIT 1 OFFSET ?",
            *(rater.name, number - 1),
        )

    def record(self, rater: Rater, number: int, answer: object, seconds: float | None) -> bool:
        """Store the answer to a rater's next item, and say whether it is now on disk.

        Sending an answer again is harmless. Changing one, or skipping ahead, gives False.
        """
        with self.transaction():
            if number > self._done(rater) + 1 or not (rows := self._nth(rater, number)):
                return False
            batch, position, design, shown = rows[0]
            checked = check_answer(design, self._load(shown), answer)
            return self._store(rater.name, batch, position, checked, seconds) is not None

    def record_batch(
        self, worker: str, batch: int, answers: Sequence[tuple[Answer, float | None]]
    ) -> bool:
        """Store a whole batch of checked answers from outside, and say whether they are new."""
        with self.transaction():
            self._run("INSERT OR IGNORE INTO raters (name) VALUES (?)", worker)
            self._run("INSERT OR IGNORE INTO assignments VALUES (?, ?)", worker, batch)
            stored = [self._store(worker, batch, at, *each) for at, each in enumerate(answers, 1)]
            if None in stored:
                raise TreespeakError(f"{worker} already has other answers to batch {batch}")
        return any(stored)

    def _store(
        self, rater: str, batch: int, position: int, answer: Answer, seconds: float | None
    ) -> bool | None:
        """True if the answer is new, False if it was there, and None if another is."""
        earlier = self._run(
            "SELECT answer FROM judgements WHERE rater = ? AND batch = ? AND position = ?",
            *(rater, batch, position),
        )
        if earlier:
            return False if self._load(earlier[0][0]) == answer else None
        self._run(
            "INSERT INTO judgements (rater, batch, position, answer, seconds) "
            "VALUES (?, ?, ?, ?, ?)",
            *(rater, batch, position, _json(answer), seconds),
        )
        return True

    def judgements(self) -> list[Judgement]:
        """Every judgement, in the order that each rater gave them."""
        rows = self._run(
            f"SELECT rater, dataset, design, batch, position, answer, seconds, time, {_ITEM} "
            "FROM judgements JOIN items USING (batch, position) JOIN batches ON batch = id "
            "ORDER BY rater, batch, position"
        )
        return [
            Judgement(
                rater, dataset, design, batch, at, self._item(item), self._load(answer), took, time
            )
            for rater, dataset, design, batch, at, answer, took, time, *item in rows
        ]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))
