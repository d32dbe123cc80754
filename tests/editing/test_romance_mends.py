"""Edits of Romance parses that the patterns in `mends.toml` must mend first."""

import pytest
from brief_parses import edited, tree_of

import treespeak

NOW = "Fin,Ind,Pres,3,Sing"
FUTURE = {"tense": "Fut"}

CASES = [
    (
        "fr",
        f"Léa/PROPN/2/nsubj vit/VERB/0/root/voir/{NOW} à/ADP/4/case Lyon/PROPN/2/obl",
        FUTURE,
        "Léa vivra à Lyon.",
    ),
    (
        "fr",
        f"C'/PRON/3/nsubj/ce est/AUX/3/cop/être/{NOW} Léa/PROPN/0/root qui/PRON/5/nsubj "
        f"chante/VERB/3/acl:relcl/chanter/{NOW}",
        FUTURE,
        "Ce sera Léa qui chantera.",
    ),
    (
        "fr",
        f"Léa/PROPN/2/nsubj met/VERB/0/root/mettre/{NOW} en/ADP/4/case "
        "marche/NOUN/2/obl//Fem,Sing le/DET/6/det moteur/NOUN/2/obj//Masc,Sing",
        {"voice": "passive"},
        "Le moteur est mis en marche par Léa.",
    ),
    (
        "fr",
        "Beaucoup/ADV/2/nsubj attendent/VERB/0/root/attendre/Fin,Ind,Pres,3,Plur",
        FUTURE,
        "Beaucoup attendront.",
    ),
    (
        "it",
        "Dovete/AUX/2/aux/dovere/Fin,Imp,2,Plur partire/VERB/0/root//Inf",
        FUTURE,
        "Dovrete partire.",
    ),
    (
        "it",
        "Sono/AUX/2/cop/essere/Fin,Ind,Pres,3,Plur stanco/ADJ/0/root//Masc,Sing",
        FUTURE,
        "Sarò stanco.",
    ),
    (
        "it",
        "Chiuse/VERB/0/root/chiudere/Fin,Ind,Past,3,Sing la/DET/3/det/il "
        "finestra/NOUN/1/nsubj//Fem,Sing",
        {"at": "finestra", "number": "Plur"},
        "Chiuse le finestre.",
    ),
    (
        "it",
        "Le/DET/2/det/il dita/NOUN/3/nsubj/dito/Fem,Plur "
        "tremano/VERB/0/root/tremare/Fin,Ind,Pres,3,Plur",
        {"at": "dito", "number": "Sing"},
        "Il dito trema.",
    ),
    (
        "it",
        f"Mio/DET/2/det:poss figlio/NOUN/3/nsubj//Masc,Sing dorme/VERB/0/root/dormire/{NOW}",
        {"at": "figlio", "number": "Plur"},
        "I miei figli dormono.",
    ),
    (
        "it",
        "Non/ADV/2/advmod tutti/PRON/3/nsubj/tutto/Masc,Plur "
        "dormono/VERB/0/root/dormire/Fin,Ind,Pres,3,Plur",
        {"negated": False},
        "Tutti dormono.",
    ),
    (
        "es",
        f"La/DET/2/det/el gente/NOUN/5/nsubj//Fem,Sing de/ADP/4/case aquí/ADV/5/advmod "
        f"madruga/VERB/0/root/madrugar/{NOW}",
        {"negated": True},
        "La gente de aquí no madruga.",
    ),
    (
        "pt",
        "A/DET/2/det/o menina/NOUN/5/nsubj//Fem,Sing de/ADP/4/case azul/ADJ/2/nmod//Masc,Sing "
        f"canta/VERB/0/root/cantar/{NOW} e/CCONJ/7/cc dança/NOUN/5/conj//Fem,Sing",
        {"at": "menina", "number": "Plur"},
        "As meninas de azul cantam e dançam.",
    ),
]


def with_stop(parse):
    root = next(at for at, word in enumerate(parse.split(), 1) if "/0/root" in word)
    return f"{parse} ./PUNCT/{root}/punct"


@pytest.mark.parametrize(("code", "parse", "edit", "expected"), CASES, ids=[e[3] for e in CASES])
def test_an_edit_of_a_mended_parse_is_right(code, parse, edit, expected):
    assert edited(with_stop(parse), code, **edit) == expected


@pytest.mark.parametrize(
    ("parse", "expected"),
    [
        (
            f"Il/PRON/3/expl:subj/lui est/AUX/3/cop/être/{NOW} fatigué/ADJ/0/root//Masc,Sing",
            "Elle est fatiguée.",
        ),
        (f"Il/PRON/2/nsubj/lui neige/VERB/0/root/neiger/{NOW}", "Il neige."),
    ],
)
def test_only_a_personal_il_changes_gender(parse, expected):
    tree = tree_of(with_stop(parse), "fr")
    assert treespeak.load("fr")(tree.swap_gender()).text == expected
