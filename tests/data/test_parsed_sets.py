"""References for the automatically parsed sets."""

import itertools
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import table

from treespeak import TreespeakError
from treespeak.data.fetch import Fetcher
from treespeak.data.manifest import File, collection
from treespeak.data.parsed import rebuilt_references, recut
from treespeak.formats.submission import read_submission
from treespeak.trees.sentence import Contraction, Sentence, Word


def sentence(lemmas):
    return Sentence([Word(n, f"{w}s", w, "X", "_", {}, 0, "dep") for n, w in enumerate(lemmas, 1)])


@given(st.integers(0, 1 << 30))
def test_a_parsers_cuts_are_found_though_it_errs_and_a_sentence_is_left_out(seed):
    rng = random.Random(seed)
    words = [f"w{number}" for number in range(200)]
    gold = [sentence(words[start : start + 10]) for start in range(0, 200, 10)]
    cuts = sorted({0, 100, 110, 200, *rng.sample([*range(5, 100, 5), *range(115, 200, 5)], 15)})
    pieces = [words[start:end] for start, end in itertools.pairwise(cuts) if start != 100]
    bags = [Counter([*each[:2], "mistaken", *each[3:]]) for each in pieces]
    assert recut(bags, gold) == [" ".join(f"{word}s" for word in each) for each in pieces]


def test_a_contraction_stays_one_token():
    text = sentence(["de", "le", "port"])
    text.contractions.append(Contraction(1, 2, "du"))
    assert recut([Counter(["port", "le", "de"])], [text]) == ["du ports"]


def test_the_trees_of_another_text_are_refused():
    assert recut([Counter("abcde")] * 3, [sentence("vwxyz")] * 3) is None


def test_fetching_makes_a_reference_for_each_parsed_set():
    made = [file.path for file in collection("sr19-test").files if file.cut_for]
    assert len(made) == 6 and "sr19/references/test/en_ewt-Pred-HIT.txt" in made


def test_the_portuguese_set_keeps_every_token(data, tmp_path):
    parsed = data / "sr19/T1-test/pt_bosque-Pred-Stanford.conllu.gz"
    treebank = data / "ud/2.3/pt_bosque-ud-test.conllu.gz"
    (tmp_path / "ref").write_text(rebuilt_references(parsed, treebank), "utf-8")
    made = read_submission(tmp_path / "ref")
    assert made.rebuilt and len(made.entries) == 471
    assert " ".join(made.texts()) == " ".join(read_submission(treebank).texts())
    with pytest.raises(TreespeakError, match="not shallow trees of the text"):
        rebuilt_references(parsed, data / "ud/2.3/pt_bosque-ud-dev.conllu.gz")


def test_fetching_rebuilds_references_from_the_files_that_are_here(tmp_path):
    parsed, treebank = File("in.conllu", ""), File("tb.conllu", "")
    (tmp_path / parsed.path).write_text(table("1 go _ VERB _ _ 0 root\n2 ! _ X _ lin=+1 1 punct"))
    (tmp_path / treebank.path).write_text(
        table("1 Went go VERB _ _ 0 root") + table("1 ! ! X _ _ 0 root")
    )
    wanted = File("ref.txt", "", references_of=treebank, cut_for=parsed)
    assert read_submission(Fetcher(tmp_path, None, print).fetch(wanted)).texts() == ["Went !"]
