import pytest

from treespeak.languages import patterns
from treespeak.trees.sentence import Sentence, Word


def sentence():
    return Sentence(
        [
            Word(1, "Cats", "cat", "NOUN", "_", {"Case": "Acc,Nom"}, 2, "obj"),
            Word(2, "chase", "chase", "VERB", "_", {}, 0, "root"),
            Word(3, "grey", "grey", "ADJ", "_", {}, 2, "xcomp"),
            Word(4, "mice", "mouse", "NOUN", "_", {"Case": "Acc"}, 2, "obj"),
        ]
    )


@pytest.mark.parametrize(
    ("pattern", "field", "expected"),
    [
        ("%cats|mouse=dep", "relation", ["dep", "root", "xcomp", "obj"]),
        ("*s|mouse=dep", "relation", ["obj", "root", "xcomp", "dep"]),
        ("/NOUN+Case:Nom=nsubj", "relation", ["nsubj", "root", "xcomp", "obj"]),
        ("/NOUN|!Case:Nom=X", "upos", ["NOUN", "VERB", "ADJ", "X"]),
        ("//obj=nsubj &!head.below.//nsubj", "relation", ["nsubj", "root", "xcomp", "obj"]),
        ("/NOUN=lemma:% &>", "lemma", ["cat", "chase", "grey", "mice"]),
        ("^ /NOUN=lemma:%%", "lemma", ["Cats", "chase", "grey", "mouse"]),
        ("/NOUN=Case:,Person:3 &<", "features", [{"Person": "3"}, {}, {}, {"Case": "Acc"}]),
        ("/ADJ>v=>n /NOUN#n>v", "head", [2, 0, 4, 2]),
        ("/ADJ=>right", "head", [2, 0, 4, 2]),
        ("/VERB#v=amod>n … /NOUN#n>v", "head", [2, 4, 2, 0]),
        ("/VERB=>head", "head", [2, 0, 2, 2]),
    ],
)
def test_the_notation(monkeypatch, pattern, field, expected):
    monkeypatch.setattr(patterns, "_rules", lambda code, table: [patterns._Rule(pattern, code)])
    parse = sentence()
    patterns.rewrite(parse, "de", "any")
    assert [getattr(word, field) for word in parse.words] == expected
