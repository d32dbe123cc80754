import importlib.util

import pytest

from treespeak import TreespeakError
from treespeak.training.data.conjugations import irregular_forms
from treespeak.training.data.synthetic.romance import romance_clauses

needs_tables = pytest.mark.skipif(
    not importlib.util.find_spec("verbecc"), reason="needs the conjugations extra"
)


@needs_tables
@pytest.mark.parametrize(
    ("language", "irregular", "regular"),
    [("fr", "buvons", "parlons"), ("es", "hizo", "habló"), ("pt", "durmo", "falamos")],
)
def test_only_irregular_forms_are_listed(language, irregular, regular):
    forms = {word.form for word in irregular_forms(language)}
    assert irregular in forms and regular not in forms


@needs_tables
@pytest.mark.parametrize("language", ["es", "fr", "pt"])
def test_subjects_agree_and_deep_clauses_are_indicative(language):
    for sentence in romance_clauses(language, 300, 0, deep=True):
        [finite] = [word.features for word in sentence.words if "Mood" in word.features]
        assert finite["Mood"] == "Ind"
        for subject in (word for word in sentence.words if word.relation == "nsubj"):
            assert all(
                subject.features.get(k, finite[k]) == finite[k] for k in ("Person", "Number")
            )


def test_another_language_is_refused():
    with pytest.raises(TreespeakError, match="only for fr, es, pt"):
        next(romance_clauses("sv", 1, 0, deep=False))
