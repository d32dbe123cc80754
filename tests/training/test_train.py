import pytest
from samples import TASK, generated_treebank, run

import treespeak
from treespeak import TreespeakError
from treespeak.training import loop
from treespeak.training.recipe import Data, Recipe, Schedule, Shape, read_recipe

SMALL = Shape(width=32, layers=1, heads=2, embedding=32)


@pytest.fixture(scope="module")
def treebank(tmp_path_factory):
    path = tmp_path_factory.mktemp("training") / "xx_toy-ud-train.conllu"
    path.write_text(generated_treebank(500), "utf-8")
    return path


def test_a_treebank_of_a_new_language_becomes_a_model(treebank, tmp_path):
    done = run("train", treebank, "--lang", "xx", "--epochs", 12, "-o", tmp_path / "model")
    assert done.returncode == 0, done.stderr
    assert float(done.stderr.rpartition(" ")[2]) > 50
    assert "xx_toy@later (set aside)" in (tmp_path / "model" / "README.md").read_text("utf-8")
    assert not (tmp_path / "model" / loop.CHECKPOINT).exists()
    output = run("realise", "-", "--model", tmp_path / "model", stdin=TASK).stdout
    assert output.startswith("The cat") and output.count("\n") == 2
    with pytest.raises(TreespeakError, match="holds a finished model"):
        treespeak.train(treebank, tmp_path / "model", language="xx")


def test_official_deep_and_shallow_training_files_train_together(treebank, tmp_path):
    files = {track: tmp_path / f"en_toy-{track}.conllu" for track in ("shallow", "deep")}
    for track, file in files.items():
        run("prepare", treebank, "--lang", "en", "--track", track, "--training", "-o", file)
    options = {"language": "en", "track": "deep", "epochs": 10, "quiet": True}
    scores = treespeak.train(list(files.values()), tmp_path / "model", **options)
    assert scores["en_toy@2.3 (set aside)"] > 20
    with pytest.raises(TreespeakError, match="give its shallow training file too"):
        treespeak.train(files["deep"], tmp_path / "other", **options)


def test_a_stopped_run_resumes_and_makes_the_same_model(treebank, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
    schedule = Schedule(epochs=1, batch_words=600, evaluations=1)
    recipe = Recipe("en", "deep", (Data(str(treebank), "toy"),), network=SMALL, training=schedule)
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    whole.mkdir(), broken.mkdir()
    loop.run(recipe, whole, print, lambda done, total: None)

    def stop(done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        loop.run(recipe, broken, print, stop)
    with pytest.raises(TreespeakError, match="other data or settings"):
        loop.run(Recipe("en", "deep", recipe.data), broken, print, stop)
    steps = []
    loop.run(recipe, broken, print, lambda done, total: steps.append(done))
    assert steps[0] == 3
    assert (whole / "manifest.json").read_text() == (broken / "manifest.json").read_text()


def test_a_test_file_cannot_be_trained_on(tmp_path):
    (tmp_path / "input").write_text(TASK, "utf-8")
    with pytest.raises(TreespeakError, match=r"input:1: .*needs its own original_id"):
        treespeak.train(tmp_path / "input", tmp_path / "model", language="en", quiet=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('language = "en"\n[training]\nepoch = 3', "no setting 'epoch'; did you mean 'epochs'"),
        ('language = "en"\n[network]\nwidth = "wide"', "width must be of type int"),
        ('language = "en"', "no data"),
        ("language = ", "cannot read the recipe"),
    ],
)
def test_a_bad_recipe_says_why(tmp_path, text, message):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(TreespeakError, match=f"recipe.toml: .*{message}"):
        read_recipe(tmp_path / "recipe.toml")


def test_no_recipe_reads_a_test_file(request):
    recipes = [read_recipe(path) for path in (request.config.rootpath / "recipes").glob("*.toml")]
    paths = [data.path for recipe in recipes for data in recipe.data + recipe.dev]
    assert paths and not [path for path in paths if "-ud-test" in path or "-test/" in path]
