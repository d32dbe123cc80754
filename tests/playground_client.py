"""A client for the playground's API, in the test's own process."""

import json

from fastapi.testclient import TestClient

from treespeak.languages import FOLDERS, grammar_for
from treespeak.neural.model.catalogue import bundled
from treespeak.web.playground.api import playground_app
from treespeak.web.playground.languages import examples

DEEP, SHALLOW = (each["text"] for each in examples("en"))
WITH_GRAMMAR = [code for code in FOLDERS if code in bundled() and grammar_for(code)]
APP = playground_app()
CLIENT = TestClient(APP, base_url="http://127.0.0.1")


def post(route, status=200, **body):
    if route != "edit":
        body.setdefault("language", "en")
    headers = {"content-type": "application/json"}
    response = CLIENT.post(f"/api/v1/{route}", content=json.dumps(body), headers=headers)
    wanted = status if isinstance(status, tuple) else [status]
    assert response.status_code in wanted, response.text
    return response.json()


def say(**body):
    return post("realise", **body)["results"][0]


def read(text, **body):
    [tree] = post("read", text=text, **body)["trees"]
    return tree


def id_of(tree, lemma):
    return next(each["id"] for each in tree["nodes"] if each["lemma"] == lemma)


def edited(given, lemma, status=200, **change):
    """The reply to an edit of a tree, or of the one in a text."""
    tree = read(given) if isinstance(given, str) else given
    return post("edit", status, tree=tree, node=id_of(tree, lemma), **change)
