import pytest

from treespeak.languages.spanish.morphology import MORPHOLOGY

VERBS = """
tener Ind.Fut.1.Sing tendré, mantener Imp.2.Sing mantén, salir Imp.2.Sing sal, ir Ger yendo
seguir Ind.Pres.1.Sing sigo, dormir Sub.Pres.1.Plur durmamos, jugar Sub.Pres.3.Sing juegue
enviar Ind.Pres.3.Plur envían, cambiar Ind.Pres.3.Plur cambian, actuar Ind.Pres.1.Sing actúo
averiguar Ind.Past.1.Sing averigüé, conducir Ind.Past.3.Plur condujeron, leer Part.Masc.Sing leído
construir Ind.Past.3.Sing construyó, construir Ind.Pres.2.Sing construyes, oler Imp.2.Sing huele
reír Ind.Past.3.Sing rio, sonreír Ind.Past.3.Sing sonrió, oír Ind.Past.2.Sing oíste
hacer Ind.Past.3.Sing hizo, devolver Part.Fem.Plur devueltas, cocer Ind.Pres.1.Sing cuezo
conocer Sub.Pres.2.Sing conozcas, vencer Ind.Pres.1.Sing venzo, ser Sub.Imp.1.Plur fuéramos
empezar Sub.Pres.1.Plur empecemos, reunir Ind.Pres.3.Sing reúne, prever Ind.Past.3.Sing previó
"""


@pytest.mark.parametrize("case", VERBS.strip().replace("\n", ", ").split(", "))
def test_verb(case):
    lemma, cell, form = case.split()
    assert MORPHOLOGY.find(lemma, "VERB").forms[cell] == form


@pytest.mark.parametrize(
    ("lemma", "gender", "plural", "flag"),
    [
        ("agua", "Fem", "aguas", "stressed_a"),
        ("mes", "Masc", "meses", None),
        ("mano", "Fem", "manos", None),
        ("joven", "Com", "jóvenes", "human"),
        ("profesora", "Fem", "profesoras", "human"),
        ("tarjeta de crédito", "Fem", "tarjetas de crédito", None),
    ],
)
def test_noun(lemma, gender, plural, flag):
    entry = MORPHOLOGY.find(lemma, "NOUN")
    assert (entry.gender, MORPHOLOGY.inflect(entry, {"Number": "Plur"})) == (gender, plural)
    assert flag is None or flag in entry.flags


def test_an_unknown_word_is_guessed_and_open_features_give_no_form():
    entry = MORPHOLOGY.entry("zarpición", "NOUN")
    assert (entry.gender, entry.guessed) == ("Fem", ("form", "gender"))
    assert MORPHOLOGY.inflect(MORPHOLOGY.entry("rojo", "ADJ"), {"Number": "Sing"}) is None
