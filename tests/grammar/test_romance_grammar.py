"""Built sentences in the Romance languages.

Those of romance_cases.jsonl came from the grammar and were then checked by a model, so they guard
against change and measure nothing.
"""

import json
from pathlib import Path

import pytest

import treespeak
from treespeak import TreespeakError, tree_from_json
from treespeak.build import adjective, name, noun, numeral, ordinal, pronoun, verb

LINES = Path(__file__).with_name("romance_cases.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("code", ["fr", "es", "pt", "it"])
def test_everyday_constructions(code):
    realiser = treespeak.load(code)
    cases = [case for case in map(json.loads, LINES) if case[0] == code]
    said = [realiser(tree_from_json(tree)).text for _, _, tree in cases]
    assert said == [text for _, text, _ in cases]


@pytest.mark.parametrize(
    ("code", "tree", "cause"),
    [
        ("fr", verb("venir", subject=pronoun("she")), "French has no such pronoun"),
        ("fr", verb("venir", tense="Fut"), "needs a subject or a person"),
        ("fr", verb("venir", mood="Imp", person=3), "no command in the third person"),
        ("fr", verb("venir", subject=pronoun("il"), modal="can"), "no modal 'can'"),
        ("fr", noun("jour", determiner="chaque", number="Plur"), "no plural of 'chaque'"),
        ("fr", verb("voir", subject=pronoun("il"), object=pronoun("on")), "no such form"),
        ("es", noun("casa", determiner="the"), "Spanish has no determiner 'the'"),
        ("es", noun("gafas", number="Sing"), "only in the plural"),
        ("es", verb("venir", person=1, mood="Cnd", tense="Fut"), "no future conditional"),
        ("pt", verb("vir", subject=name("Ana"), mood="Imp"), "only a pronoun as the subject"),
        ("it", verb("fare", person=1, aspect="PerfProg"), "no progressive"),
    ],
)
def test_what_cannot_be_said_raises(code, tree, cause):
    with pytest.raises(TreespeakError, match=cause):
        treespeak.load(code)(tree)


def test_a_lexicon_gives_flags():
    lexicon = {
        "uber": {"gender": "Masc", "flags": "aspirated"},
        "passer": {"flags": "-perfect_with_be"},
    }
    tree = verb("passer", subject=noun("uber", definite="Def"), aspect="Perf")
    assert treespeak.load("fr", lexicon=lexicon)(tree).text == "Le uber a passé."


def test_an_unknown_name_as_a_spanish_object_is_a_guess():
    result = treespeak.load("es")(verb("llamar", person=1, object=name("Zurbatxe")))
    assert (result.text, [each.kind for each in result.guesses]) == ("Llamo a Zurbatxe.", ["word"])


@pytest.mark.parametrize(
    ("code", "lemma", "expected"),
    [
        ("fr", "page", "Les deux cent une vingt-troisièmes pages"),
        ("es", "página", "Las doscientas una vigésimas terceras páginas"),
        ("pt", "página", "As duzentas e uma vigésimas terceiras páginas"),
        ("it", "pagina", "Le duecentouno ventitreesime pagine"),
    ],
)
def test_numbers_in_words_agree(code, lemma, expected):
    tree = noun(lemma, ordinal(23, words=True), count=numeral(201, words=True), definite="Def")
    assert treespeak.load(code)(tree).text == expected


def test_position_overrides_an_adjectives_side():
    book = noun("libro", adjective("grande", position="before"), definite="Ind")
    assert treespeak.load("es")(book).text == "Un gran libro"
