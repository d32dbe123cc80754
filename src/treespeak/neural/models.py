"""The models that a name such as `en`, `en_ewt` or a folder stands for, one for each track."""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from treespeak.errors import TreespeakError
from treespeak.neural.model.catalogue import (
    Name,
    bundled,
    check_installed,
    parse_name,
    styles_of,
    unknown_language,
)
from treespeak.neural.model.folder import read_manifest
from treespeak.trees.realisation import Realisation
from treespeak.trees.tree import Tree

if TYPE_CHECKING:
    from treespeak.neural.pipeline import Model

BASELINE = "baseline"


class Models:
    """Each track's model, read on first use. The baseline has none.

    Args:
        source: A language, a treebank, a model's folder, or `baseline`.
        style: The treebank whose style to follow, if `source` does not say.

    Attributes:
        bare: Whether these are a bundled language's own, with no treebank's style.
        lock: To hold while a model works, as it keeps tables of what it has met.
    """

    def __init__(self, source: str | os.PathLike[str], style: str | None = None) -> None:
        source = _language_or_folder(source)
        self._request = (source, style)
        self._folders, self.name = _find(source, style)
        self._loaded: dict[str, Model] = {}
        self.lock = threading.RLock()
        self.bare = isinstance(source, str) and self.name.treebank is None
        self.tracks = tuple(self._folders)
        names = {name.partition("@")[0] for name in styles_of(self._folders.values())}
        self.styles = tuple(sorted(names))
        if self.name.treebank and self.name.treebank not in self.styles:
            cause = f"there is no style {self.name.treebank!r}; use {self.name.language}, or one of"
            raise TreespeakError(f"{cause} {', '.join(self.styles)}")

    def __getitem__(self, track: str) -> Model:
        if track not in self._folders:
            if isinstance(self._request[0], str):
                check_installed(f"{self.name.language}-{track}")
            cause = f"this is {track} input, but the {self.name.language} model's tracks are"
            raise TreespeakError(f"{cause}: {', '.join(self.tracks)}")
        with self.lock:
            if track not in self._loaded:
                # NumPy and ONNX Runtime load only now, as most built trees need neither.
                from treespeak.neural.pipeline import Model

                self._loaded[track] = Model(self._folders[track])
        return self._loaded[track]

    def realise(self, track: str, tree: Tree) -> Realisation:
        """One tree's best sentence, as well-edited text."""
        from treespeak.neural.pipeline import Style

        with self.lock:
            return self[track].realise([tree], Style())[0]

    def loaded(self) -> Mapping[str, Model]:
        """The models that have been read so far, by track."""
        return dict(self._loaded)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, self._request


@functools.lru_cache(maxsize=4)
def _unpickled(source: str | Path, style: str | None) -> Models:
    """A pool sends the realiser with every chunk, and each worker should read the model once."""
    return Models(source, style)


def _language_or_folder(source: str | os.PathLike[str]) -> str | Path:
    text = os.fspath(source)
    if isinstance(source, str):
        language = text.partition("@")[0].partition("_")[0].lower()
        if text == BASELINE or (language in bundled() and not any(c in text for c in "/\\-")):
            return text
        if not (os.path.exists(text) or "/" in text or os.sep in text):
            raise unknown_language(text)
    return Path(text).absolute()


def _find(source: str | Path, style: str | None) -> tuple[Mapping[str, Path], Name]:
    if source == BASELINE:
        return {}, Name("any")
    if isinstance(source, str):
        name = parse_name(style or source)
        check_installed(name.treebank or name.language)
        return bundled(name.treebank)[parse_name(source).language], name
    manifest = read_manifest(source)
    language = manifest["language"]
    treebank, _, release = (style or language).partition("@")
    checked = parse_name(f"{language}@{release}").release if release else None
    name = Name(language, None if treebank == language else treebank, checked)
    return {manifest["track"]: source}, name
