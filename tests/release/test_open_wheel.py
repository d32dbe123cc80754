"""The wheel of treespeak-open: what it holds, and what it says when run away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from email import message_from_string
from pathlib import Path

import pytest
from release.test_licences import DICTIONARIES, key

from treespeak.neural.model.catalogue import BUNDLED, all_folders
from treespeak.neural.model.folder import read_manifest
from treespeak.neural.model.terms import terms_of

ROOT = Path(__file__).parents[2]
TREES = ROOT / "examples" / "en-shallow.conllu"
INSTALL = "pip uninstall treespeak-open"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    pytest.importorskip("hatchling")
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(command, cwd=ROOT / "open", check=True, capture_output=True)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def site(wheel):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(wheel.with_name("site"))
    return wheel.with_name("site")


def run(site, *arguments):
    command = [sys.executable, "-m", "treespeak", *map(str, arguments)]
    env = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.run(command, cwd=site, env=env, capture_output=True, encoding="utf-8")


def test_it_holds_every_open_model_and_no_other(wheel, site):
    wanted = {f.name for f in all_folders() if terms_of(read_manifest(f)["licences"]) == "open"}
    held = {each.name for each in (site / "treespeak" / "models").iterdir()}
    assert held == wanted | {"absent.json"}
    assert {"en-shallow", "en-deep"} <= wanted
    for name in wanted:
        card = (site / "treespeak" / "models" / name / "README.md").read_text("utf-8")
        assert "Terms: open" in card
        assert not re.search(r"-NC\b|\bA?GPL", card)
    weights = {path.parent.name for path in site.rglob("*.onnx")}
    assert weights <= wanted
    assert wheel.stat().st_size < 40e6


def test_it_holds_all_the_code_and_dictionaries(site):
    def files(package):
        found = {path.relative_to(package) for path in package.rglob("*") if path.is_file()}
        return {p for p in found if p.parts[0] != "models" and "__pycache__" not in p.parts}

    assert files(site / "treespeak") == files(BUNDLED.parent)
    assert len(list(site.rglob("dictionary.tsv.gz"))) == len(DICTIONARIES)


def test_its_metadata_names_the_terms_of_its_contents_and_no_others(site):
    text = next(site.glob("*.dist-info/METADATA")).read_text("utf-8")
    metadata = message_from_string(text)
    manifests = [json.loads(each.read_text("utf-8")) for each in site.rglob("manifest.json")]
    used = {name for manifest in manifests for name in manifest["licences"]}
    used |= {name for dictionary in DICTIONARIES for name in dictionary.sources.values()}
    assert terms_of(used) == "open"
    assert set(map(key, metadata["License-Expression"].split(" AND "))) == set(map(key, used))
    assert not re.search(r"\bNC\b|non-?commercial|\bA?GPL", text, re.I)
    whole = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert metadata["Version"] == whole["version"]
    assert set(whole["dependencies"]) <= set(metadata.get_all("Requires-Dist"))
    assert not any("treespeak" in each for each in metadata.get_all("Requires-Dist"))
    assert (ROOT / "open" / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


@pytest.mark.parametrize("name", ["ko", "ar_padt", "en_ewt@2.3"])
def test_a_model_that_it_lacks_says_what_to_install(site, name):
    done = run(site, "realise", TREES, "--lang", name)
    assert (done.returncode, INSTALL in done.stderr, done.stdout) == (1, True, "")


def test_it_lists_only_the_styles_that_it_has(site):
    listed = run(site, "models").stdout
    assert "de_gsd" in listed
    assert "en_ewt" not in listed


def test_sr11_input_says_what_to_install(site, tmp_path):
    shutil.copy(ROOT / "tests/release/models/en-sr11-deep.input", tmp_path / "trees")
    assert INSTALL in run(site, "realise", tmp_path / "trees").stderr


def test_a_treebanks_file_gets_the_bare_language_or_a_word_on_terms(site, tmp_path):
    named = shutil.copy(TREES, tmp_path / "en_ewt-ud-dev.conllu")
    done = run(site, "realise", named)
    assert done.stdout == "The lighthouse keepers watched the wild geese for an hour.\n"
    assert "lacks the model for en_ewt, so this uses that of en" in done.stderr
    whole = BUNDLED.parents[1]
    assert "terms are non-commercial; --lang en" in run(whole, "realise", named).stderr
    assert "non-commercial" not in run(whole, "realise", named, "--lang", "en_ewt").stderr


def test_with_both_installed_every_model_works_and_the_user_is_told(site, tmp_path):
    both = shutil.copytree(site, tmp_path / "both")
    shutil.copytree(BUNDLED / "en-shallow-task", both / "treespeak/models/en-shallow-task")
    shutil.copytree(BUNDLED / "en-deep-task", both / "treespeak/models/en-deep-task")
    done = run(both, "realise", TREES, "--lang", "en_ewt")
    assert (done.returncode, "both installed" in done.stderr) == (0, True)
