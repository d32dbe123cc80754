import pytest

from treespeak.languages import rules_for
from treespeak.neural.inflect.edit_scripts import CASES, lower, recase
from treespeak.neural.join.joiner import capitalise
from treespeak.trees.sentence import Sentence, Word


@pytest.mark.parametrize(
    ("code", "form", "title", "upper"),
    [
        ("tr", "içine", "İçine", "İÇİNE"),
        ("tr", "ılık", "Ilık", "ILIK"),
        ("az", "indi", "İndi", "İNDİ"),
        ("nl", "ijzer", "IJzer", "IJZER"),
        ("nl", "iets", "Iets", "IETS"),
        ("xx", "ijzer", "Ijzer", "IJZER"),
    ],
)
def test_capitals_are_the_languages_own(code, form, title, upper):
    rules, forms = rules_for(code, 1), ["“", form, form]
    capitalise(forms, rules)
    assert forms == ["“", title, form]
    cased = [recase(form, form, CASES.index(case), rules) for case in ("title", "upper")]
    assert cased == [title, upper]
    for written in cased:
        word = Word(1, written, form, "NOUN", "_", {}, 0, "root")
        assert lower(rules.underlying(word, Sentence([word]))) == form


def test_a_model_from_before_a_languages_rules_goes_on_without_them():
    assert rules_for("ja", 2).dictated and not rules_for("ja", 1).dictated
