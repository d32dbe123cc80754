import contextlib

import pytest
from brief_parses import tree_of
from hypothesis import given
from hypothesis import strategies as st
from parses import conllu, lemmas, shape

import treespeak
from treespeak import Node, TreespeakError
from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb
from treespeak.parsing.documents import read_parses
from treespeak.trees.options import OPTIONS

PARSE = conllu(
    "She she PRON Case=Nom|Number=Sing|Person=3|PronType=Prs 3 nsubj",
    "will will AUX VerbForm=Fin 3 aux",
    "fly fly VERB VerbForm=Inf 0 root",
    "from from ADP _ 5 case",
    "Paris Paris PROPN Number=Sing 3 obl",
    ". . PUNCT _ 3 punct",
)


@pytest.fixture
def tree():
    return next(read_parses(PARSE, "en"))


def test_a_parse_keeps_its_pins(tree):
    assert tree.track == "deep"
    assert tree.find("Paris").pins == {"preposition": "from"}
    assert tree.root.features["Tense"] == "Fut"


def test_a_file_and_a_string_give_the_same_trees(tree, tmp_path):
    path = tmp_path / "parse.conllu"
    path.write_text(PARSE * 2)
    for source in (path, str(path), (PARSE * 2).replace("\n", "\r\n")):
        assert [shape(each.root) for each in read_parses(source, "en")] == [shape(tree.root)] * 2


def test_a_bad_parse_names_its_line():
    with pytest.raises(TreespeakError, match="<string>:5: sentence 1: word 5 has head 9"):
        list(read_parses(PARSE.replace("3\tobl", "9\tobl"), "en"))


@given(st.integers(0, len(PARSE)), st.integers(0, 8), st.text("\t\n_0139=|aé ", max_size=4))
def test_a_damaged_parse_raises_only_our_error(start, length, text):
    with contextlib.suppress(TreespeakError):
        assert all(
            t.track == "deep"
            for t in read_parses(PARSE[:start] + text + PARSE[start + length :], "en")
        )


def said(node):
    return treespeak.load("en")(node).text


@pytest.mark.parametrize(
    ("start", "change", "expected"),
    [
        ({"modal": "will"}, {"tense": "Past"}, "We went."),
        ({"modal": "will"}, {"mood": "Cnd"}, "We would go."),
        ({"modal": "will"}, {"negated": True}, "We will not go."),
        ({"modal": "can"}, {"tense": "Past"}, "We could go."),
        ({"modal": "could"}, {"tense": "Pres"}, "We can go."),
        ({"modal": "can"}, {"tense": "Fut"}, "We will be able to go."),
        ({"modal": "can"}, {"mood": "Nec"}, "We must go."),
        ({"modal": "can"}, {"mood": None}, "We go."),
        ({"modal": "can"}, {"modal": "will"}, "We will go."),
        ({"tense": "Past"}, {"modal": "may"}, "We may go."),
        ({"modal": "should"}, {"tense": "Past"}, "We should have gone."),
    ],
)
def test_tense_mood_and_modal_stay_in_step(start, change, expected):
    assert said(verb("go", subject=pronoun("we"), **start).set(**change)) == expected
    if modal := start.get("modal"):
        parsed = tree_of(
            f"We/PRON/3/nsubj {modal}/AUX/3/aux//Fin go/VERB/0/root//Inf ./PUNCT/3/punct"
        )
    else:
        parsed = tree_of("We/PRON/2/nsubj went/VERB/0/root/go/Fin,Past ./PUNCT/2/punct")
    assert said(parsed.set(**change)) == expected


def test_a_command_loses_and_regains_its_subject():
    command = verb("go", subject=pronoun("you"), modal="will").set(mood="Imp")
    assert said(command) == "Go."
    assert said(command.set(tense="Fut")) == "You will go."


def test_verbs_that_share_a_subject_change_tense_together():
    both = coordinate("and", verb("sit", subject=pronoun("I")), verb("wait")).set(tense="Past")
    assert said(both) == "I sat and waited."


def test_negation_and_questions_can_be_undone(tree):
    tree.set(negated=True, question=True).set(negated=True)
    assert said(tree) == "Will she not fly from Paris?"
    assert said(tree.set(negated=False, question=False)) == "She will fly from Paris."


def test_number_carries_the_article_and_the_pronoun():
    cat = noun("cat", definite="Ind", form="kitty")
    assert said(cat.set(number="Plur")) == "Cats"
    assert said(cat.set(number="Sing")) == "A cat"
    assert said(verb("sing", subject=pronoun("she").set(number="Plur"))) == "They sing."
    owned = noun("cat", owner=pronoun("we"))
    owned.find("we").set(number="Sing")
    assert said(owned) == "My cat"


def test_a_new_lemma_brings_its_own_features():
    assert shape(pronoun("she").set(lemma="we")) == shape(pronoun("we"))
    assert name("Paris", preposition="to", form="PARIS").set(lemma="Rome").pins == {
        "preposition": "to"
    }


def test_a_role_or_a_determiner_replaces_the_old_one(tree):
    assert lemmas(tree.set(subject=name("Bo"))) == ["Bo", "Paris", "fly"]
    cat = noun("cat", owner=name("Bo"))
    assert said(cat.copy().set(determiner="the")) == "The cat"
    assert said(cat.copy().set(definite="Def")) == "The cat"
    assert said(adjective("careful", degree="Cmp").set(degree="Pos")) == "Careful"


def test_adding_and_dropping(tree):
    soon = adverb("soon")
    tree.add(soon).drop("Paris")
    assert lemmas(tree) == ["fly", "she", "soon"]
    assert (tree.find("soon").relation, soon.relation) == ("A1INV", "ROOT")
    for target, message in [(tree.root, "is the root"), (soon, "not in the tree"), (3, "a node")]:
        with pytest.raises(TreespeakError, match=message):
            tree.drop(target)


def test_a_list_keeps_its_conjunction():
    three = coordinate("and", name("Al"), name("Bo"), name("Cy"))
    assert said(three.drop("Cy")) == "Al and Bo"
    assert said(three.drop("Bo")) == "Al"


def test_finding_nothing_suggests_the_nearest(tree):
    with pytest.raises(TreespeakError, match="did you mean 'Paris'"):
        tree.find("paris")
    with pytest.raises(TreespeakError, match="no node has lemma 'Paris' and relation 'A1'"):
        tree.find("Paris", relation="A1")


VALUES = st.sampled_from(
    [None, True, False, 2, "", "Past", "Plur", "Imp", "Cmp", "can", "the", "A1", [], {}, {1: []}]
)


@given(st.dictionaries(st.sampled_from(OPTIONS), VALUES, max_size=3))
def test_a_refused_change_changes_nothing(options):
    for node in (verb("go", subject=pronoun("I")), noun("cat"), pronoun("he")):
        before = shape(node)
        try:
            node.set(**options)
        except TreespeakError:
            assert shape(node) == before


def test_a_copy_of_a_long_chain_shares_nothing():
    top = last = Node("0")
    for place in range(1, 1000):
        last.dependents.append(Node(str(place), extra_heads=((top, "A1"),)))
        last = last.dependents[0]
    copy = top.copy()
    assert lemmas(copy) == lemmas(top)
    assert not set(copy.walk()) & set(top.walk())
    assert copy.find("999").extra_heads == ((copy, "A1"),)


def test_a_change_that_is_set_back_gives_the_original():
    tree = tree_of("Staff/NOUN/2/nsubj//Sing helps/VERB/0/root/help/Fin,Pres ./PUNCT/2/punct")
    tree.set(negated=True).find("staff").set(number="Plur")
    assert said(tree) == "Staff do not help."
    tree.set(negated=False).find("staff").set(number="Sing")
    assert said(tree) == "Staff helps."


def test_conllu_with_spaces_and_no_spacing_is_read(tree):
    [spaced] = read_parses(PARSE.replace("\t", "  "), "en")
    assert said(spaced.set(tense="Past")) == "She flew from Paris."
