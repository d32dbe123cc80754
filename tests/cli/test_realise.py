import json
import signal
import subprocess
from xml.etree import ElementTree

import pytest
from samples import TASK, TASK_TEXT, TREEBANK, command, generated_treebank, run, table

from treespeak.formats.conll.conllu import read_sentences

BAD = table("1 a _ X _ _ 7 root")


def realise(*arguments, stdin=TASK):
    return run("realise", "-", "--lang", "en", *arguments, stdin=stdin)


def test_the_default_is_natural_text_and_nothing_else():
    done = realise()
    assert (done.stdout.splitlines(), done.stderr, done.returncode) == (TASK_TEXT, "", 0)


def test_the_files_name_gives_the_language_and_the_output_scores(tmp_path):
    source, output = tmp_path / "en_ewt-ud-test.conllu", tmp_path / "out.txt"
    source.write_text(TASK, "utf-8")
    assert run("realize", source, "--format", "sr19", "--tokenised", "-o", output).returncode == 0
    assert output.read_text("utf-8").startswith(
        "#sent_id = 1\n#text = The cats chased a mouse .\n\n"
    )
    scored = run(
        "score",
        output,
        "--ref",
        "-",
        "--json",
        stdin="The cats chased a mouse .\nThe café opens .\n",
    )
    assert json.loads(scored.stdout)[0]["dist"] == 100


def test_conllu_output_is_a_tree_whose_words_link_to_the_input(tmp_path):
    realise("--format", "conllu", "-o", tmp_path / "out", stdin=TREEBANK)
    [sentence] = read_sentences(tmp_path / "out")
    assert (sentence.id, sentence.text) == ("first", "We do not sell old maps.")
    assert [word.head for word in sentence.words] == [4, 4, 4, 0, 6, 4, 4]
    assert "\tInputId=6|SpaceAfter=No\n" in (tmp_path / "out").read_text("utf-8")


def test_nbest_in_each_format():
    rows = [line.split("\t") for line in realise("--nbest", 3).stdout.splitlines()]
    assert [row[:2] for row in rows] == [[s, r] for s in "12" for r in "123"]
    entry = json.loads(realise("--nbest", 3, "--format", "jsonl").stdout.splitlines()[0])
    assert [each["text"] for each in entry["nbest"]] == [row[3] for row in rows[:3]]
    assert [word["node"] for word in entry["words"]] == [4, 6, 3, 5, 1, 2]
    xml = ElementTree.fromstring(realise("--nbest", 3, "--format", "sr11", "--sysid", "A&B").stdout)
    assert (xml.get("sysid"), [each.tag for each in xml[0]]) == ("A&B", ["best", "next", "next"])


def test_the_baseline_prints_lemmas_by_id():
    done = run("realise", "-", "--model", "baseline", stdin=TASK)
    assert done.stdout.splitlines()[0] == "mouse a . chase the cat"


@pytest.mark.parametrize(
    "arguments",
    [
        ["-"],
        ["-", "--lang", "en", "--nbest", "0"],
        ["-", "--lang", "en", "--format", "sr19", "--nbest", "2"],
    ],
)
def test_a_wrong_call_exits_with_2(arguments):
    assert run("realise", *arguments, stdin=TASK).returncode == 2


def test_bad_input_stops_with_a_message_and_leaves_the_old_output(tmp_path):
    (tmp_path / "out").write_text("old")
    done = realise("-o", tmp_path / "out", stdin=TASK + BAD)
    message = "treespeak: <stdin>:13: sentence 3: word 1 has head 7, but there is only 1 word\n"
    assert (done.returncode, done.stderr) == (1, message)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_an_input_is_never_overwritten(tmp_path):
    source = tmp_path / "en.conllu"
    source.write_text(TASK, "utf-8")
    assert "also an input" in run("realise", source, "-o", source).stderr
    with source.open() as redirected:
        arguments = command("realise", "-", "--lang", "en", "-o", source)
        assert subprocess.run(arguments, stdin=redirected, capture_output=True).returncode == 1
    assert source.read_text("utf-8") == TASK


def test_keep_going_keeps_lines_aligned_and_lists_the_bad_sentences():
    done = realise("--keep-going", stdin=BAD + TASK + BAD)
    assert (done.stdout.splitlines(), done.returncode) == (["", *TASK_TEXT, ""], 1)
    assert "sentence 1:" in done.stderr and "sentence 4:" in done.stderr


def test_a_poor_parse_gives_a_sentence_and_one_warning():
    poor = table("""
        1 cat _ NOUN  _ Colour=Red|Number=Sing 0 root
        2 dog _ NOUN  _ Number=Sing            0 root
        3 !   _ PUNCT _ lin=+1                 1 punct
        4 ?   _ PUNCT _ lin=+1                 1 oddity
    """)
    done = realise("--tokenised", stdin=poor * 3)
    assert sorted(done.stdout.splitlines()[0].lower().split()) == ["!", "?", "cat", "dog"]
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert all(each in done.stderr for each in ("several roots", "oddity", "Colour", "share a lin"))


def test_another_language_gets_a_warning():
    foreign = table("1 Katze _ NOUN _ _ 2 nsubj\n2 schlafen _ VERB _ _ 0 root")
    assert "may not be in the model's language" in realise(stdin=foreign * 20).stderr


@pytest.mark.parametrize("relation", ["conj", "LIST"])
@pytest.mark.parametrize("flat", [True, False])
def test_a_sentence_of_the_largest_size(relation, flat):
    rows = [
        f"{n} w{n}x _ NOUN _ _ {min(n - 1, 1) if flat else n - 1} {relation}"
        for n in range(1, 1001)
    ]
    words = realise("--tokenised", stdin=table("\n".join(rows))).stdout.lower().split()
    assert sum(word[0] == "w" and word[1].isdigit() for word in words if len(word) > 1) == 1000


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    path = tmp_path_factory.mktemp("large") / "en.conllu"
    path.write_text(generated_treebank(1000) * 40, "utf-8")
    return path


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("how", ["pipe", "interrupt"])
def test_a_closed_pipe_or_ctrl_c_ends_it_quietly(large, how, jobs):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell ignores Ctrl-C in its background jobs, and their children inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command("realise", large, "--jobs", jobs), **pipes) as process:
        signal.signal(signal.SIGINT, previous)
        assert process.stdout.readline()
        if how == "pipe":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert process.stderr.read() == b""
    assert process.returncode == (1 if how == "pipe" else 130)


def test_models_lists_the_bundled_ones():
    assert "en_ewt@2.3" in run("models").stdout
    assert "CC BY-SA 4.0" in run("models", "en").stdout
