import pytest
from hypothesis import given
from hypothesis import strategies as st

import treespeak
from treespeak import TreespeakError
from treespeak.build import (
    adjective,
    adverb,
    coordinate,
    date,
    measure,
    name,
    noun,
    numeral,
    ordinal,
    pronoun,
    verb,
    word,
)
from treespeak.languages.russian import numbers
from treespeak.languages.russian.declension import CASES

RUSSIAN = treespeak.load("ru")
WE, SHE = pronoun("мы"), pronoun("она")


def of(preposition, lemma, plural=False):
    return noun(lemma, preposition=preposition, number="Plur" if plural else "Sing")


def past(lemma, *modifiers, **options):
    return verb(lemma, *modifiers, subject=SHE, tense="Past", **options)


PHRASES = {
    "С двумястами сорока пятью клиентами": noun(
        "клиент", count=numeral(245, words=True), preposition="с"
    ),
    "Со времён войны": noun("время", noun("война"), number="Plur", preposition="с", case="Gen"),
    "Дети старше 5 лет": noun(
        "ребёнок",
        adjective("старый", noun("год", count=5, case="Gen"), degree="Cmp"),
        number="Plur",
    ),
    "При Научном и Учебном Совете": name("Научный и Учебный Совет", preposition="при"),
    "Глава банка Иванов": noun("глава", noun("банк"), name("Иванов")),
    "Двое суток": noun("сутки", count=numeral(2, words=True)),
    "2 банковские карты": noun("банковская карта", count=2),
    "Через 21 минуту": measure(21, "minute", style="long", preposition="через"),
    "На двадцать первом этаже": noun("этаж", ordinal(21, words=True), preposition="на"),
    "В 1999 году": noun("год", ordinal(1999), preposition="в"),
    "В Нижнем Новгороде": name("Нижний Новгород", preposition="в"),
    "Для Марии Шмидт": name("Мария Шмидт", preposition="для"),
    "Ко Льву Толстому": name("Лев Толстой", preposition="к"),
    "Из Великих Лук": name("Великие Луки", preposition="из"),
    "На Чистых прудах": name("Чистые пруды", preposition="на"),
    "К Комсомольску-на-Амуре": name("Комсомольск-на-Амуре", preposition="к"),
    "У Павла Воробья": name("Павел Воробей", preposition="у"),
    "Что касается сроков": noun("срок", number="Plur", preposition="что касается"),
    "Оба эти дома": noun("дом", count="оба", determiner="этот"),
    "По мере роста": noun("рост", preposition="по мере"),
    "У Нины Тихой": name("Нина Тихая", preposition="у"),
    "С Ольгой Лесной": name("Ольга Лесная", preposition="с"),
    "Друг о друге": pronoun("друг друга", preposition="о"),
    "Столица Франции": noun("столица", name("Франция")),
    "У мэра Москвы Петрова": noun("мэр", name("Москва"), name("Петров"), preposition="у"),
    "Министр обороны Франции": noun("министр", name("Франция"), noun("оборона")),
    "При Дворе Испании": name("Двор", name("Испания"), preposition="при"),
    "Сестра Ивана": noun("сестра", name("Иван")),
    "Из фирмы Ромашка": noun("фирма", name("Ромашка"), preposition="из"),
    "С поваром-кондитером": noun("повар-кондитер", preposition="с"),
    "Сопротивление ветру": noun("сопротивление", noun("ветер")),
    "Цена красной": noun("цена", adjective("красный", gender="Fem")),
    "Уже в мае": noun("май", adverb("уже"), preposition="в"),
    "С этой точки зрения": noun("точка зрения", determiner="этот", preposition="с"),
    "Из Брамбурга": name("Брамбург", preposition="из"),
}
CLAUSES = {
    "Она купила одну из книг.": past("купить", object=pronoun("один", of("из", "книга", True))),
    "Она спала целый день.": past("спать", noun("день", adjective("целый"))),
    "Важно, что она спала.": verb("быть", subject=past("спать"), complement=adjective("важный")),
    "Она покачала головой.": past("покачать", object=noun("голова")),
    "Она заручилась поддержкой.": past("заручиться", object=noun("поддержка")),
    "Она поделилась с нами хлебом.": past("поделиться", object=noun("хлеб"), recipient=WE),
    "Она лишила нас сна.": past("лишить", object=noun("сон"), recipient=WE),
    "Она спрятала ключ под ковёр.": past("спрятать", of("под", "ковёр"), object=noun("ключ")),
    "Она добралась на пароме.": past("добраться", of("на", "паром")),
    "Она вернулась с дачи.": past("вернуться", of("с", "дача")),
    "Она ушла за хлебом.": past("уйти", of("за", "хлеб")),
    "Она обошла более половины залов.": past(
        "обойти", object=noun("половина", adverb("более"), noun("зал", number="Plur"))
    ),
    "Она видела города Италии.": past(
        "видеть", object=noun("город", name("Италия"), number="Plur")
    ),
    "Она рада гостям, в том числе соседу.": verb(
        "быть",
        subject=SHE,
        complement=adjective("рад", noun("гость", of("в том числе", "сосед"), number="Plur")),
    ),
    "Она похожа на мать.": verb(
        "быть", subject=SHE, complement=adjective("похожий", complement=noun("мать"))
    ),
    "Она нашла письмо, которое нужно отправить.": past(
        "найти", object=noun("письмо", verb("отправить", modal="нужно"))
    ),
    "Она указала на то, что мы спим.": past("указать", verb("спать", subject=WE, preposition="на")),
    "Она удивлена письмом.": verb(
        "быть", subject=SHE, complement=adjective("удивлённый", complement=noun("письмо"))
    ),
    "Чем она довольна?": verb(
        "быть", subject=SHE, complement=adjective("довольный", complement=pronoun("что"))
    ),
    "Она спит там, где мы работаем.": verb(
        "спать", adverb("там", verb("работать", adverb("где"), subject=WE)), subject=SHE
    ),
    "Она кричит на соседа.": verb("кричать", noun("сосед", preposition="на"), subject=SHE),
    "Мы включаем её в список.": verb(
        "включать", noun("список", preposition="в"), subject=WE, object=SHE
    ),
    "Мы думаем о том, как уйти.": verb(
        "думать", verb("уйти", adverb("как"), preposition="о"), subject=WE
    ),
    "По её словам, мы спим.": verb(
        "спать", noun("слово", number="Plur", owner=SHE, preposition="по"), subject=WE
    ),
    "Однако она спит, как и мы.": verb(
        "спать", adverb("однако"), pronoun("мы", preposition="как и"), subject=SHE
    ),
    "Счёт подтверждается банком.": verb(
        "подтверждать", subject=noun("банк"), object=noun("счёт"), voice="passive"
    ),
    "Она живёт в 3 милях.": verb(
        "жить", measure(3, "mile", style="long", preposition="в"), subject=SHE
    ),
    "Она приедет в пятницу, 5 марта 2027\u202fг.": verb(
        "приехать", date("2027-03-05", style="full"), subject=SHE, tense="Fut"
    ),
    "Знает ли она ответ?": verb(
        "знать", subject=SHE, object=noun("ответ"), question=True, wording="ли"
    ),
    "Она не только читала, но и писала.": coordinate(
        "не только но и", verb("читать"), verb("писать"), subject=SHE, tense="Past"
    ),
    "Мы все спим.": verb("спать", subject=pronoun("мы", determiner="весь")),
    "Она взяла красную.": verb(
        "взять", subject=SHE, object=adjective("красный", gender="Fem"), tense="Past"
    ),
    "Мы наняли 22 новых юриста.": verb(
        "нанять", subject=WE, object=noun("юрист", adjective("новый"), count=22), tense="Past"
    ),
    "Она не хочет ничего делать.": verb(
        "хотеть", subject=SHE, complement=verb("делать", object=pronoun("ничто"))
    ),
    "Мы спросили, придёт ли она.": verb(
        "спросить", subject=WE, complement=verb("прийти", subject=SHE, tense="Fut"), tense="Past"
    ),
    "Нам нужна была виза.": verb(
        "быть", subject=noun("виза"), complement=adjective("нужный"), recipient=WE, tense="Past"
    ),
    "Сколько билетов она купила?": verb(
        "купить", subject=SHE, object=noun("билет", determiner="сколько"), tense="Past"
    ),
    "Ей 21 год.": verb("быть", subject=noun("год", count=21), recipient=SHE),
    "Её нет дома.": verb("быть", adverb("дома"), subject=SHE, negated=True),
    "Она ушла, не попрощавшись.": verb(
        "уйти", verb("попрощаться", preposition="без"), subject=SHE, tense="Past"
    ),
    "Она навестила раненых.": past("навестить", object=adjective("раненый", number="Plur")),
    "Она сделала всё нужное.": past(
        "сделать", object=adjective("нужный", gender="Neut", determiner="весь")
    ),
    "Младшая уснула.": verb("уснуть", subject=adjective("младший", gender="Fem"), tense="Past"),
    "Она помогла задержанной.": past("помочь", object=noun("задержанный", gender="Fem")),
    "Она ничего нового не узнала.": past("узнать", object=pronoun("ничто", adjective("новый"))),
    "Она заняла 3-е место.": past("занять", object=noun("место", adjective("3-й"))),
    "Она жила и в Туле.": past("жить", name("Тула", word("и", "PART"), preposition="в")),
    "Она жила в том же доме.": past("жить", noun("дом", determiner="тот же", preposition="в")),
    "Она спала около часа.": past("спать", noun("час", adverb("около"))),
    "Она жила более чем в 5 странах.": past(
        "жить", noun("страна", adverb("более"), count=5, preposition="в")
    ),
    "Она взяла с собой зонт.": past("взять", pronoun("себя", preposition="с"), object=noun("зонт")),
    "Она имела в виду брата.": past("иметь в виду", object=noun("брат")),
    "Разумеется, она ушла.": past("уйти", adverb("разумеется", wording="outside")),
    "«Мы спим», — сказала она.": past(
        "сказать", complement=verb("спать", subject=WE, quoted=True, position="first")
    ),
    "«Мы спим?» — спросила она.": past(
        "спросить",
        complement=verb("спать", subject=WE, question=True, quoted=True, position="first"),
    ),
    "Воды может не быть.": verb(
        "мочь", subject=noun("вода", wording="genitive"), complement=verb("быть", negated=True)
    ),
    "Осталось 5 минут.": verb("остаться", subject=noun("минута", count=5), tense="Past"),
    "Здесь нельзя курить.": verb("курить", adverb("здесь"), modal="нельзя"),
}


@pytest.mark.parametrize(
    ("text", "tree"), (PHRASES | CLAUSES).items(), ids=range(len(PHRASES | CLAUSES))
)
def test_a_tree_is_said(text, tree):
    assert RUSSIAN(tree).text == text


@pytest.mark.parametrize(
    ("tree", "cause"),
    [
        (verb("купить", subject=WE), "no present of a perfective"),
        (verb("читать", subject=WE, aspect="Prog"), "no option `aspect`"),
        (verb("спать", subject=WE, object=noun("кровать")), "no direct object"),
        (verb("read", subject=WE), "no such verb"),
        (verb("читать", subject=WE, wording="dash"), "no use for the `wording`"),
        (past("читать", wording="perfective"), "other aspect"),
        (past("иметь в виду", object=noun("дом"), voice="passive"), "no passive"),
        (noun("книга", determiner="the"), "no determiner"),
        (noun("сад", preposition="в", case="Dat"), "no case Dat"),
        (noun("сад", count="три", number="Sing"), "from its `count`"),
        (noun("книга", preposition="of"), "no preposition"),
        (past("взять", of("в", "библиотека"), object=noun("книга")), "`case` Acc or Loc"),
        (past("поехать", of("в", "город"), of("в", "лес")), "`case` Acc or Loc"),
        (noun("человек", of("с", "улица")), "`case` Gen or Ins"),
        (noun("помощь", noun("врач")), "as the `owner`"),
    ],
)
def test_what_cannot_be_said_raises(tree, cause):
    with pytest.raises(TreespeakError, match=cause):
        RUSSIAN(tree)


def test_a_case_that_is_only_usual_is_listed_as_a_guess():
    guessed, settled = (RUSSIAN(past(each, of("в", "сад"))) for each in ("чихнуть", "жить"))
    assert (guessed.text, settled.text) == ("Она чихнула в саду.", "Она жила в саду.")
    assert [each.kind for each in guessed.guesses] == ["word"]
    assert not settled.guesses


@given(st.integers(0, 10**10), st.sampled_from(CASES))
def test_a_number_declines_and_counts_alike_in_words_and_figures(number, case):
    spelt = numbers.spell(number)
    assert numbers.size_of(spelt) == numbers.size_of(str(number))
    assert len(numbers.decline_number(spelt, case, "Fem").split()) == len(spelt.split())
    assert numbers.spell_ordinal(number)[1].endswith("й")
