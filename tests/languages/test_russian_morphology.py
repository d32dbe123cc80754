import pytest

from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.spelling import before, locative

FORMS = """
писать VERB Tense=Pres|Person=1|Number=Plur пишем
есть VERB Tense=Pres|Person=1|Number=Plur едим
находить VERB Tense=Pres|Person=3|Number=Sing находит
использовать VERB Tense=Pres|Person=2|Number=Sing используешь
приехать VERB Mood=Imp|Person=2|Number=Plur приезжайте
достичь VERB Tense=Past|Number=Plur достигли
прийти VERB Tense=Past|Gender=Masc|Number=Sing пришел
решить VERB VerbForm=Part|Voice=Pass|Tense=Past|Case=Ins|Gender=Fem|Number=Sing решенной
учитель NOUN Case=Nom|Number=Plur учителя
счастье NOUN Case=Gen|Number=Sing счастья
самолёт NOUN Case=Ins|Number=Plur самолётами
самолет NOUN Case=Ins|Number=Plur самолетами
клиент NOUN Case=Acc|Number=Sing клиента
деньги NOUN Case=Gen денег
лес NOUN Case=Loc|Number=Sing None
новый ADJ Case=Acc|Gender=Masc|Number=Sing None
высокий ADJ Degree=Cmp выше
Лесных PROPN Case=Dat|Gender=Masc|Number=Sing Лесных
Петров PROPN Case=Dat|Gender=Fem|Number=Sing Петровой
Шмидт PROPN Case=Dat|Gender=Fem|Number=Sing Шмидт
Шмыгалёв PROPN Case=Ins|Gender=Masc|Number=Sing Шмыгалёвым
Ростов-на-Дону PROPN Case=Gen|Number=Sing Ростова-на-Дону
"""


@pytest.mark.parametrize("case", FORMS.strip().splitlines())
def test_form(case):
    lemma, upos, written, form = case.split()
    features = dict(each.split("=") for each in written.split("|"))
    entry = MORPHOLOGY.entry(lemma, upos, features.get("Gender", "") if upos == "PROPN" else "")
    assert str(MORPHOLOGY.inflect(entry, features)) == form


@pytest.mark.parametrize(
    "phrase", ["во вторник", "в Варшаве", "со скидкой", "с врачом", "ко мне", "обо всём", "об МФЦ"]
)
def test_a_preposition_suits_the_next_word(phrase):
    preposition, word = phrase.split()
    assert before(preposition[0], word) == preposition


def test_the_second_locative_depends_on_the_preposition():
    assert [locative("лес", each) for each in ("в", "о")] == ["лесу", None]


@pytest.mark.parametrize(
    ("lemma", "upos", "features", "likeliest"),
    [
        ("загуглить", "VERB", {"Tense": "Fut", "Person": "1", "Number": "Sing"}, "загуглю"),
        ("промокод", "NOUN", {"Case": "Acc", "Number": "Sing"}, "промокод"),
    ],
)
def test_a_form_that_turns_on_unknown_aspect_or_animacy_is_unsure(lemma, upos, features, likeliest):
    entry = MORPHOLOGY.entry(lemma, upos)
    assert MORPHOLOGY.select(entry, features) == likeliest
    assert MORPHOLOGY.inflect(entry, features) is None
