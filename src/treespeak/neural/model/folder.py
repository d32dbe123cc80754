"""A model as it is stored: a folder of ONNX graphs and JSON tables, listed in a manifest."""

import gzip
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.languages import rules_for

# Format 2 adds the version of the rules, cells in the lexicon and products in 8 bits.
FORMAT = 2
HELPER_STYLES = ("synthetic", "silver")  # of data that teaches, but that nobody writes like
MANIFEST = "manifest.json"
# A manifest lists the feature templates of its model. Add names; never change one.
TEMPLATES = (
    *("lemma", "suffix", "prefix", "shape", "letters", "stem", "ending", "gender"),
    *("upos", "xpos", "relation", "role", "feature", "pin", "edge"),
    *("lin", "size", "dependents", "length", "treebank", "release"),
)
_REQUIRED = {"language": str, "track": str, "styles": list, "templates": list, "components": dict}


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_text("utf-8"))
    except OSError as error:
        cause = f"this is not a model folder: {MANIFEST}: {error.strerror}"
        raise TreespeakError(cause, str(folder)) from error
    except ValueError as error:
        raise _damaged(path, "it is not JSON") from error
    if not isinstance(manifest, dict) or not isinstance(manifest.get("format"), int):
        raise _damaged(path, "it states no format")
    newer = "this model was made by a newer Treespeak ({}); upgrade to use it"
    if manifest["format"] > FORMAT:
        raise TreespeakError(newer.format(f"format {manifest['format']}, not {FORMAT}"), str(path))
    for key, kind in _REQUIRED.items():
        if not isinstance(manifest.get(key), kind):
            raise _damaged(path, f"it has no {key}")
    if unknown := [each for each in manifest["templates"] if each not in TEMPLATES]:
        raise TreespeakError(newer.format(f"it has the feature template {unknown[0]}"), str(path))
    rules = manifest.setdefault("rules", 1)
    if not isinstance(rules, int) or not all(isinstance(s, str) for s in manifest["styles"]):
        raise _damaged(path, "its rules or styles are not as written")
    if rules > 1 and rules > rules_for(manifest["language"]).version:
        raise TreespeakError(newer.format(f"its language's rules are version {rules}"), str(path))
    manifest["styles"] = [s for s in manifest["styles"] if s.partition("@")[0] not in HELPER_STYLES]
    return manifest


def read_component(folder: Path, manifest: Mapping[str, Any], name: str) -> Any:
    """A graph's bytes, or a table's content."""
    try:
        entry = manifest["components"][name]
        path, checksum = folder / Path(entry["file"]).name, entry["crc32"]
    except (KeyError, TypeError) as error:
        raise _damaged(folder / MANIFEST, f"it lists no {name}") from error
    try:
        content = path.read_bytes()
    except OSError as error:
        raise _damaged(path, str(error.strerror).lower()) from error
    if zlib.crc32(content) != checksum:
        raise _damaged(path, "its checksum is wrong")
    return content if path.suffix == ".onnx" else json.loads(gzip.decompress(content))


def write_folder(folder: Path, manifest: Mapping[str, Any], components: Mapping[str, Any]) -> None:
    """Write graphs (given as bytes) and tables, then the manifest that makes them a model."""
    folder.mkdir(parents=True, exist_ok=True)
    listed = {}
    for name, content in components.items():
        file = f"{name}.onnx" if isinstance(content, bytes) else f"{name}.json.gz"
        if not isinstance(content, bytes):
            text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
            content = gzip.compress(text.encode(), mtime=0)
        (folder / file).write_bytes(content)
        listed[name] = {"file": file, "crc32": zlib.crc32(content)}
    whole = {"format": FORMAT, **manifest, "components": listed}
    (folder / MANIFEST).write_text(json.dumps(whole, ensure_ascii=False, indent=1) + "\n", "utf-8")


def _damaged(path: Path, why: str) -> TreespeakError:
    return TreespeakError(f"the model is damaged ({why}); copy or install it again", str(path))
