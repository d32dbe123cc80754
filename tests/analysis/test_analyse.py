"""`treespeak analyse`: a reference is perfect, and planted errors give known figures."""

import itertools
import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import treespeak
from treespeak import TreespeakError
from treespeak.analysis.errors import Analysis
from treespeak.cli import app
from treespeak.formats.conll.conllu import format_sentence, read_sentences
from treespeak.formats.submission import format_submission
from treespeak.trees.sentence import Contraction, Sentence, Word


def sentence(rows, *contractions):
    """Each row is a form, lemma, tag, head and relation. A + ends a form with no space after it."""
    words = []
    for number, row in enumerate(rows.split(";"), 1):
        form, lemma, upos, head, relation = row.split()
        spaced = not form.endswith("+")
        words.append(
            Word(number, form.strip("+"), lemma, upos, "_", {}, int(head), relation, spaced)
        )
    return Sentence(words, list(contractions))


DOGS = sentence(
    "The the DET 3 det; old old ADJ 3 amod; dogs dog NOUN 4 nsubj; ran run VERB 0 root;"
    "to to ADP 7 case; the the DET 7 det; gate+ gate NOUN 4 obl; . . PUNCT 4 punct"
)
MAN = sentence(
    "A a DET 2 det; man man NOUN 5 nsubj; did+ do AUX 5 aux; n't not PART 5 advmod;"
    "come come VERB 0 root; in in ADP 7 case; boots+ boot NOUN 2 nmod; . . PUNCT 5 punct"
)
FRENCH = sentence(
    "Des un DET 2 det; chats chat NOUN 3 nsubj; sortent sortir VERB 0 root; de de ADP 6 case;"
    "les le DET 6 det; caves+ cave NOUN 3 obl; . . PUNCT 3 punct",
    Contraction(4, 5, "des"),
)
CHINESE = sentence(
    "研究+ 研究 VERB 0 root; 生命+ 生命 NOUN 1 obj;研究生+ 研究生 NOUN 1 nsubj; 。 。 PUNCT 1 punct"
)
ALL = [DOGS, MAN, FRENCH, CHINESE]


def figures(text, reference=DOGS):
    return Analysis([text], [reference], tokenised=False).figures()


def assert_perfect(sentences):
    for tokenised in (True, False):
        texts = [each.tokenised() if tokenised else each.natural() for each in sentences]
        found = Analysis(texts, sentences, tokenised).figures()
        assert {found[key] for key in ("dea", "direction", "forms", "exact")} == {100}
        assert {each["dea"] for each in found["relations"].values()} == {100}
        assert not found["worst"] and not any(found["added"].values())


def test_a_reference_is_perfect_as_tokens_and_as_natural_text():
    assert_perfect(ALL)


@pytest.mark.parametrize("name", ["en_ewt", "fr_gsd", "pt_bosque", "ja_gsd", "ko_gsd", "ru_gsd"])
def test_a_real_treebank_is_perfect(data, name):
    assert_perfect(
        list(itertools.islice(read_sentences(data / f"ud/2.3/{name}-ud-dev.conllu.gz"), 60))
    )


def test_a_swap_costs_the_edges_of_its_two_words():
    found = figures("Old the dogs ran to the gate.")
    assert (found["dea"], found["direction"], found["forms"]) == (pytest.approx(400 / 6), 100, 100)
    assert [found["relations"][each]["dea"] for each in ("det", "amod", "obl")] == [50, 0, 100]
    assert found["free_of"] == {"order": 0, "inflection": 100, "words": 100}
    assert found["bleu_if_mended"]["order"] == 100
    assert found["bleu_if_mended"]["inflection"] == found["bleu"] < 100


def test_a_moved_phrase_keeps_its_own_determiner():
    found = figures("To the gate the old dogs ran.")
    assert {name for name, each in found["relations"].items() if each["dea"] < 100} == {"obl"}
    assert found["relations"]["obl"]["direction"] == 0


@pytest.mark.parametrize("verb", ["run", "rann", "runs"])
def test_a_wrong_form_is_no_fault_of_order(verb):
    found = figures(f"The old dog {verb} to the gate.")
    assert (found["dea"], found["forms"], found["tags"]["NOUN"]["forms"]) == (100, 75, 50)
    assert found["worst"][0]["faults"] == ["inflection"]
    assert found["bleu_if_mended"]["inflection"] == 100


def test_missing_and_added_words_are_counted_by_class():
    found = Analysis(
        ["Old dogs ran in the gate , fast", MAN.tokenised()], [DOGS, MAN], True
    ).figures()
    assert found["missing"] == {
        "function": {"the": 1, "to": 1},
        "punctuation": {".": 1},
        "content": {},
    }
    assert found["added"] == {
        "function": {"in": 1},
        "punctuation": {",": 1},
        "content": {"fast": 1},
    }
    assert (found["dea"], found["exact"]) == (pytest.approx(1000 / 12), 50)
    assert found["bleu_if_mended"]["words"] == 100
    assert {name: each["exact"] for name, each in found["projectivity"].items()} == {
        "projective": 0,
        "non-projective": 100,
    }
    assert (list(found["length"]), list(found["depth"])) == (["6–10"], ["3", "4"])


def test_a_contraction_left_apart_is_a_fault_of_inflection():
    found = figures("Des chats sortent de les caves.", FRENCH)
    assert (found["dea"], found["worst"][0]["faults"]) == (100, ["inflection"])
    assert found["bleu_if_mended"]["inflection"] == 100 > found["bleu_if_mended"]["order"]


def test_a_clitic_is_split_from_another_host():
    found = figures("A man doesn't come in boots.", MAN)
    assert (found["dea"], found["tags"]["AUX"]["forms"], found["tags"]["PART"]["forms"]) == (
        100,
        0,
        100,
    )


@given(st.sampled_from([DOGS, MAN, CHINESE]), st.integers(0, 1 << 30))
def test_shuffling_is_only_ever_a_fault_of_order(reference, seed):
    tokens = reference.tokenised().split()
    random.Random(seed).shuffle(tokens)
    found = Analysis([" ".join(tokens)], [reference], True).figures()
    assert found["free_of"]["inflection"] == found["free_of"]["words"] == 100
    assert found["bleu_if_mended"]["order"] == pytest.approx(100)


@given(st.sampled_from(ALL), st.text("thedogsn't .,研究İ\u00a0", max_size=30), st.booleans())
def test_any_text_is_cut_without_loss(reference, text, tokenised):
    analysis = Analysis([text], [reference], tokenised)
    assert "".join(analysis.aligned[0].tokens) == "".join(text.lower().split())
    assert 0 <= analysis.figures()["dea"] <= 100


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ref.conllu").write_text("".join(map(format_sentence, ALL * 5)), "utf-8")
    texts = [each.tokenised() for each in ALL * 5]
    Path("good").write_text("\n".join(texts), "utf-8")
    backwards = [" ".join(["<b>", *each.split()[-2::-1], "."]) for each in texts]
    Path("<i>").write_text("\n".join(backwards), "utf-8")
    return lambda line: CliRunner().invoke(app, ["analyse", *line.split()], catch_exceptions=False)


def test_two_systems_in_the_terminal_as_json_and_as_a_page(run):
    report = json.loads(run("good <i> --ref ref.conllu --json --html page.html").stdout)
    good, bad = report["systems"]
    assert (good["dea"], bad["relations"]["nsubj"]["direction"], len(report["widest"])) == (
        100,
        0,
        20,
    )
    assert bad["bleu"] == treespeak.score("<i>", "ref.conllu").bleu
    assert report["p_values"]["dea"] < 0.01
    page = Path("page.html").read_text("utf-8")
    assert page.count("<svg") == 5 and "<del>&lt;b&gt;" in page
    assert not any(each in page for each in ("<script", "<i>", "<b>", "src=", "href="))
    rows = [line.split() for line in run("good <i> --ref ref.conllu").stdout.splitlines()]
    assert ["amod", "5", "100.00", "0.00", "100.00", "0.00"] in rows


def test_sentences_seen_in_training_are_left_out(run):
    entries = (format_submission(n, each.tokenised(), n <= 8) for n, each in enumerate(ALL * 5, 1))
    Path("marked").write_text("".join(entries), "utf-8")
    done = run("marked --ref ref.conllu --json")
    assert json.loads(done.stdout)["systems"][0]["sentences"] == 12 and "left out" in done.stderr


def test_the_wrong_references_are_refused(run):
    with pytest.raises(TreespeakError, match="needs the references' trees"):
        run("good --ref good")
    Path("other").write_text("Quite unlike anything\n" * 20)
    with pytest.raises(TreespeakError, match="give the treebank that it is for"):
        run("other --ref ref.conllu")
    assert run("good good good --ref ref.conllu").exit_code == 2
