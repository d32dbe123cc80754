"""The bundled SR'11 models."""

import random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import run

from treespeak import Node
from treespeak.neural.join.finish import DEFAULT_MARKS, Words, enclose

SHALLOW = """sentId=7
SROOT 1 0 be CPOS=VB tense=pres
  P 2 1 . CPOS=.
  PRD 3 1 safe CPOS=JJ quoted=d
  SBJ 4 1 share CPOS=NN num=pl
    NMOD 5 4 at&t CPOS=NNP num=sg
    NMOD 6 4 the CPOS=DT
  TMP 7 1 for CPOS=IN bracket=r
    PMOD 8 7 now CPOS=RB bracket=r
"""
DEEP = """sentId=8
SROOT 1 0 want.01 tense=pres
  A0 2 1 farmer num=sg
    AINV 3 2 a
    AINV 10 2 honest
  A1 4 1 sell.01
    A0 2 4
    A1 5 4 apple num=pl
      COORD 6 5 pear num=pl
        COORD 7 6 and
          CONJ 8 7 plum num=pl
  P 9 1 .
"""


def test_agreement_quotes_and_brackets():
    done = run("realise", "-", stdin=SHALLOW)
    assert done.stdout.lower() == 'the at&t shares are "safe" (for now).\n'


def test_the_deep_track_puts_back_commas_and_to():
    text = run("realise", "-", stdin=DEEP).stdout
    expected = "An honest farmer wants to sell apples, pears and plums.\n"
    assert text.replace(", and", " and") == expected


def test_the_xml_has_five_distinct_outputs():
    done = run("realise", "-", "--format", "sr11", "--nbest", 5, "--sysid", "<a&b>", stdin=SHALLOW)
    root = ElementTree.fromstring(done.stdout)
    [segment] = root.iter("seg")
    assert (root.get("sysid"), segment.get("id")) == ("<a&b>", "7")
    assert [each.tag for each in segment] == ["best"] + ["next"] * 4
    assert len({each.text.lower() for each in segment}) == 5
    assert segment[0].text.strip().lower() == 'the at&t shares are " safe " ( for now ) .'


@pytest.mark.parametrize("track", ["shallow", "deep"])
def test_the_sentence_of_figure_2_keeps_its_words(data, track, tmp_path):
    source, references = data / "sr11" / "conll08-sample.conll", tmp_path / "references.txt"
    task = run("prepare", source, "--format", "sr11", "--track", track, "--references", references)
    output = run("realise", "-", "--tokenised", stdin=task.stdout).stdout.splitlines()[0]
    expected = references.read_text("utf-8").splitlines()[1].removeprefix("#text = ")

    def words(text):
        return sorted(word for word in text.lower().split() if track == "shallow" or word != ",")

    assert words(output) == words(expected)


@given(st.integers(0, 1 << 30), st.integers(1, 9))
def test_each_word_is_inside_the_marks_that_its_features_name(seed, size):
    rng = random.Random(seed)
    marks = {letter: (f"<{letter}", f">{letter}") for letter in DEFAULT_MARKS}
    nodes, added = [], [int(at > 0 and rng.random() < 0.2) for at in range(size)]
    for at in range(size):
        quoted, bracket = rng.choice(["", "d", "d", "ds", "dd"]), rng.choice(["", "", "r", "rc"])
        features = {} if added[at] else {"quoted": quoted, "bracket": bracket}
        nodes.append(Node(f"w{at}", features=features))
    heads = [rng.randrange(at or 1) for at in range(size)]
    found = enclose(Words([node.lemma for node in nodes], nodes, heads, added), marks)

    stack, said = [], []
    for form, node, head, is_added in zip(*found, strict=True):
        if form[0] == "<":
            stack.append(form[1])
        elif form[0] == ">":
            assert stack.pop() == form[1]
        else:
            assert found.nodes[head] is nodes[heads[len(said)]]
            assert is_added or sorted(stack) == sorted("".join(node.features.values()))
            said.append(node)
    assert (stack, said) == ([], nodes)
