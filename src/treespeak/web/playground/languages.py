"""What the playground offers: each bundled language with its styles and examples."""

import functools
import json
import re
from collections.abc import Container
from pathlib import Path
from typing import Any

from babel import Locale

from treespeak.languages import grammar_for
from treespeak.neural.model.catalogue import bundled, styles_of, unknown_language
from treespeak.neural.model.folder import read_component, read_manifest
from treespeak.parsing.installed import pipeline_for
from treespeak.trees import labels
from treespeak.trees.tracks import LEVELS

EXAMPLES = Path(__file__).parent / "examples"


def examples(language: str, kinds: Container[str] = LEVELS) -> list[dict[str, str]]:
    """Each example's name, track, input and sentence, which are model-labelled."""
    found = []
    for file, sentence in json.loads((EXAMPLES / "sentences.json").read_text("utf-8")).items():
        code, _, kind = Path(file).stem.partition("-")
        if code == language and kind in kinds:
            name = "Built" if kind == "deep" else kind.title()
            about = {"name": name, "track": "shallow" if kind == "shallow" else "deep"}
            text = (EXAMPLES / file).read_text("utf-8")
            found.append(about | {"text": text, "sentence": sentence})
    return sorted(found, key=lambda each: each["track"])


def describe(language: str) -> dict[str, Any]:
    tracks, has_grammar = check_choice(language), grammar_for(language) is not None
    usable = {*tracks, *["deep"] * has_grammar}
    return {
        "code": language,
        "name": Locale("en").languages.get(language, language),
        "direction": "rtl" if language == "ar" else "ltr",
        "tracks": list(tracks),
        "styles": styles_of(tracks.values()),
        "grammar": has_grammar,
        "parser": pipeline_for(language) if has_grammar else None,
        "examples": [each for each in examples(language) if each["track"] in usable],
        "further_examples": examples(language, ("values",)) if has_grammar else [],
    }


@functools.cache
def feature_values(language: str, track: str) -> dict[str, list[str]]:
    """The values of each feature that a model met in training. Any other has no effect on it."""
    folder = check_choice(language).get(track)
    found: dict[str, list[str]] = {}
    if folder:
        symbols = read_component(folder, read_manifest(folder), "vocabulary")["symbols"]
        for symbol in sorted(symbols):
            if match := re.fullmatch("feature:([^=]+)=(.+)", symbol):
                found.setdefault(match[1], []).append(match[2])
    return found


def check_choice(language: str, style: str | None = None) -> dict[str, Path]:
    """The language's models by track. Only bundled names pass, as `load` would also take a path."""
    if (tracks := bundled().get(language)) is None:
        raise unknown_language(language[:40])
    if style is not None:
        styles = styles_of(tracks.values())
        treebanks = {each.partition("@")[0] for each in styles}
        labels.check(style, {*styles, *treebanks}, f"a style of {language}")
    return tracks
