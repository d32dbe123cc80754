"""Finding a data file on this machine."""

import os
from pathlib import Path

import platformdirs

from treespeak.data.manifest import collections
from treespeak.errors import TreespeakError

# What cannot be fetched, by the start of its path, and how to make its like.
_UNLISTED = {
    "text/": "it is raw text for silver data; any file with one untokenised sentence a line, "
    "none of them from a dev or test set, will do",
    "morphology/": "it is a third party's table of forms, which the script that reads it names",
    "sr11/": "it is a treebank with semantic roles; gzip en_ewt-up-dev.conllu from "
    "github.com/UniversalPropositions/UP-1.0, or use a CoNLL-2008 or CoNLL-2009 file",
    "sr19/published.tsv": "it is Tables 4 to 7 of the SR'19 overview (Mille et al. 2019), with "
    "the columns track, dataset, system, bleu, nist and dist",
    "ud/later/en_gumopen": "it is the documents of UD_English-GUM whose text allows commercial "
    "use; fetch en_gum@2.16, and keep the genres that its LICENSE.txt puts under CC BY or CC BY-SA",
}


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
    for start, description in _UNLISTED.items():
        if path.startswith(start):
            return f"it cannot be fetched: {description}"
    return "put it there, or set TREESPEAK_DATA to the folder that holds it"
