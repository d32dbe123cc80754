"""The playground's routes."""

import functools
import threading
from typing import Annotated, Any

from fastapi import FastAPI, HTTPException
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import BaseModel, Field

from treespeak.errors import TreespeakError
from treespeak.formats.code import to_nested, to_python
from treespeak.languages import grammar_for
from treespeak.languages.english.verbs import MODAL_MOODS
from treespeak.neural.model.catalogue import bundled
from treespeak.realiser import load
from treespeak.trees import labels
from treespeak.web.playground import changes, languages, results, trees
from treespeak.web.playground.forms import forms
from treespeak.web.playground.trees import LIMITS, Numbered
from treespeak.web.server import STATIC, new_app, refusal
from treespeak.writing.templates import template

_LABELS = {
    "upos": labels.UPOS,
    "relations": {"shallow": labels.SHALLOW_RELATIONS, "deep": sorted(labels.DEEP_RELATIONS)},
    "features": labels.FEATURE_VALUES,
    "modals": sorted([*MODAL_MOODS, "will"]),
}


class Reading(BaseModel, strict=True, extra="forbid"):
    """Trees as `text` in any input format or, with `parse`, as sentences; or as JSON `trees`."""

    language: str
    text: str | None = None
    trees: list[Any] | None = None
    lift: bool = False
    parse: bool = False


class Realising(Reading):
    """Trees, and how to realise them."""

    style: str | None = None
    nbest: Annotated[int, Field(ge=1, le=LIMITS["nbest"])] = 1
    strict: bool = False
    original: Annotated[str | None, Field(max_length=LIMITS["letters"])] = None


class Inspecting(BaseModel, strict=True, extra="forbid"):
    """A tree in a language."""

    language: str
    tree: dict[str, Any]


class Editing(BaseModel, strict=True, extra="forbid"):
    """A change to the node of a tree that has this id."""

    tree: dict[str, Any]
    node: int
    set: dict[str, Any] = {}
    drop: bool = False
    add: dict[str, Any] | None = None
    coordinate: str | None = None
    head: int | None = None
    role: str = "modifier"
    language: str = "en"


class Filling(BaseModel, strict=True, extra="forbid"):
    """A sentence with slots, and text for any of them."""

    language: str
    template: Annotated[str, Field(max_length=300)]
    values: dict[str, Annotated[str, Field(max_length=300)] | None] = {}


def playground_app(local_only: bool = True) -> FastAPI:
    """The app. With `local_only`, it answers only requests that call it by a loopback name."""
    app = new_app("Treespeak", LIMITS["bytes"], "/api/v1/openapi.json", local_only)
    page = (STATIC / "playground" / "index.html").read_text("utf-8")
    # Each style holds its own copy of the models, so only a few are kept.
    realiser = functools.lru_cache(maxsize=4)(load)
    made = functools.lru_cache(maxsize=16)(template)
    lock = threading.Lock()

    @app.exception_handler(TreespeakError)
    def bad_input(_: object, error: TreespeakError, **about: int) -> Response:
        line = {"line": error.line} if error.path == trees.TEXT and error.line else {}
        return refusal(error.cause, 400, **line, **about)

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
        with lock:
            given = _trees(request)
        faults = [{"tree": at} | w for at, it in enumerate(given, 1) for w in results.warnings(it)]
        return JSONResponse({"trees": [each.to_json() for each in given], "warnings": faults})

    @app.post("/api/v1/realise")
    def realise(request: Realising) -> Response:
        """Each tree's sentence and ranked alternatives."""
        languages.check_choice(request.language, request.style)
        with lock:
            given = _trees(request)
            chosen = realiser(request.language, style=request.style)
            if (original := request.original) is not None:
                labels.check_text(" ".join(original.split()), "the original")
            said = []
            for number, each in enumerate(given, 1):
                try:
                    result = results.realise(chosen, each, request.nbest, request.strict, original)
                except TreespeakError as error:
                    return bad_input(request, error, tree=number)
                said.append({"id": each.tree.id or str(number)} | result)
        return JSONResponse({"results": said})

    @app.post("/api/v1/fill")
    def fill(request: Filling) -> dict[str, Any]:
        """A template's slots, and its text with these values."""
        languages.check_choice(request.language)
        with lock:
            own = made(request.template, request.language)
            said = realiser(request.language)(own(**own.slots | request.values))
        return {"slots": own.slots, "text": said.text, "guesses": [*map(str, said.guesses)]}

    @app.post("/api/v1/options")
    def options(request: Inspecting) -> Response:
        """What can be changed in each node of a tree."""
        languages.check_choice(request.language)
        [tree] = trees.from_objects([request.tree])
        return JSONResponse({"kind": tree.kind, "nodes": forms(tree, request.language)})

    @app.post("/api/v1/code")
    def code(request: Inspecting) -> Response:
        """A built or parsed tree in the builder's words."""
        built = trees.from_objects([request.tree])[0].tree.built()
        return JSONResponse({"python": to_python(built), "json": to_nested(built)})

    @app.post("/api/v1/edit")
    def edit(request: Editing) -> Response:
        """The tree after a change to one node."""
        if request.coordinate is not None and request.add is None:
            raise HTTPException(422, "coordinate needs a phrase in add")
        [tree] = trees.from_objects([request.tree])
        changes.change(tree, tree.find(request.node), request.set, request.language)
        if request.add is not None:
            changes.add(tree, tree.find(request.node), request.add, request.coordinate)
        if request.head is not None:
            changes.move(tree, tree.find(request.node), tree.find(request.head), request.role)
        if request.drop:
            tree.tree.drop(tree.find(request.node))
        tree.number()
        # Reading it back holds it to the limits.
        return JSONResponse({"tree": trees.from_objects([tree.to_json()])[0].to_json()})

    return app


def _trees(request: Reading) -> list[Numbered]:
    language = request.language
    tracks = languages.check_choice(language)
    if (request.text is None) == (request.trees is None):
        raise HTTPException(422, "give either text or trees")
    if (request.lift or request.parse) and not ("deep" in tracks or grammar_for(language)):
        key = "lift" if request.lift else "parse"
        raise TreespeakError(f"there is no grammar for {language}, so {key} must be off")
    if request.text is None:
        return trees.from_objects(request.trees or [])
    if request.parse:
        return trees.from_sentences(request.text, language)
    return trees.from_text(request.text, language, request.lift)
