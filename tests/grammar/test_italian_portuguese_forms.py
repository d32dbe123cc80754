import pytest

from treespeak.languages import morphology_for

FINITE = "Mood={} Tense={} Person={} Number={}".format


@pytest.mark.parametrize(
    ("code", "lemma", "upos", "features", "form"),
    [
        ("it", "avere", "AUX", FINITE("Ind", "Pres", 3, "Plur"), "hanno"),
        ("it", "pagare", "VERB", FINITE("Ind", "Fut", 1, "Sing"), "pagherò"),
        ("it", "inviare", "VERB", FINITE("Ind", "Pres", 2, "Sing"), "invii"),
        ("it", "mangiare", "VERB", FINITE("Cnd", "Pres", 1, "Plur"), "mangeremmo"),
        ("it", "produrre", "VERB", FINITE("Ind", "Past", 3, "Sing"), "produsse"),
        ("it", "andare", "VERB", "VerbForm=Ger", "andando"),
        ("it", "scegliere", "VERB", "VerbForm=Part Gender=Fem Number=Plur", "scelte"),
        ("it", "spiaggia", "NOUN", "Number=Plur", "spiagge"),
        ("it", "computer", "NOUN", "Number=Plur", "computer"),
        ("it", "uovo", "NOUN", "Number=Plur", "uova"),
        ("it", "turista", "NOUN", "Gender=Fem Number=Plur", "turiste"),
        ("it", "bianco", "ADJ", "Gender=Masc Number=Plur", "bianchi"),
        ("it", "bianco", "ADJ", "Number=Plur", None),
        ("pt", "trabalhar", "VERB", FINITE("Ind", "Past", 1, "Plur"), "trabalhamos"),
        ("pt", "dar", "VERB", FINITE("Sub", "Fut", 3, "Sing"), "der"),
        ("pt", "ler", "VERB", FINITE("Ind", "Pres", 3, "Plur"), "leem"),
        ("pt", "entregar", "VERB", "VerbForm=Part", "entregado"),
        ("pt", "entregar", "VERB", "VerbForm=Part Voice=Pass Number=Plur", "entregues"),
        ("pt", "reabrir", "VERB", "VerbForm=Part Gender=Fem", "reaberta"),
        ("pt", "pão", "NOUN", "Number=Plur", "pães"),
        ("pt", "ambiente", "NOUN", "Number=Plur", "ambientes"),
        ("pt", "ator", "NOUN", "Gender=Fem Number=Plur", "atrizes"),
        ("pt", "fácil", "ADJ", "Number=Plur", "fáceis"),
    ],
)
def test_features_select_one_form(code, lemma, upos, features, form):
    morphology = morphology_for(code)
    asked = dict(each.split("=") for each in features.split())
    assert morphology.inflect(morphology.find(lemma, upos), asked) == form


@pytest.mark.parametrize(("code", "lemma"), [("it", "blorfazione"), ("pt", "blorfação")])
def test_an_unknown_noun_is_marked_as_guessed(code, lemma):
    entry = morphology_for(code).entry(lemma, "NOUN")
    assert (entry.gender, entry.guessed) == ("Fem", ("form", "gender"))
