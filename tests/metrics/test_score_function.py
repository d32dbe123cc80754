"""What `score` accepts, refuses and returns."""

import pickle
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import write_xml

from treespeak.errors import TreespeakError
from treespeak.formats.submission import format_submission
from treespeak.scoring import score

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

A, B, C = "the tide turns at noon", "boats wait for high water", "gulls follow them out"
TEXTS = {
    "ar": ("وصل القارب، ثم غادر الميناء.", "وصل القارب ، ثم غادر الميناء ."),
    "en": ("Yes, the boat has left.", "Yes , the boat has left ."),
    "es": ("Sí, el barco ya salió.", "Sí , el barco ya salió ."),
    "fr": ("Oui, le bateau part : vite !", "Oui , le bateau part : vite !"),
    "hi": ("नाव आज चली गई है।", "नाव आज चली गई है ।"),
    "id": ("Ya, kapal itu sudah pergi.", "Ya , kapal itu sudah pergi ."),
    "ja": ("船は港を出ました。", "船 は 港 を 出 まし た 。"),
    "ko": ("네, 배가 항구를 떠났다.", "네 , 배가 항구를 떠났다 ."),
    "pt": ("Sim, o barco já partiu.", "Sim , o barco já partiu ."),
    "ru": ("Да, лодка уже ушла.", "Да , лодка уже ушла ."),
    "zh": ("小船已經離開港口", "小船 已經 離開 港口"),
}


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def submission(**texts):
    return "".join(format_submission(name, text) for name, text in texts.items())


@pytest.mark.parametrize("language", TEXTS)
def test_natural_text_in_every_language(language):
    natural, tokenised = ([text] * 10 for text in TEXTS[language])
    for texts, kind in ((natural, "natural"), (tokenised, "tokenised")):
        scores = score(texts, texts)
        assert (scores.bleu, scores.dist) == (100, 100)
        assert f"text:{kind}" in scores.signature
    with pytest.raises(TreespeakError, match=r"is natural text.*--tokenised"):
        score(natural, tokenised)
    assert score(natural, tokenised, text="tokenised").bleu < 90
    with pytest.raises(TreespeakError, match="is tokenised, but"):
        score(tokenised, natural)


def test_thin_evidence_of_natural_text_only_warns():
    with pytest.warns(UserWarning, match="is natural text"):
        assert score(["He joined Acme Inc."], ["He joined Acme ."]).bleu > 0


def test_text_with_no_punctuation_is_not_natural_for_an_abbreviation():
    outputs = ["join he Acme Inc."] + ["late bus be"] * 20
    references = ["He joined Acme Inc. ."] + ["The bus is late ."] * 20
    assert "text:tokenised" in score(outputs, references).signature


def test_natural_chinese_is_scored_by_character():
    natural = score(["小船已經離開碼頭"], ["小船已經離開港口"])
    assert natural.bleu == score(["a b c d e f x y"], ["a b c d e f g h"]).bleu
    assert natural.dist == 75


def test_conllu_references_follow_the_outputs(write):
    words = [("Yes", 4, "SpaceAfter=No"), (",", 4, "_"), ("it", 4, "_"), ("has", 0, "_")]
    words += [("left", 4, "SpaceAfter=No"), (".", 4, "_")]
    rows = [
        f"{number}\t{form}\t{form}\tX\t_\t_\t{head}\tdep\t_\t{misc}\n"
        for number, (form, head, misc) in enumerate(words, 1)
    ]
    references = write("ref.conllu", "".join(rows))
    assert score(["Yes, it has left."], references).dist == 100
    assert score(["Yes , it has left ."], references).dist == 100
    tokenised = write("spaced.conllu", "# text = Yes , it has left .\n" + "".join(rows))
    with pytest.warns(UserWarning, match="even the '# text' lines"):
        score(["Yes, it has left."], tokenised)


def test_case_spacing_and_composition_are_ignored():
    assert score(["  LE  cafe\u0301\u00a0est\u2028chaud "], ["le café est chaud"]).dist == 100


@pytest.mark.parametrize(
    ("arguments", "settings", "message"),
    [
        (([A], [A, B]), {}, "has 1 sentence, but <references> has 2"),
        (([A, B, ""], [A, B]), {}, "has 3 sentences"),
        (([A], [A], [A, B]), {}, "has 2 sentences"),
        (([], []), {}, "no references"),
        (([A, B], [A, ""]), {}, "<references>:2: the reference 2 is empty"),
        (([A, B], [[A, B]]), {}, "its own argument"),
        (([A], [Path("ref.txt")]), {}, "its own argument"),
        (([A.split()], [A]), {}, "join tokens"),
        (([A], [A]), {"nbest": True}, "must be a list"),
        (([None], [A]), {}, "not NoneType"),
        (({A}, [A]), {}, "not set"),
        ((A, A), {}, "pass sentences in a list"),
        ((["a" * 50_001], [A]), {}, "the limit"),
        (([A], [A]), {"metrics": ["rouge"]}, "choose from bleu"),
        (([A], [A]), {"metrics": []}, "choose from bleu"),
        (([A], [A]), {"task": "sr99"}, "sr19"),
        (([A], [A]), {"text": "raw"}, "natural"),
        (([A], [A]), {"bootstrap": True}, "whole number"),
        (([A], [A]), {"seed": -1}, "whole number"),
    ],
)
def test_wrong_calls_are_refused(arguments, settings, message):
    with pytest.raises(TreespeakError, match=message):
        score(*arguments, **settings)


def test_the_result_is_frozen_and_can_be_pickled():
    scores = score(iter([A]), iter([A]))
    assert pickle.loads(pickle.dumps(scores)) == scores
    with pytest.raises(AttributeError):
        scores.coverage = 0
    with pytest.raises(TreespeakError, match="ter was not computed"):
        _ = scores.ter


def test_scores_with_and_without_missing_outputs():
    scores = score([A, ""], [A, B], metrics="bleu,ter", task="sr11")
    assert scores.coverage == 50
    assert scores.covered == {"bleu": 100, "ter": 0}
    assert scores.sentence_mean == {"bleu": 50, "ter": 50}
    assert scores.bleu == pytest.approx(36.788, abs=1e-3)  # the brevity penalty, 1/e


def test_weighted_nbest_scores_missing_and_duplicate_outputs_as_empty():
    # Only ranks 1 and 3 of the first sentence count: the sixth is past the limit.
    ranked = [[A, A.upper(), B, "", B, C], []]
    scores = score(ranked, [A, A], [B, ""], [C, ""], nbest=True, metrics="bleu,ter")
    assert scores.nbest == pytest.approx({"bleu": 100 * 8 / 30, "ter": 100 * 22 / 30})
    assert score([A], [A]).nbest == {}


def test_xml_is_paired_by_id(write):
    outputs = write("out.xml", "".join(write_xml([("c", [C]), ("a", [A, B])], "S")))
    scores = score(outputs, write("ref.txt", submission(a=A, b=B, c=C)))
    assert scores.covered["bleu"] == 100
    assert scores.coverage == pytest.approx(200 / 3)
    assert scores.signature.startswith("task:sr11")
    with pytest.raises(TreespeakError, match=r"out\.xml:3: no reference .* has the id 'c'"):
        score(outputs, write("ref.txt", submission(a=A, b=B)))


def test_numbered_xml_pairs_with_references_that_have_other_ids(write):
    outputs = write("out.xml", "".join(write_xml([("2", [B]), ("1", [A])], "S")))
    assert score(outputs, write("ref.txt", submission(a=A, b=B))).bleu == 100
    assert score(outputs, [A, B]).bleu == 100


def test_reordered_submissions_are_paired_by_id(write):
    with pytest.warns(UserWarning, match="paired by id"):
        scores = score(write("out", submission(b=B, a=A)), write("ref", submission(a=A, b=B)))
    assert scores.bleu == 100


def test_blank_lines(write):
    references = write("ref", f"\n{A}\n \n{B}\n{C}\n\n")
    assert score(write("out", f"{A}\n{B}\n{C}\n\n\n"), references).bleu == 100
    assert score(write("out", f"{A}\n\n{C}\n\n"), references).covered["bleu"] == 100
    assert score(write("out", f"{A}\n{B}\n\n"), references).coverage == pytest.approx(200 / 3)
    with pytest.warns(UserWarning, match="blank lines are skipped"):
        assert score(write("out", f"{A}\n\n{B}\n\n{C}"), references).bleu == 100
    with pytest.raises(TreespeakError, match="ref:2: the line is blank"):
        score(write("out", f"\n{B}\n{C}\n"), write("ref", f"{A}\n\n{C}\n"))


def test_tercom_outputs_have_one_line_an_id(write):
    with pytest.raises(TreespeakError, match="several outputs"):
        score(write("out", f"{A} (s1)\n{B} (s1)\n"), write("ref", f"{A} (s1)\n{B} (s2)\n"))


def test_the_interval_is_that_of_a_binomial():
    # DIST is then the share of heads in 400 fair tosses: 50 ± 1.96 × 2.5.
    outputs, references = ["a", "b"] * 200, ["a"] * 400
    scores = score(outputs, references, bootstrap=2000)
    assert scores.intervals["dist"] == pytest.approx((45.1, 54.9), abs=0.5)
    assert scores == score(outputs, references, bootstrap=2000)
    assert score(outputs, references).intervals == {}


@given(st.lists(st.tuples(st.text(), st.text().filter(str.split)), min_size=1), st.integers())
def test_any_text_scores_within_bounds_whatever_its_order(rows, seed):
    shuffled = random.Random(seed).sample(rows, len(rows))
    for task in ("sr19", "sr11"):
        scores = score(*zip(*rows, strict=True), text="natural", task=task)
        assert 0 <= scores.bleu <= 100 and 0 <= scores.dist <= 100 and scores.nist >= 0
        again = score(*zip(*shuffled, strict=True), text="natural", task=task)
        assert again.values == pytest.approx(scores.values)
