"""HTML notifications with users' names and links, in English, French and German.

python examples/notifications.py [en|fr|de ...]

It needs spaCy's pipeline for each language, to make the templates.
"""

import sys
from urllib.parse import quote

import treespeak
from treespeak import Node
from treespeak.build import entity, name, noun

SENTENCES = {
    "en": ("{who:Anna} has liked your {post:photo}.", "{who:Anna} has left {n:3} comments."),
    "fr": ("{who:Anne} a aimé votre {post:photo}.", "{who:Anne} a laissé {n:3} commentaires."),
    "de": (
        "{who:Anna} hat dein {post:Foto} geteilt.",
        "{who:Anna} hat {n:3} Kommentare geschrieben.",
    ),
}
POSTS = {
    "en": {"story": "story", "album": "album"},
    "fr": {"story": "histoire", "album": "album"},
    "de": {"story": "Geschichte", "album": "Album"},
}
GENDERS = {"Zoé Roy": "Fem", "<b>Max</b>": "Masc"}
EVENTS = [
    {"users": ["Zoé Roy"], "post": "story", "posts": [7], "comments": 1},
    {"users": ["<b>Max</b>", "Zoé Roy"], "post": "album", "posts": [8, 9], "comments": 4},
]


def user(text: str) -> Node:
    link = {"tag": "a", "href": f"/users/{quote(text, safe='')}"}
    return entity(name(text), gender=GENDERS.get(text), markup=link)


def notifications(language: str) -> list[str]:
    realiser = treespeak.load(language)
    liked, commented = (treespeak.template(each, language) for each in SENTENCES[language])
    texts = []
    for event in EVENTS:
        users, ids = [*map(user, event["users"])], event["posts"]
        link = {"tag": "a", "href": f"/posts?ids={','.join(map(str, ids))}"}
        count = len(ids) if len(ids) > 1 else None
        post = noun(POSTS[language][event["post"]], count=count, markup=link)
        sentences = [liked(who=users, post=post), commented(who=users[0], n=event["comments"])]
        texts.append(realiser.paragraph(sentences).html)
    return texts


if __name__ == "__main__":
    for code in sys.argv[1:] or SENTENCES:
        print(*notifications(code), sep="\n", end="\n\n")
