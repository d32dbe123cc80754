"""Files that are not quite what the scorer expects: each is read rightly or refused."""

import csv
import math
import random

import pytest

import treespeak
from treespeak.errors import TreespeakError
from treespeak.formats.file_names import parse_file_name

SENTENCES = ["Well , the bus is late .", "It often is .", "Walk ; it is not far , after all ."]


@pytest.mark.parametrize(
    "dialect", [{}, {"delimiter": ";"}, {"quoting": csv.QUOTE_ALL}, {"delimiter": "\t"}]
)
@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("as_reference", [False, True])
def test_a_spreadsheet_scores_in_full_or_is_refused(tmp_path, dialect, numbered, as_reference):
    path = tmp_path / "saved.csv"
    with path.open("w", newline="") as file:
        rows = ([number, text][not numbered :] for number, text in enumerate(SENTENCES))
        csv.writer(file, **dialect).writerows(rows)
    sides = (SENTENCES, path) if as_reference else (path, SENTENCES)
    if path.read_text().splitlines() == SENTENCES:
        assert treespeak.score(*sides).dist == 100
    else:
        with pytest.raises(TreespeakError, match=r"saved\.csv:\d: .*(spreadsheet|table)"):
            treespeak.score(*sides)


def test_a_quotation_is_not_taken_for_a_spreadsheet(tmp_path):
    path = tmp_path / "speech.txt"
    path.write_text('"Yes, it is."\nShe left.\n')
    assert treespeak.score(path, ["“Yes, it is.”", "She left."]).dist > 90


def rows(order):
    words = ["Old", "dogs", "often", "bark", "at", "the", "postman", "."]
    heads, tags = [2, 4, 4, 0, 7, 7, 4, 4], ["X"] * 7 + ["PUNCT"]
    ids = {old: new for new, old in enumerate([0, *order])}
    return "".join(
        f"{ids[n]}\t{words[n - 1]}\t_\t{tags[n - 1]}\t_\t_\t{ids[heads[n - 1]]}\tdep\t_\t_\n"
        for n in order
    )


def test_a_treebank_without_lemmas_needs_a_sign_that_it_is_no_task_input(tmp_path):
    path, text = tmp_path / "bare.conllu", "Old dogs often bark at the postman ."
    path.write_text("# sent_id = 1\n" + rows(range(1, 9)))
    assert treespeak.score([text], path).dist == 100
    rng = random.Random(0)
    path.write_text("\n".join(rows(rng.sample(range(1, 9), 8)) for _ in range(3)))
    with pytest.raises(TreespeakError, match="task input"):
        treespeak.score([text] * 3, path)


@pytest.mark.parametrize("metric", ["ter", "meteor"])
def test_aligning_a_whole_document_is_refused_at_once(metric):
    words = [f"w{number}" for number in range(1500)]
    with pytest.raises(TreespeakError, match=f"<outputs>:2: .*limit for {metric.upper()}"):
        treespeak.score(["a", " ".join(words)], ["a", " ".join(words[::-1])], metrics=metric)


def test_a_gap_in_a_set_of_references_has_no_length_for_sr11_nist():
    # Eight words against sets of 12 and 4: their mean is 8, so nothing is lost for brevity.
    outputs, first, second = ["a b c d"] * 2, ["a b c d e f g h", "a b c d"], ["", "w x y z"]
    nist = treespeak.score(outputs, first, second, task="sr11", text="tokenised").nist
    # Each word is 2 of 16, and each longer n-gram is certain once its start is known.
    assert nist == pytest.approx(math.log2(16 / 2))


def test_case_is_ignored_beyond_ascii_in_both_tasks():
    for task in ("sr11", "sr19"):
        scores = treespeak.score(["École de la rue"], ["école de la rue"], task=task)
        assert scores.bleu == pytest.approx(100)


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("en_ewt-test.txt", ("en_ewt", "test", "en_ewt")),
        ("dir/en_ewt-ud-dev_DEEP.conllu.gz", ("en_ewt", "dev", "en_ewt")),
        ("en_ewt-Pred-HIT_DEEP.conllu", ("en_ewt-Pred-HIT", "", "en_ewt")),
        ("ru_taiga-ud-train-a.conllu", ("ru_taiga-a", "train", "ru_taiga")),
        ("en_ewt-Pred-HIT-edit.conllu", ("en_ewt-Pred-HIT", "", "en_ewt")),
        ("news.txt", ("news", "", "")),
        ("", ("", "", "")),
    ],
)
def test_a_file_name_gives_its_dataset_split_and_treebank(name, parts):
    parsed = parse_file_name(name)
    assert (parsed.dataset, parsed.split, parsed.treebank) == parts
