import pytest

from treespeak.training.data import russian_forms

pymorphy3 = pytest.importorskip("pymorphy3")
pytest.importorskip("wordfreq")


@pytest.fixture(scope="module", autouse=True)
def few_words():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(russian_forms, "_COMMON_WORDS", 2000)
        yield
    russian_forms._lexemes.cache_clear()


def test_irregular_forms_are_listed_and_regular_ones_are_not():
    forms = {(word.lemma, word.form) for word in russian_forms.russian_irregulars()}
    assert {("мать", "матери"), ("идти", "шел"), ("друг", "друзья")} <= forms
    assert ("решение", "решением") not in forms


def test_phrases_agree_and_are_the_same_each_time():
    phrases = list(russian_forms.russian_phrases(200, seed=1))
    assert phrases == list(russian_forms.russian_phrases(200, seed=1))
    pairs = [(w, s.words[w.head - 1]) for s in phrases for w in s.words if w.relation == "amod"]
    assert len(pairs) > 100
    analyser = pymorphy3.MorphAnalyzer()
    for pair in pairs:
        first, second = ({(p.tag.case, p.tag.number) for p in analyser.parse(w.form)} for w in pair)
        assert first & second
