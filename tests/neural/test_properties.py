"""What holds for every tree, with the bundled English models."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import generated_treebank, lin_holds, places, trees

import treespeak
from treespeak.formats.conll import sr19
from treespeak.formats.conll.conllu import read_sentences
from treespeak.trees.shallow import shallow_alignment

any_trees = trees() | trees(deep=True)


@given(trees())
def test_every_word_is_realised_exactly_once(english, tree):
    result = english(tree)
    assert Counter(word.node for word in result.words) == Counter(tree.walk())
    assert all(word.form.strip() for word in result.words)
    assert [word for token in result.tokens for word in token.words] == list(result.words)


@given(any_trees)
def test_lin_holds_in_the_final_string(english, tree):
    for node in tree.walk():
        node.pins["form"] = f"w{node.id}x"
    for result in english.nbest(tree, 3):
        where = {node: result.text.lower().index(f"w{node.id}x") for node in tree.walk()}
        assert lin_holds(tree, where)


@given(any_trees, st.randoms(use_true_random=False))
def test_the_order_of_dependents_and_features_does_not_matter(english, tree, rng):
    expected = english(tree)
    for node in tree.walk():
        rng.shuffle(node.dependents)
        node.features = dict(reversed(node.features.items()))
        node.id = rng.randrange(100)
    result = english(tree)
    assert (result.text, result.score) == (expected.text, expected.score)


@settings(max_examples=15)
@given(st.lists(any_trees, min_size=2, max_size=30))
def test_batching_changes_neither_text_nor_score(english, batch):
    together = [(result.text, result.score) for result in english.pipe(batch)]
    assert together == [(result.text, result.score) for result in map(english, batch)]


@pytest.mark.parametrize("seed", range(3))
def test_a_task_files_rows_forms_and_original_ids_do_not_matter(english, tmp_path, seed):
    treebank = tmp_path / "treebank.conllu"
    treebank.write_text(generated_treebank(60, seed), "utf-8")
    rng = random.Random(seed)

    def texts(training, falsify):
        blocks = []
        for sentence in read_sentences(treebank):
            alignment = shallow_alignment(sentence)
            if falsify:
                ids = rng.sample(list(alignment.origins.values()), len(alignment.origins))
                alignment.origins = dict(zip(alignment.origins, ids, strict=True))
            blocks.append(
                sr19.format_input(alignment, sr19.scramble(alignment.tree, rng), training)
            )
        (tmp_path / "input").write_text("".join(blocks), "utf-8")
        return [result.text for result in english.pipe(treespeak.read(tmp_path / "input"))]

    assert texts(False, False) == texts(True, False) == texts(True, True)


@settings(max_examples=25)
@given(any_trees, st.integers(2, 8))
def test_nbest_is_distinct_ranked_and_starts_with_the_default(english, tree, count):
    results = english.nbest(tree, count)
    assert 1 <= len(results) <= count
    assert results[0].text == english(tree).text
    assert len({result.text for result in results}) == len(results)
    scores = [result.score for result in results]
    assert scores == sorted(scores, reverse=True)
    for result in results:
        assert Counter(word.node for word in result.words if word.node) == Counter(tree.walk())


PINS = {
    "preposition": ["from", "notwithstanding", "because of"],
    "conjunction": ["that", "lest"],
    "modal": ["might", "shall"],
    "voice": ["active", "passive"],
    "form": ["xyzzy"],
}


@settings(max_examples=100)
@given(trees(deep=True), st.randoms(use_true_random=False))
def test_deep_trees_keep_their_nodes_and_pins_and_gain_only_function_words(english, tree, rng):
    tree.release = "2.3"  # as from a task file, which the grammar never gets
    for node in tree.walk():
        node.pins = {name: rng.choice(each) for name, each in PINS.items() if rng.random() < 0.2}
    inventory = {filler.lemma for filler in english.models["deep"].completer.inventory.fillers}
    for result in english.nbest(tree, 2):
        assert Counter(word.node for word in result.words if word.node) == Counter(tree.walk())
        for node, place in places(result).items():
            added = [word for word in result.words if word.head == place + 1 and not word.node]
            pinned = [
                node.pins[n] for n in ("preposition", "conjunction", "modal") if n in node.pins
            ]
            assert sorted(
                w.lemma for w in added if w.lemma in pinned or w.lemma not in inventory
            ) == sorted(pinned)
            passive = any(word.relation == "aux:pass" for word in added)
            if node.pins.get("voice") == "active" or (node is tree.root and "voice" in node.pins):
                assert passive == (node.pins["voice"] == "passive")
            if "form" in node.pins:
                assert result.words[place].form.lower() == "xyzzy"
        marks = "".join(
            word.form for word in result.words if word.form in ("(", ")", "[", "]", '"')
        )
        for _ in marks:
            marks = marks.replace("()", "").replace("[]", "").replace('""', "")
        assert not marks


@given(any_trees, st.randoms(use_true_random=False))
def test_numbered_nodes_come_out_in_that_order(english, tree, rng):
    nodes = list(tree.walk())
    for node in nodes:
        node.lin = None
    numbered = rng.sample(nodes, rng.choice([len(nodes), rng.randint(1, len(nodes))]))
    for number, node in enumerate(numbered):
        node.pins["position"] = number
    where = places(english(tree))
    assert sorted(numbered, key=where.get) == numbered


@given(any_trees, st.sampled_from(["before", "after", "first", "last"]), st.integers(0, 99))
def test_a_position_beside_the_head_holds_even_against_lin(english, tree, position, number):
    edges = [(head, node) for head in tree.walk() for node in head.dependents]
    if edges:
        head, node = edges[number % len(edges)]
        node.pins["position"] = position
        where = places(english(tree))
        others = [head, *head.dependents] if position in ("first", "last") else [head, node]
        assert (min if position in ("before", "first") else max)(others, key=where.get) is node
