"""Edits of Spanish and Portuguese parses, with the faults that a parser gives them."""

import pytest
from brief_parses import edited

import treespeak
from treespeak import TreespeakError
from treespeak.build import name, noun, pronoun, verb

NOW = "Fin,Ind,Pres,3,Sing"
FUTURE, PAST, NEGATED = {"tense": "Fut"}, {"tense": "Past"}, {"negated": True}
PASSIVE = {"voice": "passive"}

CASES = [
    ("es", "Podés/VERB/0/root/podés/Fin nadar/VERB/1/xcomp//Inf", FUTURE, "Podrás nadar"),
    (
        "es",
        "Vos/PROPN/3/nsubj sos/AUX/3/cop/ser/Fin alto/ADJ/0/root//Masc,Sing",
        PAST,
        "Vos fuiste alto",
    ),
    (
        "es",
        f"Por/ADP/4/advmod favor/NOUN/1/fixed ,/PUNCT/1/punct canta/VERB/0/root/cantar/{NOW}",
        NEGATED,
        "Por favor, no cantes",
    ),
    (
        "es",
        f"El/DET/2/det niño/NOUN/4/nsubj//Masc,Sing solo/ADJ/2/amod come/VERB/0/root/comer/{NOW}",
        {"at": "niño", "number": "Plur"},
        "Los niños solo comen",
    ),
    (
        "es",
        f"Ana/PROPN/2/nsubj canta/VERB/4/parataxis/cantar/{NOW} ,/PUNCT/2/punct "
        "mientras/CCONJ/0/root que/SCONJ/4/fixed Luis/PROPN/7/nsubj "
        f"baila/VERB/4/parataxis/bailar/{NOW}",
        NEGATED,
        "Ana no canta, mientras que Luis baila",
    ),
    (
        "es",
        f"La/DET/2/det/el calma/NOUN/3/nsubj//Fem,Sing precede/VERB/0/root/preceder/{NOW} "
        "a/ADP/6/case la/DET/6/det/el tormenta/NOUN/3/obj//Fem,Sing",
        PASSIVE,
        "La tormenta es precedida por la calma",
    ),
    (
        "es",
        f"Tiene/VERB/0/root/tener/{NOW} ambas/NUM/3/nummod llaves/NOUN/1/obj/llave/Fem,Plur",
        {"at": "llave", "lemma": "libro"},
        "Tiene ambos libros",
    ),
    (
        "pt",
        "Eles/PRON/2/nsubj/ele/Masc,Plur,3 vêem/VERB/0/root/ver/Fin,Ind,Pres,3,Plur",
        FUTURE,
        "Eles verão",
    ),
    (
        "pt",
        f"O/DET/2/det aluno/NOUN/4/nsubj:pass//Masc,Sing é/AUX/4/aux:pass/ser/{NOW} "
        f"expulso/VERB/0/root/expulsar/{NOW}",
        FUTURE,
        "O aluno será expulso",
    ),
    (
        "pt",
        f"Qual/PRON/0/root é/AUX/4/cop/ser/{NOW} o/DET/4/det preço/NOUN/1/nsubj//Masc,Sing "
        "?/PUNCT/1/punct",
        FUTURE,
        "Qual será o preço?",
    ),
    (
        "pt",
        "Eu/PRON/3/nsubj//1,Sing não/ADV/3/advmod acho/VERB/0/root/achar/Fin,Ind,Pres,1,Sing "
        f"que/SCONJ/5/mark chove/VERB/3/ccomp/chover/{NOW}",
        PAST,
        "Eu não achei que chovia",
    ),
]

BUILT = [
    (
        "es",
        verb("adolecer", subject=name("Ana"), object=noun("insomnio")),
        "Ana adolece de insomnio.",
    ),
    (
        "es",
        verb("deplorar", subject=name("Ana"), complement=verb("mentir", subject=name("Luis"))),
        "Ana deplora que Luis mienta.",
    ),
    (
        "es",
        verb("tomar", object=pronoun("todo", verb("sobrar")), mood="Imp"),
        "Toma todo lo que sobra.",
    ),
    (
        "es",
        verb("fundar", subject=name("Ana"), object=name("Liga Azul", definite="Def", gender="Fem")),
        "Ana funda la Liga Azul.",
    ),
    ("pt", noun("perecível", gender="Masc", number="Plur", definite="Def"), "Os perecíveis"),
]


@pytest.mark.parametrize(("language", "parse", "edit", "expected"), CASES, ids=range(len(CASES)))
def test_edit(language, parse, edit, expected):
    assert edited(parse, language, **edit) == expected


@pytest.mark.parametrize(("language", "tree", "expected"), BUILT, ids=range(len(BUILT)))
def test_built(language, tree, expected):
    assert treespeak.load(language)(tree).text == expected


def test_a_time_keeps_the_clause_that_makes_it_one():
    parse = (
        "Voy/VERB/0/root/ir/Fin,Ind,Pres,1,Sing el/DET/3/det año/NOUN/1/obl//Masc,Sing "
        f"que/PRON/5/nsubj viene/VERB/3/acl:relcl/venir/{NOW}"
    )
    with pytest.raises(TreespeakError, match="needs"):
        edited(parse, "es", drop=["venir"])
