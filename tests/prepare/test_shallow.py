import pytest
from samples import TREEBANK, run

from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.conll.rows import parse_table, read_blocks
from treespeak.formats.conll.sr19 import shallow_training
from treespeak.formats.lines import read_lines
from treespeak.formats.submission import read_submission
from treespeak.trees.sentence import Word
from treespeak.trees.shallow import derive_lin


@pytest.mark.parametrize(
    ("relations", "expected"),
    [
        ("compound compound root punct", {1: -2, 2: -1, 4: 1}),
        ("root conj", {}),
        ("root conj conj", {2: 1, 3: 2}),
        ("compound root conj", {1: -1}),
        ("amod root flat:name obj punct", {3: 1, 5: 2}),
    ],
)
def test_lin_counts_outward_from_the_head(relations, expected):
    labels = relations.split()
    root = labels.index("root") + 1
    words = [
        Word(n, "x", "x", "X", "_", {}, root * (n != root), r) for n, r in enumerate(labels, 1)
    ]
    assert derive_lin(words) == expected


def test_prepare_scrambles_by_the_seed_and_writes_references(tmp_path):
    first = run("prepare", "-", "--references", tmp_path / "ref.txt", stdin=TREEBANK).stdout
    assert read_submission(tmp_path / "ref.txt").texts() == ["We don't sell old maps ."]
    rows = [line.split("\t") for line in first.strip().split("\n")]
    assert [row[0] for row in rows] == list("1234567") and {row[2] for row in rows} == {"_"}
    assert "original_id" not in first
    assert first == run("prepare", "-", stdin=TREEBANK).stdout
    assert first != run("prepare", "-", "--seed", 1, stdin=TREEBANK).stdout


def described(path):
    """Each sentence's words in their original order, with all that the task says of them."""
    for block in read_blocks(read_lines(path), str(path)):
        alignment = shallow_training(parse_table(block))
        nodes = sorted(alignment.origins, key=alignment.origins.get)
        yield [
            (node.lemma, node.upos, node.xpos, node.features, node.lin, node.relation, word.head)
            for node, word in zip(nodes, alignment.sentence.words, strict=True)
        ]


@pytest.mark.parametrize(
    "name", ["en_gum", "en_lines", "en_partut", "fr_partut", "fr_sequoia", "ko_gsd"]
)
def test_prepare_gives_the_official_training_files(data, tmp_path, name):
    treebank = data / f"ud/2.3/{name}-ud-train.conllu.gz"
    assert run("prepare", treebank, "--training", "-o", tmp_path / "ours").returncode == 0
    official = list(described(data / f"sr19/T1-train/{name}-ud-train.conllu.gz"))
    assert list(described(tmp_path / "ours")) == official


def test_references_equal_the_official_ones(data):
    ours = [each.tokenised() for each in read_sentences(data / "ud/2.3/fr_gsd-ud-dev.conllu.gz")]
    assert ours == read_submission(data / "sr19/references/dev/fr_gsd.txt").texts()
