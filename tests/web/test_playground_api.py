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

from treespeak import read
from treespeak.formats.inputs import text_records
from treespeak.formats.jsontree import tree_to_json
from treespeak.formats.sr11 import format_record
from treespeak.grammar.options import OPTIONS
from treespeak.prepare.sr11 import convert_block
from treespeak.realise.model.catalogue import bundled
from treespeak.web.playground import trees
from treespeak.web.playground.api import playground_app
from treespeak.web.playground.languages import examples
from treespeak.web.playground.trees import LIMITS

ROOT = Path(__file__).parents[2]
DEEP, SHALLOW = (each["text"] for each in examples("en"))
LANGUAGES = ["ar", "en", "es", "fr", "hi", "id", "ja", "ko", "pt", "ru", "zh"]
BUNDLED = [
    pytest.param(code, each, id=f"{code}-{each['track']}")
    for code, tracks in bundled().items()
    for each in examples(code)
    if each["track"] in tracks
]


@pytest.fixture(scope="module")
def client():
    with TestClient(playground_app(), base_url="http://127.0.0.1") as opened:
        yield opened


def post(client, route, status=200, **body):
    if route != "edit":
        body.setdefault("language", "en")
    headers = {"content-type": "application/json"}
    response = client.post(f"/api/v1/{route}", content=json.dumps(body), headers=headers)
    assert response.status_code in (status if isinstance(status, tuple) else [status]), (
        response.text
    )
    return response.json()


def say(client, **body):
    return post(client, "realise", **body)["results"][0]


def edited(client, text, lemma, status=200, **change):
    [tree] = post(client, "read", text=text)["trees"]
    node = next(each["id"] for each in tree["nodes"] if each["lemma"] == lemma)
    return post(client, "edit", status, tree=tree, node=node, **change)


def test_every_bundled_language_is_listed_with_an_example_for_each_ud_track(client):
    listed = client.get("/api/v1/languages").json()["languages"]
    assert [each["code"] for each in listed] == list(bundled())
    for language in listed:
        shown = {each["track"] for each in language["examples"]}
        assert shown and shown >= {"shallow", "deep"} & set(language["tracks"])


@pytest.mark.parametrize(("language", "example"), BUNDLED)
def test_an_example_gives_its_sentence(client, language, example):
    parsed = post(client, "read", language=language, text=example["text"])["trees"]
    assert say(client, language=language, trees=parsed)["text"] == example["sentence"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_examples_are_of_their_track_and_survive_json(language):
    assert examples(language)
    for example in examples(language):
        [tree] = trees.from_text(example["text"])
        assert tree.track == example["track"]
        [again] = trees.from_objects([tree_to_json(tree)])
        assert tree_to_json(again) == tree_to_json(tree)


def test_a_result_ranks_sentences_and_ties_words_to_nodes(client):
    result = say(client, text=DEEP, nbest=4)
    scores = [each["score"] for each in result["nbest"]]
    assert len({each["text"] for each in result["nbest"]}) == 4
    assert scores == sorted(scores, reverse=True)
    assert result["nbest"][0]["text"] == result["text"]
    lemmas = {each["id"]: each["lemma"] for each in result["tree"]["nodes"]}
    assert {word["node"]: word["lemma"] for word in result["words"] if word["node"]} == lemmas
    added = [word["form"] for word in result["words"] if word["node"] is None]
    assert added == ["The", "an", "in", "the", "."]
    written = "".join(each["text"] + " " * each["space_after"] for each in result["tokens"])
    assert written.strip() == result["text"]


@pytest.mark.parametrize("file", ["en-shallow.conllu", "en-deep.jsonl"])
def test_text_is_read_as_a_file_would_be(client, english, file):
    path = ROOT / "examples" / file
    text = "\ufeff" + path.read_text("utf-8").replace("\n", "\r\n")
    results = post(client, "realise", text=text)["results"]
    assert [each["text"] for each in results] == [each.text for each in english.pipe(read(path))]


@pytest.mark.parametrize("track", ["shallow", "deep"])
def test_sr11_input_is_read_and_edited(client, track):
    [record] = text_records(SHALLOW)
    text = format_record(convert_block(record.block, track).tree, None)
    tree = edited(client, text, "map", set={"lemma": "key"})["tree"]
    assert tree["track"] == f"sr11-{track}"
    assert {"key", "garden"} <= {each["lemma"] for each in tree["nodes"]}


def test_a_parse_is_lifted_with_its_pins(client):
    tree = say(client, text=SHALLOW, lift=True)["tree"]
    assert tree["track"] == "deep"
    assert {"preposition": "in"} in [each.get("pins") for each in tree["nodes"]]


def test_a_deep_edit_brings_its_consequences(client):
    tree = edited(client, DEEP, "find", set={"negated": True})["tree"]
    assert sorted(each["id"] for each in tree["nodes"]) == [1, 2, 3, 4, 5, 6]
    assert "did not find" in say(client, trees=[tree])["text"]
    tree = edited(client, DEEP, "old", drop=True)["tree"]
    assert "found a map" in say(client, trees=[tree])["text"]


def test_a_shallow_edit_removes_the_stale_tag(client):
    tree = edited(client, SHALLOW, "garden", set={"features": {"Number": "Plur"}})["tree"]
    assert say(client, trees=[tree])["text"].endswith("in the gardens.")


@pytest.mark.parametrize("text", [DEEP, SHALLOW], ids=["deep", "shallow"])
def test_a_bad_edit_says_what_was_meant(client, text):
    reply = edited(client, text, "map", 400, set={"features": {"Number": "Plural"}})
    assert "did you mean 'Plur'" in reply["error"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SHALLOW.replace("\t3\tobj", "\t19\tobj"), 6, "has head 19"),
        (DEEP.replace('"Plur",', '"Plur"'), 3, "not JSON"),
        ('{"noun": "cat"}\n\n{"noun": "cat", "number": "Many"}', 3, "not a value of Number"),
        ("\n1\t\ud800", 2, "broken character"),
        (str(ROOT / "examples" / "en-shallow.conllu"), 1, "plain text"),
    ],
    ids=["head", "json", "jsonl", "surrogate", "path"],
)
def test_an_error_has_its_line(client, text, line, cause):
    reply = post(client, "realise", 400, text=text)
    assert reply["line"] == line and cause in reply["error"]


def test_only_bundled_languages_and_styles_are_taken(client):
    folder = str(bundled()["en"]["deep"])
    for language in (folder, "baseline", "xx", ""):
        assert "no model" in post(client, "realise", 400, language=language, text=DEEP)["error"]
    assert "not a style" in post(client, "realise", 400, style=folder, text=DEEP)["error"]
    assert "old map" in say(client, style="en_ewt", text=DEEP)["text"]


def test_limits(client):
    def wide(size):
        return {"noun": "cat", "dependents": [{"adjective": "big"}] * (size - 1)}

    most, longest = LIMITS["sentences"], LIMITS["sentence_words"]
    assert len(post(client, "read", text=SHALLOW * most)["trees"]) == most
    reply = post(client, "realise", 400, text=SHALLOW * (most + 1))
    assert "sentences" in reply["error"] and reply["line"] == most * SHALLOW.count("\n") + 1
    assert "sentence 1 has more" in post(client, "realise", 400, trees=[wide(longest + 1)])["error"]
    many = [wide(longest)] * (LIMITS["words"] // longest + 1)
    assert "words in all" in post(client, "realise", 400, trees=many)["error"]
    assert "nbest" in post(client, "realise", 422, text=DEEP, nbest=LIMITS["nbest"] + 1)["error"]
    assert "bytes" in post(client, "realise", 413, text=" " * LIMITS["bytes"])["error"]
    assert "either" in post(client, "realise", 422)["error"]
    assert "no tree" in post(client, "realise", 400, text="")["error"]


def test_the_host_header_must_name_loopback(client):
    for host in ("localhost:8011", "127.0.0.1", "[::1]:8011"):
        assert client.get("/", headers={"host": host}).status_code == 200
    for host in ("other.example", "localhost.example:8011", "127.0.0.1.example", ""):
        assert client.get("/", headers={"host": host}).status_code == 403
    assert TestClient(playground_app(local_only=False)).get("/").status_code == 200


def test_requests_at_once_get_their_own_sentences(client):
    texts = [DEEP.replace("map", noun) for noun in ("book", "key", "coin", "box")] * 2
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda text: say(client, text=text)["text"], texts))
    assert together == [say(client, text=text)["text"] for text in texts]


ANY_TEXT = st.text(st.characters(), max_size=6) | st.sampled_from(["\t", "\n", "{", "}", "\ud800"])
WORDS = st.sampled_from(["Number", "Plur", "Tense", "Past", "first", "can", "passive", "A1", "X"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS | ANY_TEXT, inner),
    max_leaves=3,
)


@given(st.sampled_from([DEEP, SHALLOW]), st.integers(0, 400), ANY_TEXT, st.booleans())
def test_damaged_text_is_read_or_refused(client, text, at, noise, lift):
    reply = post(
        client, "read", (200, 400, 422), text=text[:at] + noise + text[at + 1 :], lift=lift
    )
    assert reply.keys() & {"trees", "error"}


@given(st.sampled_from([DEEP, SHALLOW]), st.sampled_from([*OPTIONS, "upos", "self"]), VALUES)
def test_any_edit_gives_a_valid_tree_or_is_refused(client, text, name, value):
    reply = edited(client, text, "find", (200, 400), set={name: value})
    assert "error" in reply or post(client, "read", trees=[reply["tree"]])["trees"]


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
