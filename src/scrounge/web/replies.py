"""Answers: data for programs, and the same drawn as HTML for our own pages."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from msgspec import json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from scrounge.errors import Damaged, Forbidden, Objection, Passed, Refusal
from scrounge.formats.upload import Upload
from scrounge.web.access import API, NotFound, Stranger, is_door, is_page_load
from scrounge.web.drawing import draw
from scrounge.web.orders import Stalled, TooLarge
from scrounge.web.rate_limits import TooManyRequests
from scrounge.web.service import NoTable

_STATUSES: Mapping[type[Exception], int] = {
    Stranger: 401,
    Forbidden: 403,
    NotFound: 404,
    Stalled: 408,
    Objection: 409,
    Passed: 409,
    TooLarge: 413,
    TooManyRequests: 429,
    NoTable: 503,
}
_CLOSING = {"connection": "close"}
# Not from `mimetypes`, which lacks some, and on Windows calls a CSV file Excel's.
_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".json": "application/json",
    ".md": "text/markdown",
    ".pdf": "application/pdf",
    ".toml": "application/toml",
}


def reply(data: object, status: int = 200) -> Response:
    return Response(json.encode(data), status, media_type="application/json")


def media_type(file: Upload) -> str:
    """A phone takes a file with no type, or a plain text's, for a `.txt`, and renames it."""
    return _MEDIA_TYPES.get(file.suffix, "application/octet-stream")


def download(file: Upload) -> Response:
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"}
    return Response(file.data, headers=headers, media_type=media_type(file))


def refusal_data(refusal: Refusal) -> dict[str, Any]:
    advice = " The GM can restore a backup from the Campaign page." if isinstance(refusal, Damaged) else ""
    data = {"error": refusal.message + advice, "field": refusal.field, "objection": isinstance(refusal, Objection)}
    return data | ({"cause": refusal.cause, "choices": refusal.choices} if refusal.choices else {})


async def refused(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        status, refusal = _STATUSES.get(type(error), 400), error
    elif isinstance(error, HTTPException):
        status, refusal = error.status_code, NotFound()
    else:
        status, refusal = 500, Refusal("Scrounge has a fault, and says more in the terminal that runs it.")
    door = request.scope["path"].removeprefix("/").partition("/")[0]
    if door == API or not is_page_load(request):
        response = reply(refusal_data(refusal), status)
    elif isinstance(error, NoTable) and door == "gm":
        response = RedirectResponse("/gm/start", 303)
    else:
        message, back = refusal_data(refusal)["error"], f"/{door}/" if is_door(door) else "/"
        response = HTMLResponse(draw("refused", message=message, status=status, back=back), status)
    response.headers.update({408: _CLOSING, 413: _CLOSING, 429: {"retry-after": "1"}}.get(status, {}))
    return response
