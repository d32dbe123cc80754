"""Which pronouns `swap_gender` changes, where things have a gender too."""

import pytest

import treespeak
from treespeak import Tree, TreespeakError
from treespeak.build import adjective, coordinate, noun, pronoun, verb

IL = pronoun("il")


def the(lemma):
    return noun(lemma, definite="Def")


def falls(subject):
    return verb("tomber", subject=subject)


def swapped(node):
    tree = treespeak.tree_from_json(treespeak.tree_to_json(Tree(node)))
    return treespeak.load("fr")(tree.swap_gender()).text


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        (verb("être", subject=IL, complement=adjective("grand")), "Elle est grande."),
        (verb("falloir", subject=IL, complement=verb("partir")), "Il faut partir."),
        (verb("savoir", subject=pronoun("nous"), object=IL), "Nous le savons."),
        (
            coordinate("et", verb("glisser", subject=the("roi")), falls(IL)),
            "La reine glisse et elle tombe.",
        ),
        (
            coordinate("et", verb("glisser", subject=the("livre")), falls(IL)),
            "Le livre glisse et il tombe.",
        ),
    ],
)
def test_only_a_person_changes_gender(node, expected):
    assert swapped(node) == expected


def test_a_pronoun_for_a_person_or_a_thing_raises():
    takes = verb("prendre", subject=the("roi"), object=the("livre"))
    with pytest.raises(TreespeakError, match="for a person or for 'livre'"):
        swapped(coordinate("et", takes, falls(IL)))
