"""Requests, handed to the web application in this process. No socket is opened."""

import asyncio
import logging
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from starlette.types import ASGIApp, Message

from scrounge import Refusal, new_campaign
from scrounge.web import rate_limits
from scrounge.web.app import application
from scrounge.web.home import Home
from scrounge.web.network import LOOPBACK, Network
from scrounge.web.service import Service
from trials import mutations
from trials.parsers.cases import PHOENIX, Case, of_file

_PORT = 8000
_HOST = f"{LOOPBACK}:{_PORT}"
_MULTIPART = (
    '--b\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n1-3,Rope\r\n4-6,Wire\r\n'
    '--b\r\nContent-Disposition: form-data; name="_receipt"\r\n\r\n\r\n--b--\r\n'
)
_JSON, _FORM = b"application/json", b"application/x-www-form-urlencoded"


class _Table:
    def __init__(self) -> None:
        self.folder, self.loop = TemporaryDirectory(), asyncio.new_event_loop()
        rate_limits.RATES.update(dict.fromkeys(rate_limits.RATES, rate_limits.Rate(10**6, 10**6)))
        with new_campaign(Path(self.folder.name, "a.scrounge"), PHOENIX, demo=True) as campaign:
            path = campaign.path
        service = Service(Home(Path(self.folder.name, "home")), Network(_PORT), partial(asyncio.sleep, 0))
        self.loop.run_until_complete(service.open(path))
        self.app: ASGIApp = application(service)
        self.key = service.home.settings.key
        logging.getLogger("python_multipart").setLevel(logging.CRITICAL)


_table = cache(_Table)


def _request(path: str, query: bytes = b"", body: bytes | None = None, **headers: bytes) -> None:
    """KEY in a header stands for the GM's. The application raises again whatever it answers with 500."""
    table = _table()
    headers = {"host": _HOST.encode(), "accept": b"text/html", "cookie": b"scrounge-%d-gm=KEY" % _PORT} | headers
    scope = {
        "type": "http",
        "method": "GET" if body is None else "POST",
        "path": path,
        "query_string": query,
        "headers": [
            (name.replace("_", "-").encode(), value.replace(b"KEY", table.key.encode()))
            for name, value in headers.items()
        ],
        "server": (LOOPBACK, _PORT),
    }
    messages, statuses = [{"type": "http.disconnect"}, {"type": "http.request", "body": body or b""}], []

    async def receive() -> Message:
        return messages.pop() if len(messages) > 1 else messages[0]

    async def send(message: Message) -> None:
        statuses.append(message.get("status"))

    table.loop.run_until_complete(table.app(scope, receive, send))
    if not statuses or statuses[0] >= 400:
        raise Refusal("The request was refused.")


def _get(data: bytes) -> None:
    path, _, query = data.partition(b"?")
    _request("/" + unquote(path.decode("latin-1")), query)


def requests() -> Iterator[Case]:
    """Only the address of a GET is changed, since a POST elsewhere might write a file or open the network."""
    yield of_file("log", _get, ["gm/log?words=rope+pell&who=character.1.1&kind=fights&night=1&before=9&whole=true"])
    yield of_file("search", _get, ["gm/found?words=rope", "api/commands?words=heal", "api/character.1.1?tab=Gear"])
    yield of_file(
        "picture", _get, ["gm/pictures/region/land-0-0-abc", "gm/pictures/map.1/0-0-a-1", "api/clock", "join/a", "gm/"]
    )
    headers = {
        "cookie": f'a="b c"; scrounge-{_PORT}-player=x; scrounge-{_PORT}-gm=KEY',
        "authorization": "Bearer KEY",
        "host": _HOST,
        "origin": f"http://{_HOST}",
    }
    for name, seed in headers.items():
        yield of_file(name, lambda data, name=name: _request("/api/seats", **{name: data}), [seed])
    bodies = [
        ("do/roll", _FORM, "expression=2d6%2B1&_dice=3,4&_secret=true&_receipt="),
        ("do/roll", _JSON, '{"fields": {"expression": "2d6"}, "dice": [3, 4], "seed": 1, "anyway": true}'),
        ("odds/skill", _JSON, '{"fields": {"who": "Irene", "skill": "Stealth", "modifier": -1}}'),
        ("form/wait", _JSON, '{"fields": {"hours": 2}, "ask": ["hours"], "label": "Wait"}'),
        ("form/deal", _FORM, "who=Irene&buy=rope&buy=flint&_label=Deal"),
        ("do/preview-table", b"multipart/form-data; boundary=b", _MULTIPART),
        ("do/preview-table", _JSON, '{"fields": {"file": {"name": "a.txt", "data": "Um9wZQpXaXJl"}}}'),
        ("point", _JSON, '{"fields": {"on": "region", "x": 1.5, "y": 2}}'),
    ]
    for path, kind, seed in bodies:
        post = partial(_request, f"/{'api' if kind == _JSON else 'gm'}/{path}", b"", content_type=kind)
        yield of_file(
            f"{path} {kind.decode()}", post, [seed], mutations.in_json if kind == _JSON else mutations.in_text
        )
    yield of_file(
        "content-type",
        lambda data: _request("/gm/do/preview-table", body=_MULTIPART.encode(), content_type=data),
        ["multipart/form-data; charset=utf-8; boundary=b"],
    )
