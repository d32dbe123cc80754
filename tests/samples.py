"""Trees and files for tests."""

import random
import subprocess
import sys

from hypothesis import strategies as st

from treespeak import Node, Tree
from treespeak.formats.conll.rows import format_features
from treespeak.formats.sr11.nbest_xml import XML_CLOSING, xml_opening, xml_segment
from treespeak.training.data.synthetic import english_clauses


def table(text):
    """Tab-separated rows from rows written with spaces, padded to ten columns."""
    lines = []
    for line in text.strip().splitlines():
        cells = line.split()
        is_row = cells and not line.lstrip().startswith("#")
        lines.append("\t".join(cells + ["_"] * (10 - len(cells))) if is_row else line.strip())
    return "\n".join(lines) + "\n\n"


TASK = table("""
    1 mouse _ NOUN  NN  Number=Sing                      3 obj
    2 .     _ PUNCT .   lin=+1                           3 punct
    3 chase _ VERB  VBD Mood=Ind|Tense=Past|VerbForm=Fin 0 root
    4 the   _ DET   DT  Definite=Def|PronType=Art        6 det
    5 a     _ DET   DT  Definite=Ind|PronType=Art        1 det
    6 cat   _ NOUN  NNS Number=Plur                      3 nsubj

    1 open  _ VERB  VBZ Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root
    2 .     _ PUNCT .   lin=+1                                       1 punct
    3 café  _ NOUN  NN  Number=Sing                                  1 nsubj
    4 the   _ DET   DT  Definite=Def|PronType=Art                    3 det
""")
TASK_TEXT = ["The cats chased a mouse.", "The café opens."]

TREEBANK = table("""
    # sent_id = first
    # text = We don't sell old maps.
    1   We    we   PRON  PRP Case=Nom|Number=Plur|Person=1|PronType=Prs 4 nsubj
    2-3 don't
    2   do    do   AUX   VBP Mood=Ind|Tense=Pres|VerbForm=Fin           4 aux
    3   n't   not  PART  RB  Polarity=Neg                               4 advmod
    4   sell  sell VERB  VB  VerbForm=Inf                               0 root
    4.1 sell  sell VERB  VB
    5   old   old  ADJ   JJ  Degree=Pos                                 6 amod
    6   maps  map  NOUN  NNS Number=Plur                                4 obj   _ SpaceAfter=No
    7   .     .    PUNCT .   _                                          4 punct
""")


def generated_treebank(count, seed=0):
    """CoNLL-U from the project's own clause grammar."""
    blocks = []
    for sentence in english_clauses(count, seed):
        rows = [
            f"{w.id}\t{w.form}\t{w.lemma}\t{w.upos}\t{w.xpos}\t{format_features(w.features)}\t"
            f"{w.head}\t{w.relation}\t_\t{'_' if w.space_after else 'SpaceAfter=No'}\n"
            for w in sentence.words
        ]
        blocks.append("".join(rows) + "\n")
    return "".join(blocks)


def command(*arguments):
    return [sys.executable, "-m", "treespeak", *map(str, arguments)]


def run(*arguments, stdin=None):
    return subprocess.run(command(*arguments), input=stdin, capture_output=True, encoding="utf-8")


_SHALLOW = [
    ("cat", "NOUN", "nsubj", {"Number": "Plur"}),
    ("idea", "NOUN", "obj", {"Number": "Sing"}),
    ("blorp", "NOUN", "nmod", {"Number": "Plur"}),
    ("see", "VERB", "acl:relcl", {"Tense": "Past"}),
    ("run", "VERB", "conj", {"VerbForm": "Ger"}),
    ("be", "AUX", "cop", {"Tense": "Pres"}),
    ("not", "PART", "advmod", {}),
    ("a", "DET", "det", {}),
    ("of", "ADP", "case", {}),
    ("what", "PRON", "obl", {"PronType": "Int"}),
    ("big", "ADJ", "amod", {"Degree": "Cmp"}),
    ("New York", "PROPN", "flat", {}),
    (",", "PUNCT", "punct", {}),
    ('"', "PUNCT", "punct", {}),
    ("漢", "X", "novel", {"Odd": "Yes"}),
]
_DEEP = [
    ("cat", "NOUN", "A1", {"Number": "Plur", "Definite": "Def"}),
    ("idea", "NOUN", "A2", {"Number": "Sing", "Definite": "Ind"}),
    ("Paris", "PROPN", "AM", {"Number": "Sing"}),
    ("say", "VERB", "PARATAXIS", {"Tense": "Past", "ClauseType": "Dec"}),
    ("see", "VERB", "A1INV", {"Tense": "Fut", "Aspect": "Perf"}),
    ("run", "VERB", "LIST", {"Tense": "Pres", "Mood": "Pot"}),
    ("not", "PART", "A1INV", {}),
    ("big", "ADJ", "A1INV", {"Degree": "Pos"}),
    ("1990", "NUM", "AM", {}),
    ("and", "CCONJ", "A2INV", {}),
]


@st.composite
def trees(draw, deep=False, most=14):
    """Any tree at all, with a `lin` that can be obeyed."""
    rng = random.Random(draw(st.integers(0, 1 << 30)))
    nodes = []
    for number in range(1, draw(st.integers(1, most)) + 1):
        lemma, upos, relation, features = rng.choice(_DEEP if deep else _SHALLOW)
        node = Node(lemma, upos, relation, dict(features), id=number)
        if nodes:
            rng.choice(nodes).dependents.append(node)
        nodes.append(node)
    nodes[0].relation = "ROOT" if deep else "root"
    for head in nodes:
        ranks = rng.sample([rank for rank in range(-most, most) if rank], len(head.dependents))
        for node, rank in zip(head.dependents, ranks, strict=True):
            node.lin = rank if rng.random() < 0.5 else None
    return Tree(nodes[0], track="deep" if deep else "shallow")


def places(result):
    """Where each input node came out."""
    return {word.node: place for place, word in enumerate(result.words) if word.node}


def lin_holds(tree, where):
    for head in tree.walk():
        ranked = sorted([(0, head.id, head), *((n.lin, n.id, n) for n in head.dependents if n.lin)])
        order = [where[node] for _, _, node in ranked]
        if order != sorted(order):
            return False
    return True


def write_xml(items, sysid, track="shallow"):
    """The pieces of an SR'11 file, for each sentence's id and ranked texts."""
    return [xml_opening(sysid, track), *(xml_segment(*each) for each in items), XML_CLOSING]
