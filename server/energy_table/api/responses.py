"""This module builds HTTP responses. Every error is a refusal, with a code, a message and details."""

from contextlib import ExitStack
from functools import partial
from io import SEEK_END
from typing import IO, Any
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from energy_protocol.encoding import to_json
from energy_protocol.refusals import Reason, Refusal, Refused
from energy_table.tables.failures import log_failure

_STATUS = {"unauthenticated": 401, "invalid": 422, "not_found": 404, "forbidden": 403, "rate_limited": 429}
PIECE_BYTES = 256 * 1024
HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def json_response(content: Any, status: int = 200) -> Response:
    return Response(to_json(content), status, HEADERS, "application/json")


def as_download(name: str) -> dict[str, str]:
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}", **HEADERS}


class FileDownload(StreamingResponse):
    """This sends a file that has just been written, and releases what is `held` however the download ends."""

    def __init__(self, file: IO[bytes], name: str, media_type: str, held: ExitStack) -> None:
        headers = as_download(name) | {"Content-Length": str(file.seek(0, SEEK_END))}
        file.seek(0)
        super().__init__(iter(partial(file.read, PIECE_BYTES), b""), headers=headers, media_type=media_type)
        self._held = held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._held:
            await super().__call__(scope, receive, send)


def refusal_response(refusal: Refusal) -> Response:
    answer = json_response(refusal, _STATUS.get(refusal["code"], 409))
    if refusal["code"] == "rate_limited":
        answer.headers["Retry-After"] = str(refusal["details"].get("seconds", 1))
    return answer


def answer_errors_as_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, error: Refused) -> Response:
        return refusal_response(error.refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return refusal_response(Reason.MALFORMED.refusal(field=str(first["loc"][-1]), problem=first["msg"]))

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Response:
        return json_response(Reason.NO_SUCH.refusal(what="route"), error.status_code)

    @app.exception_handler(SQLAlchemyError)
    async def database_failed(_: Request, error: SQLAlchemyError) -> Response:
        log_failure(error)
        return refusal_response(Reason.NOT_SAVED.refusal())
