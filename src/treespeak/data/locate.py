"""Finding a data file on this machine."""

import os
from pathlib import Path

import platformdirs

from treespeak.data.manifest import collections, listed
from treespeak.errors import TreespeakError


def data_folder() -> Path:
    """`$TREESPEAK_DATA` if that is set, or else a folder in the user's cache."""
    given = os.environ.get("TREESPEAK_DATA")
    if given:
        return Path(given).expanduser().absolute()
    return platformdirs.user_cache_path("treespeak") / "data"


def locate(path: str) -> Path:
    """A file by its path under the data folder, such as `ud/2.3/en_ewt-ud-dev.conllu.gz`.

    Raises:
        TreespeakError: If it is not there, saying how to fetch it or to make its like.
    """
    found = data_folder() / path
    if not found.exists():
        raise TreespeakError(f"there is no such file; {how_to_get(path)}", str(found))
    return found


def how_to_get(path: str) -> str:
    for name, collection in collections().items():
        if any(file.path == path for file in collection.files):
            return f"get it with: treespeak data fetch {name}"
    for start, description in listed()["unlisted"].items():
        if path.startswith(start):
            return f"it cannot be fetched: {description}"
    return "put it there, or set TREESPEAK_DATA to the folder that holds it"
