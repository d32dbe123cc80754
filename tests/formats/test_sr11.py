import contextlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.formats.lines import read_lines
from treespeak.formats.sr11 import (
    format_record,
    looks_like_sr11,
    parse_alignment,
    parse_record,
    split_records,
)
from treespeak.formats.sr11.graph import scramble
from treespeak.formats.sr11.read import parse_parts
from treespeak.trees.branch import MAX_WORDS
from treespeak.trees.tree import Node, Tree

SHALLOW = """\
sentId=12
SROOT\t1\t0\tsay.01\tCPOS=VB\ttense=past
\tSBJ\t2\t1\tlee\tCPOS=NNP\tnum=sg
\t\tNAME_2\t3\t2\tann\tCPOS=NNP\tnum=sg
\t\tNAME_1\t4\t2\tzoé\tCPOS=NNP\tnum=sg
\tP\t5\t1\t.\tCPOS=.
\tOBJ\t6\t1\tfall.01\tCPOS=VB\ttense=past\tquoted=d
\t\tSBJ\t7\t6\tprice\tCPOS=NN\tnum=pl\tquoted=d
\t\tEXT\t8\t6\t7.25\tCPOS=CD\tquoted=d\tbracket=r
`` Prices fell ( 7.25 ) '' Zoé Ann Lee said .

"""
DEEP = """\
sentId=13
SROOT\t1\t0\tthink.01\ttense=pres
\tA1\t2\t1\twill
\t\tVC\t3\t2\twant.01
\t\t\tAM-MOD\t2\t3
\t\t\tA0\t4\t3\tdog\tnum=pl
\t\t\t\tAINV\t5\t4\tthe
\t\t\tA1\t6\t3\tgo.02
\t\t\t\tA0\t4\t6
\t\tSBJ\t4\t2
\tA0\t7\t1\tcat\tnum=sg
\t\tAINV\t8\t7\tthe
\tAM-DIS\t9\t1\tstill
Still , the cat thinks that the dogs will want to go

"""


def blocks(text):
    return list(split_records(text.split("\n"), "in.txt"))


def read(text):
    [block] = blocks(text)
    return parse_record(block)


def rewrite(text):
    return "".join(format_record(*parse_parts(block)) for block in blocks(text))


def by_lemma(tree):
    return {node.lemma: node for node in tree.walk()}


def shape(node):
    extra = sorted((head.lemma, label) for head, label in node.extra_heads)
    return node.relation, node.lemma, node.lin, extra, sorted(map(shape, node.dependents), key=repr)


def test_a_shallow_tree_has_bare_lemmas_tags_and_features():
    tree = read(SHALLOW)
    nodes = by_lemma(tree)
    assert (tree.id, tree.track, tree.root.relation) == ("12", "sr11-shallow", "SROOT")
    assert nodes["fall"].features == {"sense": "01", "tense": "past", "quoted": "d"}
    assert nodes["7.25"].features == {"quoted": "d", "bracket": "r"}
    tags = [(nodes[lemma].xpos, nodes[lemma].upos) for lemma in ("say", "lee", ".")]
    assert tags == [("VB", "VERB"), ("NNP", "PROPN"), (".", "PUNCT")]
    assert [(n.relation, n.lin) for n in nodes["lee"].dependents] == [("NAME", -1), ("NAME", -2)]


def test_a_graph_keeps_the_syntactic_edge_in_its_tree_and_the_others_in_file_order():
    tree = read(DEEP)
    nodes = by_lemma(tree)
    assert tree.track == "sr11-deep"
    assert nodes["dog"] in nodes["will"].dependents
    assert (nodes["dog"].relation, nodes["dog"].upos) == ("SBJ", "NOUN")
    assert nodes["dog"].extra_heads == ((nodes["want"], "A0"), (nodes["go"], "A0"))
    assert nodes["will"].extra_heads == ((nodes["want"], "AM-MOD"),)


def test_writing_gives_the_file_back():
    assert rewrite(SHALLOW + DEEP) == SHALLOW + DEEP


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\t", " "),
        lambda text: text.replace("\t", "    "),
        lambda text: text.replace("\tCPOS", " CPOS").replace("\tnum", " num"),
        lambda text: "\n".join(line.strip() for line in text.split("\n")),
        lambda text: "\n".join(" ".join(line.split()) for line in text.split("\n")),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: text.replace("\n", "\n \n"),
        lambda text: text.replace("\n\n", "\n").rstrip(),
        lambda text: text.replace("NAME_", "NAME"),
        lambda text: text.replace("=sg", "=singular").replace("=pl", "=plural"),
        lambda text: text.replace("tense=pres", "TENSE=present").replace("sentId=", "sentID = "),
        lambda text: text.replace("\n``", "\nSentence=``").replace("\nStill", "\ntext: Still"),
        lambda text: "# a comment\n" + text.replace("\n\n", "\n\n# another\n"),
    ],
)
def test_other_spellings_read_the_same(change):
    assert rewrite(change(SHALLOW + DEEP)) == SHALLOW + DEEP


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "in.txt"
    path.write_bytes(SHALLOW.replace("\n", "\r\n").replace("é", "e\u0301").encode(encoding))
    assert rewrite("\n".join(read_lines(path))) == SHALLOW


def test_records_need_neither_a_sentence_nor_a_header():
    trees = [parse_record(b) for b in blocks("SROOT 1 0 yes\n\nSROOT 1 0 no\n P 2 1 !\n")]
    assert [(t.id, len(list(t.walk()))) for t in trees] == [("1", 1), ("2", 2)]


def test_detection():
    assert looks_like_sr11(DEEP.split("\n")[:1])
    assert looks_like_sr11(DEEP.split("\n")[1:])
    assert not looks_like_sr11(["# sent_id = 1", "1\tHi\thi\tINTJ\tUH\t_\t0\troot\t_\t_"])


def test_a_tree_without_tags_is_shallow_by_its_labels():
    assert read("SROOT 1 0 dog\n NMOD 2 1 the").track == "sr11-shallow"


def test_further_roots_follow_the_first():
    tree = read("sentId=1\nSROOT 1 0 go\nSROOT 2 0 now")
    assert [node.lemma for node in tree.root.dependents] == ["now"]


@pytest.mark.parametrize(
    ("numbers", "lin"),
    [((1, 2), [-2, -1]), ((1, 3), [-1, 1]), ((2, 3), [1, 2]), ((0, 1), [-2, -1]), ((7,), [-1])],
)
def test_name_numbers_order_the_name_and_survive(numbers, lin):
    lines = [f"\tNAME_{number}\t{at}\t1\tx\n" for at, number in enumerate(numbers, 2)]
    text = f"sentId=1\nSROOT\t1\t0\ty\n{''.join(lines)}\n"
    assert [node.lin for node in read(text).root.dependents] == lin
    assert rewrite(text) == text


def test_names_numbered_through_the_sentence_still_end_in_their_heads():
    tree = read("SROOT 1 0 meet\n A0 2 1 lee\n NAME_1 3 2 ann\n A1 4 1 ray\n NAME_2 5 4 bo")
    assert [node.lin for node in tree.walk() if node.relation == "NAME"] == [-1, -1]


@pytest.mark.parametrize(
    "lemma", ["no.10", "3.05", "new york", "a\u00a0b", "a\u2028b", "num=pl", "#", '"', "\u00a0"]
)
@pytest.mark.parametrize("features", [{}, {"sense": "02"}])
def test_awkward_lemmas_survive(lemma, features):
    node = read(format_record(Tree(Node(lemma, features=features)))).root
    assert (node.lemma, node.features) == (lemma, features)


@pytest.mark.parametrize("sentence", ["CALL 555 0100 now", "sentId=4", "# 1", "Text: hi", "OK"])
def test_awkward_sentences_survive(sentence):
    [block] = blocks(format_record(Tree(Node("x")), sentence))
    assert parse_parts(block)[1] == sentence


@pytest.mark.parametrize(
    "node",
    [
        Node("a\tb"),
        Node(""),
        Node("a", features={"num": "s g"}),
        Node("a", dependents=[Node("b", relation="A 1")]),
        Node("a", extra_heads=((Node("b"), "A1"),)),
    ],
)
def test_what_the_format_cannot_hold_is_refused(node):
    with pytest.raises(TreespeakError):
        format_record(Tree(node))


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("SROOT 1 0 a\n\n A1 2 9 b", 4, "parent 9"),
        ("SROOT 1 0 a\n A1 1 1 b", 3, "used twice"),
        ("SROOT 1 0 a\n A1 2 3 b\n A1 3 2 c", 3, "cycle"),
        ("A1 1 2 a\nA1 2 1 b", 2, "no root"),
        ("SROOT 1 0 a\n\tA1\t2\t1", 3, "no lemma"),
        ("SROOT 1 0 a\n\tA1\t2\t1\t\tCPOS=NN", 3, "no lemma"),
        ("SROOT 1 0 a\n\tA1\t2", 3, "not an SR'11 node"),
        ("SROOT 1 0 a\n  A1 two 1 b num=sg", 3, "not an SR'11 node"),
        ("SROOT 0 0 a", 2, "ids start at 1"),
        ("SROOT\t1\t0\ta\tplural", 2, "name=value"),
        ("SROOT 1 0 a num=sg num=pl", 2, "two values"),
        ('"SROOT"\t1\t0\t"a"', 2, "spreadsheet"),
        ("", 1, "no nodes"),
    ],
)
def test_errors_give_line_and_cause(lines, line, cause):
    with pytest.raises(TreespeakError, match=cause) as caught:
        read("sentId=1\n" + lines)
    assert (caught.value.path, caught.value.line) == ("in.txt", line)


def test_a_bad_record_does_not_spoil_the_next():
    bad, good = blocks("sentId=1\nnonsense\n\n" + DEEP)
    with pytest.raises(TreespeakError):
        parse_record(bad)
    assert parse_record(good).id == "13"


def test_the_longest_chain_works_and_a_longer_one_is_refused():
    lines = [f"A1 {at} {at - 1} w" for at in range(1, MAX_WORDS + 2)]
    tree = read("\n".join(lines[:-1]))
    scramble(tree, random.Random(0))
    assert len(list(read(format_record(tree)).walk())) == MAX_WORDS
    with pytest.raises(TreespeakError, match="limit"):
        read("\n".join(lines))


def test_alignment_finds_inflected_and_repeated_words():
    alignment = parse_alignment(blocks(DEEP)[0])
    places = {node.id: at for node, at in alignment.origins.items()}
    assert places == {9: 1, 8: 3, 7: 4, 1: 5, 5: 7, 4: 8, 2: 9, 3: 10, 6: 12}
    words = alignment.sentence.words
    carriers = [(words[at - 1].form, node.lemma) for at, node in alignment.absorbed.items()]
    assert carriers == [(",", "think"), ("that", "will"), ("to", "go")]


def test_alignment_gives_quotes_and_brackets_to_what_they_enclose():
    alignment = parse_alignment(blocks(SHALLOW)[0])
    carriers = {at: node.lemma for at, node in alignment.absorbed.items()}
    assert carriers == {1: "fall", 4: "7.25", 6: "7.25", 7: "fall"}
    assert alignment.sentence.natural() == "``Prices fell (7.25)'' Zoé Ann Lee said."


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [("", "no sentence line"), ("Too short", "only 2 tokens"), ("z " * 12, "does not have")],
)
def test_alignment_needs_the_right_sentence(sentence, cause):
    with pytest.raises(TreespeakError, match=cause):
        parse_alignment(blocks(DEEP[: DEEP.index("Still")] + sentence)[0])


@st.composite
def graphs(draw):
    size = draw(st.integers(2, 7))
    labels = st.sampled_from(["A0", "A0", "A0", "A1", "AM-TMP", "SBJ", "NAME_1"])
    nodes = st.integers(0, size - 1)
    edges = {(draw(st.integers(0, at - 1)), draw(labels), at) for at in range(1, size)}
    edges |= draw(st.sets(st.tuples(nodes, labels, nodes), max_size=8))
    return [draw(st.sampled_from("ab")) for _ in range(size)], sorted(edges)


def graph_text(lemmas, edges, rng):
    ids = rng.sample(range(1, 50), len(lemmas))
    lines = [f"SROOT {ids[0]} 0 {lemmas[0]}"]
    seen = {0}
    for head, label, node in rng.sample(edges, len(edges)):
        lines.append(f" {label} {ids[node]} {ids[head]} {'' if node in seen else lemmas[node]}")
        seen.add(node)
    return "\n".join(lines)


@given(graphs(), st.integers(0, 999))
def test_the_spanning_tree_depends_on_neither_ids_nor_line_order(graph, seed):
    rng = random.Random(seed)
    first, second = (read(graph_text(*graph, rng)) for _ in range(2))
    assert shape(first.root) == shape(second.root)
    scramble(second, rng)
    assert shape(first.root) == shape(second.root)


@given(graphs(), st.integers(0, 999))
def test_any_graph_is_written_whole_and_the_same_each_time(graph, seed):
    written = rewrite(graph_text(*graph, random.Random(seed)))
    assert len(written.strip().split("\n")) == 2 + len(graph[1])
    assert rewrite(written) == written


PIECES = st.sampled_from([*'\t\n 0129#="(),\u00a0', "\n\n", "SROOT", "NAME_1", "sentId=", "to", ""])


@given(st.lists(st.tuples(st.integers(0, 600), st.integers(0, 9), PIECES), max_size=4), st.text())
def test_damage_raises_only_our_error(edits, noise):
    text = SHALLOW + DEEP
    for at, length, piece in edits:
        text = text[:at] + piece + text[at + length :]
    for block in blocks(text) + blocks(noise):
        with contextlib.suppress(TreespeakError):
            alignment = parse_alignment(block)
            places = [*alignment.origins.values(), *alignment.absorbed]
            assert sorted(places) == [word.id for word in alignment.sentence.words]
