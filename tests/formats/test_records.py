import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.formats.records import parse_records, read_records

CELLS = st.text('a,;"\t\n é', max_size=5).map(lambda text: "x" + text)


def records(text, format="csv"):
    return list(parse_records(iter(io.StringIO(text, newline="")), "in", format))


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=3), CELLS, st.sampled_from(",;\t"))
def test_a_table_is_read_as_csv_wrote_it_and_one_cell_can_change(rows, new, delimiter):
    if delimiter == "\t":  # two lines with a tab each would be two rows
        rows, new = (
            [(a.replace("\t", ""), b.replace("\t", "")) for a, b in rows],
            new.replace("\t", ""),
        )
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("a", "b"), *rows])
    header, *read = records(file.getvalue())
    assert [tuple(each.fields.values()) for each in read] == rows
    text = header.with_fields({"c": "c"}) + "".join(
        r.with_fields({"a": new, "c": ""}) for r in read
    )
    assert [tuple(r.fields.values()) for r in records(text)[1:]] == [(new, b, "") for _, b in rows]


def test_tsv_with_no_quoting_keeps_its_quotation_marks():
    _, first, second = records('n\ttext\n1\t"Go," I said.\n2\t"Open\n')
    assert [first.fields["text"], second.fields["text"]] == ['"Go," I said.', '"Open']


def test_json_keeps_how_its_other_values_are_spelt():
    [record] = records('\n{"p": 1.10, "t" : "a", "z": {"t": [1e400]}}\r\n', "jsonl")
    text = record.with_fields({"t": "é", "new": None})
    assert text == '{"p": 1.10, "t" : "é", "z": {"t": [1e400]}, "new": null}\r\n'
    assert (record.line, json.loads(text)["t"]) == (2, "é")


def test_a_new_cell_is_no_formula():
    assert records("t\nx\n")[1].with_fields({"t": "=1+1"}) == "'=1+1\n"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("in.csv", 'a,b\n"1\n2",3\n4,5,6\n', "in.csv:4: this row has 3 cells"),
        ("in.csv", 'a,b\n1,"2\n3,4\n', "in.csv:2: a quoted cell is never closed"),
        ("in.csv", 'a,b\n1,"say "no" now"\n', "in.csv:2: .* must be doubled"),
        ("in.tsv", "a\ta\n", "in.tsv:1: two columns"),
        ("in.jsonl", '{"a": 1}\n{"a": \n', "in.jsonl:2: this line is not one JSON object"),
        ("in", '{"a": 1, "a": 2}\n', "in:1: the key 'a' is given twice"),
    ],
)
def test_a_malformed_record_is_named_by_its_line(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(TreespeakError, match=message):
        list(read_records(tmp_path / name))
