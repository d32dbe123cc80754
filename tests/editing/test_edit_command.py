import json
import subprocess
import sys

import pytest
from brief_parses import conllu_of
from typer.testing import CliRunner

import treespeak
from treespeak import TreespeakError
from treespeak.cli import app
from treespeak.parsing.installed import load_pipeline, pipeline_for

PARSES = (
    conllu_of("Old/ADJ/2/amod dogs/NOUN/3/nsubj/dog/Plur nap/VERB/0/root//Fin,Pres ./PUNCT/3/punct")
    + conllu_of("Fine/ADJ/2/amod weather/NOUN/0/root//Sing")
    + conllu_of("It/PRON/2/nsubj rained/VERB/0/root/rain/Fin,Past ./PUNCT/2/punct")
)
needs_english = pytest.mark.skipif(not pipeline_for("en"), reason="no English spaCy pipeline")


def edit(text, *arguments):
    command = [sys.executable, "-m", "treespeak", "edit", "-", *arguments]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8")


def test_lines_stay_aligned_and_skips_are_counted():
    done = edit(PARSES, "--set", "tense=Past", "--jobs", "2")
    assert (done.returncode, done.stdout) == (0, "Old dogs napped.\n\n\n")
    assert "1 edited, 2 skipped" in done.stderr
    assert "no finite verb" in done.stderr and "so already" in done.stderr


def test_json_gives_the_spans_or_the_reason():
    arguments = ["--at", "subject", "--set", "number=Sing", "--drop", "old", "--format", "jsonl"]
    first, second, _ = map(json.loads, edit(PARSES, *arguments).stdout.splitlines())
    assert first == {
        "id": "1",
        "original": "Old dogs nap.",
        "result": "A dog naps.",
        "changes": [{"start": 0, "end": 12, "new_start": 0, "new_end": 10}],
    }
    assert (second["result"], second["skipped"]) == (None, "the sentence has no subject")


def test_bad_input_and_bad_options_are_named():
    done = edit(PARSES.replace("\t2\tnsubj", "\t9\tnsubj"), "--keep-skipped", "--set", "tense=Fut")
    assert (done.returncode, done.stdout) == (1, "Old dogs will nap.\nFine weather\n")
    assert "<stdin>:9: sentence 3: word 1 has head 9" in done.stderr
    done = edit(PARSES, "--set", "tense=past")
    assert done.returncode == 2 and "did you mean 'Past'" in done.stderr


@needs_english
def test_plain_text_keeps_its_lines_and_the_space_between_sentences(tmp_path):
    path = tmp_path / "lines.txt"
    path.write_text("The bus is late.  We don't mind.\n\n# 1 is my seat.\n")
    done = CliRunner().invoke(app, ["edit", str(path), "--set", "tense=Past"])
    assert done.stdout == "The bus was late.  We didn't mind.\n\n# 1 was my seat.\n"


@needs_english
def test_a_string_a_doc_and_a_span_give_the_same_edit():
    text = "My sister sold the bikes. She doesn’t charge much."
    doc = load_pipeline("en")(text.replace("’", "'"))
    english = treespeak.load("en")
    trees = treespeak.parse(text)
    assert " ".join(english(tree).text for tree in trees) == text
    assert english(trees[1].set(tense="Fut")).text == "She won’t charge much."
    for tree in (
        trees[0],
        *treespeak.read_parses(next(doc.sents)),
        next(treespeak.read_parses(doc)),
    ):
        assert english(tree.set(voice="passive")).text == "The bikes were sold by my sister."


def test_what_is_not_text_or_a_parse_is_refused():
    with pytest.raises(TreespeakError, match="expected text"):
        treespeak.parse(b"bytes")
    with pytest.raises(TreespeakError, match="expected CoNLL-U"):
        list(treespeak.read_parses(3))


def test_a_stanza_document_can_be_edited():
    conll = pytest.importorskip("stanza.utils.conll")
    parse = PARSES.replace("root\t_\t_", "root\t_\tSpaceAfter=No")
    first, *_ = treespeak.read_parses(conll.CoNLL.conll2doc(input_str=parse), "en")
    assert treespeak.load("en")(first.set(question=True)).text == "Do old dogs nap?"
