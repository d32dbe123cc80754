"""Values in sentences, which are model-labelled."""

import datetime
import json
from decimal import Decimal
from importlib import resources

import jsonschema
import numpy
import pytest

import treespeak
from treespeak import TreespeakError, tree_from_json, tree_to_json
from treespeak.build import (
    adjective,
    coordinate,
    date,
    interval,
    measure,
    money,
    name,
    noun,
    numeral,
    ordinal,
    percent,
    pronoun,
    time,
    verb,
)
from treespeak.formats.jsontree import parse_line

COMES = {
    "en": ("come", "she", "She comes"),
    "fr": ("venir", "elle", "Elle vient"),
    "de": ("kommen", "er", "Er kommt"),
    "es": ("venir", "ella", "Ella viene"),
    "it": ("venire", "lei", "Lei viene"),
    "pt": ("vir", "ela", "Ela vem"),
    "ru": ("приезжать", "она", "Она приезжает"),
}
MOMENTS = [
    date("1984"),
    date("1984-08"),
    date("--11-01"),
    date("2028-02-05", style="full"),
    date("2028-03-01", today=datetime.date(2028, 2, 29)),
    time("9.05"),
    time("17:00"),
    interval(date("--05-03"), date("--05-08")),
]
SAID = {
    "en": "in 1984|in August 1984|on November 1|on Saturday, February 5, 2028|tomorrow"
    "|at 9:05 AM|at 5 PM|from May 3 to May 8",
    "fr": "en 1984|en août 1984|le 1er novembre|le samedi 5 février 2028|demain"
    "|à 9 h 05|à 17 h|du 3 mai au 8 mai",
    "de": "1984|im August 1984|am 1. November|am Samstag, 5. Februar 2028|morgen"
    "|um 9:05 Uhr|um 17 Uhr|vom 3. Mai bis 8. Mai",
    "es": "en 1984|en agosto de 1984|el 1 de noviembre|el sábado, 5 de febrero de 2028|mañana"
    "|a las 9:05|a las 17:00|del 3 de mayo al 8 de mayo",
    "it": "nel 1984|nell'agosto 1984|il 1º novembre|sabato 5 febbraio 2028|domani"
    "|alle 9:05|alle 17:00|dal 3 maggio all'8 maggio",
    "pt": "em 1984|em agosto de 1984|em 1º de novembro|no sábado, 5 de fevereiro de 2028|amanhã"
    "|às 9:05|às 17:00|de 3 de maio a 8 de maio",
    "ru": "в 1984 году|в августе 1984 г|1 ноября|в субботу, 5 февраля 2028 г|завтра"
    "|в 9:05|в 17:00|с 3 мая по 8 мая",
}


def say(language, tree):
    stored = tree_from_json(json.loads(json.dumps(tree_to_json(tree))))
    text = treespeak.load(language)(tree).text
    assert treespeak.load(language)(stored).text == text
    return " ".join(text.split())


def long(amount, unit, **options):
    return measure(amount, unit, style="long", **options)


def none(lemma, *modifiers):
    return noun(lemma, *modifiers, count=0, zero_as_none=True)


def change(lemma, subject, start, end):
    ends = [long(number, "day", preposition=each) for number, each in ((9, end), (7, start))]
    return verb(lemma, *ends, subject=noun(subject))


@pytest.mark.parametrize("language", COMES)
def test_a_date_or_time_gets_its_preposition_article_and_case(language):
    lemma, subject, start = COMES[language]
    said = [say(language, verb(lemma, each, subject=pronoun(subject))) for each in MOMENTS]
    assert said == [f"{start} {each}." for each in SAID[language].split("|")]


SNOW = measure(10, "centimeter")
CASES = [
    ("en", "£20", money(20, "GBP", digits=0)),
    ("en", "3.3%", percent(1 / 30, digits=1)),
    ("en", "3.333%", percent(1 / 30)),
    ("en", "$0.30", money(0.1 + 0.2, "USD")),
    ("en", "¥13", money(12.5, "JPY")),
    ("en", "$0.004", money(0.004, "USD")),
    ("en", "$1.999", money("1.999", "USD")),
    ("en", "0.333", numeral(1 / 3)),
    ("en", "0.0", numeral(-0.01, digits=1)),
    ("en", "1" + ",111" * 7 + ".11111111111", numeral(Decimal("1" * 22 + "." + "1" * 11))),
    ("en", "$1.2 million", money(1_200_000, "USD", compact=True)),
    ("en", "1.25 million", numeral(1_250_000, compact=True, digits=2)),
    ("en", "12,34,567.5", numeral(1234567.5, locale="en_IN")),
    ("en", "3 cats", noun("cat", count=numpy.int64(3))),
    ("en", "$0.10", money(numpy.float32(0.1), "USD")),
    ("en", "1.0 cats", noun("cat", count=numeral(1, digits=1))),
    ("en", "20–30 km/h", interval(*(measure(n, "kilometer-per-hour") for n in (20, 30)))),
    ("en", "$5–$8", interval(money(5, "USD"), money(8, "USD"), digits=0)),
    ("en", "-5 – 3 cats", noun("cat", count=interval(-5, 3))),
    ("en", "1914–1918", interval(date("1914"), date("1918"))),
    ("en", "2:30 PM UTC-5:30", time("14:30-05:30")),
    ("en", "4:00 PM", time("16:00", style="short")),
    ("en", "16:00", time("16:00", locale="en_GB")),
    ("en", "Yesterday", date("2028-03-01", today="2028-03-02", preposition="on")),
    ("en", "March 1, 2028", date("2028-03-01", today="2028-03-03")),
    ("en", "Ada", coordinate("and", None, name("Ada", None))),
    ("en", "No new messages", none("message", adjective("new"))),
    ("en", "1 message", noun("message", count=1, zero_as_none=True)),
    ("en", "An 8-seat van", noun("van", noun("seat", count=8, position="before"), definite="Ind")),
    ("en", "3-hour flight", noun("flight", long(3, "hour", position="before"))),
    ("fr", "Aucune erreur", none("erreur")),
    ("fr", "Ces 3 semaines de pluie", noun("pluie", count=long(3, "week"), determiner="ce")),
    ("fr", "Cette 1 livre", long(1, "pound", determiner="ce")),
    ("fr", "3 millions d'euros", money(3e6, "EUR", compact=True, style="long")),
    (
        "fr",
        "10 cm de neige sont tombés.",
        verb("tomber", subject=noun("neige", count=SNOW), aspect="Perf"),
    ),
    ("de", "Im Jahr 1984", date("1984", preposition="in")),
    ("es", "Las 2 onzas", long(2, "ounce", definite="Def")),
    ("it", "Le 2 miglia", long(2, "mile", definite="Def")),
    ("ru", "К вчерашнему дню", date("2028-03-01", today="2028-03-02", preposition="к")),
    ("ru", "10 см снега выпали.", verb("выпасть", subject=noun("снег", count=SNOW), tense="Past")),
    ("de", "Keine Fehler", none("Fehler")),
    ("de", "10 cm Schnee fallen.", verb("fallen", subject=noun("Schnee", count=SNOW))),
    ("de", "Mit 3 Litern Milch", noun("Milch", count=long(3, "liter"), preposition="mit")),
    ("de", "2 kg Äpfel", noun("Apfel", count=measure(2, "kilogram"), number="Plur")),
    ("de", "In der 1 Stunde", long(1, "hour", definite="Def", preposition="in")),
    ("de", "Frist steigt von 7 Tagen auf 9 Tage.", change("steigen", "Frist", "von", "auf")),
    ("de", "Von einer Milliarde", numeral(10**9, words=True, preposition="von")),
    ("de", "4-Zimmer-Wohnung", noun("Wohnung", noun("Zimmer", count=4, position="before"))),
    ("es", "Ningún error", none("error")),
    ("es", "1234", numeral(1234)),
    ("es", "Las 3 semanas", long(3, "week", definite="Def")),
    (
        "es",
        "Los 2 millones de casas",
        noun("casa", count=numeral(2e6, compact=True), definite="Def"),
    ),
    ("it", "Nessun errore", none("errore")),
    ("it", "Uno zaino", noun("zaino", count=numeral(1, words=True))),
    ("it", "Un'isola", noun("isola", count=numeral(1, words=True))),
    ("it", "Un cane", noun("cane", count=numeral(1, words=True))),
    ("it", "L'11 maggio", date("--05-11")),
    ("it", "Dello 0,5%", percent(0.005, preposition="di")),
    ("pt", "Nenhum erro", none("erro")),
    ("pt", "Dezasseis", numeral(16, words=True, locale="pt_PT")),
    ("pt", "Prazo sobe de 7 dias para 9 dias.", change("subir", "prazo", "de", "para")),
    ("ru", "Никакие ошибки", none("ошибка")),
    ("ru", "С 3 квадратными метрами", long(3, "square-meter", preposition="с")),
    ("ru", "До 60 километров в час", long(60, "kilometer-per-hour", preposition="до")),
    ("ru", "К 1 морской миле", long(1, "nautical-mile", preposition="к")),
    ("ru", "Без 2 долларов США", money(2, "USD", digits=0, style="long", preposition="без")),
    ("ru", "К 5 литрам на 100 километров", long(5, "liter-per-100-kilometer", preposition="к")),
    ("ru", "К 2 миллионам", numeral(2e6, compact=True, preposition="к")),
    ("ru", "Срок растёт с 7 дней до 9 дней.", change("расти", "срок", "с", "до")),
]


@pytest.mark.parametrize(("language", "text", "tree"), CASES, ids=range(len(CASES)))
def test_a_value_is_said(language, text, tree):
    assert say(language, tree) == text


@pytest.mark.parametrize(
    "make",
    [
        lambda: time("2027-03"),
        lambda: time("14.3"),
        lambda: time("25:00"),
        lambda: date("1963-13"),
        lambda: date("--02-30"),
        lambda: date("1963", style="full"),
        lambda: date("2027-03-03", today="2027"),
        lambda: date("1963", digits=1),
        lambda: numeral(1, digits=-1),
        lambda: numeral(2e6, compact=True, words=True),
        lambda: ordinal(3, locale="de"),
        lambda: interval(money(1, "USD"), money(2, "EUR")),
        lambda: interval(name("Ada"), name("Bo")),
        lambda: verb("sleep", subject=pronoun("we"), question=True, clause_type="Exc"),
    ],
)
def test_what_cannot_be_said_raises(make):
    with pytest.raises(TreespeakError):
        say("en", make())


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ('{"money": 0.30000000000000004, "currency": "USD"}', "$0.30"),
        ('{"money": 98765432109876543.21, "currency": "USD"}', "$98,765,432,109,876,543.21"),
        ('{"numeral": "0.12345"}', "0.12345"),
        ('{"numeral": 2500000, "compact": true, "digits": 1}', "2.5 million"),
        ('{"interval": [{"percent": 0.1}, {"percent": 0.2}]}', "10–20%"),
        ('{"date": "2028-03-01", "today": "2028-03-01", "dependents": [null]}', "Today"),
        ('{"noun": "cat", "count": 0, "zero_as_none": true, "markup": {"tag": "b"}}', "No cats"),
    ],
)
def test_each_option_has_its_json_key(line, text):
    schema = resources.files("treespeak.formats").joinpath("tree.schema.json").read_text("utf-8")
    jsonschema.validate(json.loads(line), json.loads(schema))
    assert say("en", parse_line(line, "trees.jsonl", 1)) == text


@pytest.mark.parametrize(
    ("language", "lemma", "expected", "guessed"),
    [
        ("en", "apple", "2 kg of apples", True),
        ("en", "flour", "2 kg of flour", False),
        ("de", "Apfel", "2 kg Äpfel", True),
        ("ru", "картофель", "2 кг картофеля", False),
    ],
)
def test_what_is_weighed_is_plural_unless_it_is_a_mass(language, lemma, expected, guessed):
    result = treespeak.load(language)(noun(lemma, count=measure(2, "kilogram")))
    assert (" ".join(result.text.split()), bool(result.guesses)) == (expected, guessed)
