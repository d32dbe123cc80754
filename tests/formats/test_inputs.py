import contextlib
import gzip
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import TASK, TREEBANK, table

import treespeak
from treespeak import TreespeakError


@pytest.fixture(scope="module")
def parse(tmp_path_factory):
    path = tmp_path_factory.mktemp("inputs") / "trees.txt"

    def parse(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(treespeak.read(path))

    return parse


def test_a_task_file_has_the_lemma_in_its_second_column(parse):
    first, second = parse(TASK)
    assert (first.root.lemma, first.release, second.find("café").relation) == (
        "chase",
        "2.3",
        "nsubj",
    )
    assert first.find(".").lin == 1 and first.find(".").features == {}


def test_ordinary_conllu_loses_its_forms_and_gains_lin(parse):
    [tree] = parse(TREEBANK)
    assert sorted(node.lemma for node in tree.walk()) == [
        ".",
        "do",
        "map",
        "not",
        "old",
        "sell",
        "we",
    ]
    assert (tree.id, tree.release, tree.find(".").lin) == ("first", "later", 1)


def test_alignment_ids_never_become_features(parse):
    [tree] = parse(table("1 go went VERB _ Tense=Past|original_id=1|id1=4|id2=3 0 ROOT"))
    assert (tree.root.lemma, tree.root.features) == ("go", {"Tense": "Past"})


def test_json_lines_and_sr11_are_detected(parse):
    assert parse('{"verb": "sleep", "subject": {"noun": "cat"}}\n')[0].find("cat").relation == "A1"
    assert parse("sentId=7\nSROOT\t1\t0\tsleep\tCPOS=VB\n")[0].track == "sr11-shallow"


VARIANTS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no final blank line": str.rstrip,
    "extra blank lines": lambda text: "\n" + text.replace("\n\n", "\n \n\t\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "trailing tabs": lambda text: text.replace("\n", "\t\t\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "spaces for tabs": lambda text: text.replace("\t", "   "),
    "eight columns": lambda text: "\n".join("\t".join(x.split("\t")[:8]) for x in text.split("\n")),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("clean", [TASK, TREEBANK], ids=["task", "treebank"])
def test_files_as_people_save_them_read_the_same(parse, clean, variant):
    expected = list(map(treespeak.tree_to_json, parse(clean)))
    assert list(map(treespeak.tree_to_json, parse(VARIANTS[variant](clean)))) == expected


@pytest.mark.parametrize("lemma", ["a\u2028b", "10\u00a0000", "New York", "#1", '"', "\uf90a"])
def test_a_field_is_kept_whole(parse, lemma):
    assert parse(TASK.replace("café", lemma))[1].find(relation="nsubj").lemma == lemma


GOOD = table("1 go _ VERB _ _ 0 root")
FAULTS = {
    "4: sentence 2: word 2 is in a cycle": table(
        "1 a _ X _ _ 0 root\n2 b _ X _ _ 3 dep\n3 c _ X _ _ 2 dep"
    ),
    "3: sentence 2: it has no root": table("1 a _ X _ _ 2 dep\n2 b _ X _ _ 1 dep"),
    "4: sentence 2: word 2 has head 19, but there are only 2": table(
        "1 a _ X _ _ 0 root\n2 b _ X _ _ 19 dep"
    ),
    "4: sentence 2: the id 1 is used twice": table("1 a _ X _ _ 0 root\n1 b _ X _ _ 0 root"),
    "3: sentence 2: word 1 has head '_'": table("1 a _ X _ _ _ root"),
    "3: sentence 2: the row has 3 columns": "1\ta\t_\n",
    "3: sentence 2: the row has a spreadsheet's quoting": table('1 """" _ PUNCT _ _ 0 root'),
    "3: sentence 2: the feature 'Plur' is not": table("1 a _ X _ Plur 0 root"),
    "3: sentence 2: lin must be a whole number": table("1 a _ X _ lin=x 0 root"),
    "3: sentence 2: it has more than 1,000 words": "".join(
        f"{n}\ta\t_\tX\t_\t_\t{n - 1}\tdep\t_\t_\n" for n in range(1, 1002)
    ),
    "3: the line is longer than the 1 MB limit": "x" * (1 << 21),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_gets_its_file_line_and_cause(parse, message):
    with pytest.raises(TreespeakError, match=f"trees.txt:{message}"):
        parse(GOOD + FAULTS[message])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TASK.encode("latin-1"), ":10: this is not UTF-8"),
        (gzip.compress(TASK.encode(), mtime=0)[:-20], "cut off"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8"),
        ("The cat sat on the mat.\n", "plain text"),
        ("#sent_id = 1\n#text = The cat sat .\n\n", "a submission"),
        ("<?xml version='1.0'?>\n<tstset/>\n", "XML"),
    ],
    ids=lambda each: each if len(each) < 25 and isinstance(each, str) else "",
)
def test_a_file_of_the_wrong_kind_is_named(parse, content, message):
    with pytest.raises(TreespeakError, match=message):
        parse(content)


pieces = st.sampled_from(
    ["\t", "\n", " ", "_", "0", "1", "-", ".", "#", "|", "=", '"', "²", "lin=", "{"]
)


@settings(max_examples=300)
@given(
    st.sampled_from([TASK, TREEBANK]),
    st.lists(st.tuples(st.integers(0, 500), st.integers(0, 6), pieces), max_size=4),
)
def test_a_mangled_file_gives_sentences_or_the_librarys_error(parse, english, text, changes):
    for start, length, piece in changes:
        text = text[:start] + piece + text[start + length :]
    with contextlib.suppress(TreespeakError):
        assert all(result.text for result in english.pipe(parse(text)))


@given(st.sampled_from([b"", b"\x1f\x8b", b"\xff\xfe"]), st.binary(max_size=60))
def test_any_bytes_give_trees_or_the_librarys_error(parse, start, content):
    with contextlib.suppress(TreespeakError):
        assert all(tree.root.lemma for tree in parse(start + content))
