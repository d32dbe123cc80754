"""Several inputs with one `-o`, and a submission from folders of task inputs."""

import json
from pathlib import Path

import pytest
from samples import TASK, TASK_TEXT, TREEBANK, table
from typer.testing import CliRunner

from treespeak import TreespeakError
from treespeak.cli import app
from treespeak.formats.file_names import Naming, name_output
from treespeak.formats.submission import read_submission
from treespeak.trees.realisation import Realisation

DEEP = table("""
    1 sleep _ VERB _ Tense=Past|ClauseType=Dec 0 ROOT
    2 cat   _ NOUN _ Definite=Def|Number=Sing  1 A1
""")
TOKENISED = [text.replace(".", " .") for text in TASK_TEXT]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("in/a/en_ewt-ud-test.conllu", TASK)
    write("in/b/en_ewt-ud-test_DEEP.conllu", DEEP * 2)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def run(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


def files():
    return sorted(each.as_posix()[4:] for each in Path("out").rglob("*") if each.is_file())


def test_a_folder_of_task_inputs_gives_a_submission_that_scores():
    write("in/en_ewt-ud-train.conllu", TASK)
    write("in/README", "Not trees.")
    write("refs/en_ewt.txt", "\n".join(TOKENISED))
    assert run("realise in -o out").exit_code == 0
    kinds = ("natural", "tokenised")
    assert files() == [f"{kind}/T{n}/en_ewt-ud-test.txt" for kind in kinds for n in (1, 2)]
    for kind, texts in zip(kinds, (TASK_TEXT, TOKENISED), strict=True):
        made = read_submission(f"out/{kind}/T1/en_ewt-ud-test.txt")
        assert (made.format, made.texts()) == ("sr19", texts)
    shallow, deep = json.loads(run("score out --ref refs --json").stdout)
    assert (shallow["system"], shallow["dist"], deep["track"]) == ("out", 100, "deep")
    write("refs/en_ewt.txt", "\n".join(TASK_TEXT))
    assert json.loads(run("score out --ref refs --text natural --json").stdout)[0]["dist"] == 100
    naming = name_output(Path("out/natural/T2/en_ewt-ud-test.txt"), {"en_ewt"})
    assert naming == Naming("out", "deep", "en_ewt")


def test_several_files_get_a_file_each_numbered_from_one():
    write("en_filtered_lines-fix.conllu", TASK)
    inputs = " ".join(map(str, Path().rglob("*.conllu")))
    assert run(f"realise {inputs} --format sr19 -o out").exit_code == 0
    assert files() == ["en_ewt-ud-test.txt", "en_ewt-ud-test_DEEP.txt", "en_filtered_lines-fix.txt"]
    for name in files():
        assert [entry.id for entry in read_submission(f"out/{name}").entries] == ["1", "2"]


def test_a_folder_of_other_trees_gets_plain_files():
    write("mine/en-notes.conllu", TREEBANK)
    run("realise mine -o out")
    assert Path("out/en-notes.txt").read_text("utf-8") == "We do not sell old maps.\n"


def test_nothing_is_written_if_a_name_clashes_or_gives_no_language():
    write("more/en_ewt-ud-test.conll", TASK)
    with pytest.raises(TreespeakError, match="would both be written"):
        run("realise in more -o out")
    write("in/z.conllu", TASK)
    assert run("realise in -o out").exit_code == 2
    assert not Path("out").exists()


def test_no_file_or_other_input_is_overwritten():
    write("old.txt", "old")
    with pytest.raises(TreespeakError, match="give a folder"):
        run("realise in -o old.txt")
    with pytest.raises(TreespeakError, match="also an input"):
        run("realise in/a --format conllu -o in/a")
    assert Path("in/a/en_ewt-ud-test.conllu").read_text("utf-8") == TASK


@pytest.mark.parametrize("format", ["sr19", "conllu"])
def test_a_sentence_seen_in_training_is_counted_marked_and_left_out(monkeypatch, format):
    seen = property(lambda self: self.tree.root.lemma == "chase", lambda self, value: None)
    monkeypatch.setattr(Realisation, "seen", seen)
    write("ref.txt", "\n".join(TOKENISED))
    done = run(f"realise in/a/en_ewt-ud-test.conllu --tokenised --format {format} -o out.txt")
    assert "trained on: 1 " in done.stderr
    lines = Path("out.txt").read_text("utf-8").splitlines()
    assert sum(line.startswith(("#text = ", "# text = ")) for line in lines) == 2
    [scores] = json.loads(run("score out.txt --ref ref.txt --json").stdout)
    assert (scores["sentences"], scores["seen"], scores["dist"]) == (1, 1, 100)


def test_the_version_is_the_one_to_cite():
    name, version = run("--version").stdout.split()
    citation = (Path(__file__).parents[2] / "CITATION.cff").read_text("utf-8")
    assert name == "treespeak" and f"\nversion: {version}\n" in citation
