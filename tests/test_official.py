"""The bundled models on dev data, so that no change can quietly cost BLEU."""

import re
from pathlib import Path

import ordinary
import pytest

import treespeak
from treespeak.neural.model.catalogue import all_folders, bundled
from treespeak.training.dev import dev_bleu, read_dev
from treespeak.training.recipe import read_recipe

ROOT = Path(__file__).parent.parent
SLACK = 0.3


@pytest.mark.parametrize("folder", all_folders(), ids=lambda folder: folder.name)
def test_a_model_keeps_the_dev_scores_on_its_card(data, monkeypatch, folder):
    monkeypatch.setenv("TREESPEAK_DATA", str(data))
    card = (folder / "README.md").read_text("utf-8").partition("## Dev scores")[2]
    recorded = {name: float(bleu) for name, bleu in re.findall(r"\| (.+) \| ([\d.]+) \|", card)}
    found = dev_bleu(folder, read_dev(read_recipe(ROOT / "recipes" / f"{folder.name}.toml")))
    assert recorded and found.keys() == recorded.keys()
    assert {name: bleu for name, bleu in found.items() if bleu < recorded[name] - SLACK} == {}


@pytest.mark.parametrize("language", bundled())
def test_a_bare_language_keeps_its_score_against_natural_text(data, language):
    page = (ROOT / "docs" / "results.md").read_text("utf-8").partition("<!-- ordinary -->")[2]
    row = re.search(rf"^\| {language} \|.* \| ([\d.]+) \| [\d.]+ \|$", page, re.MULTILINE)
    assert ordinary.measure(language, data).natural >= float(row[1]) - SLACK


def bleu(realiser, trees, references):
    return ordinary.bleu([each.tokenised for each in realiser.pipe(trees)], references)


def test_removing_xpos_costs_at_most_a_point(data, english):
    path = data / "ud" / "later" / "en_ewt-ud-dev.conllu.gz"
    trees = list(treespeak.read(path))
    tagged = bleu(english, trees, path)
    for node in (node for tree in trees for node in tree.walk()):
        node.xpos = "_"
    assert bleu(english, trees, path) >= tagged - 1


@pytest.mark.parametrize(("file", "expected"), [("T1-test/{}", 8.19), ("T2-test/{}_DEEP", 1.46)])
def test_the_baseline(data, file, expected):
    """It has no model, so this checks only the reading and scoring of official files."""
    trees = treespeak.read(data / "sr19" / (file.format("en_ewt-ud-test") + ".conllu.gz"))
    found = bleu(treespeak.load("baseline"), trees, data / "sr19/references/test/en_ewt.txt")
    assert found == pytest.approx(expected, abs=0.02)
