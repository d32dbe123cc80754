import csv
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner
from writing.sentences import template_in

from treespeak.cli import app
from treespeak.jobs import filling


@pytest.fixture
def fill(tmp_path):
    saved = tmp_path / "sent.json"
    saved.write_text(json.dumps(template_in("en").to_json(), indent=1), encoding="utf-8-sig")

    def run(name, text, *options):
        (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return CliRunner().invoke(app, ["fill", str(tmp_path / name), "-t", str(saved), *options])

    return run


def test_a_bad_record_gives_its_line_and_slot_and_spoils_no_other(fill):
    rows = [
        "\ufeffitem;who;n;what",
        "egg;Ada;1;box",
        "egg;Ada;x;box",
        ";Ada;1;box",
        "a;b",
        "fig;;2;ox",
    ]
    done = fill("in.csv", "\r\n".join(rows))
    assert done.stdout.split("\n") == [
        *("An egg was sent to Ada with 1 box.", "", "", "", "A fig was sent with 2 oxen.", "")
    ]
    errors = [each.partition("in.csv:")[2][:14] for each in done.stderr.splitlines()]
    assert (errors, done.exit_code) == (["3: slot 'n': '", "4: slot 'item'", "5: this row ha"], 1)


def test_json_records_hold_lists_and_nodes(fill):
    good = {
        "item": ["egg", "fig"],
        "who": {"name": "<i>", "markup": {"tag": "b"}},
        "n": 2,
        "what": None,
    }
    unsafe = good | {"who": {"name": "Bo", "markup": {"tag": "a", "href": "javascript:x"}}}
    lines = [json.dumps(unsafe), "{oops", json.dumps({"item": "egg"}), json.dumps(good)]
    done = fill("in.jsonl", "\n".join(lines), "--format", "html")
    assert done.stdout == "\n\n\nAn egg and a fig were sent to <b>&lt;i&gt;</b>.\n"
    assert all(e in done.stderr for e in (":1: slot 'who'", ":2: this line", ":3: slot 'who'"))


def test_no_cell_is_a_formula(fill, tmp_path):
    record = {"item": {"verbatim": "=1+1"}, "who": "@SUM(A1)", "n": -2, "what": "box"}
    fill("in.jsonl", json.dumps(record), "-o", str(tmp_path / "out.csv"))
    [row] = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8").splitlines())
    assert (row["who"], row["n"], row["text"][:9]) == ("'@SUM(A1)", "-2", "'=1+1 was")


def test_a_cell_is_never_a_slot_or_a_node(fill):
    done = fill("in.csv", 'item,who,n,what\negg,{n:3},2,box\negg,"{""name"": ""Bo""}",2,box\n')
    assert done.stdout.splitlines() == [
        "An egg was sent to {n:3} with 2 boxes.",
        'An egg was sent to {"name": "Bo"} with 2 boxes.',
    ]


@given(st.text("=+-@ \t1.a(", min_size=1, max_size=6))
def test_no_string_is_a_formula(text):
    cell = filling._cell(text)
    assert cell.removeprefix("'") == text
    assert not cell.lstrip().startswith(tuple("=+-@")) or re.fullmatch(r"[-+][1.]+", cell.lstrip())


def test_a_missing_column_stops_the_run(fill):
    assert "in.csv:1: the slot 'item'" in str(fill("in.csv", "items,who,n,what\n").exception)


def test_unsafe_markup_is_a_fault_of_its_own_line(tmp_path):
    trees = [{"name": "Ada", "markup": {"tag": tag}} for tag in ("script", "b")]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, trees)))
    options = ["--lang", "en", "--format", "jsonl", "--keep-going"]
    done = CliRunner().invoke(app, ["realise", str(tmp_path / "in.jsonl"), *options])
    assert "in.jsonl:1: sentence 1: 'script'" in done.stderr
    assert json.loads(done.stdout.splitlines()[1])["html"] == "<b>Ada</b>"
