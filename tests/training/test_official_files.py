import gzip
import random
from itertools import islice

import pytest
from samples import generated_treebank, run

import treespeak
from treespeak import TreespeakError
from treespeak.formats.conll import sr19
from treespeak.formats.conll.conllu import read_sentences
from treespeak.prepare.deep import deep_alignment
from treespeak.trees.shallow import shallow_alignment

BRIEF = {"epochs": 1, "quiet": True}
DEEP_SETS = ["en_gum", "en_lines", "en_partut", "fr_partut", "fr_sequoia"]


def copy_start(data, folder, name, count):
    """A file's first sentences, at the same place under another folder."""
    with (gzip.open if name.endswith(".gz") else open)(data / name, "rt", encoding="utf-8") as file:
        blocks = file.read().split("\n\n")[:count]
    target = folder / name.removesuffix(".gz")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text("\n\n".join(blocks) + "\n\n", "utf-8")
    return target


@pytest.mark.parametrize("name", DEEP_SETS)
def test_each_official_deep_training_file_aligns_with_its_shallow_one(data, name):
    files = (f"T2-train/{name}-ud-train_DEEP", f"T1-train/{name}-ud-train")
    found = list(islice(sr19.deep_training(*(data / f"sr19/{f}.conllu.gz" for f in files)), 300))
    unsaid = [node for each in found for node in each.tree.walk() if node not in each.origins]
    assert {(node.lemma, node.upos) for node in unsaid} == {("_", "PRON")}


@pytest.mark.parametrize(("track", "number", "end"), [("shallow", 1, ""), ("deep", 2, "_DEEP")])
def test_official_files_train_and_score(data, tmp_path, monkeypatch, track, number, end):
    monkeypatch.setenv("TREESPEAK_DATA", str(tmp_path))
    names = {"T1-train/fr_partut-ud-train", f"T{number}-train/fr_partut-ud-train{end}"}
    files = [copy_start(data, tmp_path, f"sr19/{each}.conllu.gz", 80) for each in sorted(names)]
    dev = copy_start(data, tmp_path, f"sr19/T{number}-dev/fr_partut-ud-dev{end}.conllu.gz", 10)
    options = {"language": "fr", "track": track, "dev": dev, **BRIEF}
    with pytest.raises(TreespeakError, match="treespeak data fetch sr19-dev"):
        treespeak.train(files, tmp_path / "model", **options)
    copy_start(data, tmp_path, "sr19/references/dev/fr_partut.txt", 9)
    with pytest.raises(TreespeakError, match=r"it has 10 trees, but .* has 9 sentences"):
        treespeak.train(files, tmp_path / "model", **options)
    copy_start(data, tmp_path, "sr19/references/dev/fr_partut.txt", 10)
    assert list(treespeak.train(files, tmp_path / "model", **options)) == ["fr_partut@2.3"]
    assert run("realise", dev, "--model", tmp_path / "model").stdout.count("\n") == 10


def write_inputs(path, alignments):
    path.parent.mkdir(parents=True, exist_ok=True)
    nodes = (sr19.scramble(each.tree, random.Random(1)) for each in alignments)
    text = "".join(sr19.format_input(*pair, False) for pair in zip(alignments, nodes, strict=True))
    path.write_bytes(gzip.compress(text.encode()))
    return path


def test_a_model_knows_the_official_inputs_of_its_dev_sentences(tmp_path, monkeypatch):
    monkeypatch.setenv("TREESPEAK_DATA", str(tmp_path))
    treebank = tmp_path / "ud/2.3/en_toy-ud-dev.conllu.gz"
    treebank.parent.mkdir(parents=True)
    treebank.write_bytes(gzip.compress(generated_treebank(30).encode()))
    alignments = list(map(shallow_alignment, read_sentences(treebank)))
    for each in alignments:
        each.tree.root.lemma += "e"  # as another release might have it
    inputs = write_inputs(tmp_path / "sr19/T1-dev/en_toy-ud-dev.conllu.gz", alignments)
    treespeak.train(treebank, tmp_path / "model", language="en", dev=treebank, **BRIEF)
    realiser, trees = treespeak.load(tmp_path / "model"), list(treespeak.read(inputs))
    assert all(each.seen for each in realiser.pipe([*trees, *treespeak.read(treebank)]))
    trees[0].root.lemma = "yodel"
    assert not realiser(trees[0]).seen

    deep = [deep_alignment(each, "en") for each in read_sentences(treebank)]
    other = write_inputs(tmp_path / "en_toy-ud-dev_DEEP.conllu.gz", deep)
    with pytest.raises(TreespeakError, match="this is deep input, but the track is shallow"):
        treespeak.train(treebank, tmp_path / "other", language="en", dev=other)
