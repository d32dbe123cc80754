"""Grammar and spelling with the bundled English shallow model. Expectations are model-labelled."""

import pytest

import treespeak
from treespeak import Node
from treespeak.languages.english.spelling import starts_with_vowel

PAST = {"Mood": "Ind", "Tense": "Past", "VerbForm": "Fin"}
THIRD = {"Mood": "Ind", "Number": "Sing", "Person": "3", "Tense": "Pres", "VerbForm": "Fin"}


def mark(text, lin):
    return Node(text, "PUNCT", "punct", lin=lin)


def noun(lemma, *dependents, number="Sing", upos="NOUN", relation="obj", lin=None):
    return Node(lemma, upos, relation, {"Number": number}, list(dependents), lin=lin)


def clause(verb, *dependents, features=PAST):
    she = {"Case": "Nom", "Gender": "Fem", "Number": "Sing", "Person": "3", "PronType": "Prs"}
    subject = Node("she", "PRON", "nsubj", she)
    return Node(verb, "VERB", "root", dict(features), [subject, *dependents, mark(".", 1)])


def a():
    return Node("a", "DET", "det", {"Definite": "Ind", "PronType": "Art"})


def the():
    return Node("the", "DET", "det", {"Definite": "Def", "PronType": "Art"})


def adjective(lemma, *dependents):
    return Node(lemma, "ADJ", "amod", {"Degree": "Pos"}, list(dependents))


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        (noun("hour", a()), "an hour"),
        (noun("university", a()), "a university"),
        (noun("apple", a(), adjective("big")), "a big apple"),
        (
            noun("dog", a(), adjective("big", Node("unusually", "ADV", "advmod"))),
            "an unusually big dog",
        ),
        (Node("8", "NUM", "obj", {"NumType": "Card"}, [a()]), "an 8"),
        (
            noun("agent", a(), noun("FBI", upos="PROPN", relation="compound", lin=-1)),
            "an FBI agent",
        ),
        (
            noun("answer", a(), adjective("honest", mark('"', -1), mark('"', 1))),
            'an "honest" answer',
        ),
        (noun("iPhone", a(), upos="PROPN"), "an iPhone"),
        (noun("iPhone", number="Plur"), "iPhones"),
        (noun("goose", number="Plur"), "geese"),
        (noun("plan", the(), adjective("new", mark('"', -1), mark('"', 1))), 'the "new" plan'),
        (noun("plan", the(), adjective("new", mark("“", -1), mark("”", 1))), "the “new” plan"),
        (noun("plan", the(), adjective("new", mark("‘", -1), mark("’", 1))), "the ‘new’ plan"),
        (noun("plan", the(), adjective("new", mark("'", -1), mark("'", 1))), "the 'new' plan"),
        (noun("plan", the(), adjective("new", mark("(", -1), mark(")", 1))), "the (new) plan"),
        (noun("plan", the(), adjective("new", mark("[", -1), mark("]", 1))), "the [new] plan"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_noun_phrases(english, phrase, expected):
    assert english(clause("want", phrase)).text == f"She wanted {expected}."


@pytest.mark.parametrize("apostrophe", "'’")
@pytest.mark.parametrize(("number", "owner"), [("Sing", "teacher's"), ("Plur", "teachers'")])
def test_possessives(english, apostrophe, number, owner):
    clitic = Node(f"{apostrophe}s", "PART", "case")
    phrase = noun("book", noun("teacher", the(), clitic, number=number, relation="nmod:poss"))
    assert english(clause("find", phrase)).text == f"She found the {owner} book.".replace(
        "'", apostrophe
    )


def test_a_hyphen_joins_a_compound(english):
    term = noun("term", adjective("long", mark("-", 1)), relation="compound", lin=-1)
    assert english(clause("want", noun("plan", a(), term))).text == "She wanted a long-term plan."


@pytest.mark.parametrize(
    "words",
    [
        "blorp blorps",
        "glitchy glitchies",
        "quatch quatches",
        "froy froys",
        "zax zaxes",
        "snarf snarfs",
    ],
)
def test_unseen_nouns_inflect_regularly(english, words):
    lemma, plural = words.split()
    assert english(clause("see", noun(lemma, number="Plur"))).text == f"She saw {plural}."


@pytest.mark.parametrize(
    "words",
    [
        "blorf blorfed blorfs",
        "glomerate glomerated glomerates",
        "zorbify zorbified zorbifies",
        "smish smished smishes",
        "swim swam swims",
        "forbid forbade forbids",
    ],
)
def test_rare_and_unseen_verbs_inflect(english, words):
    lemma, past, present = words.split()
    assert english(clause(lemma)).text == f"She {past}."
    assert english(clause(lemma, features=THIRD)).text == f"She {present}."


@pytest.mark.parametrize("name", ["iPhone", "eBay", "McDonald", "NASA", "van Gogh"])
def test_names_keep_their_case(english, name):
    assert english(clause("like", noun(name, upos="PROPN"))).text == f"She liked {name}."


def test_a_name_in_mixed_case_may_start_a_sentence(english):
    subject = noun("iPhone", number="Plur", upos="PROPN", relation="nsubj")
    assert (
        english(Node("sell", "VERB", "root", PAST, [subject, mark(".", 1)])).text == "iPhones sold."
    )


def test_a_bare_language_gives_well_edited_text(english):
    negated = [Node("do", "AUX", "aux", dict(PAST)), Node("not", "PART", "advmod")]
    tree = clause("know", *negated, features={"VerbForm": "Inf"})
    assert english(tree).text == "She did not know."
    assert "She didn't know." in [each.text for each in treespeak.load("en_ewt").nbest(tree, 4)]


def test_a_stranded_preposition_needs_a_non_projective_order(english):
    what = Node("what", "PRON", "obl", {"PronType": "Int"}, [Node("about", "ADP", "case")])
    you = Node("you", "PRON", "nsubj", {"Case": "Nom", "Person": "2", "PronType": "Prs"})
    be = Node("be", "AUX", "aux", {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"})
    tree = Node(
        "talk", "VERB", "root", {"Tense": "Pres", "VerbForm": "Part"}, [what, you, be, mark("?", 1)]
    )
    assert english(tree).text == "What are you talking about?"


VOWELS = "heir honour umbrella uninformed onerous 11 18 80 1800 11,000 X-ray MRI SUV mp3 élan"
CONSONANTS = (
    "house one once European ewe unit unanimous user UN U-turn UFO NATO 1 110 year Ukrainian BBC"
)


@pytest.mark.parametrize("word", f"{VOWELS} {CONSONANTS}".split())
def test_the_first_sound_of_a_word(word):
    assert starts_with_vowel(word) == (word in VOWELS.split())
