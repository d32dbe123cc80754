"""The sound rules that follow the French and Spanish shallow models."""

import pytest

from treespeak.languages import rules_for
from treespeak.trees.tree import Node


def sandhi(code, tagged):
    forms, tags = zip(*(each.split("/") for each in tagged.split()), strict=True)
    words = [
        Node(form, tag, "amod" if tag == "ADJ" else "dep")
        for form, tag in zip(forms, tags, strict=True)
    ]
    rules = rules_for(code)
    said = (
        rules.sandhi(at, forms, words) if f in rules.triggers else f for at, f in enumerate(forms)
    )
    return " ".join(said)


@pytest.mark.parametrize(
    ("code", "tagged", "expected"),
    [
        ("es", "un/DET bueno/ADJ vino/NOUN", "un buen vino"),
        ("es", "una/DET grande/ADJ casa/NOUN", "una gran casa"),
        ("es", "el/DET piso/NOUN tercer/ADJ", "el piso tercero"),
        ("es", "la/DET hacha/NOUN", "el hacha"),
        ("es", "la/DET alta/ADJ torre/NOUN", "la alta torre"),
        ("es", "la/DET arena/NOUN", "la arena"),
        ("fr", "ma/DET hache/NOUN", "ma hache"),
        ("fr", "ma/DET habitude/NOUN", "mon habitude"),
        ("fr", "le/DET haltère/NOUN", "l' haltère"),
        ("fr", "le/DET hangar/NOUN", "le hangar"),
    ],
)
def test_a_form_follows_its_neighbours(code, tagged, expected):
    assert sandhi(code, tagged) == expected


def test_a_town_contracts_but_not_a_surname():
    apart, tags = rules_for("fr").apart, ["ADP", "PROPN", "PROPN"]
    assert apart(1, ["à", "Le", "Goff"], tags)
    assert not apart(1, ["à", "Le", "Mans"], tags)
