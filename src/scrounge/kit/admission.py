"""The one gate that every command passes: its limits, who may give it, and the records that it names."""

from contextlib import suppress
from typing import TypeVar

from msgspec import structs

from scrounge.errors import Ambiguous, Forbidden, Refusal
from scrounge.kit.commands import Command
from scrounge.kit.forms import Field, fields_of, fill
from scrounge.kit.records import LOOT, STASH, Character, Record
from scrounge.kit.seats import Seat
from scrounge.kit.world import World
from scrounge.names import fold, listed, match

C = TypeVar("C", bound=Command)


def may_give(seat: Seat, command: type[Command]) -> bool:
    if command.open_to == "owed" or seat.role == "screen":
        return False
    return seat.is_gm or command.open_to != "gm"


def admit(command: C, world: World) -> C:
    """The command with each name turned into an id, if the seat may give it. Names resolve within the seat's view."""
    if not may_give(world.seat, type(command)):
        raise Forbidden("Only the GM can do that.")
    command = fill(type(command), structs.asdict(command))
    ids: dict[str, object] = {}
    for field in fields_of(type(command)):
        value = getattr(command, field.name)
        if field.ask.gm and not world.seat.is_gm and value != field.default:
            raise Forbidden(f"Only the GM sets {field.label.lower()}.", field=field.name)
        if (field.ask.pick or field.ask.among) and value:
            try:
                picked = [_pick(field, typed, world) for typed in (value if field.many else [value])]
            except Refusal as refusal:
                refusal.field = field.name
                raise
            ids[field.name] = tuple(dict.fromkeys(picked)) if field.many else picked[0]
    return structs.replace(command, **ids)


def pickable(field: Field, world: World) -> list[Record]:
    """What a seat may put in a field that names a record."""
    return [record for kind in field.ask.kinds for record in world.all(kind) if may_pick(field, record, world)]


def may_pick(field: Field, record: Record, world: World) -> bool:
    return _fits(field, record) and (not field.ask.own or world.is_mine(record))


def apart_from_places(name: str) -> str:
    """A character's name, in a form that cannot be taken for the stash or the loot."""
    return f"{name} ({Character.noun})" if fold(name).removeprefix("the ") in (STASH, LOOT) else name


def without_noun(typed: str) -> str:
    """'stash' for 'stash (character)'."""
    name = fold(typed).removesuffix(f" {Character.noun}")
    return name if name != fold(typed) and apart_from_places(name) != name else typed


def _fits(field: Field, record: Record) -> bool:
    return isinstance(record, field.ask.kinds) and (field.ask.where is None or field.ask.where(record))


def _named(typed: str, among: list[Record], what: str, world: World) -> Record:
    try:
        return match(typed, among, what, world.name, world.full_name)
    except Ambiguous:
        with suppress(Refusal):
            return match(typed, (it for it in among if not it.is_offstage(world)), what, world.name, world.full_name)
        raise


def _pick(field: Field, typed: str, world: World) -> str:
    if field.ask.or_typed:
        return typed
    if field.ask.among:
        offered = field.ask.among(world)
        return typed if typed in offered else match(typed, offered, field.label.lower(), offered.__getitem__)
    if (place := fold(typed).removeprefix("the ")) in field.ask.places:
        # Spelled just as its id, it is the place, since that is what buttons send.
        namesakes = [each for each in pickable(field, world) if fold(world.name(each)) == fold(typed)]
        if typed == place or not namesakes:
            return place
    typed = without_noun(typed)
    what = listed((kind.noun for kind in field.ask.kinds), "or")
    record = world.record(typed)
    if record is None:
        try:
            record = _named(typed, pickable(field, world), what, world)
        except Refusal as miss:
            # Naming the wrong sort of thing deserves a better answer than "no such thing".
            try:
                record = world.find(field.ask.kinds, typed)
            except Refusal:
                raise miss from None
    if not _fits(field, record):
        wanted = f" Wanted: {field.ask.help[0].lower()}{field.ask.help[1:].rstrip('.')}." if field.ask.help else ""
        state = getattr(record, "status", "active")
        why = "does not fit here" if state == "active" else f"is {state}"
        raise Refusal(f"{world.name(record)} {why}.{wanted}")
    if not may_pick(field, record, world):
        raise Forbidden(f"{world.name(record)} is not yours.")
    return record.id
