import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conll2009 import parse_propositions
from treespeak.formats.conll.rows import read_blocks

CONLL2008 = """\
1 Ice-cold ice-cold JJ JJ Ice ice NN 3 HMOD _ _
2 _ _ _ _ - - HYPH 1 HYPH _ _
3 _ _ _ _ cold cold JJ 4 NMOD _ _
4 owls owl NNS VBZ owls owl VBZ 5 SBJ _ A0
5 hoot hoot VBP NN hoot hoot NN 0 ROOT hoot.01 _
""".replace(" ", "\t")
CONLL2009 = """\
1 Ice ice ice NN NN _ _ 3 2 HMOD DEP _ _ _
2 - - - HYPH HYPH _ _ 1 3 HYPH DEP _ _ _
3 cold _ cold _ JJ _ _ _ 4 _ NMOD _ _ _
4 owls owl owls NNS VBZ _ _ 5 0 SBJ ROOT _ _ A0
5 hoot hoot hoot VBP NN _ _ 0 4 ROOT OBJ Y hoot.01 _
""".replace(" ", "\t")
PROPBANK = """\
#sent_id=a
1 Owls owl NOUN NNS _ 2 nsubj _ _ _ ARG0
2 hoot hoot VERB VBP _ 0 root _ _ hoot.01 V
2.1 hoot hoot VERB VBP _ _ _ 2:conj _
3 now now ADV RB _ 2 advmod _ _ _ ARGM-TMP
""".replace(" ", "\t")


def parse(text):
    [block] = read_blocks(text.split("\n"), "in.txt")
    return parse_propositions(block)


@pytest.mark.parametrize(("text", "layout"), [(CONLL2008, "conll2008"), (CONLL2009, "conll2009")])
def test_both_years_give_split_tokens_and_gold_annotation(text, layout):
    parsed = parse(text)
    assert parsed.layout == layout
    assert [(w.form, w.lemma, w.xpos, w.head, w.relation) for w in parsed.sentence.words] == [
        ("Ice", "ice", "NN", 3, "HMOD"),
        ("-", "-", "HYPH", 1, "HYPH"),
        ("cold", "cold", "JJ", 4, "NMOD"),
        ("owls", "owl", "NNS", 5, "SBJ"),
        ("hoot", "hoot", "VBP", 0, "ROOT"),
    ]
    assert (parsed.rolesets, parsed.roles) == ({5: "hoot.01"}, [(5, "A0", 4)])


def test_propbank_columns_get_the_labels_of_conll():
    parsed = parse(PROPBANK)
    assert (parsed.layout, parsed.roles) == ("conllu", [(2, "A0", 1), (2, "AM-TMP", 3)])


@pytest.mark.parametrize("text", [CONLL2008, CONLL2009, PROPBANK])
@pytest.mark.parametrize(("old", "new"), [("\t", " "), ("\t", "   "), ("\n", "\t \n")])
def test_spaces_and_trailing_blanks_change_nothing(text, old, new):
    assert parse(text.replace(old, new)) == parse(text)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("\t5\tSBJ\t_\tA0", "", 4, "8 columns, but CoNLL-2008"),
        ("\t_\tA0", "\t_", 4, "0 columns of arguments"),
        ("\t_\tA0", "\t_\tA0\tA1", 4, "2 columns of arguments"),
        ("A0", "A0 or A1", 4, "not a role"),
        ("SBJ", "S BJ", 4, "not a relation"),
        ("5\tSBJ", "9\tSBJ", 4, "head 9"),
        ("4\tNMOD", "1\tNMOD", 1, "cycle"),
        ("0\tROOT", "4\tROOT", 1, "no root"),
    ],
)
def test_errors_give_line_and_cause(old, new, line, cause):
    with pytest.raises(TreespeakError, match=cause) as caught:
        parse(CONLL2008.replace(old, new))
    assert caught.value.line == line


@given(
    st.sampled_from([CONLL2008, CONLL2009, PROPBANK]),
    st.lists(
        st.tuples(st.integers(0, 250), st.integers(0, 9), st.text('\t\n _0129#."²-', max_size=3))
    ),
)
def test_damage_raises_only_our_error(text, edits):
    for at, length, piece in edits[:4]:
        text = text[:at] + piece + text[at + length :]
    for block in read_blocks(text.split("\n"), "in.txt"):
        with contextlib.suppress(TreespeakError):
            parsed = parse_propositions(block)
            assert all(1 <= at <= len(parsed.sentence.words) for _, _, at in parsed.roles)
