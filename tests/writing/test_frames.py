"""The cache of frames never changes a result."""

import random

import pytest
from writing.sentences import SENTENCES, template_in

import treespeak
from treespeak import TreespeakError
from treespeak.build import date, measure, money, name, noun, percent, time, verbatim
from treespeak.editing.realising import realise_parsed
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import morphology_for
from treespeak.writing import frames

NOUNS = {
    "en": "egg hour unit box child sheep water actress uncle scissors heir FBI mile ox pen owl cup",
    "fr": "arbre hache homme héros œil table livre eau cheval amie hôtel stylo île vélo",
    "de": "Apfel Lampe Buch Student Name Herz Kind Ärztin Auto Fluss Tisch Tür Haus Blume Löwe",
    "es": "agua isla hijo árbol mesa libro lápiz hacha oso mano día actriz casa perro iglesia",
    "it": "zaino isola uovo studente libro amica tavola gnomo uomo città albero casa gatto ora",
    "pt": "ilha livro mesa pão irmã animal homem água casa gato cidade dia mão carro",
    "ru": "стол окно книга кот время мать кофе врач ночь лес двор дом лампа море студент",
}
NAMES = "Anna,Tom,Hans,Max,Ines,Hugo,iPod,Acme Inc.,Le Havre,France,Ulm,O'Neil,Ada King,Zoe,Bo"
RUSSIAN_NAMES = "Анна,Иван,Олег,Ольга,Мария,Пётр,Гюго,Москва,Анна Петрова,Игорь,Ирина"


def makers(language, pick):
    """For each slot, ways to draw a value: from the odd words, or the dictionary near them."""
    odd = NOUNS[language].split()
    entries = morphology_for(language).dictionary.entries("NOUN", tuple({e[:3] for e in odd}))
    nouns = odd + pick.sample([each.lemma for each in entries], len(odd))
    names = (RUSSIAN_NAMES if language == "ru" else NAMES).split(",")
    letters = "абеиклорсв" if language == "ru" else "aehilorsuyz"

    def number():
        return pick.choice([0, 1, 2, 5, 8, 11, 18, 21, -1, 1.5, 10**6, pick.randrange(3000)])

    def invented():
        return "".join(pick.choices(letters, k=pick.randint(1, 5))).title()

    def any_noun():
        return noun(pick.choice(nouns), number=pick.choice(["Sing", "Plur"]))

    return [
        ("item", any_noun),
        ("item", lambda: noun(pick.choice(odd[:5]), count=number())),
        ("item", lambda: pick.choice([money(number(), "EUR"), measure(number(), "hour")])),
        ("item", lambda: pick.choice([percent(number()), verbatim(invented().lower())])),
        ("what", lambda: pick.choice(nouns)),
        ("n", number),
        ("who", lambda: pick.choice(names)),
        ("who", lambda: name(invented(), gender=pick.choice([None, "Fem"]))),
        ("who", lambda: [pick.choice(names[:2]), invented()]),
        ("who", lambda: date(f"2027-0{pick.randint(3, 4)}-{pick.choice([1, 2, 8, 11, 21]):02}")),
        ("who", lambda: time(f"{pick.choice([0, 1, 2, 8, 12, 13])}:{pick.choice(['00', '30'])}")),
    ]


def outcome(say, *given):
    try:
        result = say(*given)
    except TreespeakError as error:
        return str(error)
    return result.text, [each.text for each in result.guesses]


@pytest.mark.parametrize("language", SENTENCES)
def test_a_frame_gives_what_the_plain_edit_gives(language, monkeypatch, seed=1, rounds=25):
    edits = []
    monkeypatch.setattr(
        frames, "realise_parsed", lambda *given: edits.append(1) or realise_parsed(*given)
    )
    pick, template, realiser = random.Random(seed), template_in(language), treespeak.load(language)
    draws = makers(language, pick)
    # One slot at a time, then all the kinds of plain value at once.
    fillings = [{slot: draw()} for slot, draw in draws for _ in range(rounds)]
    fillings += [{slot: draw() for slot, draw in draws[4:7]} for _ in range(rounds)]
    differences = []
    for values in fillings:
        tree = template(**template.slots | values)
        cached = outcome(realiser, tree)
        if cached != (plain := outcome(realise_parsed, tree, language, UserLexicon())):
            differences.append((cached, plain))
    assert not differences
    assert len(edits) < 0.85 * len(fillings), "too few came from a frame for this to test them"
