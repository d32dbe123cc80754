"""A weather bulletin from records, in English, French and German.

python examples/weather.py [en|fr|de ...]

It needs spaCy's pipeline for each language, to make the templates.
"""

import datetime
import sys

import treespeak
from treespeak.build import date, interval, measure, noun

SENTENCES = {
    "en": (
        "Heavy {sky:rain} will reach {places:Leeds} on {day:July 18}.",
        "The wind will reach {wind:20 knots}.",
        "{stations:3} stations have reported frost.",
    ),
    "fr": (
        "Un fort {sky:orage} est attendu à {places:Paris} le {day:18 juillet}.",
        "Le vent atteindra {wind:20 nœuds}.",
        "{stations:3} stations ont signalé du gel.",
    ),
    "de": (
        "Am {day:18. Juli} zieht ein starker {sky:Sturm} über {places:Berlin}.",
        "Der Wind erreicht {wind:20 Knoten}.",
        "{stations:3} Stationen haben starken Frost gemeldet.",
    ),
}
SKIES = {
    "en": {"snow": noun("snow"), "showers": noun("shower", number="Plur")},
    "fr": {"snow": noun("tempête de neige"), "showers": noun("averse", number="Plur")},
    "de": {"snow": noun("Schneefront"), "showers": noun("Schauer", number="Plur")},
}
TODAY = datetime.date(2027, 1, 14)
RECORDS = [
    {"day": "2027-01-15", "sky": "snow", "places": ["Oslo"], "wind": (20, 30), "stations": 12},
    {"day": "2027-02-01", "sky": "showers", "places": ["Lyon", "Le Havre"], "stations": 1},
]


def bulletins(language: str) -> list[str]:
    realiser = treespeak.load(language)
    sky, wind, frost = (treespeak.template(each, language) for each in SENTENCES[language])
    texts = []
    for record in RECORDS:
        day = date(record["day"], today=TODAY)
        speeds = [measure(each, "kilometer-per-hour") for each in record.get("wind", ())]
        sentences = [
            sky(sky=SKIES[language][record["sky"]], places=record["places"], day=day),
            wind(wind=interval(*speeds)) if speeds else None,
            frost(stations=record["stations"]),
        ]
        texts.append(realiser.paragraph(sentences).text)
    return texts


if __name__ == "__main__":
    for code in sys.argv[1:] or SENTENCES:
        print(*bulletins(code), sep="\n", end="\n\n")
