"""The playground's routes."""

import functools
import json
import threading
from itertools import count
from typing import Annotated, Any

from fastapi import FastAPI, HTTPException
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import BaseModel, ConfigDict, Field

from treespeak.errors import TreespeakError
from treespeak.formats.jsontree import tree_from_json, tree_to_json
from treespeak.formats.realised import json_object
from treespeak.languages.english.modals import MODAL_MOODS
from treespeak.realise.model.catalogue import bundled
from treespeak.realiser import load
from treespeak.trees import labels
from treespeak.trees.realisation import Realisation
from treespeak.trees.tree import DEEP_RELATIONS, Tree
from treespeak.web.application import new_app
from treespeak.web.assets import asset
from treespeak.web.playground import languages, trees
from treespeak.web.playground.hosts import local_names_only
from treespeak.web.playground.trees import LIMITS

_STRICT = ConfigDict(strict=True, extra="forbid")
_LABELS = {
    "upos": labels.UPOS,
    "relations": {"shallow": labels.SHALLOW_RELATIONS, "deep": sorted(DEEP_RELATIONS)},
    "features": labels.FEATURE_VALUES,
    "modals": sorted([*MODAL_MOODS, "will"]),
}


class Reading(BaseModel):
    """Trees as `text` in any input format, or as JSON `trees`."""

    model_config = _STRICT

    language: str
    text: str | None = None
    trees: list[Any] | None = None
    lift: bool = False


class Realising(Reading):
    """Trees, and how to realise them."""

    style: str | None = None
    nbest: Annotated[int, Field(ge=1, le=LIMITS["nbest"])] = 1


class Editing(BaseModel):
    """A change to the node of a tree that has this id."""

    model_config = _STRICT

    tree: dict[str, Any]
    node: int
    set: dict[str, Any] = {}
    drop: bool = False


def playground_app(local_only: bool = True) -> FastAPI:
    """The app. With `local_only`, it answers only requests that call it by a loopback name."""
    app = new_app("Treespeak", LIMITS["bytes"], "/api/v1/openapi.json")
    if local_only:
        app.add_middleware(local_names_only)
    page = asset("playground.html")
    # Each style holds its own copy of the models, so only a few are kept.
    realiser = functools.lru_cache(maxsize=4)(load)
    lock = threading.Lock()

    @app.exception_handler(TreespeakError)
    def bad_input(_: object, error: TreespeakError) -> Response:
        line = {"line": error.line} if error.path == trees.TEXT and error.line else {}
        # Escaped, as the cause may quote half a surrogate pair.
        body = json.dumps({"error": error.cause, **line})
        return Response(body, 400, media_type="application/json")

    @app.get("/", include_in_schema=False)
    def front() -> Response:
        return HTMLResponse(page)

    @app.get("/api/v1/languages")
    def offered() -> Response:
        """The bundled languages, the limits on a request, and the usual labels."""
        listed = [languages.describe(code) for code in bundled()]
        return JSONResponse({"languages": listed, "limits": LIMITS, "labels": _LABELS})

    @app.post("/api/v1/read")
    def read(request: Reading) -> Response:
        """The trees as flat JSON, with an id for each node."""
        return JSONResponse({"trees": [tree_to_json(each) for each in _trees(request)]})

    @app.post("/api/v1/realise")
    def realise(request: Realising) -> Response:
        """Each tree's sentence and ranked alternatives."""
        languages.check_choice(request.language, request.style)
        given = _trees(request)
        with lock:
            chosen = realiser(request.language, style=request.style)
            ranked = list(chosen.pipe_nbest(given, request.nbest))
        return JSONResponse({"results": [_result(*each) for each in enumerate(ranked, 1)]})

    @app.post("/api/v1/edit")
    def edit(request: Editing) -> Response:
        """The tree after a change to one node."""
        [tree] = trees.from_objects([request.tree])
        trees.change(tree, request.node, request.set, request.drop)
        # Reading it back checks the new labels.
        return JSONResponse({"tree": tree_to_json(tree_from_json(tree_to_json(tree)))})

    return app


def _trees(request: Reading) -> list[Tree]:
    tracks = languages.check_choice(request.language)
    if (request.text is None) == (request.trees is None):
        raise HTTPException(422, "give either text or trees")
    if request.lift and "deep" not in tracks:
        raise TreespeakError(f"there is no deep model for {request.language}, so lift must be off")
    if request.text is None:
        return trees.from_objects(request.trees or [])
    return trees.from_text(request.text, request.language if request.lift else None)


def _result(number: int, ranked: list[Realisation]) -> dict[str, Any]:
    tree, sentences = ranked[0].tree, [_sentence(each) for each in ranked]
    about = {"id": tree.id or str(number), "tree": tree_to_json(tree)}
    return about | sentences[0] | {"nbest": sentences}


def _sentence(result: Realisation) -> dict[str, Any]:
    numbers = count(1)
    tokens = [
        {
            "text": token.text,
            "space_after": token.space_after,
            "words": [next(numbers) for _ in token.words],
        }
        for token in result.tokens
    ]
    return json_object(result, result.text) | {"tokenised": result.tokenised, "tokens": tokens}
