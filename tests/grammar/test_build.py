"""The builder and `Node.set`, which know no language."""

import datetime
import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from parses import lemmas, shape

import treespeak
from treespeak import Node, TreespeakError, build, tree_from_json, tree_to_json
from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb
from treespeak.trees.defaults import fill_defaults
from treespeak.trees.options import OPTIONS

CAT = noun("cat", definite="Def")


@given(st.permutations(range(6)), st.permutations(range(3)))
def test_the_order_of_options_and_modifiers_does_not_matter(order, modifier_order):
    modifiers = [adverb("never"), noun("bed", preposition="in"), name("Monday")]
    options = [("subject", CAT), ("object", pronoun("me")), ("complement", verb("go"))]
    options += [("tense", "Past"), ("mood", "Pot"), ("question", True)]
    shuffled = verb(
        "ask", *(modifiers[i] for i in modifier_order), **dict(options[i] for i in order)
    )
    assert shape(shuffled) == shape(verb("ask", *modifiers, **dict(options)))


def test_a_node_can_be_used_again():
    before = shape(CAT)
    first = verb("see", subject=CAT, object=CAT)
    second = verb("be", subject=CAT, complement=CAT, tense="Past")
    coordinate("and", CAT, CAT, preposition="with")
    first.find(relation="A1").set(number="Plur")
    assert first.find(relation="A2").features["Number"] == "Sing"
    assert second.find(relation="A1").features["Number"] == "Sing"
    assert (shape(CAT), CAT.pins) == (before, {})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tence": "Past"}, "did you mean 'tense'"),
        ({"Tense": "Past"}, "did you mean 'tense'"),
        ({"tense": "past"}, "did you mean 'Past'"),
        ({"number": "Plural"}, "did you mean 'Plur'"),
        ({"relation": "A1NV"}, "did you mean 'A1INV'"),
        ({"features": {"Numbr": "Plur"}}, "did you mean 'Number'"),
        ({"prepositon": "to"}, "did you mean 'preposition'"),
        ({"voice": "pasive"}, "did you mean 'passive'"),
        ({"position": "frist"}, "did you mean 'first'"),
        ({"subject": "cat"}, "must be a node"),
        ({"negated": "no"}, "True or False"),
        ({"case": "Dative"}, "did you mean 'Dat'"),
        ({"count": float("nan")}, "not a number"),
        ({"tag": "yes"}, "True or False"),
        ({"form": "two\nlines"}, "line break"),
    ],
)
def test_mistakes_raise_with_advice(options, message):
    with pytest.raises(TreespeakError, match=message):
        verb("go", **options)


def test_defaults_leave_a_shallow_tree_alone():
    root = Node("sleep", "VERB", "root", dependents=[Node("cat", "NOUN", "nsubj")])
    before = shape(root)
    fill_defaults(root)
    assert shape(root) == before


def test_options_put_no_word_of_any_language_in_the_tree():
    thing = noun("x", adjective("y", degree="Sup"), owner=name("Z"), definite="Def")
    tree = verb("v", subject=thing, negated=True, tense="Fut", mood="Pot")
    assert lemmas(tree) == ["Z", "v", "x", "y"]
    assert not any(node.pins for node in tree.walk())


@pytest.mark.parametrize(
    ("node", "data"),
    [
        (build.word("oh", "INTJ"), {"word": "oh", "upos": "INTJ"}),
        (build.verbatim("a  b", definite="Ind"), {"verbatim": "a  b", "definite": "Ind"}),
        (build.numeral(Decimal("2.50")), {"numeral": "2.50"}),
        (build.ordinal(3, words=True), {"ordinal": 3, "words": True}),
        (build.money(4.5, "EUR", style="long"), {"money": 4.5, "currency": "EUR", "style": "long"}),
        (build.measure(2, "hour"), {"measure": 2, "unit": "hour"}),
        (build.percent(0.25, locale="fr"), {"percent": 0.25, "locale": "fr"}),
        (build.date(datetime.datetime(2027, 3, 3, 9)), {"date": "2027-03-03"}),
        (build.time(datetime.time(14, 30)), {"time": "14:30"}),
        (
            noun("cat", count=build.numeral(3, words=True), apposition=name("Bo")),
            {"noun": "cat", "count": {"numeral": 3, "words": True}, "apposition": {"name": "Bo"}},
        ),
    ],
)
def test_each_function_has_its_json_key(node, data):
    flat = tree_to_json(node)
    assert tree_to_json(tree_from_json(data)) == flat
    assert tree_to_json(tree_from_json(json.loads(json.dumps(flat)))) == flat


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: build.numeral("1,5"), "not a number"),
        (lambda: build.numeral(True), "not a number"),
        (lambda: build.ordinal(1.5), "whole number"),
        (lambda: build.date("3/4/2027"), "not a date"),
        (lambda: build.time("noon"), "not a time"),
        (lambda: build.money(1, None), "must be text"),
        (lambda: tree_from_json({"money": 1}), "needs the key 'currency'"),
        (lambda: coordinate("and"), "at least one member"),
    ],
)
def test_a_bad_value_is_refused(make, message):
    with pytest.raises(TreespeakError, match=message):
        make()


VALUES = st.sampled_from(
    [None, True, False, 2, "", "Past", "Plur", "Imp", "Cmp", "can", "the", "A1", [], {}, {1: []}]
)


@given(st.dictionaries(st.sampled_from(OPTIONS), VALUES, max_size=3))
def test_any_change_is_said_or_refused_and_a_refused_one_changes_nothing(english, options):
    for node in (verb("go", subject=pronoun("I")), noun("cat"), pronoun("he")):
        before = tree_to_json(node)
        try:
            node.set(**options)
        except TreespeakError:
            assert tree_to_json(node) == before
        try:
            assert english(node).text
        except TreespeakError as error:
            assert error.cause


def test_an_unsure_gender_raises_only_where_the_sentence_shows_it():
    french, stranger = treespeak.load("fr"), name("Kxorbu")
    assert french(verb("dormir", subject=stranger)).text == "Kxorbu dort."
    with pytest.raises(TreespeakError, match="give it a `gender`"):
        french(verb("partir", subject=stranger, aspect="Perf"))
    known = stranger.set(gender="Fem")
    assert french(verb("partir", subject=known, aspect="Perf")).text == "Kxorbu est partie."
