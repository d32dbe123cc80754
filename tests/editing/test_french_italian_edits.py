"""French and Italian edits that need a parse to be mended or a writer's spelling to be undone."""

import pytest
from brief_parses import edited

from treespeak import TreespeakError
from treespeak.languages.italian.parses import RULES
from treespeak.trees.sentence import Word

NOW = "Fin,Ind,Pres,3,Sing"
PAST, PASSIVE = {"tense": "Past"}, {"voice": "passive"}

CASES = [
    (
        "it",
        f"Ed/CCONJ/3/cc/e è/AUX/3/cop/essere/{NOW} così/ADV/0/root che/PRON/6/obj "
        f"Anna/PROPN/6/nsubj lavora/VERB/3/acl:relcl/lavorare/{NOW} ./PUNCT/3/punct",
        {"tense": "Fut"},
        "E sarà così che Anna lavorerà.",
    ),
    (
        "fr",
        "Ce/PRON/3/nsubj/ce fut/AUX/3/cop/être/Fin,Ind,Past,3,Sing ici/ADV/0/root que/SCONJ/6/mark "
        "Léa/PROPN/6/nsubj dormit/VERB/3/advcl/dormir/Fin,Ind,Past,3,Sing ./PUNCT/3/punct",
        {"tense": "Fut"},
        "Ce sera ici que Léa dormira.",
    ),
    (
        "it",
        f"Ed/CCONJ/2/cc/e ama/VERB/0/root/amare/{NOW} Anna/PROPN/2/obj ./PUNCT/2/punct",
        {"negated": True},
        "E non ama Anna.",
    ),
    (
        "it",
        f"Anna/PROPN/2/nsubj corre/VERB/0/root/correre/{NOW} anche/ADV/5/advmod per/ADP/5/mark "
        "dimagrire/VERB/2/advcl//Inf ./PUNCT/2/punct",
        {"negated": True},
        "Anna non corre neanche per dimagrire.",
    ),
    (
        "fr",
        f"Elle/PRON/3/nsubj est/AUX/3/cop/être/{NOW} partie/NOUN/0/root//Fem,Sing ./PUNCT/3/punct",
        PAST,
        "Elle était partie.",
    ),
    (
        "fr",
        f"Elle/PRON/3/nsubj:pass est/AUX/3/aux:pass/être/{NOW} "
        "entrée/VERB/0/root/entrer/Part,Fem,Sing ./PUNCT/3/punct",
        PAST,
        "Elle était entrée.",
    ),
    (
        "fr",
        f"Léa/PROPN/3/nsubj vous/PRON/3/obj conseille/VERB/0/root/conseiller/{NOW} "
        "ce/DET/5/det livre/NOUN/3/obj//Masc,Sing ./PUNCT/3/punct",
        PASSIVE,
        "Ce livre vous est conseillé par Léa.",
    ),
    (
        "fr",
        f"Léa/PROPN/2/nsubj lave/VERB/0/root/laver/{NOW} le/DET/4/det vélo/NOUN/2/obj//Masc,Sing "
        f"que/SCONJ/7/mark Max/PROPN/7/nsubj vend/VERB/2/ccomp/vendre/{NOW} ./PUNCT/2/punct",
        PASSIVE,
        "Le vélo que Max vend est lavé par Léa.",
    ),
    (
        "fr",
        f"Le/DET/2/det/le but/NOUN/5/nsubj//Masc,Sing est/AUX/5/obj/être/{NOW} de/ADP/5/mark "
        "gagner/VERB/0/root//Inf ./PUNCT/5/punct",
        {"tense": "Fut"},
        "Le but sera de gagner.",
    ),
    (
        "fr",
        f"Cela/PRON/2/nsubj/cela constitue/VERB/0/root/constituer/{NOW} un/DET/4/det "
        "délit/NOUN/2/obj//Masc,Sing ./PUNCT/2/punct",
        {"negated": True},
        "Cela ne constitue pas un délit.",
    ),
    (
        "fr",
        f"Tel/ADJ/0/root/tel/Masc,Sing est/AUX/4/cop/être/{NOW} le/DET/4/det "
        "plan/NOUN/1/nsubj//Masc,Sing ./PUNCT/1/punct",
        {"tense": "Fut"},
        "Tel sera le plan.",
    ),
    (
        "it",
        f"Marco/PROPN/3/nsubj le/PRON/3/obj porta/VERB/0/root/portare/{NOW} il/DET/5/det "
        "pane/NOUN/3/obj//Masc,Sing ./PUNCT/3/punct",
        PASSIVE,
        "Il pane le è portato da Marco.",
    ),
    (
        "it",
        "Il/DET/2/det/il conto/NOUN/4/nsubj//Masc,Sing lo/PRON/4/obj "
        "paghiamo/VERB/0/root/pagare/Fin,Ind,Pres,1,Plur ./PUNCT/4/punct",
        {"tense": "Fut"},
        "Il conto lo pagheremo.",
    ),
    (
        "it",
        f"Anna/PROPN/2/nsubj pensa/VERB/0/root/pensare/{NOW} ad/ADP/5/case/a un/DET/5/det/uno "
        "amico/NOUN/2/obl//Masc,Sing ./PUNCT/2/punct",
        {"at": "amico", "number": "Plur"},
        "Anna pensa a degli amici.",
    ),
]


@pytest.mark.parametrize(("language", "parse", "options", "text"), CASES)
def test_an_edit(language, parse, options, text):
    assert edited(parse, language, **options) == text


@pytest.mark.parametrize(
    ("language", "parse", "options", "reason"),
    [
        (
            "fr",
            "Veuillez/VERB/0/root/vouloir/Fin,Imp,2,Plur entrer/VERB/1/xcomp//Inf ./PUNCT/1/punct",
            {"negated": True},
            "negates the infinitive",
        ),
        (
            "fr",
            f"Léa/PROPN/2/nsubj laisse/VERB/0/root/laisser/{NOW} Max/PROPN/2/obj "
            "entrer/VERB/2/xcomp//Inf ./PUNCT/2/punct",
            PASSIVE,
            "no passive",
        ),
        (
            "it",
            f"Anna/PROPN/2/nsubj lascia/VERB/0/root/lasciare/{NOW} Marco/PROPN/2/obj "
            "entrare/VERB/2/xcomp//Inf ./PUNCT/2/punct",
            PASSIVE,
            "no place for an agent",
        ),
    ],
)
def test_an_edit_with_no_right_result_is_refused(language, parse, options, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, language, **options)


@pytest.mark.parametrize(
    ("token", "lemmas"),
    [
        ("Dammelo", "dare mi lo"),
        ("Scusami", "scusare mi"),
        ("Portatelo", "portare lo"),
        ("Guardiamola", "guardare la"),
        ("Tavolo", "Tavolo"),
        ("Daniela", "Daniela"),
    ],
)
def test_an_italian_command_is_parted_from_its_clitics_however_it_is_tagged(token, lemmas):
    words = RULES.unfuse(Word(1, token, token, "PROPN", "_", {}, 0, "root"))
    assert " ".join(each.lemma for each in words) == lemmas
