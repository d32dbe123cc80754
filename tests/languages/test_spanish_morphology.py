import pytest

from treespeak.languages.spanish.morphology import MORPHOLOGY

VERBS = """
tener IndFut1Sing tendré, mantener Imp2Sing mantén, salir Imp2Sing sal, ir Ger yendo
seguir IndPres1Sing sigo, dormir SubPres1Plur durmamos, jugar SubPres3Sing juegue
enviar IndPres3Plur envían, cambiar IndPres3Plur cambian, actuar IndPres1Sing actúo
averiguar IndPast1Sing averigüé, conducir IndPast3Plur condujeron, leer PartMascSing leído
construir IndPast3Sing construyó, construir IndPres2Sing construyes, oler Imp2Sing huele
reír IndPast3Sing rio, sonreír IndPast3Sing sonrió, oír IndPast2Sing oíste
hacer IndPast3Sing hizo, devolver PartFemPlur devueltas, cocer IndPres1Sing cuezo
conocer SubPres2Sing conozcas, vencer IndPres1Sing venzo, ser SubImp1Plur fuéramos
empezar SubPres1Plur empecemos, reunir IndPres3Sing reúne, prever IndPast3Sing previó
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
