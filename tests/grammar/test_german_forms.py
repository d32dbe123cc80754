import pytest

from treespeak.grammar.rules import Agreement
from treespeak.languages.german.grammar import GRAMMAR
from treespeak.languages.german.morphology import MORPHOLOGY


@pytest.mark.parametrize(
    ("lemma", "cells", "forms"),
    [
        ("laden", "IndPres2Sing IndPres3Sing IndPast2Plur", "lädst lädt ludet"),
        ("lesen", "IndPres2Sing Imp2Sing SubPast3Sing", "liest lies läse"),
        ("rechnen", "IndPres3Sing IndPast1Sing Part", "rechnet rechnete gerechnet"),
        ("sammeln", "IndPres1Sing IndPres1Plur", "sammle sammeln"),
        ("beantragen", "IndPres3Sing Part", "beantragt beantragt"),
        ("unternehmen", "IndPres3Sing Part", "unternimmt unternommen"),
        ("hinüberschwimmen", "IndPast3Sing Part", "hinüberschwamm hinübergeschwommen"),
    ],
)
def test_verbs(lemma, cells, forms):
    entry = MORPHOLOGY.find(lemma, "VERB")
    assert [entry.forms[each] for each in cells.split()] == forms.split()


def test_a_compound_declines_as_its_last_part_and_is_a_guess():
    entry = MORPHOLOGY.entry("Lizenzserverhandbuch", "NOUN")
    form = MORPHOLOGY.inflect(entry, {"Case": "Dat", "Number": "Plur"})
    assert (form, entry.gender, entry.guessed) == (
        "Lizenzserverhandbüchern",
        "Neut",
        ("form", "gender"),
    )


def test_an_adjective_has_no_form_while_its_article_matters():
    entry = MORPHOLOGY.entry("hoch", "ADJ")
    features = {"Case": "Nom", "Gender": "Masc", "Number": "Sing"}
    assert MORPHOLOGY.inflect(entry, features) is None
    assert MORPHOLOGY.inflect(entry, features | {"Declension": "Mixed"}) == "hoher"


@pytest.mark.parametrize(
    ("number", "stem"),
    [
        (0, "nullt"),
        (20, "zwanzigst"),
        (103, "einhundertdritt"),
        (10**6, "millionst"),
        (2 * 10**9, "zweimilliardst"),
        (101 * 10**6, "einhunderteinemillionst"),
    ],
)
def test_an_ordinal_in_words_keeps_every_part_of_its_number(number, stem):
    assert GRAMMAR().ordinal(number, True, Agreement(), "") == stem
