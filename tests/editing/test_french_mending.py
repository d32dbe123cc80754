"""Edits of French and Italian parses that are wrong in the ways that spaCy's are."""

import pytest
from brief_parses import edited

from treespeak import TreespeakError

NOW = "Fin,Ind,Pres,3,Sing"
YOU = "Fin,Ind,Pres,2,Plur"
NOT, SO = {"negated": True}, {"negated": False}

CASES = [
    (
        "Elle/PRON/3/nsubj la/DET/3/det/le garde/NOUN/0/root ./PUNCT/3/punct",
        NOT,
        "Elle ne la garde pas.",
    ),
    (
        "Ferme/PROPN/0/root le/DET/3/det volet/NOUN/1/obj !/PUNCT/1/punct",
        NOT,
        "Ne ferme pas le volet !",
    ),
    (
        "Chantez/VERB/0/root/chanter/Fin,Imp,2,Plur -vous/PRON/1/nsubj/vous ?/PUNCT/1/punct",
        NOT,
        "Ne chantez-vous pas ?",
    ),
    (
        f"Avez/VERB/3/dep/avoir/{YOU} -vous/PRON/1/nsubj/vous écrit/VERB/0/root/écrire/{NOW} "
        "?/PUNCT/3/punct",
        {"question": False},
        "Vous avez écrit.",
    ),
    (
        f"Léa/PROPN/3/nsubj a/AUX/3/aux:tense/avoir/{NOW} hâte/VERB/0/root/hâter ./PUNCT/3/punct",
        NOT,
        "Léa n'a pas hâte.",
    ),
    (
        f"Il/PRON/5/case y/PRON/1/fixed a/VERB/1/fixed/avoir/{NOW} deux/NUM/5/nummod "
        "ponts/NOUN/0/root/pont/Masc,Plur ./PUNCT/5/punct",
        {"tense": "Fut"},
        "Il y aura deux ponts.",
    ),
    (
        f"Léa/PROPN/3/nsubj ne/ADV/3/advmod dort/VERB/0/root/dormir/{NOW} "
        "sûrement/ADV/5/advmod pas/ADV/3/advmod ./PUNCT/3/punct",
        SO,
        "Léa dort sûrement.",
    ),
    (
        f"Où/ADV/4/dep est/AUX/4/cop/être/{NOW} le/DET/4/det quai/NOUN/0/root//Masc,Sing "
        "?/PUNCT/4/punct",
        {"at": "quai", "number": "Plur"},
        "Où sont les quais ?",
    ),
    (
        f"Venez/VERB/6/advcl/venir/{YOU} -vous/PRON/1/nsubj/vous ,/PUNCT/6/punct je/PRON/6/nsubj "
        "vous/PRON/6/obj prie/VERB/0/root/prier/Fin,Ind,Pres,1,Sing ?/PUNCT/6/punct",
        {"tense": "Fut"},
        "Viendrez-vous, je vous prie ?",
    ),
    (
        f"Léa/PROPN/2/nsubj lit/VERB/0/root/lire/{NOW} beaucoup/ADV/2/obj de/ADP/5/case "
        "revues/NOUN/3/obl:arg/revue/Fem,Plur ./PUNCT/2/punct",
        {"voice": "passive"},
        "Beaucoup de revues sont lues par Léa.",
    ),
    (
        "Le/DET/2/det train/NOUN/0/root//Masc,Sing qui/PRON/4/nsubj "
        f"part/VERB/2/acl:relcl/partir/{NOW} siffle/VERB/4/xcomp/siffler/{NOW} ./PUNCT/2/punct",
        NOT,
        "Le train qui part ne siffle pas.",
    ),
    (
        "Les/DET/2/det/le derniers/ADJ/3/nsubj/dernier "
        "paient/VERB/0/root/payer/Fin,Ind,Pres,3,Plur ./PUNCT/3/punct",
        {"question": True},
        "Les derniers paient-ils ?",
    ),
    (
        "Je/PRON/2/nsubj balaye/VERB/0/root/balayer/Fin,Ind,Pres,1,Sing moi-même/PRON/2/obl "
        "./PUNCT/2/punct",
        {"at": "je", "number": "Plur"},
        "Nous balayons nous-mêmes.",
    ),
    (
        f"Il/PRON/2/expl:subj faut/VERB/0/root/falloir/{NOW} que/SCONJ/5/mark Léa/PROPN/5/nsubj "
        f"chante/VERB/2/ccomp/chanter/{NOW} ./PUNCT/2/punct",
        {"tense": "Imp"},
        "Il fallait que Léa chante.",
    ),
    (
        f"Léa/PROPN/3/nsubj ne/ADV/3/advmod boit/VERB/0/root/boire/{NOW} que/ADV/3/advmod "
        "le/DET/6/det lait/NOUN/3/obj//Masc,Sing ./PUNCT/3/punct",
        {"drop": ["que"]},
        "Léa boit le lait.",
    ),
    (
        f"Léa/PROPN/3/nsubj ne/ADV/3/advmod cherche/VERB/0/root/chercher/{NOW} pas/ADV/3/advmod "
        "une/DET/6/det/un excuse/NOUN/3/obj//Fem,Sing ./PUNCT/3/punct",
        SO,
        "Léa cherche une excuse.",
    ),
]


@pytest.mark.parametrize(("parse", "edit", "expected"), CASES, ids=[each[2] for each in CASES])
def test_a_french_edit_is_right(parse, edit, expected):
    assert edited(parse, "fr", **edit) == expected


def test_a_quantity_has_no_singular():
    parse = (
        "Peu/ADV/4/advmod de/ADP/3/case trains/NOUN/4/nsubj/train/Masc,Plur "
        "roulent/VERB/0/root/rouler/Fin,Ind,Pres,3,Plur ./PUNCT/4/punct"
    )
    with pytest.raises(TreespeakError, match="no singular"):
        edited(parse, "fr", at="train", number="Sing")


def test_an_italian_noun_that_does_not_agree_is_no_subject():
    parse = (
        "Aprono/VERB/0/root/aprire/Fin,Ind,Pres,3,Plur la/DET/3/det/il "
        "porta/NOUN/1/nsubj//Fem,Sing ./PUNCT/1/punct"
    )
    assert edited(parse, "it", tense="Fut") == "Apriranno la porta."
