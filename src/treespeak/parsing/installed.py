"""Which parsers are installed, and loading one."""

import functools
import os
import re
import warnings
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError, require
from treespeak.parsing.mending import check_labels

STANZA = "stanza:"
_CODE = re.compile("[a-z]{2,3}")
_WITHOUT_PIPELINE = ("ar", "hi", "id")


def pipeline_for(language: str) -> str | None:
    """The name of the best installed parser of a language, if there is one."""
    if not _CODE.fullmatch(language):
        return None

    def first(*names: str) -> str | None:
        return next(filter(find_spec, names), None) if find_spec("spacy") else None

    return (
        first(_package(language, "trf"), f"{language}_dep_news_trf")
        or (STANZA + language if _has_stanza(language) else None)
        or first(*(_package(language, size) for size in ("lg", "md", "sm")))
    )


def _package(language: str, size: str) -> str:
    return f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_{size}"


def _has_stanza(language: str) -> bool:
    """Looks where `stanza.download` writes. To ask Stanza would import PyTorch."""
    if not find_spec("stanza"):
        return False
    folders = [Path.home() / "stanza_resources"]
    if find_spec("platformdirs"):
        version = metadata.version("stanza").rpartition(".")[0] + ".0"
        cache = require("platformdirs", "parse").user_cache_dir("stanza", "StanfordNLP", version)
        folders.append(Path(cache, "resources"))
    own = os.environ.get("STANZA_RESOURCES_DIR")
    return any(Path(each, language, "depparse").is_dir() for each in ([own] if own else folders))


@functools.cache
def load_pipeline(name: str) -> Any:
    """A parser, by its language's code, its spaCy package or folder, or as `stanza:fr`."""
    name = pipeline_for(name) or name
    if name.startswith(STANZA):
        return _load_stanza(name.removeprefix(STANZA))
    if name in _WITHOUT_PIPELINE:
        raise TreespeakError(f"spaCy has no pipeline for {name!r}; give a parse in CoNLL-U")
    return _load_spacy(_package(name, "md") if _CODE.fullmatch(name) else name)


def _load_stanza(language: str) -> Any:
    if not _has_stanza(language):
        how = f"pip install stanza, then run stanza.download({language!r}) in Python"
        raise TreespeakError(f"Stanza has no parser of {language!r} here; {how}")
    return require("stanza", "parse").Pipeline(
        language, processors="tokenize,pos,lemma,depparse", download_method=None, verbose=False
    )


def _load_spacy(name: str) -> Any:
    spacy = require("spacy", "parse")
    # Russian pipelines before 3.5 ask for pymorphy2, which does not run on Python 3.11.
    config = {"components.lemmatizer.mode": "pymorphy3"} if name.startswith("ru_core_") else {}
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"\[W095\]")  # trained with an earlier spaCy
            pipeline = spacy.load(name, exclude=["ner"], config=config)
    except (OSError, ValueError) as error:
        raise TreespeakError(
            f"cannot load the spaCy pipeline {name!r}; "
            f"install it with: python -m spacy download {name}"
        ) from error
    except ImportError as error:
        raise TreespeakError(f"the spaCy pipeline {name!r} lacks a library: {error}") from error
    try:
        check_labels(pipeline.pipe_labels.get("parser", ()), pipeline.lang)
    except TreespeakError as error:
        raise TreespeakError(f"the spaCy pipeline {name!r} cannot be used: {error}") from error
    return pipeline
