"""What follows a number or a person, and what bars one."""

import pytest
from brief_parses import edited, tree_of

import treespeak
from treespeak import TreespeakError

PLURAL, SINGULAR = {"number": "Plur"}, {"number": "Sing"}
NOW = "Ind,Pres,3,Sing,Fin"
SLEEPS = (
    f"Il/PRON/2/nsubj/il/3,Sing,Masc ferme/VERB/0/root/fermer/{NOW} le/DET/4/det "
    "livre/NOUN/2/obj//Sing,Masc et/CCONJ/7/cc il/PRON/7/nsubj/il/3,Sing,Masc "
    f"dort/VERB/2/conj/dormir/{NOW}"
)

RIGHT = [
    (  # a pronoun that opens the clause by itself is someone else
        "pt",
        "Para/ADP/2/case ele/PRON/5/obl//3,Sing,Masc o/DET/4/det juiz/NOUN/5/nsubj//Sing,Masc "
        f"erra/VERB/0/root/errar/{NOW}",
        {"at": "juiz", **PLURAL},
        "Para ele os juízes erram",
    ),
    (  # an owner is the person who acts
        "fr",
        f"Paul/PROPN/2/nsubj//Masc vend/VERB/0/root/vendre/{NOW} un/DET/4/det "
        "cheval/NOUN/2/obj//Sing à/ADP/7/case son/DET/7/det//Sing,Poss=Yes "
        "voisin/NOUN/2/obl:arg//Sing,Masc",
        {"at": "cheval", **PLURAL},
        "Paul vend des chevaux à son voisin",
    ),
    (  # a subject takes up the one before it
        "fr",
        SLEEPS,
        {"at": "livre", **PLURAL},
        "Il ferme les livres et il dort",
    ),
    (
        "fr",
        SLEEPS,
        {"at": "il", **PLURAL},
        "Ils ferment le livre et ils dorment",
    ),
    (  # a predicate with no article has no plural
        "es",
        "El/DET/2/det retraso/NOUN/4/nsubj//Sing,Masc es/AUX/4/cop/ser/Ind,Pres,3,Sing,Fin "
        "culpa/NOUN/0/root//Sing,Fem de/ADP/6/case Ana/PROPN/4/nmod",
        {"at": "retraso", **PLURAL},
        "Los retrasos son culpa de Ana",
    ),
    (
        "es",
        f"Ana/PROPN/2/nsubj compra/VERB/0/root/comprar/{NOW} pan/NOUN/2/obj//Sing,Masc",
        {"at": "pan", "lemma": "flor", **PLURAL},
        "Ana compra flores",
    ),
]

REFUSED = [
    (
        "es",
        "Los/DET/2/det/el pilotos/NOUN/4/nsubj/piloto/Plur,Masc "
        "son/AUX/4/cop/ser/Ind,Pres,3,Plur,Fin Luis/PROPN/0/root y/CCONJ/6/cc Ana/PROPN/4/conj",
        {"at": "piloto", **SINGULAR},
        "several things",
    ),
    (
        "en",
        "We/PRON/2/nsubj came/VERB/0/root/come/Ind,Past,Fin by/ADP/4/case bus/NOUN/2/obl//Sing",
        {"at": "bus", **PLURAL},
        "has no plural",
    ),
    (
        "en",
        "Two/NUM/5/nsubj of/ADP/4/case the/DET/4/det boys/NOUN/1/nmod/boy/Plur "
        "left/VERB/0/root/leave/Ind,Past,Fin",
        {"at": "boy", **SINGULAR},
        "has no singular",
    ),
    (
        "en",
        "He/PRON/2/nsubj met/VERB/0/root/meet/Ind,Past,Fin the/DET/4/det boy/NOUN/2/obj//Sing "
        "and/CCONJ/7/cc he/PRON/7/nsubj smiled/VERB/2/conj/smile/Ind,Past,Fin",
        {"at": "boy", **PLURAL},
        "could as well stand for 'he'",
    ),
    (
        "es",
        "Las/DET/2/det/el mesas/NOUN/5/nsubj/mesa/Plur,Fem y/CCONJ/4/cc "
        "sillas/NOUN/2/conj/silla/Plur,Fem llegan/VERB/0/root/llegar/Ind,Pres,3,Plur,Fin",
        {"at": "mesa", **SINGULAR},
        "shares its determiner",
    ),
    (
        "es",
        "El/DET/2/det cierre/NOUN/8/nsubj//Sing,Masc de/ADP/4/case bares/NOUN/2/nmod/bar/Plur,Masc "
        "y/CCONJ/7/cc los/DET/7/det/el teatros/NOUN/2/conj/teatro/Plur,Masc "
        f"molesta/VERB/0/root/molestar/{NOW}",
        {"at": "cierre", **PLURAL},
        "parse may be wrong",
    ),
]

SWAPPED = [
    (
        "de",
        f"Herr/NOUN/3/nsubj/Herr/Sing,Masc,Nom Lenz/PROPN/1/appos lacht/VERB/0/root/lachen/{NOW}",
        "Frau Lenz lacht",
    ),
    (
        "fr",
        SLEEPS,
        "Elle ferme le livre et elle dort",
    ),
]


@pytest.mark.parametrize(("language", "parse", "edit", "expected"), RIGHT)
def test_only_what_stands_for_the_phrase_follows_it(language, parse, edit, expected):
    assert edited(parse, language, **edit) == expected


@pytest.mark.parametrize(("language", "parse", "edit", "reason"), REFUSED)
def test_a_number_that_cannot_be_given_raises(language, parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, language, **edit)


@pytest.mark.parametrize(("language", "parse", "expected"), SWAPPED)
def test_a_swap_reaches_titles_and_later_pronouns(language, parse, expected):
    assert treespeak.load(language)(tree_of(parse, language).swap_gender()).text == expected
