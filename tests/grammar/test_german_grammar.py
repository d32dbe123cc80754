import pytest

import treespeak
from treespeak import TreespeakError
from treespeak.build import (
    adjective,
    adverb,
    coordinate,
    date,
    measure,
    money,
    name,
    noun,
    numeral,
    pronoun,
    verb,
)

GERMAN = treespeak.load("de")
HE, WE = pronoun("er"), pronoun("wir")
CAR = noun("Auto", definite="Def")


def the(lemma, *modifiers, **options):
    return noun(lemma, *modifiers, definite="Def", **options)


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (
            verb("bringen", subject=WE, object=HE, complement=verb("warten", preposition="zu")),
            "Wir bringen ihn dazu, zu warten.",
        ),
        (verb("winken", the("Turm", preposition="von aus"), subject=HE), "Er winkt vom Turm aus."),
        (
            verb("nehmen", the("Hafen", preposition="auf"), subject=WE, object=noun("Kurs")),
            "Wir nehmen Kurs auf den Hafen.",
        ),
        (
            verb("arbeiten", noun("Fahrer", preposition="als", owner=the("Stadt")), subject=HE),
            "Er arbeitet als Fahrer der Stadt.",
        ),
        (
            verb(
                "sein",
                subject=adjective(
                    "gut", verb("haben", subject=WE), degree="Sup", definite="Def", gender="Neut"
                ),
                complement=CAR,
            ),
            "Das Beste, was wir haben, ist das Auto.",
        ),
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


def clause(lemma, *modifiers, **options):
    return verb(lemma, *modifiers, **{"subject": HE, **options})


OLDEST = adjective("alt", degree="Sup", definite="Def", gender="Fem")
STEEL = noun("Stahl", count=measure(3, "kilogram", style="long"))
FALLING = [money(2, "EUR", preposition="auf"), money(5, "EUR", preposition="von")]
SCHOOL = name("Technische Hochschule Köln", definite="Def", preposition="von")
SINGER = the("Frau", verb("singen", wording="in-place"))


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (clause("danken", object=OLDEST), "Er dankt der Ältesten."),
        (clause("gehorchen", object=the("Richter")), "Er gehorcht dem Richter."),
        (clause("bummeln", aspect="Perf"), "Er ist gebummelt."),
        (
            clause("stellen", the("Hof", preposition="in"), object=CAR),
            "Er stellt das Auto in den Hof.",
        ),
        (clause("gehen", the("Küche", preposition="in")), "Er geht in die Küche."),
        (clause("kommen", SCHOOL), "Er kommt von der Technischen Hochschule Köln."),
        (clause("fallen", *FALLING), "Er fällt von 5,00\xa0€ auf 2,00\xa0€."),
        (clause("brauchen", object=STEEL), "Er braucht 3 Kilogramm Stahl."),
        (clause("umgehen", object=the("Regel"), aspect="Perf"), "Er hat die Regel umgangen."),
        (clause("überschreiten", object=the("Frist")), "Er überschreitet die Frist."),
        (coordinate(",", clause("malen"), clause("singen", subject=WE)), "Er malt, wir singen."),
        (clause("helfen", object=pronoun("wir", determiner="alle")), "Er hilft uns allen."),
        (
            clause("halten", object=CAR, complement=adjective("teuer")),
            "Er hält das Auto für teuer.",
        ),
        (clause("halten", object=CAR, complement=adjective("sauber")), "Er hält das Auto sauber."),
        (
            clause(
                "kaufen", object=coordinate("nicht nur sondern auch", noun("Obst"), noun("Brot"))
            ),
            "Er kauft nicht nur Obst, sondern auch Brot.",
        ),
        (clause("hoffen", complement=clause("siegen", conjunction="")), "Er hofft, er siegt."),
        (
            clause("zahlen", clause("verlieren", conjunction="", position="first")),
            "Verliert er, zahlt er.",
        ),
        (clause("loben", modal="sein zu"), "Er ist zu loben."),
        (clause("lesen", modal="müssen können"), "Er muss lesen können."),
        (clause("kommen", tag=True), "Er kommt, nicht wahr?"),
        (clause("sehen", object=SINGER, aspect="Perf"), "Er hat die Frau, die singt, gesehen."),
        (
            clause(
                "sehen",
                adverb("heute", position=4),
                subject=pronoun("er", position=3),
                object=the("Zug", position=1),
                position=2,
                negated=True,
            ),
            "Den Zug sieht er heute nicht.",
        ),
    ],
)
def test_constructions(tree, expected):
    assert GERMAN(tree).text == expected


@pytest.mark.parametrize(
    ("wording", "options", "expected"),
    [
        ("stative", {"subject": None, "object": CAR, "voice": "passive"}, "Das Auto ist gefahren."),
        ("verb-first no-subject", {"subject": None, "person": "1", "tense": "Pres"}, "Fahre."),
        ("es-first", {"subject": the("Zug")}, "Es fährt der Zug."),
        ("haben", {"aspect": "Perf"}, "Er hat gefahren."),
        ("inner-perfect", {"aspect": "Perf", "modal": "sollen"}, "Er soll gefahren sein."),
        ("simple", {"mood": "Cnd"}, "Er führe."),
        ("reported", {"mood": "Sub", "tense": "Past"}, "Er sei gefahren."),
        ("clipped", {"subject": pronoun("ich")}, "Ich fahr."),
        ("ß", {"modal": "müssen"}, "Er muß fahren."),
    ],
)
def test_a_clause_s_wordings(wording, options, expected):
    assert GERMAN(clause("fahren", wording=wording, **options)).text == expected


def test_where_or_where_to_is_a_guess_after_a_verb_of_motion():
    assert GERMAN(clause("laufen", the("Park", preposition="in"))).guesses
    assert not GERMAN(clause("laufen", the("Park", preposition="in", case="Dat"))).guesses


@pytest.mark.parametrize(
    ("lemma", "modifiers", "options", "expected"),
    [
        ("bitten", [], {"recipient": WE, "object": noun("Hilfe")}, "Er bittet uns um Hilfe."),
        ("fragen", [], {"recipient": WE, "object": pronoun("etwas")}, "Er fragt uns etwas."),
        ("antworten", [], {"object": the("Frage")}, "Er antwortet auf die Frage."),
        ("antworten", [], {"object": the("Kunde")}, "Er antwortet dem Kunden."),
        ("sich entscheiden", [], {"object": CAR}, "Er entscheidet sich für das Auto."),
        (
            "sich wünschen",
            [],
            {"subject": pronoun("ich"), "complement": verb("kommen", subject=HE)},
            "Ich wünsche mir, dass er kommt.",
        ),
        ("sein", [], {"complement": adjective("stolz", complement=WE)}, "Er ist stolz auf uns."),
        ("sein", [], {"complement": adjective("treu", complement=WE)}, "Er ist uns treu."),
        ("fahren", [name("Schweiz", preposition="nach")], {}, "Er fährt in die Schweiz."),
        ("fahren", [name("Ostsee", preposition="nach")], {}, "Er fährt an die Ostsee."),
        ("sehen", [], {"object": name("Eiffelturm")}, "Er sieht den Eiffelturm."),
        ("plaudern", [the("Film", preposition="über")], {}, "Er plaudert über den Film."),
        ("wohnen", [the("Laden", preposition="über")], {}, "Er wohnt über dem Laden."),
        ("schlafen", [the("Tag", preposition="bis in")], {}, "Er schläft bis in den Tag."),
        (
            "stellen",
            [the("Hof", preposition="in"), the("Rampe", preposition="auf")],
            {"object": CAR},
            "Er stellt das Auto im Hof auf die Rampe.",
        ),
        ("kennen", [], {"object": noun("Lied", count="ein")}, "Er kennt ein Lied."),
    ],
)
def test_what_a_word_governs(lemma, modifiers, options, expected):
    assert GERMAN(verb(lemma, *modifiers, **{"subject": HE, **options})).text == expected


@pytest.mark.parametrize(
    "options", [{"object": HE}, {"aspect": "Perf"}, {"modal": "wollen", "object": HE}]
)
@pytest.mark.parametrize("lemma", ["blorfen", "umblorfen", "herumgoogeln"])
def test_what_an_unknown_verb_governs_is_a_guess(lemma, options):
    [guess] = GERMAN(verb(lemma, subject=WE, **options)).guesses
    assert "governs" in guess.text


def test_sich_goes_before_a_subject_that_has_a_clause():
    guest = the("Gast", verb("warten", subject=pronoun("der")))
    tree = verb("sich freuen", adverb("heute", position="first"), subject=guest)
    assert GERMAN(tree).text == "Heute freut sich der Gast, der wartet."


def test_auf_grund_takes_the_genitive():
    tree = verb("warten", the("Ton", preposition="auf Grund", number="Plur"), subject=WE)
    assert GERMAN(tree).text == "Wir warten auf Grund der Töne."
