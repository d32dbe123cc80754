import json
import shlex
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


@pytest.fixture
def edit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, arguments, name="in.txt"):
        (tmp_path / name).write_bytes(text.encode())
        done = CliRunner().invoke(app, ["edit", name, *shlex.split(arguments)])
        done.text = done.stdout_bytes.decode()
        return done

    return run


def test_no_line_is_lost_and_what_is_left_is_counted():
    arguments = ["edit", "-", "--lang", "en", "--set", "tense=Past", "--jobs", "2"]
    command = [sys.executable, "-m", "treespeak", *arguments]
    done = subprocess.run(command, input=PARSES, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "Old dogs napped.\nFine weather\nIt rained.\n")
    assert "1 edited, 2 left, 0 refused" in done.stderr
    assert "fragment" in done.stderr and "so already" in done.stderr


def test_json_gives_the_spans_or_the_reason(edit):
    done = edit(PARSES, "--lang en --at subject --set number=Sing --drop old --format jsonl")
    first, second, _ = map(json.loads, done.text.splitlines())
    assert first == {
        "id": "1",
        "original": "Old dogs nap.",
        "result": "A dog naps.",
        "status": "edited",
        "changes": [{"start": 0, "end": 12, "new_start": 0, "new_end": 10}],
    }
    assert (second["result"], second["skipped"]) == ("Fine weather", "it has no subject or old")


def test_bad_input_and_bad_options_are_named(edit):
    done = edit(PARSES.replace("\t2\tnsubj", "\t9\tnsubj"), "--lang en --set tense=Fut")
    assert done.text == "Old dogs will nap.\nFine weather\n"
    assert "in.txt:9: sentence 3: word 1 has head 9" in str(done.exception)
    for text, arguments, name, cause in [
        (PARSES, "--set tense=past", "in.txt", "did you mean 'Past'"),
        (PARSES, "--set tense=Past", "it-notes.conllu", "--lang"),
        (PARSES, "--lang en --drop 'all colours'", "in.txt", "'all adjectives'"),
        ("id,text\n1,It rains.\n", "--set tense=Past", "in.txt", "--field"),
    ]:
        done = edit(text, arguments, name)
        assert done.exit_code == 2 and cause in done.stderr


@needs_english
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The bus is late.  We don't mind.\n\n", "The bus was late.  We didn't mind.\n\n"),
        ("\ufeffThe cafe\u0301 opens.\r\nThanks!", "\ufeffThe cafe\u0301 opened.\r\nThanks!"),
        ("The man who sold the\nvan is here.\n", "The man who sold the\nvan was here.\n"),
        ("we like it\nthey sell tea\n", "we liked it\nthey sold tea\n"),
        ("# It rains\n- We **need** a hat.\n", "# It rained\n- We **needed** a hat.\n"),
        ("<p>I don&#39;t go.</p><p>It rains.</p>", "<p>I didn&#39;t go.</p><p>It rained.</p>"),
        ("```\nIt rains.\n```\nIt rains.\n", "```\nIt rains.\n```\nIt rained.\n"),
    ],
)
def test_text_keeps_all_but_the_edit(edit, text, expected):
    done = edit(text, "--set tense=Past")
    assert (done.exit_code, done.text) == (0, expected)


@needs_english
def test_a_refused_sentence_stays_and_is_reported_with_its_line(edit):
    text = "Ann feeds *the cat*.\nThe baby sleeps. Bob sells hats.\nAnn *feeds the* cat.\n"
    done = edit(text, "--set voice=passive")
    first, second, third = done.text.splitlines(keepends=True)
    assert first == "*The cat* is fed by Ann.\n"
    assert (second, third) == ("The baby sleeps. Hats are sold by Bob.\n", "Ann *feeds the* cat.\n")
    assert done.exit_code == 3 and "in.txt:2: refused" in done.stderr
    assert "in.txt:3: refused: its markup" in done.stderr
    assert edit(text, "--set voice=passive --only-edited").text == first


@needs_english
def test_each_record_is_written_for_each_variant_with_its_status(edit):
    text = 'n;text;price\r\n007;"Ann sleeps; really";1,50\r\n'
    done = edit(text, "--field text --variant tense=Past --variant voice=passive", "in.csv")
    header, past, passive = done.text.split("\r\n")[:3]
    assert header == "n;text;price;edit_variant;edit_status;edit_reason;edit_guesses"
    assert past == '007;"Ann slept; really";1,50;tense=Past;edited;;'
    assert passive.startswith('007;"Ann sleeps; really";1,50;voice=passive;refused;')


@needs_english
def test_a_guess_is_reported_refused_or_settled(edit, tmp_path):
    text, arguments = "We feed the wug.\n", "--at object --set number=Plur"
    assert "in.txt:1: guess:" in edit(text, arguments).stderr
    record = edit(json.dumps({"t": text}), f"{arguments} --field t", "in.jsonl").text
    assert json.loads(record)["edit_guesses"]
    assert edit(text, f"{arguments} --strict").exit_code == 3
    (tmp_path / "own.json").write_text('{"wug": {"Number=Plur": "wuggen"}}')
    assert edit(text, f"{arguments} --strict --lexicon own.json").text == "We feed the wuggen.\n"


@needs_english
@pytest.mark.parametrize(
    ("text", "arguments", "expected"),
    [
        ("The mice eat.", "--at mice --set number=Sing", "The mouse eats."),
        ("The pie was made by a cook.", "--at subject --set number=Plur", "The pies were made"),
        ("A big dog with long ears is old.", "--drop 'all adjectives'", "A dog with ears is old."),
        ("I sing and you dance.", "--at 'all main clauses' --set negated=true", "do not dance."),
    ],
)
def test_what_to_edit_is_chosen_by_form_role_or_class(edit, text, arguments, expected):
    assert expected in edit(text, arguments).text


@needs_english
def test_genders_are_swapped_and_names_only_by_a_table(edit, tmp_path):
    text = "He thanked his sister. Petra met my uncle.\n"
    assert edit(text, "--swap-gender").text == "She thanked her brother. Petra met my aunt.\n"
    (tmp_path / "names.csv").write_text("Peter,Petra\n")
    assert edit(text, "--swap-gender --names names.csv").text.endswith("Peter met my aunt.\n")
    (tmp_path / "names.csv").write_text("Peter,Petra\nPaul\n")
    assert "names.csv:2" in str(edit(text, "--swap-gender --names names.csv").exception)


@needs_english
def test_text_in_another_language_is_not_edited(edit):
    german = "Wir wollen heute nicht mehr lange warten.\n"
    assert "--lang" in str(edit(german, "--set negated=true", "de-notes.txt").exception)
    done = edit("We sell the best tea in town.\n" * 5 + german, "--set tense=Past")
    assert done.exit_code == 3 and done.text.endswith("sold the best tea in town.\n" + german)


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
