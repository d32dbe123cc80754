from pathlib import Path

import pytest

from treespeak import TreespeakError
from treespeak.neural.model.catalogue import all_folders, bundled
from treespeak.neural.model.folder import read_manifest
from treespeak.neural.model.terms import terms_of
from treespeak.training.data.dictionaries import recipe_licences
from treespeak.training.recipe import Data, Generated, Silver, read_recipe

RECIPES = Path(__file__).parents[2] / "recipes"
LEAST = 'language = "en"\n[[data]]\npath = "a"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LEAST + "[training]\nepoch = 3", "no setting 'epoch'; did you mean 'epochs'"),
        (LEAST + "wieght = 3", "data entry 1 has no setting 'wieght'; did you mean 'weight'"),
        (LEAST + '[network]\nwidth = "wide"', "width must be of type integer, not 'wide'"),
        (LEAST + "[network]\nheads = 0", "heads must be greater than or equal to 1, not 0"),
        (LEAST + "[network]\nheads = 5", "the width must be a multiple of the heads"),
        (LEAST + "[training]\nepochs = -1", "epochs must be greater than 0, not -1"),
        (LEAST + "[training]\nepochs = nan", "epochs must be a finite number"),
        (LEAST + 'pipeline = "en"\nparser_epochs = 3', "either a pipeline or parser_epochs"),
        (LEAST.replace('"a"', '"synthetic:x"'), "path must be 'synthetic:english'"),
        ('dictionaries = "en"\n' + LEAST, "dictionaries must be a list"),
        ('language = "en"\n[data]\npath = "a"', r"start with \[\[data\]\]"),
        ('[[data]]\npath = "a"', "language is missing"),
        ('language = "en"', "no data"),
        ("language = ", "cannot read the recipe"),
    ],
)
def test_a_bad_recipe_says_why(tmp_path, text, message):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(TreespeakError, match=f"recipe.toml: .*{message}"):
        read_recipe(tmp_path / "recipe.toml")


def test_an_entrys_settings_give_its_kind(tmp_path):
    more = '[[data]]\npath = "synthetic:english"\n[[data]]\npath = "b"\npipeline = "en"'
    (tmp_path / "recipe.toml").write_text(LEAST + more)
    assert list(map(type, read_recipe(tmp_path / "recipe.toml").data)) == [Data, Generated, Silver]


@pytest.mark.parametrize("path", sorted(RECIPES.rglob("*.toml")), ids=lambda path: path.stem)
def test_a_recipe_names_its_sources_and_reads_no_test_file(path):
    recipe = read_recipe(path)
    assert all(data.source and data.credit and data.licence for data in recipe.data)
    for data in recipe.data + recipe.dev:
        for name in (data.path, data.old_examples, data.later_examples):
            assert "-ud-test" not in name and "-test/" not in name


def licences(name):
    recipe = read_recipe(RECIPES / f"{name}.toml")
    start = recipe.training.start
    return recipe_licences(recipe) | (licences(Path(start).name) if start else set())


@pytest.mark.parametrize("folder", all_folders(), ids=lambda folder: folder.name)
def test_a_models_terms_are_those_of_its_recipe(folder):
    terms = terms_of(read_manifest(folder)["licences"])
    assert terms == terms_of(licences(folder.name)) != "not known"
    assert f"Terms: {terms} (" in (folder / "README.md").read_text("utf-8")


def test_a_language_with_a_task_model_has_an_open_one_for_itself():
    for folder in all_folders():
        if folder.name.endswith("-task"):
            manifest = read_manifest(folder)
            bare = bundled()[manifest["language"]][manifest["track"]]
            assert terms_of(read_manifest(bare)["licences"]) == "open"


def test_a_licence_that_is_not_recognised_is_not_called_open():
    assert terms_of(["MIT", "not stated"]) == terms_of(["CC BY-ND 4.0"]) == "not known"
