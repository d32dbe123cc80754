"""The language model's scores of the last week, so that a run that was cut short can resume.

Only a digest of each sentence is kept. Scores are simply computed if the file cannot be used.
"""

import contextlib
import hashlib
import json
import sqlite3
import time
from collections.abc import Callable

import platformdirs

_KEPT_SECONDS = 7 * 24 * 3600
_SETUP = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, scores TEXT, time REAL);
CREATE INDEX IF NOT EXISTS age ON scores (time);
"""


def remembered(key: object, compute: Callable[[], list[float] | None]) -> list[float] | None:
    digest = hashlib.sha256(json.dumps(key).encode()).digest()
    for [stored] in _run("SELECT scores FROM scores WHERE key = ?", digest):
        return json.loads(stored)
    scores = compute()
    _run("DELETE FROM scores WHERE time < ?", time.time() - _KEPT_SECONDS)
    _run("REPLACE INTO scores VALUES (?, ?, ?)", digest, json.dumps(scores), time.time())
    return scores


def _run(statement: str, *values: object) -> list[tuple[str]]:
    try:
        path = platformdirs.user_cache_path("treespeak", ensure_exists=True) / "scores-1.sqlite"
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
            return connection.executescript(_SETUP).execute(statement, values).fetchall()
    except (OSError, sqlite3.Error):
        return []
