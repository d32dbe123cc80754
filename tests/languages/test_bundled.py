"""Each bundled language, from a tree to natural text. The expected sentences are model-labelled."""

import pytest

import treespeak
from treespeak import Node
from treespeak.build import adverb, noun, pronoun, verb
from treespeak.neural.model.catalogue import bundled
from treespeak.neural.model.folder import read_manifest
from treespeak.training.data.dictionaries import indonesian_derivatives
from treespeak.trees.features import parse_features


def tree(text):
    """From words in order, each `lemma/UPOS/head/relation` and maybe `/features`."""
    rows = [[*word.split("/"), "_"] for word in text.split()]
    nodes = [
        Node(row[0], row[1], row[3], dict(parse_features(row[4])[0]), pins={"position": place})
        for place, row in enumerate(rows, 1)
    ]
    for node, row in zip(nodes, rows, strict=True):
        if row[2] != "0":
            nodes[int(row[2]) - 1].dependents.append(node)
    return next(node for node, row in zip(nodes, rows, strict=True) if row[2] == "0")


MASC = "Gender=Masc|Number=Sing"
FINITE = "Mood=Ind|VerbForm=Fin"


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        (
            "fr",
            f"le/DET/2/det/{MASC} homme/NOUN/0/root/{MASC} de/ADP/5/case le/DET/5/det/{MASC} "
            f"village/NOUN/2/nmod/{MASC}",
            "L'homme du village",
        ),
        (
            "fr",
            "plus/ADV/0/root que/SCONJ/5/mark à/ADP/5/case le/DET/5/det/Number=Plur "
            "enfant/NOUN/1/obl/Number=Plur",
            "Plus qu'aux enfants",
        ),
        (
            "es",
            f"¿/PUNCT/2/punct ir/VERB/0/root/{FINITE}|Number=Sing|Person=2|Tense=Pres a/ADP/5/case "
            f"el/DET/5/det/{MASC} mercado/NOUN/2/obl/{MASC} ?/PUNCT/2/punct",
            "¿Vas al mercado?",
        ),
        (
            "pt",
            f"dormir/VERB/0/root/{FINITE}|Number=Sing|Person=1|Tense=Pres em/ADP/4/case "
            f"o/DET/4/det/Definite=Def|{MASC}|PronType=Art carro/NOUN/1/obl/{MASC}",
            "Durmo no carro",
        ),
        (
            "pt",
            f"fim/NOUN/0/root/{MASC} de/ADP/4/case o/DET/4/det/Definite=Def|{MASC}|PronType=Art "
            f"dia/NOUN/1/nmod/{MASC}",
            "Fim do dia",
        ),
        (
            "it",
            f"volere/AUX/2/aux/{FINITE}|Number=Sing|Person=1|Tense=Pres "
            "dire/VERB/0/root/VerbForm=Inf gli/PRON/2/iobj/Clitic=Yes|Person=3 "
            f"lo/PRON/2/obj/Clitic=Yes|{MASC}|Person=3",
            "Voglio dirglielo",
        ),
        (
            "it",
            f"il/DET/2/det/{MASC} specchio/NOUN/0/root/{MASC} di/ADP/5/case "
            "il/DET/5/det/Gender=Fem|Number=Sing acqua/NOUN/2/nmod/Gender=Fem|Number=Sing",
            "Lo specchio dell'acqua",
        ),
        (
            "de",
            "du/PRON/2/nsubj/Case=Nom|Number=Sing|Person=2|PronType=Prs "
            f"laufen/VERB/0/root/{FINITE}|Number=Sing|Person=2|Tense=Pres zu/ADP/5/case "
            f"der/DET/5/det/Case=Dat|Definite=Def|{MASC} Bahnhof/NOUN/2/obl/Case=Dat|{MASC}",
            "Du läufst zum Bahnhof",
        ),
        (
            "id",
            "rumah/NOUN/0/root/Number=Sing dia/PRON/1/nmod:poss/Number=Sing|Person=3|PronType=Prs",
            "Rumahnya",
        ),
        (
            "zh",
            "我/PRON/2/nsubj 喜歡/VERB/0/root New/X/2/obj York/X/3/flat:foreign 。/PUNCT/2/punct",
            "我喜歡New York。",
        ),
        (
            "ru",
            "в/ADP/2/case Москва/PROPN/0/root/Animacy=Inan|Case=Loc|Gender=Fem|Number=Sing",
            "В Москве",
        ),
    ],
)
def test_natural_text(language, words, expected):
    assert treespeak.load(language)(tree(words)).text == expected


@pytest.mark.parametrize(
    ("language", "subject", "lemma", "tense", "expected"),
    [
        ("fr", "nous", "boire", "Pres", "Nous buvons."),
        ("fr", "je", "aller", "Fut", "J'irai."),
        ("fr", "tu", "chanter", "Imp", "Tu chantais."),
        ("es", "tú", "venir", "Past", "Tú viniste."),
        ("es", "nosotros", "cantar", "Fut", "Nosotros cantaremos."),
    ],
)
def test_a_deep_verb_agrees_with_any_person(language, subject, lemma, tense, expected):
    clause = verb(lemma, subject=pronoun(subject), tense=tense)
    assert treespeak.load(language)(clause).text == expected


def test_a_deep_noun_finds_its_own_gender():
    clause = verb("fermer", subject=noun("porte", number="Plur", definite="Def"), tense="Fut")
    assert treespeak.load("fr")(clause).text == "Les portes fermeront."
    clause = verb("llegar", subject=noun("carta", definite="Def"), tense="Past")
    assert treespeak.load("es")(clause).text in ("La carta llegó.", "Llegó la carta.")


def test_negation_is_by_the_languages_own_words():
    french, they = treespeak.load("fr"), pronoun("elles")
    assert french(verb("chanter", subject=they, negated=True)).text == "Elles ne chantent pas."
    clause = verb("chanter", adverb("pas"), adverb("ne"), subject=they)
    assert french(clause).text == "Elles ne chantent pas."


def test_only_the_model_in_use_is_loaded():
    french = treespeak.load("fr")
    french(tree("oui/INTJ/0/root"))
    assert list(french.models.loaded()) == ["shallow"]


def test_a_verb_that_training_lacks_keeps_its_ideographs():
    for lemma in ("憂鬱", "躊躇", "齟齬"):
        assert treespeak.load("ja")(tree(f"{lemma}/VERB/0/root")).text.startswith(lemma)


def test_indonesian_words_are_filed_under_their_roots():
    found = {(word.lemma, word.form, word.xpos) for word in indonesian_derivatives()}
    assert {("tulis", "menulis", "VSA"), ("tulis", "penulis", "NSD")} <= found


RELEASED_STYLES = """
ar_padt@2.3 ar_padt@later en_ewt@2.3 en_ewt@later en_gum@2.3 en_gum@later en_lines@2.3
en_partut@2.3 es_ancora@2.3 es_coser@later es_gsd@2.3 es_gsd@later es_pud@later fr_gsd@2.3
fr_gsd@later fr_partut@2.3 fr_rhapsodie@later fr_sequoia@2.3 fr_sequoia@later hi_hdtb@2.3
hi_hdtb@later id_gsd@2.3 id_gsd@later ja_gsd@2.3 ja_gsd@later ko_gsd@2.3 ko_kaist@2.3 pt_bosque@2.3
pt_gsd@2.3 ru_gsd@2.3 ru_gsd@later ru_poetry@later ru_taiga@later zh_gsd@2.3 zh_gsd@later
"""


def test_each_released_style_goes_to_a_model_that_was_trained_on_it():
    for style in RELEASED_STYLES.split():
        folder = bundled(style.partition("@")[0])[style[:2]]["shallow"]
        assert style in read_manifest(folder)["styles"]


def test_a_language_lists_the_styles_of_its_task_model_but_no_helper_style():
    assert {"en_gum", "en_gumopen"} <= set(treespeak.load("en").styles)
    assert treespeak.load("ru").styles == ("ru_gsd", "ru_poetry", "ru_taiga")
