"""The writer's choices that a built Romance clause can be given."""

import pytest

import treespeak
from treespeak.build import name, pronoun, verb

LEA = name("Léa", gender="Fem")
IT = {"fr": "il", "es": "él", "it": "lui", "pt": "ele"}
NOW = {"tense": "Pres", "person": "1"}


@pytest.mark.parametrize(
    ("language", "lemma", "options", "expected"),
    [
        ("fr", "partir", {"question": True}, "Léa part-elle ?"),
        ("fr", "partir", {"question": True, "wording": "est-ce-que"}, "Est-ce que Léa part ?"),
        ("fr", "partir", {"question": True, "wording": "intonation"}, "Léa part ?"),
        ("fr", "oser", {"negated": True, "wording": "without-pas"}, "Léa n'ose."),
        ("fr", "oser", {"negated": True, "wording": "without-ne"}, "Léa ose pas."),
        ("fr", "partir", {"tense": "Fut", "wording": "going-to"}, "Léa va partir."),
        ("fr", "partir", {"tense": "Past", "aspect": "Perf"}, "Léa était partie."),
        ("es", "salir", {"tense": "Past", "aspect": "Perf"}, "Léa había salido."),
        ("es", "salir", {"tense": "Fut", "wording": "going-to"}, "Léa va a salir."),
        ("es", "leer", {"modal": "seguir", "wording": "gerund"}, "Léa sigue leyendo."),
        ("it", "correre", {"aspect": "Perf", "wording": "essere"}, "Léa è corsa."),
        ("pt", "ler", {"aspect": "Prog", "wording": "infinitive"}, "Léa está a ler."),
    ],
)
def test_a_wording_of_the_verbs(language, lemma, options, expected):
    text = treespeak.load(language)(verb(lemma, subject=LEA.copy(), **options)).text
    assert " ".join(text.split()) == expected


@pytest.mark.parametrize(
    ("language", "lemma", "options", "expected"),
    [
        ("es", "ver", {"modal": "poder"}, "Puedo verlo."),
        ("es", "ver", {"modal": "poder", "wording": "climbed"}, "Lo puedo ver."),
        ("es", "ver", {"aspect": "Prog", "wording": "unclimbed"}, "Estoy viéndolo."),
        ("it", "vedere", {"modal": "potere", "wording": "climbed"}, "Lo posso vedere."),
        ("pt", "ver", {"wording": "proclitic"}, "O vejo."),
    ],
)
def test_a_wording_places_a_clitic(language, lemma, options, expected):
    tree = verb(lemma, object=pronoun(IT[language]), **NOW, **options)
    assert treespeak.load(language)(tree).text == expected
