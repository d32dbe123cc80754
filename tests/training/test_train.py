from dataclasses import replace

import pytest
from samples import TASK, generated_treebank, run

import treespeak
from treespeak import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.training import loop
from treespeak.training.data import sentences
from treespeak.training.loop import train_by_recipe
from treespeak.training.recipe import Data, Recipe, Schedule, Shape, Silver

SMALL = Shape(width=32, layers=1, heads=2, embedding=32)


@pytest.fixture(scope="module")
def treebank(tmp_path_factory):
    path = tmp_path_factory.mktemp("training") / "xx_toy-ud-train.conllu"
    path.write_text(generated_treebank(500), "utf-8")
    return path


def test_a_treebank_of_a_new_language_becomes_a_model(treebank, tmp_path):
    stated = ("--source", "Toys | games", "--licence", "CC BY-NC 4.0; MIT")
    done = run("train", treebank, "--lang", "xx", "--epochs", 12, *stated, "-o", tmp_path / "model")
    assert done.returncode == 0, done.stderr
    *_, summary, closing = done.stderr.splitlines()
    assert float(summary.rpartition(" ")[2]) > 50
    assert "min to go" in done.stderr and f"--model {tmp_path / 'model'}" in closing
    card = (tmp_path / "model" / "README.md").read_text("utf-8")
    assert "xx_toy@later (set aside)" in card and r"| Toys \| games |" in card
    assert "Terms: non-commercial (CC BY-NC 4.0; MIT)" in card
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
    reweighted = replace(recipe, data=(replace(recipe.data[0], weight=1.01),))
    with pytest.raises(TreespeakError, match="other data or settings"):
        loop.run(reweighted, broken, print, stop)
    steps = []
    loop.run(recipe, broken, print, lambda done, total: steps.append(done))
    assert steps[0] == 3
    assert (whole / "manifest.json").read_text() == (broken / "manifest.json").read_text()


def test_a_deep_model_learns_from_silver_data_too(treebank, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sentences, "silver_sentences", lambda *_: read_sentences(treebank))
    data = (Data(str(treebank), "toy", sentences=40), Silver(str(treebank), "silver", pipeline="x"))
    schedule = Schedule(epochs=0.3, batch_words=600, evaluations=1)
    train_by_recipe(
        Recipe("en", "deep", data, network=SMALL, training=schedule), tmp_path / "m", True
    )
    realiser = treespeak.load(tmp_path / "m")
    assert realiser.styles == ("toy",)
    assert "| 500 |" in (tmp_path / "m" / "README.md").read_text("utf-8")


def test_a_test_file_cannot_be_trained_on(tmp_path):
    (tmp_path / "input").write_text(TASK, "utf-8")
    with pytest.raises(TreespeakError, match=r"input:1: .*needs its own original_id"):
        treespeak.train(tmp_path / "input", tmp_path / "model", language="en", quiet=True)


def test_a_run_starts_from_another_and_keeps_its_terms(treebank, tmp_path):
    shape = replace(SMALL, width=64, matching=True, eight_bit=True)
    data = Data(str(treebank), "toy", part="train", licence="CC BY-NC 4.0")
    schedule = Schedule(epochs=6, batch_words=600, evaluations=1)
    dev = (replace(data, part="held-out"),)
    first = Recipe("xx", data=(data,), dev=dev, held_out=20, network=shape, training=schedule)
    brief = replace(schedule, epochs=0.01, start=str(tmp_path / "first"))
    second = replace(first, data=(replace(data, licence="MIT", sentences=300),), training=brief)
    with pytest.raises(TreespeakError, match="first train it"):
        train_by_recipe(second, tmp_path / "second", quiet=True)
    [before] = train_by_recipe(first, tmp_path / "first", True, keep_checkpoint=True).values()
    [after] = train_by_recipe(second, tmp_path / "second", quiet=True).values()
    assert before > 40 and after > before - 10
    assert "Terms: non-commercial" in (tmp_path / "second" / "README.md").read_text("utf-8")

    realiser, trees = treespeak.load(tmp_path / "first"), list(treespeak.read(treebank))[:40]
    together = [(each.text, each.score) for each in realiser.pipe(trees)]
    assert together == [(each.text, pytest.approx(each.score)) for each in map(realiser, trees)]
