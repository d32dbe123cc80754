"""What raters are given."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.human.campaign.batches import (
    damage_meaning,
    damage_readability,
    make_batches,
    sample_sentences,
)


def batches(material, design, sample=500, size=100, seed=0):
    sentences = sample_sentences(material, design, sample, seed)
    return make_batches(material, design, sentences, size, seed)


@pytest.mark.parametrize("design", ["meaning", "readability"])
def test_a_batch_has_twenty_controls_far_from_their_originals(design, dataset):
    material = dataset()
    for batch in batches(material, design):
        kinds = Counter(item.kind for item in batch.items)
        assert kinds == {"system": 80, "damaged": 10, "repeat": 5, "reference": 5}
        for position, item in enumerate(batch.items, 1):
            if item.kind == "system":
                continue
            original = batch.items[item.original - 1]
            assert abs(position - item.original) > 40
            assert (original.kind, original.sentence) == ("system", item.sentence)
            assert (item.shown == original.shown) == (item.kind == "repeat")
            if item.kind == "reference":
                assert item.shown["text"] == material.references[item.sentence]


@settings(max_examples=25)
@given(
    st.sampled_from(["meaning", "readability", "post-editing"]),
    st.integers(1, 70),
    st.integers(50, 130),
    st.integers(),
)
def test_every_sampled_output_is_rated(dataset, design, sample, size, seed):
    material = dataset()
    made = batches(material, design, sample, size, seed)
    outputs = {system.name: system.outputs for system in material.systems}
    if design == "readability":
        outputs["HUMAN"] = material.references
    assert {
        (name, item.sentence, item.shown["text"])
        for batch in made
        for item in batch.items
        for name in item.systems
        if item.kind == "system"
    } == {
        (name, number, texts[number])
        for name, texts in outputs.items()
        for number in sample_sentences(material, design, sample, seed)
    }
    assert max(len(batch.items) for batch in made) <= size


@pytest.mark.parametrize("design", ["meaning", "readability", "preference", "post-editing"])
def test_the_seed_fixes_the_batches(design, dataset):
    first, again, other = (batches(dataset(), design, 40, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_preferences_are_shown_within_one_document(dataset):
    material = dataset()
    material.documents = {number: str((number - 1) // 7) for number in material.references}
    numbers = {text: number for number, text in material.references.items()}
    made = batches(material, "preference", sample=50)
    for batch in made:
        context = set()
        for item in batch.items:
            before, after = ([numbers[t] for t in item.shown[side]] for side in ("before", "after"))
            passage = [*before, item.sentence, *after]
            assert passage == list(range(passage[0], passage[0] + 5))
            assert len({material.documents[number] for number in passage}) == 1
            context.update(before + after)
        assert context.isdisjoint(item.sentence for item in batch.items)
    sides = Counter(item.systems for batch in made for item in batch.items)
    assert (len(sides), sides.total()) == (6, 150)


def test_preference_needs_passages_and_differences(dataset):
    with pytest.raises(TreespeakError, match="5 sentences in a row"):
        batches(dataset(["Too short."] * 4), "preference")
    with pytest.raises(TreespeakError, match="two systems whose outputs differ"):
        batches(dataset(["A b."] * 5, {"one": ["B a."] * 5, "two": ["B a."] * 5}), "preference")


@given(
    st.text("ab 雨天.", min_size=1).map(lambda t: " ".join(t.split())).filter(bool), st.integers()
)
def test_damage_always_changes_the_text(text, seed):
    assert damage_readability(text, Random(seed)) != text
    assert damage_meaning(text, [text, "The old boat sank at last."], Random(seed)) != text


def test_damage_adds_no_spaces_to_chinese():
    text, other = "今天早上我们一起去了市场。", "他的哥哥明年要到北京上大学读书。"
    assert " " not in damage_readability(text, Random(0)) + damage_meaning(text, [other], Random(0))
