"""What a preposition and the word after it do to each other: во дворе, об острове, в лесу."""

import re

from treespeak.languages.russian.declension import without_yo

# A noun's locative of place, and the prepositions that call for it.
_LOCATIVES = {
    "в на": "шкаф=шкафу снег=снегу лед=льду пол=полу угол=углу нос=носу лоб=лбу бок=боку",
    "в": """
        год=году лес=лесу сад=саду порт=порту аэропорт=аэропорту ряд=ряду бой=бою плен=плену рай=раю
        ад=аду быт=быту тыл=тылу полк=полку строй=строю дым=дыму пот=поту бред=бреду глаз=глазу
        гроб=гробу таз=тазу ров=рву пах=паху крым=крыму пыл=пылу рот=рту круг=кругу пруд=пруду
    """,
    "на": """
        берег=берегу мост=мосту край=краю ход=ходу борт=борту сук=суку плот=плоту луг=лугу дон=дону
        пост=посту ветер=ветру бал=балу плац=плацу бег=бегу плав=плаву
    """,
}
SECOND_LOCATIVE = {
    noun: (form, frozenset(prepositions.split()))
    for prepositions, nouns in _LOCATIVES.items()
    for noun, form in (each.split("=") for each in nouns.split())
}

_C = "[бвгджзклмнпрстфхцчшщ]"
_ME = "мн(?:е|ой|ою)$"
_ALL = "вс(?:ех|его|ем|ём|ей|ю|е|ё)$"
# A preposition, its longer forms, and how the next word starts for each.
_LONGER = {
    "в": {
        "во": f"[вф]ь?{_C}|{_ME}|мно[гж]|двор(?:е|ах|ы|ц..?.?|ец)?$|рт[уе]$|рву$|льд|лж|ль?в[аоу]"
        "|сне$|тьм|мрак|мгл|что$|сколько$|ржи$|мху$|вь|избежание$"
    },
    "с": {
        "со": f"[сзшж]ь?{_C}|щ|{_ME}|мно[гж]|вс[еёяют]|вт|времен|"
        "вч|вкус|вз|дн[яа]$|двора$|ль[дв]|лб|рт[ао]|рв|мх"
    },
    "к": {
        "ко": f"{_ME}|мно[гж]|вс[еёя][мйк]|вт|дну$|дню$|сну$|двору$|рту$|лбу$|льв|льду$|времени$"
    },
    "о": {"обо": f"{_ME}|{_ALL}|что$", "об": "[аиоуэы]|[aeiou]|1(?:1|1[0-9]{3})?(?![0-9])"},
    "над": {"надо": _ME},
    "под": {"подо": f"{_ME}|льд"},
    "перед": {"передо": _ME},
    "от": {"ото": "сна$|льда$"},
    "из": {"изо": "рта$|льда$|дня$"},
}
_SHORT = {long: short for short, forms in _LONGER.items() for long in (short, *forms)}
_PATTERNS = {
    short: [(long, re.compile(start)) for long, start in forms.items()]
    for short, forms in _LONGER.items()
}
# Either form is right before these, with different meanings: в главе 2, во главе отдела.
_SET_PHRASES = frozenset(["главе", "имя", "благо", "славу"])
CHANGING = frozenset(_SHORT)
# Letters whose names begin with a vowel, in an acronym that is read letter by letter: об МФЦ.
_SPELT = re.compile(r"[ЛМНРСФ][БВГДЖЗКЛМНПРСТФХЦЧШЩ]+$")


def locative(lemma: str, preposition: str) -> str | None:
    """A noun's second locative, if this preposition calls for it."""
    form, prepositions = SECOND_LOCATIVE.get(without_yo(lemma.lower()), ("", frozenset()))
    return lemma[0] + form[1:] if shortest(preposition.lower()) in prepositions else None


def shortest(preposition: str) -> str:
    return _SHORT.get(preposition, preposition)


def before(preposition: str, word: str) -> str:
    """
    >>> before("в", "Франции"), before("со", "братом"), before("о", "отпуске"), before("о", "еде")
    ('во', 'с', 'об', 'о')
    """
    short, word = shortest(preposition), word.lstrip('«"„“(')
    if word in _SET_PHRASES:
        return preposition
    if word.isupper() and len(word) > 1 and word[0] not in "АИОУЭ":
        return "об" if short == "о" and _SPELT.match(word) else short
    forms = _PATTERNS.get(short, ())
    return next((long for long, start in forms if start.match(word.lower())), short)
