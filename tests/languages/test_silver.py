from dataclasses import replace
from types import SimpleNamespace

import pytest
import typer
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from treespeak.cli.training import silver as silver_command
from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.parsing.parsers import sentence_from_doc, tree_from_doc
from treespeak.prepare import silver
from treespeak.training.data.sentences import read_data
from treespeak.training.recipe import Recipe, Silver

TEXT = "Il parle du chat."
PARSE = [
    ("Il", "il", "PRON", "nsubj", 1, " "),
    ("parle", "parler", "VERB", "ROOT", 1, " "),
    ("du", "de", "ADP", "case", 3, " "),
    ("chat", "chat", "NOUN", "obl:arg", 1, ""),
    (".", ".", "PUNCT", "punct", 1, ""),
]


def make_doc(rows, language="fr"):
    """A stand-in with the attributes of spaCy's tokens."""
    tokens = [
        SimpleNamespace(
            i=i, text=text, lemma_=lemma, pos_=pos, tag_=pos, dep_=dep, whitespace_=space,
            lang_=language, morph=SimpleNamespace(to_dict=dict),
        )
        for i, (text, lemma, pos, dep, _, space) in enumerate(rows)
    ]  # fmt: skip
    for token, row in zip(tokens, rows, strict=True):
        token.head = tokens[row[4]]
    return tokens


@pytest.fixture
def parsed(monkeypatch, tmp_path):
    """The lines that have been parsed, by a stand-in that gives every line the same parse."""
    seen = []

    def parse_lines(lines, pipeline, path, split):
        for number, line in enumerate(filter(str.strip, lines), 1):
            seen.append(line.strip())
            yield [replace(sentence_from_doc(make_doc(PARSE)), id=str(number))]

    monkeypatch.setattr(silver, "parse_lines", parse_lines)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text.txt").write_text(f"\n{TEXT}\n")
    return seen


def test_a_contraction_becomes_two_words_of_its_noun():
    sentence = sentence_from_doc(make_doc(PARSE))
    rows = [(word.form, word.head, word.relation) for word in sentence.words]
    assert rows[1:5] == [
        ("parle", 0, "root"),
        ("de", 5, "case"),
        ("le", 5, "det"),
        ("chat", 2, "obl:arg"),
    ]
    assert (sentence.text, sentence.tokenised()) == (TEXT, "Il parle du chat .")


def test_a_span_is_a_tree_of_its_own():
    tree = tree_from_doc(make_doc(PARSE)[2:4])
    assert (tree.root.lemma, tree.root.relation) == ("chat", "root")
    assert [node.lemma for node in tree.root.dependents] == ["de", "le"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no words"),
        ([("a", "a", "X", "", 0, "")], "needs a parser"),
        ([("a", "a", "X", "ROOT", 0, " "), ("b", "b", "X", "dobj", 0, "")], "not in Universal"),
        ([("a", "a", "X", "ROOT", 0, " "), ("b", "b", "X", "ROOT", 1, "")], "doc.sents"),
    ],
)
def test_a_doc_that_is_not_one_ud_tree_is_refused(rows, cause):
    with pytest.raises(TreespeakError, match=cause):
        tree_from_doc(make_doc(rows))


@given(st.sampled_from(["fr", "es", "xx"]), st.data())
def test_any_parse_gives_a_tree_with_every_token_or_an_error(language, data):
    forms = data.draw(
        st.lists(st.sampled_from(["du", "al", "auquel", "dárselo", "\n", "x"]), max_size=6)
    )
    tags = st.tuples(st.sampled_from(["ADP", "VERB"]), st.sampled_from(["case", "fixed", "obj"]))
    order = data.draw(st.permutations(range(len(forms))))
    heads = {i: data.draw(st.sampled_from(order[: at or 1])) for at, i in enumerate(order)}
    doc = make_doc([(f, f, *data.draw(tags), heads[i], " ") for i, f in enumerate(forms)], language)
    try:
        sentence = sentence_from_doc(doc)
    except TreespeakError:
        return
    assert sentence.tokenised().split() == " ".join(forms).split()
    assert len(list(tree_from_doc(doc).walk())) == len(sentence.words)


def test_the_command_writes_a_treebank(parsed):
    app = typer.Typer()
    app.command()(silver_command)
    assert CliRunner().invoke(app, ["text.txt", "--pipeline", "fr", "-o", "out"]).exit_code == 0
    expected = sentence_from_doc(make_doc(PARSE))
    expected.id = "1"
    assert list(read_sentences("out")) == [expected]


def test_a_recipe_parses_its_text_once(parsed):
    data = Silver("text.txt", pipeline="fr")
    for _ in range(2):
        (alignment,) = read_data(data, Recipe("fr", data=(data,)))
        assert alignment.sentence.text == TEXT
    assert parsed == [TEXT]
