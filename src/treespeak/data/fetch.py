"""Downloading public data into the data folder."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote_to_bytes

import requests
from requests.adapters import HTTPAdapter
from rich.progress import Progress
from urllib3.util import Retry

from treespeak.data.manifest import File
from treespeak.data.parsed import rebuilt_references
from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences, to_sentence
from treespeak.formats.conll.rows import parse_table, read_blocks
from treespeak.formats.output import open_output
from treespeak.formats.submission import format_submission

GITHUB = "https://raw.githubusercontent.com"
_TIMEOUT = 60
_BUSY = (429, 503)
# GitHub limits anonymous downloads. A wait is as long as Retry-After asks, or else doubles.
_RETRY = Retry(
    connect=0, read=0, status=6, status_forcelist=_BUSY, backoff_factor=2, raise_on_status=False
)
_STOCK_PHRASE = 20  # letters and digits; shorter sentences, such as "Thanks!", recur by chance


@dataclass
class Fetcher:
    """Makes files under `folder`. A file appears only once it is whole and checked.

    Attributes:
        host: What serves `REPOSITORY/REVISION/PATH`.
        announce: Called with each credit, before the first download that it covers.
    """

    folder: Path
    progress: Progress
    announce: Callable[[str], None]
    host: str = GITHUB
    made: list[str] = field(default_factory=list)
    _credits: set[str] = field(default_factory=set)

    def fetch(self, file: File) -> Path:
        """Make a file and those that it is made from, unless it is there already."""
        if file.credit not in self._credits:
            self._credits.add(file.credit)
            self.announce(file.credit)
        target = self.folder / file.path
        if target.exists():
            return target
        target.parent.mkdir(parents=True, exist_ok=True)
        text = self._text(file)
        with open_output(target) as stream:
            stream.write(text)
        self.made.append(file.path)
        return target

    def _text(self, file: File) -> str:
        if file.references_of and file.cut_for:
            return rebuilt_references(self.fetch(file.cut_for), self.fetch(file.references_of))
        if file.references_of:  # as `treespeak prepare --references` writes them
            sentences = enumerate(read_sentences(self.fetch(file.references_of)), 1)
            return "".join(format_submission(at, each.tokenised()) for at, each in sentences)
        held_out = {s.key() for each in file.without for s in read_sentences(self.fetch(each))}
        held_out = {key for key in held_out if len(key) >= _STOCK_PHRASE}
        text = "".join(self._download(*each) for each in file.sources.items())
        if not held_out:
            return text
        blocks = read_blocks(text.split("\n"), file.path)
        kept = (each for each in blocks if to_sentence(parse_table(each)).key() not in held_out)
        return "".join("\n".join(each.lines) + "\n\n" for each in kept)

    def _download(self, source: str, checksum: str) -> str:
        host, login = _without_login(self.host)
        url = f"{host.rstrip('/')}/{source}"
        task = self.progress.add_task(source.rpartition("/")[2], total=None)
        content = bytearray()
        try:
            with requests.Session() as session:
                for scheme in ("http://", "https://"):
                    session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
                answer = session.get(url, auth=login, stream=True, timeout=_TIMEOUT)
                answer.raise_for_status()
                for chunk in answer.iter_content(1 << 16):
                    content += chunk
                    self.progress.update(task, completed=len(content))
        except requests.RequestException as error:
            raise TreespeakError(f"cannot fetch {url}: {_cause(error)}") from error
        finally:
            self.progress.remove_task(task)
        if blob_hash(bytes(content)) != checksum:
            cause = "is cut off, or is not the file that was released (its checksum differs)"
            raise TreespeakError(f"{url} {cause}; it was not kept")
        return content.decode("utf-8")


def _without_login(address: str) -> tuple[str, tuple[str, str] | None]:
    """An address that errors may show, and any name and password that it held.

    >>> _without_login("https://ada:p%40ss@mirror.example/ud")
    ('https://mirror.example/ud', ('ada', 'p@ss'))
    """
    # A URL parser would end the host at a / or # in the password, and so show the rest of it.
    found = re.fullmatch(r"(\w+://)?+([^:/]*)(?::(.*))?@(.*)", address, re.DOTALL)
    if not found:
        return address, None
    # Requests sends these as Latin-1, which gives back any bytes.
    name, password = (unquote_to_bytes(found[n] or "").decode("latin-1") for n in (2, 3))
    return (found[1] or "") + found[4], (name, password)


def blob_hash(content: bytes) -> str:
    """What `git hash-object` gives, and so what a repository records for a file.

    >>> blob_hash(b"")
    'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391'
    """
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


def _cause(error: requests.RequestException) -> str:
    if error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the download was cut off; run the command again"
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return "the server cannot be reached; check the network, and run the command again"
    return str(error)
