import pytest

from treespeak.training.data import paradigms
from treespeak.training.data.dictionaries import find_dictionary
from treespeak.training.data.synthetic import russian_phrases

pymorphy3 = pytest.importorskip("pymorphy3")
pytest.importorskip("wordfreq")


@pytest.fixture(scope="module", autouse=True)
def few_words():
    with pytest.MonkeyPatch.context() as patch:
        lemmas = {"VERB": 200, "NOUN": 500, "PROPN": 50, "ADJ": 200}
        patch.setitem(paradigms.LANGUAGES["ru"], "lemmas", lemmas)
        yield
    paradigms.common_words.cache_clear()


def test_irregular_forms_are_listed_and_regular_ones_are_not():
    forms = {(word.lemma, word.form) for word in find_dictionary("pymorphy3").words()}
    assert {("мать", "матери"), ("идти", "шел"), ("друг", "друзья")} <= forms
    assert ("решение", "решением") not in forms


def test_phrases_agree_and_are_the_same_each_time():
    phrases = list(russian_phrases(200, seed=1))
    assert phrases == list(russian_phrases(200, seed=1))
    pairs = [(w, s.words[w.head - 1]) for s in phrases for w in s.words if w.relation == "amod"]
    assert len(pairs) > 100
    analyser = pymorphy3.MorphAnalyzer()
    for pair in pairs:
        first, second = ({(p.tag.case, p.tag.number) for p in analyser.parse(w.form)} for w in pair)
        assert first & second
