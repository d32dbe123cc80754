"""The bundled models on the official data, so that no change can quietly cost BLEU."""

import pytest

import treespeak

TARGETS = {
    "T1": {"en_ewt": 86.5, "en_gum": 88.5, "en_lines": 84, "en_partut": 88},
    "T2": {"en_ewt": 58, "en_gum": 58, "en_lines": 53, "en_partut": 54},
}
# Targets that are not yet met, with the score that must not be lost meanwhile.
SHORT = {("T1", "en_ewt"): 86.3}


def bleu(realiser, trees, references):
    outputs = [each.tokenised for each in realiser.pipe(trees)]
    return treespeak.score(outputs, references, metrics="bleu", text="tokenised").bleu


@pytest.mark.parametrize(("track", "name"), [(t, name) for t in TARGETS for name in TARGETS[t]])
def test_official_bleu(data, track, name):
    [inputs] = (data / "sr19" / f"{track}-test").glob(f"{name}-ud-test*")
    references = data / "sr19" / "references" / "test" / f"{name}.txt"
    found = bleu(treespeak.load(name), treespeak.read(inputs), references)
    if (track, name) in SHORT and SHORT[track, name] <= found < TARGETS[track][name]:
        pytest.xfail(f"BLEU {found:.2f} is short of the target, {TARGETS[track][name]}")
    assert found >= TARGETS[track][name]


def test_removing_xpos_costs_at_most_a_point(data, english):
    path = data / "ud" / "later" / "en_ewt-ud-dev.conllu.gz"
    trees = list(treespeak.read(path))
    tagged = bleu(english, trees, path)
    for node in (node for tree in trees for node in tree.walk()):
        node.xpos = "_"
    assert bleu(english, trees, path) >= tagged - 1


@pytest.mark.parametrize(("file", "expected"), [("T1-test/{}", 8.19), ("T2-test/{}_DEEP", 1.46)])
def test_the_baseline(data, file, expected):
    trees = treespeak.read(data / "sr19" / (file.format("en_ewt-ud-test") + ".conllu.gz"))
    found = bleu(treespeak.load("baseline"), trees, data / "sr19/references/test/en_ewt.txt")
    assert found == pytest.approx(expected, abs=0.02)
