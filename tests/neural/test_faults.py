from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import treespeak
from treespeak import Node, Tree


@pytest.fixture(scope="module")
def french():
    return treespeak.load("fr")


def shallow(lemma, upos, relation, *dependents, lin=None, **features):
    node = Node(lemma, upos, relation, features, list(dependents))
    node.lin = lin
    return node


def mark(lemma, lin):
    return shallow(lemma, "PUNCT", "punct", lin=lin)


def deep(root):
    return Tree(root, track="deep", release="2.3")


def noun(lemma, relation, *dependents):
    return Node(lemma, "NOUN", relation, {"Number": "Sing", "Definite": "Def"}, list(dependents))


@given(
    sides=st.lists(st.sampled_from([-1, 1]), min_size=1, max_size=2),
    words=st.permutations(["however", "today", "sadly", "too"]),
)
@settings(max_examples=15)
def test_no_list_has_stacked_or_leading_marks(english, sides, words):
    asides = [shallow(w, "ADV", "advmod", mark(",", n)) for w, n in zip(words, sides, strict=False)]
    others = [shallow("dog", "NOUN", "nsubj"), shallow("bone", "NOUN", "obj"), mark(".", 1)]
    for each in english.nbest(shallow("eat", "VERB", "root", *asides, *others, Tense="Past"), 8):
        forms = ["^", *each.tokenised.split()]
        assert not {("^", ","), (",", ","), (",", ".")} & set(pairwise(forms))


def test_lin_may_demand_stacked_marks(english):
    root = shallow("yes", "INTJ", "root", mark(",", 1), mark(".", 2))
    assert english(root).tokenised == "Yes , ."


def test_but_never_follows_its_clause(english):
    words = [shallow("but", "CCONJ", "cc"), shallow("dog", "NOUN", "nsubj")]
    for each in english.nbest(shallow("sleep", "VERB", "root", *words, Tense="Past"), 6):
        lemmas = [word.lemma for word in each.words]
        assert lemmas.index("but") < lemmas.index("sleep")


def test_a_french_clitic_precedes_its_verb(french):
    words = [Node("en", "PRON", "DEP"), noun("cause", "A2"), noun("juge", "A1")]
    for each in french.nbest(deep(Node("examiner", "VERB", "ROOT", {"Tense": "Pres"}, words)), 12):
        lemmas = [word.lemma for word in each.words if word.node]
        assert lemmas.index("en") < lemmas.index("examiner")


def test_an_added_word_does_not_repeat_a_node(english):
    article = Node("an", "DET", "A1INV", {"Definite": "Ind"})
    root = Node("open", "VERB", "ROOT", {"Tense": "Past"}, [noun("clerk", "A1")])
    root.dependents.append(Node("office", "NOUN", "A2", {"Number": "Sing"}, [article]))
    assert "opened an office" in english(deep(root)).text


def test_the_third_role_is_not_made_subject_over_the_second(french):
    words = [noun("vase", "A2"), noun("armoire", "A3")]
    for each in french.nbest(deep(Node("sortir", "VERB", "ROOT", {"Tense": "Past"}, words)), 30):
        lemmas = [word.lemma for word in each.words]
        assert lemmas.index("armoire") > min(lemmas.index("vase"), lemmas.index("sortir"))


def test_an_agent_after_the_verb_makes_a_passive(english):
    cat, dog = noun("cat", "A2"), noun("dog", "A1")
    cat.pins["position"], dog.pins["position"] = "first", "last"
    root = Node("chase", "VERB", "ROOT", {"Tense": "Past"}, [cat, dog])
    assert english(deep(root)).text.startswith("The cat was chased by the dog")
