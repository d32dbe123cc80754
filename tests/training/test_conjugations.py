import pytest

from treespeak import TreespeakError
from treespeak.training.data.paradigms import irregular_forms
from treespeak.training.data.synthetic import romance_clauses


@pytest.mark.parametrize(
    ("language", "irregular", "regular"),
    [("es", "hizo", "habló"), ("it", "vado", "parlo")],
)
def test_only_irregular_forms_are_listed(language, irregular, regular):
    forms = {word.form for word in irregular_forms(language)}
    assert irregular in forms and regular not in forms


@pytest.mark.parametrize("language", ["es", "it"])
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
