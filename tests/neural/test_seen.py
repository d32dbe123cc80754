import os
import random
from pathlib import Path

import pytest

import treespeak
from treespeak import Node, Tree
from treespeak.formats.conll.conllu import read_sentences
from treespeak.neural.model.fingerprints import fingerprint
from treespeak.training.data.sentences import is_held_out

DATA = Path(os.environ.get("TREESPEAK_DATA", "no such folder"))
FIXED = 3719764996


def test_a_fingerprint_is_fixed_and_ignores_the_order_of_the_rows():
    lemmas, rng = ["old", "the", "two", "é"], random.Random(1)
    for _ in range(10):
        rng.shuffle(lemmas)
        assert fingerprint(Tree(Node("map", dependents=list(map(Node, lemmas))))) == FIXED
    assert fingerprint(Tree(Node("map", dependents=list(map(Node, lemmas[1:]))))) != FIXED


@pytest.mark.parametrize("name", ["T1-dev/fr_gsd-ud-dev", "T2-dev/fr_gsd-ud-dev_DEEP"])
def test_a_bundled_model_knows_which_official_dev_trees_it_trained_on(name):
    inputs = DATA / f"sr19/{name}.conllu.gz"
    if not inputs.exists():
        pytest.skip("needs TREESPEAK_DATA")
    sentences = read_sentences(DATA / "ud/2.3/fr_gsd-ud-dev.conllu.gz")
    pairs = list(zip(range(40), treespeak.read(inputs), sentences, strict=False))
    results = treespeak.load("fr_gsd").pipe_nbest([tree for _, tree, _ in pairs], 2)
    expected = [{not is_held_out(sentence, 20)} for _, _, sentence in pairs]
    assert [{each.seen for each in own} for own in results] == expected
