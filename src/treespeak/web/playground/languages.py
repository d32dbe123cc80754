"""What the playground offers: each bundled language with its styles and examples."""

import json
from pathlib import Path
from typing import Any

from treespeak.realise.model.catalogue import bundled, styles_of, unknown_language
from treespeak.trees import labels

EXAMPLES = Path(__file__).parent / "examples"
_NAMES = {
    "ar": "Arabic",
    "de": "German",
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "hi": "Hindi",
    "id": "Indonesian",
    "it": "Italian",
    "ja": "Japanese",
    "ko": "Korean",
    "pt": "Portuguese",
    "ru": "Russian",
    "zh": "Chinese",
}


def examples(language: str) -> list[dict[str, str]]:
    """Each example's track, input and sentence. The trees and sentences are model-labelled."""
    found = []
    for file, sentence in json.loads((EXAMPLES / "sentences.json").read_text("utf-8")).items():
        code, _, track = Path(file).stem.partition("-")
        if code == language:
            text = (EXAMPLES / file).read_text("utf-8")
            found.append({"track": track, "text": text, "sentence": sentence})
    return found


def describe(language: str) -> dict[str, Any]:
    tracks = _tracks(language)
    return {
        "code": language,
        "name": _NAMES.get(language, language),
        "direction": "rtl" if language == "ar" else "ltr",
        "tracks": list(tracks),
        "styles": styles_of(tracks.values()),
        "examples": [each for each in examples(language) if each["track"] in tracks],
    }


def check_choice(language: str, style: str | None = None) -> list[str]:
    """The language's tracks. Only bundled names pass, as `load` would also take a path."""
    tracks = _tracks(language)
    if style is not None:
        styles = styles_of(tracks.values())
        treebanks = {each.partition("@")[0] for each in styles}
        labels.check(style, {*styles, *treebanks}, f"a style of {language}")
    return list(tracks)


def _tracks(language: str) -> dict[str, Path]:
    tracks = bundled().get(language)
    if tracks is None:
        raise unknown_language(language[:40])
    return tracks
