"""The FastAPI app that each of Treespeak's servers starts from."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from treespeak.errors import TreespeakError
from treespeak.web.assets import STATIC
from treespeak.web.guards import limit_size, secure_headers


def new_app(title: str, max_bytes: int, openapi_url: str | None = None) -> FastAPI:
    """An app with the guards, the shipped files under /static, and errors as {"error": ...}.

    A TreespeakError becomes status 400, and a body of the wrong shape 422.
    """
    # FastAPI's documentation pages load their scripts from a CDN.
    app = FastAPI(title=title, docs_url=None, redoc_url=None, openapi_url=openapi_url)
    app.add_middleware(limit_size, max_bytes=max_bytes)
    app.add_middleware(secure_headers)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.exception_handler(TreespeakError)
    def bad_input(_: Request, error: TreespeakError) -> Response:
        return _error(str(error), 400)

    @app.exception_handler(HTTPException)
    def refused(_: Request, error: HTTPException) -> Response:
        return _error(error.detail, error.status_code)

    @app.exception_handler(RequestValidationError)
    def wrong_shape(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return _error(f"{'.'.join(map(str, first['loc']))}: {first['msg']}", 422)

    return app


def _error(message: str, status: int) -> Response:
    # JSON can carry half a surrogate pair into a message, and UTF-8 cannot carry it out.
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status)
