"""The playground's JSON API, its examples and `treespeak serve`."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st
from playground_client import CLIENT, DEEP, SHALLOW, WITH_GRAMMAR, edited, post, say

from treespeak import load, read, tree_from_json
from treespeak.formats.sr11 import format_record
from treespeak.inputs import text_records
from treespeak.neural.model.catalogue import bundled
from treespeak.prepare.sr11 import convert_block
from treespeak.trees.options import OPTIONS
from treespeak.web.playground.api import playground_app
from treespeak.web.playground.languages import describe, examples
from treespeak.web.playground.trees import LIMITS

ROOT = Path(__file__).parents[2]
EXAMPLES = [
    pytest.param(code, each, id=f"{code}-{each['name']}")
    for code in bundled()
    for key in ("examples", "further_examples")
    for each in describe(code)[key]
]


def test_every_bundled_language_is_listed_with_an_example_for_each_ud_track():
    listed = CLIENT.get("/api/v1/languages").json()["languages"]
    assert [each["code"] for each in listed] == list(bundled())
    for language in listed:
        shown = {each["track"] for each in language["examples"]}
        assert shown and shown >= {"shallow", "deep"} & set(language["tracks"])


@pytest.mark.parametrize(("language", "example"), EXAMPLES)
def test_an_example_gives_its_sentence_and_survives_json(language, example):
    [tree] = post("read", language=language, text=example["text"])["trees"]
    assert tree["track"] == example["track"]
    result = say(language=language, trees=[tree], strict=True)
    assert (result["text"], result["tree"], result["warnings"]) == (example["sentence"], tree, [])


@pytest.mark.parametrize("language", WITH_GRAMMAR)
def test_a_built_tree_keeps_to_the_grammar_once_it_has_ids(language):
    example = examples(language)[0]
    [tree] = post("read", language=language, text=example["text"])["trees"]
    assert post("options", language=language, tree=tree)["kind"] == "built"
    saved = load(language)(tree_from_json(tree))
    assert (saved.text, saved.score) == (example["sentence"], 0)


def test_a_built_tree_that_the_last_release_saved_opens_and_keeps_its_ids():
    cat = {"lemma": "cat", "head": 1, "relation": "A1", "upos": "NOUN", "id": 7, "built": True}
    sleep = {"lemma": "sleep", "head": 0, "relation": "ROOT", "upos": "VERB", "id": 3}
    cat["features"], sleep["features"] = {"Definite": "Def"}, {"Tense": "Past", "ClauseType": "Dec"}
    saved = {"version": 2, "track": "deep", "nodes": [sleep | {"built": True}, cat]}
    assert load("en")(tree_from_json(saved)).text == "The cat slept."
    assert say(text=json.dumps(saved))["text"] == "The cat slept."
    tree = post("edit", tree=saved, node=7, set={"count": 2})["tree"]
    assert post("options", tree=tree)["kind"] == "built"
    assert [each["id"] for each in tree["nodes"]] == [3, 7, 8]
    assert say(trees=[tree])["text"] == "The 2 cats slept."


def test_every_listed_style_can_be_loaded():
    for language in CLIENT.get("/api/v1/languages").json()["languages"]:
        for style in language["styles"]:
            assert load(language["code"], style=style).language == language["code"]


def test_a_result_ranks_sentences_and_ties_words_to_nodes():
    result = say(text=SHALLOW, nbest=4)
    scores = [each["score"] for each in result["nbest"]]
    assert len({each["text"] for each in result["nbest"]}) == 4
    assert scores == sorted(scores, reverse=True)
    assert result["nbest"][0]["text"] == result["text"]
    result = say(text=DEEP)
    lemmas = {each["id"]: each["lemma"] for each in result["tree"]["nodes"]}
    assert {word["node"]: word["lemma"] for word in result["words"] if word["node"]} == lemmas
    added = [word["form"] for word in result["words"] if word["node"] is None]
    assert added == ["The", "an", "in", "the", "."]
    written = "".join(each["text"] + " " * each["space_after"] for each in result["tokens"])
    assert written.strip() == result["text"]


@pytest.mark.parametrize("file", ["en-shallow.conllu", "en-deep.jsonl"])
def test_text_is_read_as_a_file_would_be(english, file):
    path = ROOT / "examples" / file
    text = "\ufeff" + path.read_text("utf-8").replace("\n", "\r\n")
    results = post("realise", text=text)["results"]
    assert [each["text"] for each in results] == [each.text for each in english.pipe(read(path))]


@pytest.mark.parametrize("track", ["shallow", "deep"])
def test_sr11_input_is_read_and_edited(track):
    [record] = text_records(SHALLOW)
    text = format_record(convert_block(record.block, track).tree, None)
    tree = edited(text, "map", set={"lemma": "key"})["tree"]
    assert tree["track"] == f"sr11-{track}"
    assert {"key", "garden"} <= {each["lemma"] for each in tree["nodes"]}


def test_a_parse_is_lifted_with_its_pins():
    tree = say(text=SHALLOW, lift=True)["tree"]
    assert tree["track"] == "deep"
    assert {"preposition": "in"} in [each.get("pins") for each in tree["nodes"]]


def test_a_deep_edit_brings_its_consequences():
    tree = edited(DEEP, "find", set={"negated": True})["tree"]
    assert sorted(each["id"] for each in tree["nodes"]) == [1, 2, 3, 4, 5]
    assert "did not find" in say(trees=[tree])["text"]
    tree = edited(DEEP, "old", drop=True)["tree"]
    assert "found a map" in say(trees=[tree])["text"]


def test_a_shallow_edit_removes_the_stale_tag():
    tree = edited(SHALLOW, "garden", set={"features": {"Number": "Plur"}})["tree"]
    assert say(trees=[tree])["text"].endswith("in the gardens.")


@pytest.mark.parametrize("text", [DEEP, SHALLOW], ids=["deep", "shallow"])
def test_a_bad_edit_says_what_was_meant(text):
    reply = edited(text, "map", 400, set={"features": {"Number": "Plural"}})
    assert "did you mean 'Plur'" in reply["error"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SHALLOW.replace("\t3\tobj", "\t19\tobj"), 6, "has head 19"),
        (DEEP.replace('"Plur",', '"Plur"'), 3, "not JSON"),
        (DEEP.replace('"Ind"', '"Indef"'), 4, "did you mean 'Ind'"),
        (DEEP.replace('"Ind"', '"Plur"'), 4, "not a value of Definite"),
        ("\n" + DEEP.replace('"preposition"', '"prep"'), 6, "not an option"),
        (DEEP.replace('"noun": "map"', '"noun": "map", "negated": 1'), 4, "negated must be"),
        (DEEP + DEEP.replace('"Plur"', '"Many"'), 9, "not a value of Number"),
        ('{"nodes": [\n{"lemma": "a", "head": 0},\n{"lemma": "b", "head": 7}]}', 3, "node 2"),
        ('{"noun": "cat"}\n\n{"noun": "cat", "number": "Many"}', 3, "not a value of Number"),
        (DEEP.replace('"old"', "5"), 4, "must be text"),
        (DEEP.replace('"in"}]', '"in"}],\n"mood": "Plur"'), 6, "not a value of Mood"),
        (DEEP.replace('"in"}]', '"in"},\n{"verb": "go",\n"tense": "Imp"}]'), 7, "no tense"),
        ("\n1\t\ud800", 2, "broken character"),
        (str(ROOT / "examples" / "en-shallow.conllu"), 1, "plain text"),
    ],
    ids=lambda value: str(value)[-12:].encode("ascii", "ignore").decode(),
)
def test_an_error_has_its_line(text, line, cause):
    reply = post("realise", 400, text=text)
    assert reply["line"] == line and cause in reply["error"]


def test_an_unknown_label_is_pointed_out_in_any_sentence_and_can_be_repaired():
    faulty = SHALLOW.replace("\tobj", "\tobjj").replace("NNS\tNumber=Plur", "NNS\tNumber=Plural")
    reply = post("read", text=f"{SHALLOW}# text = one more\n{faulty}")
    assert [(each["tree"], each["line"]) for each in reply["warnings"]] == [(2, 14), (2, 18)]
    assert "did you mean 'obj'" in reply["warnings"][1]["text"]
    tree = reply["trees"][1]
    assert say(trees=[tree])["text"] == say(text=faulty)["text"]
    tree = edited(tree, "map", set={"relation": "obj"})["tree"]
    assert len(say(trees=[tree])["warnings"]) == 1
    result = say(trees=[edited(tree, "child", set={"features": {"Number": "Plur"}})["tree"]])
    assert (result["text"], result["warnings"]) == (say(text=SHALLOW)["text"], [])


@pytest.mark.parametrize("language", ["en", "id"])
def test_older_labels_give_the_sentence_that_a_file_would(language, tmp_path):
    text = examples(language)[-1]["text"].replace("\tobj", "\tdobj").replace("\troot", "\tROOT")
    (tmp_path / "old.conllu").write_text(text, "utf-8")
    [expected] = load(language).pipe(read(tmp_path / "old.conllu", language=language))
    trees = post("read", language=language, text=text)["trees"]
    assert say(language=language, trees=trees)["text"] == expected.text


def test_a_refusal_names_its_tree_and_line():
    reply = post("realise", 400, text=DEEP + DEEP.replace('"Past"', '"Imp"'))
    assert (reply["tree"], reply["line"]) == (2, 8) and "English" in reply["error"]


def test_guesses_are_listed_and_strict_refuses_them():
    text = DEEP.replace("child", "blorp")
    result = say(text=text)
    [guess] = result["guesses"]
    [blorp] = [each["id"] for each in result["tree"]["nodes"] if each["lemma"] == "blorp"]
    assert (guess["kind"], guess["node"]) == ("form", blorp)
    assert guess["text"] in post("realise", 400, text=text, strict=True)["error"]


def test_only_bundled_languages_and_styles_are_taken():
    folder = str(bundled()["en"]["deep"])
    for language in (folder, "baseline", "xx", ""):
        assert "no model" in post("realise", 400, language=language, text=DEEP)["error"]
    assert "not a style" in post("realise", 400, style=folder, text=DEEP)["error"]
    assert "old map" in say(style="en_ewt", text=DEEP)["text"]


def test_limits():
    def wide(size):
        return {"noun": "cat", "dependents": [{"adjective": "big"}] * (size - 1)}

    most, longest = LIMITS["sentences"], LIMITS["sentence_words"]
    assert len(post("read", text=SHALLOW * most)["trees"]) == most
    reply = post("realise", 400, text=SHALLOW * (most + 1))
    assert "sentences" in reply["error"] and reply["line"] == most * SHALLOW.count("\n") + 1
    assert "sentence 1 has more" in post("realise", 400, trees=[wide(longest + 1)])["error"]
    many = [wide(longest)] * (LIMITS["words"] // longest + 1)
    assert "words in all" in post("realise", 400, trees=many)["error"]
    assert "nbest" in post("realise", 422, text=DEEP, nbest=LIMITS["nbest"] + 1)["error"]
    assert "bytes" in post("realise", 413, text=" " * LIMITS["bytes"])["error"]
    assert "either" in post("realise", 422)["error"]
    assert "no tree" in post("realise", 400, text="")["error"]


def test_the_host_header_must_name_loopback():
    for host in ("localhost:8011", "127.0.0.1", "[::1]:8011"):
        assert CLIENT.get("/", headers={"host": host}).status_code == 200
    for host in ("other.example", "localhost.example:8011", "127.0.0.1.example", ""):
        assert CLIENT.get("/", headers={"host": host}).status_code == 403
    assert TestClient(playground_app(local_only=False)).get("/").status_code == 200


def test_requests_at_once_get_their_own_sentences():
    texts = [DEEP.replace("map", noun) for noun in ("book", "key", "coin", "box")] * 2
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda text: say(text=text)["text"], texts))
    assert together == [say(text=text)["text"] for text in texts]


ANY_TEXT = st.text(st.characters(), max_size=6) | st.sampled_from(["\t", "\n", "{", "}", "\ud800"])
WORDS = st.sampled_from(["Number", "Plur", "Tense", "Past", "first", "can", "passive", "A1", "X"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS | ANY_TEXT, inner),
    max_leaves=3,
)


@given(st.sampled_from([DEEP, SHALLOW]), st.integers(0, 400), ANY_TEXT, st.booleans())
def test_damaged_text_is_read_or_refused(text, at, noise, lift):
    reply = post("read", (200, 400, 422), text=text[:at] + noise + text[at + 1 :], lift=lift)
    assert reply.keys() & {"trees", "error"}


@given(st.sampled_from([DEEP, SHALLOW]), st.sampled_from([*OPTIONS, "upos", "self"]), VALUES)
def test_any_edit_gives_a_valid_tree_or_is_refused(text, name, value):
    reply = edited(text, "find", (200, 400), set={name: value})
    assert "error" in reply or post("options", tree=reply["tree"])["nodes"]


def test_the_command_serves_the_documented_request():
    page = (ROOT / "docs" / "playground.md").read_text("utf-8")
    route, body = re.search(r"curl \S+:8011(\S+) .*?-d '(.*?)'", page, re.DOTALL).groups()
    command = [sys.executable, "-m", "treespeak", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                [result] = http.post(route, json=json.loads(body)).json()["results"]
                assert f'"text": "{result["text"]}"' in page
                assert http.get("/", headers={"host": "other.example"}).status_code == 403
                assert route in http.get("/api/v1/openapi.json").json()["paths"]
        finally:
            process.terminate()
