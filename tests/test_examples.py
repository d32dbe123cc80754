import runpy
from pathlib import Path

import pytest

from treespeak.parsing.installed import pipeline_for

EXAMPLES = Path(__file__).parents[1] / "examples"
BULLETINS = {
    "en": [
        "Heavy snow will reach Oslo tomorrow. The wind will reach 20–30 km/h."
        " 12 stations have reported frost.",
        "Heavy showers will reach Lyon and Le Havre on February 1, 2027."
        " 1 station has reported frost.",
    ],
    "fr": [
        "Une forte tempête de neige est attendue à Oslo demain. Le vent atteindra 20–30\u202fkm/h."
        " 12 stations ont signalé du gel.",
        "De fortes averses sont attendues à Lyon et au Havre le 1er février 2027."
        " 1 station a signalé du gel.",
    ],
    "de": [
        "Morgen zieht eine starke Schneefront über Oslo. Der Wind erreicht 20–30 km/h."
        " 12 Stationen haben starken Frost gemeldet.",
        "Am 1. Februar 2027 ziehen starke Schauer über Lyon und Le Havre."
        " 1 Station hat starken Frost gemeldet.",
    ],
}
LINKS = {
    "zoe": '<a href="/users/Zo%C3%A9%20Roy">Zoé Roy</a>',
    "max": '<a href="/users/%3Cb%3EMax%3C%2Fb%3E">&lt;b&gt;Max&lt;/b&gt;</a>',
    "one": '<a href="/posts?ids=7">',
    "two": '<a href="/posts?ids=8,9">',
}
NOTIFICATIONS = {
    "en": [
        "{zoe} has liked {one}your story</a>. She has left 1 comment.",
        "{max} and {zoe} have liked {two}your 2 albums</a>. He has left 4 comments.",
    ],
    "fr": [
        "{zoe} a aimé {one}votre histoire</a>. Elle a laissé 1 commentaire.",
        "{max} et {zoe} ont aimé {two}vos 2 albums</a>. Il a laissé 4 commentaires.",
    ],
    "de": [
        "{zoe} hat {one}deine Geschichte</a> geteilt. Sie hat 1 Kommentar geschrieben.",
        "{max} und {zoe} haben {two}deine 2 Alben</a> geteilt. Er hat 4 Kommentare geschrieben.",
    ],
}


def run(example, function, language):
    if not pipeline_for(language):
        pytest.skip(f"needs a spaCy pipeline for {language}")
    return runpy.run_path(str(EXAMPLES / example))[function](language)


@pytest.mark.parametrize("language", BULLETINS)
def test_the_weather_bulletins(language):
    assert run("weather.py", "bulletins", language) == BULLETINS[language]


@pytest.mark.parametrize("language", NOTIFICATIONS)
def test_the_notifications(language):
    wanted = [each.format(**LINKS) for each in NOTIFICATIONS[language]]
    assert run("notifications.py", "notifications", language) == wanted
