"""Downloading public data into the data folder."""

import hashlib
import io
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pooch
import requests
from rich.progress import Progress

from treespeak.data.manifest import File, Source
from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences, to_sentence
from treespeak.formats.conll.rows import parse_table, read_blocks
from treespeak.formats.output import open_output
from treespeak.formats.submission import format_submission

GITHUB = "https://raw.githubusercontent.com"
_TIMEOUT = 60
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
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"cannot make this folder: {error.strerror}"
            raise TreespeakError(cause, str(target.parent)) from error
        text = self._references(file.references_of) if file.references_of else self._text(file)
        with open_output(target) as stream:
            stream.write(text)
        self.made.append(file.path)
        return target

    def _references(self, treebank: File) -> str:
        """As `treespeak prepare --references` writes them."""
        sentences = enumerate(read_sentences(self.fetch(treebank)), 1)
        return "".join(format_submission(number, each.tokenised()) for number, each in sentences)

    def _text(self, file: File) -> str:
        held_out = {s.key() for each in file.without for s in read_sentences(self.fetch(each))}
        held_out = {key for key in held_out if len(key) >= _STOCK_PHRASE}
        text = "".join(map(self._download, file.sources))
        if not held_out:
            return text
        blocks = read_blocks(text.split("\n"), file.path)
        kept = (each for each in blocks if to_sentence(parse_table(each)).key() not in held_out)
        return "".join("\n".join(each.lines) + "\n\n" for each in kept)

    def _download(self, source: Source) -> str:
        url = f"{self.host.rstrip('/')}/{source.repository}/{source.revision}/{source.path}"
        bar = _Bar(self.progress, source.path.rpartition("/")[2])
        buffer = io.BytesIO()
        try:
            pooch.HTTPDownloader(progressbar=bar, chunk_size=1 << 16, timeout=_TIMEOUT)(
                url, buffer, None
            )
        except requests.RequestException as error:
            raise TreespeakError(f"cannot fetch {url}: {_cause(error)}") from error
        finally:
            self.progress.remove_task(bar.task)
        content = buffer.getvalue()
        if blob_hash(content) != source.checksum:
            raise TreespeakError(
                f"{url} is cut off, or is not the file that was released (its checksum differs); "
                "it was not kept"
            )
        return content.decode("utf-8")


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


class _Bar:
    """A line of Rich's progress display, with the interface that pooch asks for."""

    def __init__(self, progress: Progress, name: str) -> None:
        self.progress, self.task, self.total = progress, progress.add_task(name, total=None), 0

    def update(self, count: int) -> None:
        self.progress.update(self.task, advance=count, total=self.total or None)

    def reset(self) -> None:
        self.progress.reset(self.task)

    def close(self) -> None:
        self.progress.stop_task(self.task)
