"""Builds treespeak-open from the source of treespeak, less the models whose terms are not open."""

import json
import runpy
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilder
from hatchling.metadata.plugin.interface import MetadataHookInterface

HERE = Path(__file__).parent
# A source archive has no clone around it, so it carries its part of one.
SOURCE = HERE / "source" if (HERE / "source").is_dir() else HERE.parent
PACKAGE = SOURCE / "src" / "treespeak"
# These are for work in a clone, and `dev` would install the other distribution.
MAINTAINERS_EXTRAS = ("dev", "benchmarks", "dictionaries")


class SharedMetadata(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        whole = tomllib.loads((SOURCE / "pyproject.toml").read_text("utf-8"))["project"]
        for extra in MAINTAINERS_EXTRAS:
            whole["optional-dependencies"].pop(extra, None)
        metadata.update({field: whole[field] for field in metadata["dynamic"]})


class OpenFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("an editable install would have every model; leave out -e")
        files = build_data["force_include"]
        self._scratch = tempfile.TemporaryDirectory()
        if (HERE / "source").is_dir():
            files[str(PACKAGE)] = "treespeak"
            return
        target = "treespeak"
        if self.target_name == "sdist":
            target = "source/src/treespeak"
            files[str(SOURCE / "pyproject.toml")] = "source/pyproject.toml"
        absent = absent_models()
        for file in WheelBuilder(str(SOURCE)).recurse_included_files():
            path = Path(file.path).relative_to(PACKAGE)
            if path.parts[0] != "models" or path.parts[1] not in absent:
                files[file.path] = f"{target}/{path.as_posix()}"
        listing = Path(self._scratch.name, "absent.json")
        listing.write_text(json.dumps(absent, indent=1), "utf-8")
        files[str(listing)] = f"{target}/models/absent.json"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def absent_models() -> dict[str, list[str]]:
    """Each folder to leave out, with the languages and treebanks that go with it."""
    terms_of = runpy.run_path(str(PACKAGE / "neural" / "model" / "terms.py"))["terms_of"]
    manifests = {
        path.parent.name: json.loads(path.read_text("utf-8"))
        for path in sorted(PACKAGE.glob("models/*/manifest.json"))
    }
    kept = {name for name, each in manifests.items() if terms_of(each["licences"]) == "open"}
    languages = {manifests[name]["language"] for name in kept}
    absent = {}
    for folder, manifest in manifests.items():
        if folder not in kept:
            language = manifest["language"]
            styles = {style.partition("@")[0] for style in manifest["styles"]}
            treebanks = sorted(each for each in styles if each.startswith(f"{language}_"))
            if language not in languages:
                absent[folder] = [language, *treebanks]
            else:
                absent[folder] = treebanks if folder.endswith("-task") else []
    return absent
