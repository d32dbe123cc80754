"""Trees that each release stored, with the sentence that it gave. `trees/` is named by release."""

import json
import pickle
from pathlib import Path

import pytest

import treespeak

FOLDER = Path(__file__).with_name("trees")


def stored(release):
    lines = (FOLDER / f"{release}.jsonl").read_text("utf-8").splitlines()
    pickled = pickle.loads((FOLDER / f"{release}.pickle").read_bytes())
    for record, tree in zip(map(json.loads, lines), pickled, strict=True):
        yield record, treespeak.tree_from_json(record["tree"])
        yield record, tree


@pytest.mark.parametrize("release", ["13df0e6", "1ba4865"])
def test_a_stored_tree_opens_whole(release):
    for record, tree in stored(release):
        assert treespeak.tree_to_json(tree) == record["tree"]


def test_a_stored_edit_gives_the_same_sentence():
    for record, tree in stored("1ba4865"):
        assert treespeak.load(record["language"])(tree).text == record["text"]


def test_the_first_releases_parses_go_to_the_deep_model_and_its_built_trees_to_the_grammar():
    *parses, (record, built), _ = stored("13df0e6")
    english = treespeak.load("en")
    assert {tree.kind for _, tree in parses} == {"task"}
    assert all(english(tree).score != 0 and not english(tree).guesses for _, tree in parses)
    assert (built.kind, english(built).text) == ("built", record["text"])
