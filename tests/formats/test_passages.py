import contextlib
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.formats.passages import Passage, applied, passages, unwrapped

WRITTEN = [
    "Ann",
    "sees",
    "*a*",
    "**big cat**",
    "[Bo](u)",
    "<b>it</b>",
    "&amp;",
    "cafe\u0301",
    "`x`",
]
PLAIN = ["Ann", "saw", "not", "a", "big cat", "Bo", "it", "café", "x"]


@settings(max_examples=300, derandomize=True)
@given(*(st.lists(st.sampled_from(each), min_size=1, max_size=5) for each in (WRITTEN, PLAIN)))
def test_any_edit_is_written_with_all_its_markup_or_refused(written, plain):
    passage, new = Passage(" ".join(written) + ".", 0), " ".join(plain) + "."
    assert passage.changes(0, len(passage.plain), passage.plain) == []
    with contextlib.suppress(TreespeakError):
        text = applied(passage.written, passage.changes(0, len(passage.plain), new))
        assert Passage(text, 0).plain == new
        assert all(text.count(mark) == passage.written.count(mark) for mark in "*[<`")


@settings(max_examples=200, derandomize=True)
@given(st.lists(st.sampled_from(["A b\n", "c d.\r\n", "\n", "```\n", "- e\n", "<p>F.</p>\n"])))
def test_unwrapping_loses_nothing_and_passages_know_their_places(lines):
    text = "".join(lines)
    assert "".join(unwrapped(lines)) == text
    for each in passages(unwrapped(lines)):
        assert text[each.place(0) :].startswith(each.written)


def test_lines_are_joined_only_where_a_paragraph_wraps():
    full = "The parcel that we sent to the office on the first of the month reached\n"
    assert list(unwrapped([full, "Paris today.\n"])) == [full + "Paris today.\n"]
    for apart in (["Summary\n", "It works.\n"], ["nice tea\n", "we came back.\n"]):
        assert list(unwrapped(apart)) == apart


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accents_take_no_room_in_a_line(form):
    lines = ["Zoé préfère le café très léger à la crème brûlée de Léa\n", "Il pleut.\n"]
    lines = [unicodedata.normalize(form, each) for each in lines]
    assert list(unwrapped(lines)) == lines
