import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.neural.inflect.edit_scripts import apply_edits, find_edits

words = st.text("abcé-=+가깝운하았ㄴكتب", min_size=1, max_size=8)


@given(words, words)
def test_edits_turn_a_lemma_into_its_form(lemma, form):
    assert apply_edits(lemma, find_edits(lemma, form)) == form


@pytest.mark.parametrize(
    ("lemma", "form", "other", "expected"),
    [("try", "tried", "cry", "cried"), ("하+았+다", "했다", "하+았+고", "했고")],
)
def test_edits_carry_over_to_a_lemma_of_the_same_shape(lemma, form, other, expected):
    assert apply_edits(other, find_edits(lemma, form)) == expected
