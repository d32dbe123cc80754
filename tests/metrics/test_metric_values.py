"""Each metric against published figures, an independent implementation, or arithmetic."""

import csv
import math
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.corpus import wordnet
from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu
from nltk.translate.nist_score import corpus_nist
from sacrebleu.metrics import BLEU, TER
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from treespeak.errors import TreespeakError
from treespeak.metrics.corpus import split_mteval
from treespeak.scoring import score


def sentences(shortest):
    return st.lists(st.sampled_from("abcd"), min_size=shortest, max_size=9).map(" ".join)


# Rows of an output and then its references.
corpora = st.integers(1, 3).flatmap(
    lambda sets: st.lists(st.tuples(sentences(0), *[sentences(1)] * sets), min_size=1, max_size=6)
)


def for_nltk(rows):
    return [[each.split() for each in row[1:]] for row in rows], [row[0].split() for row in rows]


@given(corpora)
def test_sr19_bleu_is_nltks(rows):
    expected = corpus_bleu(*for_nltk(rows), smoothing_function=SmoothingFunction().method2)
    assert score(*zip(*rows, strict=True)).bleu == pytest.approx(100 * expected)


@given(corpora)
def test_sr19_nist_is_nltks(rows):
    rows = [*rows, ("a b c d",) * len(rows[0])]  # NLTK needs an output with a 4-gram.
    expected = corpus_nist(*for_nltk(rows), n=4)
    assert score(*zip(*rows, strict=True)).nist == pytest.approx(expected)


@given(corpora)
def test_sr11_bleu_is_sacrebleus(rows):
    outputs, *references = zip(*rows, ("a b c d",) * len(rows[0]), strict=True)
    expected = BLEU().corpus_score(outputs, references).score
    assert score(outputs, *references, task="sr11").bleu == pytest.approx(expected)


@given(st.lists(st.sampled_from([*"a1.,-'$/ é", "&amp;", "&lt;"])).map("".join))
def test_sr11_tokens_are_sacrebleus_13a(text):
    assert split_mteval(text.split()) == Tokenizer13a()(text).split()


def test_sr11_bleu_smooths_as_mteval():
    # Precisions 3/3, 1/2 and a smoothed 1/2; mteval leaves out an order with no n-grams.
    assert score(["a b c"], ["c a b"], task="sr11").bleu == pytest.approx(100 * 0.25**0.25)


def test_sr11_nist_matches_any_reference_and_sr19_the_best():
    # Each word carries 2 bits, and each reference has one of the output's two.
    texts = ["a c"], ["a b"], ["c d"]
    assert score(*texts, task="sr11").nist == pytest.approx(2)
    assert score(*texts, task="sr19").nist == pytest.approx(1)


def test_sr11_nist_halves_at_two_thirds_of_the_mean_length():
    assert score(["a b"], ["a b"], ["c d e f"], task="sr11").nist == pytest.approx(math.log2(6) / 2)


def test_dist_pools_and_the_papers_formula_averages():
    scores = score(["abcd", "xy"], ["ab", "xyz"], metrics="dist,dist_paper")
    assert scores.dist == pytest.approx(100 * (1 - 3 / 7))
    assert scores["dist_paper"] == pytest.approx(100 * (0 + 2 / 3) / 2)


def test_dist_takes_the_closest_reference():
    assert score(["abcd"], ["wxyz"], ["abce"]).dist == 75


@given(corpora)
def test_ter_is_sacrebleus(rows):
    outputs, *references = zip(*((row[0] or "a", *row[1:]) for row in rows), strict=True)
    expected = TER().corpus_score(outputs, references).score
    assert score(outputs, *references, metrics="ter").ter == pytest.approx(expected)


def test_empty_outputs_score_the_worst():
    scores = score(
        ["", " "], ["a b", "c"], ["a b c d", ""], metrics="bleu,nist,dist,dist_paper,ter"
    )
    assert scores.values == {"bleu": 0, "nist": 0, "dist": 0, "dist_paper": 0, "ter": 100}
    assert (scores.coverage, scores.covered) == (0, {})


def test_meteor_matches_stems_and_synonyms():
    try:
        wordnet.ensure_loaded()
    except LookupError:
        pytest.skip("run: python -m nltk.downloader wordnet")
    scores = score(["the car stops", ""], ["the auto stopped", "gone"], metrics="meteor")
    # Three matches in one chunk.
    assert scores.covered["meteor"] == pytest.approx(100 * (1 - 0.5 / 27))
    assert scores.meteor == pytest.approx(scores.covered["meteor"] / 2)


def test_meteor_says_how_to_get_wordnet(monkeypatch):
    class Absent:
        def ensure_loaded(self):
            raise LookupError

    # Not setattr, which would load the lazy corpus to see whether it is a class.
    monkeypatch.setitem(vars(sys.modules["nltk.corpus"]), "wordnet", Absent())
    with pytest.raises(TreespeakError, match=r"python -m nltk\.downloader wordnet"):
        score(["a"], ["a"], metrics="meteor")


def test_ter_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "sacrebleu.metrics", None)
    with pytest.raises(TreespeakError, match=r"pip install .*\[eval\]"):
        score(["a"], ["b"], metrics="ter")


def test_published_sr19_scores(data):
    with open(data / "sr19/published.tsv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    published = {row["dataset"]: row for row in rows if row["system"] == "DipInfoUniTo"}
    paths = sorted((data / "sr19/outputs/DipInfoUniTo").iterdir())
    assert len(paths) == 8
    for path in paths:
        scores = score(path, data / "sr19/references/test" / path.name)
        for name, value in scores.values.items():
            assert f"{value:.2f}" == published[path.stem][name], (path.name, name)


def test_the_papers_dist_on_a_real_submission(data):
    outputs = data / "sr19/outputs/DipInfoUniTo/en_ewt.txt"
    scores = score(outputs, data / "ud/2.3/en_ewt-ud-test.conllu.gz", metrics="dist_paper,bleu")
    assert str(scores) == "DIST (paper) 68.89  BLEU 43.50"


def test_tercoms_sample(data):
    files = data / "tercom/hyp.txt", data / "tercom/ref.txt"
    scores = score(*files, metrics="ter", text="tokenised")
    assert f"{scores.ter:.2f}" == "56.15"
    assert "refs:4" in scores.signature
