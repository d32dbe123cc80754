import json
import shutil
import subprocess
import sys

import pytest
from samples import TASK, TASK_TEXT

import treespeak
from treespeak import Node, TreespeakError
from treespeak.neural.model.catalogue import bundled


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(bundled()["en"]["shallow"], tmp_path / "model")


def test_a_folder_loads_like_a_language(folder, tmp_path):
    (tmp_path / "input").write_text(TASK, "utf-8")
    results = treespeak.load(folder).pipe(treespeak.read(tmp_path / "input"))
    assert [each.text for each in results] == TASK_TEXT


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("xx", "bundled languages are: .*en"),
        ("en_nothing", "no style 'en_nothing'.*en_ewt"),
        ("en_ewt@2.4", "must be 2.3 or later"),
        ("no/such/folder", "not a model folder"),
    ],
)
def test_an_unknown_name_says_what_there_is(name, message):
    with pytest.raises(TreespeakError, match=message):
        treespeak.load(name)


@pytest.mark.parametrize("change", [{"format": 3}, {"rules": 99}, {"templates": ["phonemes"]}])
def test_a_newer_model_is_refused(folder, change):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | change), "utf-8")
    with pytest.raises(TreespeakError, match="newer Treespeak"):
        treespeak.load(folder)


@pytest.mark.parametrize("file", ["manifest.json", "encode.onnx", "lexicon.json.gz"])
def test_a_damaged_model_names_the_file(folder, file):
    (folder / file).write_bytes((folder / file).read_bytes()[:100])
    with pytest.raises(TreespeakError, match=f"{file}: the model is damaged"):
        treespeak.load(folder)(Node("go", "VERB", "root"))


def test_a_missing_track_is_named(folder):
    with pytest.raises(TreespeakError, match="this is deep input"):
        treespeak.load(folder)(treespeak.Tree(Node("go", "VERB", "ROOT"), track="deep"))


def test_badly_made_trees_are_refused(english):
    loop = Node("go")
    loop.dependents.append(loop)
    cases = [
        (loop, "cycle"),
        (Node(""), "lemma"),
        (Node("go", pins={"from": "x"}), "form"),
        ("go", "str"),
    ]
    for tree, message in cases:
        with pytest.raises(TreespeakError, match=message):
            english(tree)


def test_a_stream_gives_what_it_can_before_a_bad_tree(english):
    results = english.pipe([Node("yes", "INTJ", "root"), Node("")])
    assert next(results).text == "Yes"
    with pytest.raises(TreespeakError):
        next(results)


def test_realising_needs_no_pytorch_and_reads_one_model():
    script = (
        "import sys, treespeak; r = treespeak.load('en'); r(treespeak.Node('go', 'VERB', 'root'));"
        "print('torch' in sys.modules, list(r.models.loaded()))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert output == "False ['shallow']\n"


def test_bundled_models_have_cards_and_recipes_and_fit_the_budget(request):
    folders = [folder for tracks in bundled().values() for folder in tracks.values()]
    for folder in folders:
        assert "not stated" not in (folder / "README.md").read_text("utf-8")
        assert (request.config.rootpath / "recipes" / f"{folder.name}.toml").exists()
        assert {each.suffix for each in folder.iterdir()} == {".onnx", ".gz", ".json", ".md"}
    assert sum(each.stat().st_size for folder in folders for each in folder.iterdir()) <= 80e6
