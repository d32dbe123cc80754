import copy
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.languages import Language
from treespeak.training.data.backdating import Backdater, merge_words, promote_words, reattach
from treespeak.training.data.sentences import read_data
from treespeak.training.recipe import Data, Recipe, read_recipe
from treespeak.trees.sentence import Contraction, Sentence, Word

RECIPES = sorted((Path(__file__).parents[2] / "recipes").glob("*.toml"))


def pair(first, last):
    """ "Ana Gil del río": today with a first head and "de el"; once with a last head and "del"."""
    later = Sentence(
        [
            Word(1, first, first, "PROPN", "_", {}, 0, "root"),
            Word(2, last, last, "PROPN", "_", {}, 1, "flat"),
            Word(3, "de", "de", "ADP", "_", {}, 5, "case"),
            Word(4, "el", "el", "DET", "_", {}, 5, "det"),
            Word(5, "río", "río", "NOUN", "_", {"Case": "Gen"}, 1, "nmod"),
        ],
        [Contraction(3, 4, "del")],
    )
    old = Sentence(
        [
            Word(1, first, first.upper(), "PROPN", "NP", {}, 2, "nmod"),
            Word(2, last, last.upper(), "PROPN", "NP", {}, 0, "root"),
            Word(3, "del", "del", "ADP", "SP", {}, 4, "case"),
            Word(4, "río", "RÍO", "NOUN", "NC", {"Number": "Sing"}, 2, "obl"),
        ]
    )
    return later, old


def test_a_conversion_is_learned_from_examples():
    later, old = zip(pair("Ana", "Gil"), pair("Luz", "Paz"), strict=True)
    unseen, expected = pair("Eva", "Sanz")
    untouched = copy.deepcopy(unseen)
    assert Backdater(later, old, Language())(unseen) == expected
    assert unseen == untouched


@st.composite
def sentences(draw):
    order = draw(st.permutations(range(1, draw(st.integers(1, 8)) + 1)))
    heads = {n: draw(st.sampled_from(order[:at])) if at else 0 for at, n in enumerate(order)}
    return Sentence([Word(n, f"w{n}", "w", "X", "_", {}, heads[n], "dep") for n in sorted(order)])


@given(sentences(), st.data())
def test_reshaping_leaves_a_tree_of_the_same_letters(sentence, data):
    letters = sentence.key()
    sentence = merge_words(sentence, [data.draw(st.booleans()) for _ in sentence.words[1:]])
    words = sentence.words
    ids = st.integers(1, len(words))
    promote_words(sentence, data.draw(st.lists(ids, max_size=3)))
    reattach(words, [data.draw(ids) for _ in words])
    assert sentence.key() == letters
    assert [word.head for word in words].count(0) == 1
    for word in words:
        for _ in words:
            word = words[word.head - 1] if word.head else word
        assert not word.head


def test_examples_with_nothing_in_common_are_refused(tmp_path):
    for name in ("old", "later"):
        (tmp_path / name).write_text(
            f"# text = {name}\n1\t{name}\t{name}\tX\t_\t_\t0\troot\t_\t_\n"
        )
    old, later = str(tmp_path / "old"), str(tmp_path / "later")
    data = Data(later, backdate=True, old_examples=old, later_examples=later)
    with pytest.raises(TreespeakError, match="must have some of this file's sentences"):
        read_data(data, Recipe("xx", data=(data,)))


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_a_recipe_credits_its_data_and_never_learns_from_what_it_is_scored_on(path):
    recipe = read_recipe(path)
    files = [name for d in recipe.data for name in (d.path, d.old_examples, d.later_examples)]
    assert not [name for name in files if "-test" in Path(name).name]
    assert all(each.credit and each.licence for each in recipe.data)
    for dev in recipe.dev:
        for each in recipe.data:
            if Path(each.path).name == Path(dev.path).name:
                assert (each.part, dev.part, each.held_out) == ("train", "held-out", dev.held_out)


def test_indonesian_is_converted_to_the_old_lemmas(data, monkeypatch):
    monkeypatch.setenv("TREESPEAK_DATA", str(data))
    recipe = read_recipe(RECIPES[0].with_name("id-shallow.toml"))
    converted = next(each for each in recipe.data if each.backdate)
    found = read_data(replace(converted, sentences=200), recipe)
    lemmas = {word.form: word.lemma for each in found for word in each.sentence.words}
    assert lemmas["memiliki"] == "menmiliki"
    assert sum(len(each.sentence.contractions) for each in found) <= 2
