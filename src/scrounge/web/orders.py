"""What a request's body asks for, whether it is a form or JSON."""

import asyncio
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct, json
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message

from scrounge.dice.typed import read_faces
from scrounge.errors import Refusal
from scrounge.formats.upload import MB, Upload
from scrounge.kit.forms import MOST_VALUES, fields_of, fill, is_file

S = TypeVar("S", bound=Struct)

BODY_LIMIT = 5 * MB
SILENCE_SECONDS = 30
_MOST_PARTS = 2_000
_Short = Annotated[str, Meta(max_length=100)]


class TooLarge(Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__(f"That is too large: the limit is {limit // MB} MB.")


class Stalled(Refusal):
    """Half a request from a phone that has gone would count against its seat for good."""

    def __init__(self) -> None:
        super().__init__("Only part of that arrived. Send it again.")


class Order(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """In a form, everything but the fields has a name that starts with an underscore."""

    fields: dict[str, Any] = {}
    dice: Annotated[str, Meta(max_length=50_000)] | Annotated[list[int], Meta(max_length=10_000)] = ""
    real: bool = False
    """Ask for each of this seat's rolls."""
    seed: int | None = None
    secret: bool = False
    anyway: bool = False
    request: bool = False
    """Ask the player to roll it."""
    request_privately: bool = False
    receipt: _Short = ""
    draft: _Short = ""
    label: Annotated[str, Meta(max_length=2_000)] = ""
    ask: list[_Short] | None = None
    """For a form: the fields to put first."""

    @property
    def faces(self) -> tuple[int, ...]:
        return read_faces(self.dice) if isinstance(self.dice, str) else tuple(self.dice)


async def read_order(request: Request, form: type[Struct] | None = None, uploads: int = 0) -> Order:
    """`form` says which fields are lists and which are files."""
    fields = {field.name: field for field in fields_of(form)} if form else {}
    limits = [uploads or field.ask.most_bytes + MB for field in fields.values() if is_file(field)]
    request = _bounded(request, max(limits, default=BODY_LIMIT))
    try:
        if "form" in request.headers.get("content-type", ""):
            return await _from_form(request, {name for name, field in fields.items() if field.many})
        order = json.decode(await request.body() or b"{}", type=Order)
        for name, given in order.fields.items():
            if name in fields and is_file(fields[name]):
                order.fields[name] = msgspec.convert(given, list[Upload] if isinstance(given, list) else Upload)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"The request cannot be read: {str(error)[:200]}.") from None
    except HTTPException as error:
        raise Refusal(f"The form cannot be read: {error.detail}") from None
    return order


async def read_form(request: Request, form: type[S], uploads: int = 0) -> S:
    return fill(form, (await read_order(request, form, uploads)).fields)


async def _from_form(request: Request, lists: set[str]) -> Order:
    fields: dict[str, Any] = {}
    rest: dict[str, object] = {}
    async with request.form(max_files=MOST_VALUES, max_fields=_MOST_PARTS, max_part_size=BODY_LIMIT) as parts:
        for name, part in parts.multi_items():
            value: str | Upload
            if isinstance(part, UploadFile):
                value = Upload(part.filename[-200:], await part.read()) if part.filename else ""
            else:
                value = part.replace("\r\n", "\n")
            if name.startswith("_"):
                rest[name[1:]] = value
            elif name in lists:
                fields.setdefault(name, []).append(value)
            else:
                fields[name] = value
    return msgspec.structs.replace(msgspec.convert(rest, Order, strict=False), fields=fields)


def _bounded(request: Request, limit: int) -> Request:
    """Refuses by the declared length before reading anything, and by the real one while reading."""
    if int(request.headers.get("content-length", 0)) > limit:
        raise TooLarge(limit)
    read = 0

    async def receive() -> Message:
        nonlocal read
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await request.receive()
        except TimeoutError:
            raise Stalled from None
        read += len(message.get("body", b""))
        if read > limit:
            raise TooLarge(limit)
        return message

    return Request(request.scope, receive)
