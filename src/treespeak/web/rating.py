"""The server for raters. A rater's link is their only credential."""

from typing import Annotated, Any

from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from pydantic import BaseModel, Field

from treespeak.errors import TreespeakError
from treespeak.human.campaign.answers import MAX_SECONDS
from treespeak.human.campaign.items import DESIGNS
from treespeak.human.campaign.store import Campaign, Rater, StorageError
from treespeak.human.study import SESSION, Studies
from treespeak.reports.html import render
from treespeak.web.server import STATIC, new_app, refusal

MAX_BYTES = 1 << 16
_UNKNOWN = "This link is not valid. Check that you copied all of it."


class Submission(BaseModel, strict=True, extra="forbid"):
    """An answer to the rater's `number`th item, counted from 1."""

    number: Annotated[int, Field(ge=1)]
    answer: dict[str, Any]
    seconds: Annotated[float, Field(ge=0, le=MAX_SECONDS)] | None = None


def rating_app(campaign: Campaign) -> FastAPI:
    """The app that serves a campaign."""
    app = new_app("Treespeak rating", MAX_BYTES)
    page = (STATIC / "rate.html").read_text("utf-8")
    studies = Studies(campaign)
    app.exception_handler(StorageError)(lambda _, error: refusal(error.cause, 503))

    def find(token: str) -> Rater:
        if not (rater := campaign.rater(token)):
            raise HTTPException(404)
        return rater

    def state(rater: Rater) -> dict[str, Any]:
        progress = campaign.progress(rater)
        return {
            **DESIGNS[progress.design].briefing(),
            "language": progress.language,
            "direction": progress.direction,
            "done": progress.done,
            "total": progress.total,
            "item": progress.shown,
            "code": rater.code if progress.shown is None else None,
            "completion": studies.completion(rater) if progress.shown is None else None,
        }

    @app.exception_handler(404)
    def unknown(request: Request, _: Exception) -> Response:
        if request.url.path.endswith(("/state", "/answers")):
            return refusal(_UNKNOWN, 404)
        return _notice(_UNKNOWN, 404, "." + "/.." * (request.url.path.count("/") - 1))

    @app.get("/")
    def front() -> Response:
        return _notice("To take part, open the link that the organiser sent you.", 200, ".")

    @app.get("/s/{token}")
    def join(token: str, request: Request) -> Response:
        query = request.query_params
        try:
            study = next((each for each in studies.all() if each.token == token), None)
            if study is None:
                return _notice(_UNKNOWN, 404)
            participant = query.get(study.parameter, "").strip()
            rater = studies.join(study, participant, query.get(SESSION, ""))
        except StorageError:
            return _notice("The server is busy. Please reload this page in a moment.", 503)
        except TreespeakError as error:
            return _notice(error.cause, 400)
        # Relative, as a proxy may serve the app under a path.
        return RedirectResponse(f"../r/{rater.token}", 303)

    @app.get("/r/{token}")
    def rating_page(token: str) -> Response:
        return HTMLResponse(page, 200 if campaign.rater(token) else 404)

    @app.get("/r/{token}/state")
    def current(token: str) -> Response:
        return JSONResponse(state(find(token)))

    @app.post("/r/{token}/answers")
    def answer(token: str, submission: Submission) -> Response:
        rater = find(token)
        if not campaign.record(rater, submission.number, submission.answer, submission.seconds):
            raise HTTPException(409, "That is not the item that you have reached.")
        return JSONResponse(state(rater))

    return app


def _notice(text: str, status: int, root: str = "..") -> Response:
    return HTMLResponse(render("web/rating-notice.html", text=text, root=root), status)
