import pytest

import treespeak
from treespeak import TreespeakError
from treespeak.build import adverb, coordinate, date, name, noun, numeral, pronoun, verb

GERMAN = treespeak.load("de")
HE, WE = pronoun("er"), pronoun("wir")
CAR = noun("Auto", definite="Def")


def the(lemma, **options):
    return noun(lemma, definite="Def", **options)


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (verb("zahlen", the("Kasse", preposition="an"), subject=WE), "Wir zahlen an der Kasse."),
        (verb("zahlen", the("Wirt", preposition="an"), subject=WE), "Wir zahlen an den Wirt."),
        (verb("kommen", date("2027-03-03"), subject=HE), "Er kommt am 3. März 2027."),
        (verb("danken", subject=WE, object=name("Herr Roth")), "Wir danken Herrn Roth."),
        (verb("denken", subject=WE, object=the("Urlaub")), "Wir denken an den Urlaub."),
        (verb("denken", subject=WE, object=pronoun("das")), "Wir denken das."),
        (verb("warten", subject=WE, object=HE), "Wir warten auf ihn."),
        (verb("warten", subject=WE, object=the("Dieselmotor")), "Wir warten den Dieselmotor."),
        (verb("warten", subject=WE, object=the("Zug", case="Acc")), "Wir warten den Zug."),
        (verb("helfen", recipient=HE, voice="passive"), "Ihm wird geholfen."),
        (
            verb("haben", subject=WE, object=noun("Hund", count=numeral(1, words=True))),
            "Wir haben einen Hund.",
        ),
        (
            verb("sagen", mood="Imp", complement=verb("kommen", adverb("wann"), subject=HE)),
            "Sag, wann er kommt.",
        ),
        (
            verb(
                "wissen",
                subject=WE,
                complement=verb("gehen", subject=HE, mood="Nec", aspect="Perf"),
            ),
            "Wir wissen, dass er hat gehen müssen.",
        ),
        (
            coordinate(
                "und", verb("waschen"), verb("verkaufen"), subject=HE, object=CAR, tense="Fut"
            ),
            "Er wird das Auto waschen und verkaufen.",
        ),
    ],
)
def test_traps(tree, expected):
    assert GERMAN(tree).text == expected


@pytest.mark.parametrize(
    ("tree", "reason"),
    [
        (verb("lesen", subject=HE, aspect="Prog"), "no aspect"),
        (verb("lesen", subject=the("Kind"), mood="Imp"), "commands only"),
        (verb("lesen", subject=the("Kind", case="Dat")), "nominative"),
        (verb("lesen", subject=coordinate("und", the("Kind", case="Dat"), HE)), "nominative"),
        (verb("sehen", subject=the("Kind", case="Dat"), object=HE, voice="passive"), "nominative"),
        (verb("lesen", subject=HE, modal="can"), "no modal"),
        (verb("lesen", the("Zug", preposition="with"), subject=HE), "give `case`"),
        (verb("lesen", subject=noun("Kind", determiner="every")), "no determiner"),
    ],
)
def test_what_german_cannot_say_raises(tree, reason):
    with pytest.raises(TreespeakError, match=reason):
        GERMAN(tree)


@pytest.mark.parametrize(("lemma", "expected"), [("Wagen", "den Wagen"), ("Sonne", "die Sonne")])
def test_common_nouns_that_wiktionary_lacks_are_no_guess(lemma, expected):
    result = GERMAN(verb("sehen", subject=WE, object=the(lemma)))
    assert (result.text, result.guesses) == (f"Wir sehen {expected}.", ())


def test_a_question_phrase_may_be_pinned_to_the_first_place_that_it_has():
    asked = noun("Auto", determiner="welches", position="first")
    assert GERMAN(verb("sehen", subject=WE, object=asked)).text == "Welches Auto sehen wir?"
