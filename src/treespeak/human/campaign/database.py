"""A campaign's SQLite file: making it, opening any version of it, and changing it safely."""

import contextlib
import json
import os
import sqlite3
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source
from treespeak.formats.output import is_database, open_atomic

FORMAT = "treespeak-campaign"
_SCHEMAS = ("schema.sql", "schema-2.sql", "schema-3.sql")
VERSION = len(_SCHEMAS)
_JSON_COLUMNS = {"metrics", "outputs", "systems", "shown", "answer", "batches", "wanted"}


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


class Database:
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
