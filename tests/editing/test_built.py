import json

import pytest
from brief_parses import tree_of
from grammar.suite import SUITES, cases, parse_of

import treespeak
from treespeak import TreespeakError, build, tree_from_json
from treespeak.formats.code import to_nested, to_python

ASIDE = """Today/ADV/7/advmod ,/PUNCT/1/punct Ivo/PROPN/7/nsubj (/PUNCT/5/punct again/ADV/7/advmod
)/PUNCT/5/punct helped/VERB/0/root/help/Fin,Past me/PRON/7/obj/I !/PUNCT/7/punct"""
TYPO = "We/PRON/2/nsubj sel/VERB/0/root/sell/Fin,Pres tea/NOUN/2/obj//Sing ./PUNCT/2/punct"


@pytest.mark.parametrize("name", [each for each in SUITES if each.endswith("unseen")])
def test_the_code_of_a_parsed_sentence_says_that_sentence(name):
    realiser = treespeak.load(name[:2])
    for case in cases(name)[::10]:
        result = realiser(tree_from_json(case["tree"]))
        built = parse_of(result, name[:2]).built()
        assert built.kind == "built" and not any(node.parse or node.id for node in built.walk())
        from_json = tree_from_json(json.loads(json.dumps(to_nested(built))))
        from_python = eval(to_python(built), vars(build))
        assert {realiser(each).text for each in (built, from_json, from_python)} == {result.text}


def test_order_and_marks_are_kept_with_no_word_as_text(english):
    built = tree_of(ASIDE).built()
    assert english(built).text == "Today, Ivo (again) helped me!"
    assert "verbatim" not in to_python(built) and "form=" not in to_python(built)
    assert english(built.set(tense="Pres")).text == "Today, Ivo (again) helps me!"


def test_a_word_that_the_grammar_spells_otherwise_is_pinned(english):
    built = tree_of(TYPO).built()
    assert (english(built).text, built.root.pins) == ("We sel tea.", {"form": "sel"})


def test_an_edited_tree_is_built_with_its_edits(english):
    tree = tree_of(ASIDE).set(negated=True)
    assert english(tree.built()).text == english(tree).text != english(tree_of(ASIDE)).text


def test_only_a_parse_in_a_language_with_a_grammar_can_be_built():
    with pytest.raises(TreespeakError, match="'id' has no grammar"):
        tree_of("Dia/PRON/2/nsubj tidur/VERB/0/root", "id").built()
    with pytest.raises(TreespeakError, match="a task's tree"):
        treespeak.Tree(treespeak.Node("go", "VERB", "root"), track="shallow").built()


@pytest.mark.parametrize(
    "use",
    [
        lambda node: node.copy(),
        lambda node: node.find("dog"),
        lambda node: node.drop(node.dependents[0]),
        lambda node: build.verb("see", object=node),
        treespeak.tree_to_json,
    ],
)
def test_a_node_that_is_its_own_descendant_raises(use):
    cat = build.noun("cat", build.adjective("old"))
    cat.dependents[0].dependents.append(cat)
    with pytest.raises(TreespeakError, match="its own descendant"):
        use(cat)


def test_speech_that_opens_a_sentence_has_no_introduction():
    rain = build.verb("regnen", subject=build.pronoun("es"), quoted=True, position="first")
    said = build.verb("sagen", subject=build.name("Anna"), complement=rain, tense="Past")
    assert treespeak.load("de")(said).text == "„Es regnet“, sagte Anna."


def test_a_word_with_no_node_in_the_reading_does_not_stop_the_fitting():
    pytest.importorskip("en_core_web_md")
    [tree] = treespeak.parse("Now let's try painting the walls of the shed.")
    assert treespeak.load("en")(tree.built()).text == tree.root.parse.sentence.natural()


def test_a_connective_that_starts_with_the_negator_keeps_its_comma():
    however = build.adverb("no obstante", position="first")
    said = build.verb("trabajar", however, subject=build.name("Eva"))
    assert treespeak.load("es")(said).text == "No obstante, Eva trabaja."
