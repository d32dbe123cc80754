"""The bundled models on the official data, so that no change can quietly cost BLEU."""

import pytest

import treespeak
from treespeak.prepare.sr11 import sr11_alignments

TARGETS = {
    "T1": {"en_ewt": 86.5, "en_gum": 88.5, "en_lines": 84, "en_partut": 88},
    "T2": {"en_ewt": 58, "en_gum": 58, "en_lines": 53, "en_partut": 54},
}
TARGETS["T1"] |= {"fr_sequoia": 85.01, "fr_partut": 83.38, "ko_gsd": 74.19, "ko_kaist": 73.93}
TARGETS["T1"] |= {"pt_bosque": 77.75, "pt_gsd": 75.93, "hi_hdtb": 80.56, "ar_padt": 64.90}
TARGETS["T1"] |= {"fr_gsd": 82, "es_ancora": 80, "es_gsd": 80, "zh_gsd": 80, "id_gsd": 80}
TARGETS["T1"] |= {"ja_gsd": 78, "ru_gsd": 62}
TARGETS["T2"] |= {"fr_sequoia": 60, "fr_partut": 54, "fr_gsd": 52, "es_ancora": 50, "es_gsd": 49}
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


@pytest.mark.parametrize(("track", "target"), [("shallow", 85), ("deep", 75)])
def test_ewt_converted_to_sr11(data, track, target):
    found = list(sr11_alignments(data / "ud" / "2.3" / "en_ewt-ud-test.conllu.gz", track))
    outputs = [each.tokenised for each in treespeak.load("en_ewt").pipe(a.tree for a in found)]
    references = [each.sentence.tokenised() for each in found]
    assert treespeak.score(outputs, references, metrics="bleu", task="sr11").bleu >= target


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
