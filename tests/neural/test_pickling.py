import copy
import multiprocessing
import pickle

import pytest

import treespeak
from treespeak import Node, Tree


def cats(verb):
    return Node(verb, "VERB", "root", {"Tense": "Past"}, [Node("cat", "NOUN", "nsubj")])


def chain(depth):
    node = Node("house", "NOUN", "nmod")
    for _ in range(depth - 1):
        node = Node("door", "NOUN", "nmod", {}, [node])
    return node


def test_a_realiser_keeps_its_style_and_lexicon_in_a_pool():
    realiser = treespeak.load("en_ewt", lexicon={"dream": {"Tense=Past": "dreamt"}})
    trees = [cats("dream"), cats("sleep")]
    expected = [realiser(tree).text for tree in trees]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert [each.text for each in pool.map(realiser, trees)] == expected
    assert "dreamt" in expected[0]


def test_a_process_reads_the_model_once_however_often_it_is_sent(english):
    first, second = (pickle.loads(pickle.dumps(english)) for _ in range(2))
    assert first.models["shallow"] is second.models["shallow"]


@pytest.mark.parametrize("clone", [lambda x: pickle.loads(pickle.dumps(x)), copy.deepcopy])
def test_a_deep_tree_is_copied_whole_and_its_words_keep_their_nodes(english, clone):
    result = english(Tree(chain(400), "s1"))
    twin = clone(result)
    assert (twin.text, twin.tree.id) == (result.text, "s1")
    assert {word.node for word in twin.words} == set(twin.tree.walk())
    assert treespeak.tree_to_json(twin.tree) == treespeak.tree_to_json(result.tree)
