"""Inventories as CSV: a row for each item, and a column for each of its figures."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from hashlib import blake2s
from typing import Annotated, Any, cast
from unicodedata import normalize

from msgspec import structs

from scrounge.formats.cells import write_csv
from scrounge.formats.flat import columns_of, flattened, read_cell, write_cell
from scrounge.formats.upload import Upload
from scrounge.kit.admission import apart_from_places
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.seats import Seat
from scrounge.kit.world import World
from scrounge.names import file_stem

STAMP = "stamp"
_FIRST = ("holder", "name", "count")
_FOR_PLAYERS = (*_FIRST, "remarks")
_PLAYERS = Seat(role="player")
_DIGEST = 4


class Stamp:
    """A digest of each cell as it was exported. It tells what was changed in the file from what has changed in play."""

    def __init__(self, text: str) -> None:
        self._digests = {text[at : at + _DIGEST] for at in range(0, len(text), _DIGEST)}

    @staticmethod
    def written(cells: Mapping[str, Any]) -> str:
        return "".join(_digest(path, value) for path, value in cells.items())

    def had(self, path: str, value: Any) -> bool:
        return _digest(path, value) in self._digests


def _digest(path: str, value: Any) -> str:
    cell = write_cell(value)
    text = f"{cell:.10g}" if isinstance(cell, float) else " ".join(normalize("NFC", str(cell)).split())
    return urlsafe_b64encode(blake2s(f"{path}={text}".encode(), digest_size=3).digest()).decode()


def origins(world: World) -> list[str]:
    """How the campaign began, for the GM and for players. A stamp holds it, since other campaigns use the same ids."""
    return [str([memory.line.text for memory in it.recall(1, 1)]) for it in (world, world.seen_by(_PLAYERS))]


def item_type(world: World) -> type[Item]:
    return cast(type[Item], world.game.records[Item.noun])


def headings(kind: type[Item]) -> dict[str, str]:
    """The heading of each column, by its path: `damage` for `gear.damage`, unless the item has a `damage` too."""
    paths = [*_FIRST, *(path for path in columns_of(kind) if path not in (*_FIRST, "id")), "id", STAMP]
    short: dict[str, str] = {}
    for path in sorted(paths, key=lambda each: not each.startswith("gear.")):
        last = path.rpartition(".")[2]
        short[path] = path if last in columns_of(kind) or last in short.values() else last
    return {path: short[path] for path in paths} | {"notes": "gm_notes"}


def cells_of(world: World, item: Item) -> dict[str, Any]:
    """As importing would read them. The name of what it is, such as `gear.name`, is given only if its own differs."""
    columns = columns_of(type(item))
    figures = flattened(item) | {"holder": holder_cell(world, item.holder)}
    return {
        path: read_cell(str(write_cell(value)), columns[path]) if isinstance(value, list | tuple) else value
        for path, value in figures.items()
        if path in columns and not (path.endswith(".name") and value == item.name)
    }


def holder_cell(world: World, holder: str) -> str:
    record = world.record(holder)
    return apart_from_places(world.full_name(record)) if record else holder


class ExportInventory(Question, frozen=True, kw_only=True):
    """Write items to CSV, secrets and all: one character's, or those of the party, the stash and the loot."""

    verb = "export-inventory"
    title = "Download an inventory"
    page = "content"
    gives_file = True

    who: Annotated[str, Ask("Only this holder's", arg=True, pick=Character, places=(STASH, LOOT))] = ""
    for_players: Annotated[bool, Ask("No secrets: only names, counts and remarks, of what players know")] = False

    def answer(self, world: World) -> Answer:
        origin = origins(world)[self.for_players]
        world = world.seen_by(_PLAYERS) if self.for_players else world
        holders = [self.who] if self.who else [*(each.id for each in world.party(Character)), STASH, LOOT]
        items = [structs.replace(item, name=world.name(item)) for item in world.held_within(Item, holders)]
        rows = [cells_of(world, item) for item in items]
        used = _FOR_PLAYERS if self.for_players else {*_FIRST, *(path for row in rows for path in row)} - {"id"}
        columns = {path: heading for path, heading in headings(item_type(world)).items() if path in used}
        data = write_csv([[*columns.values(), "id", STAMP], *(_line(row, columns, origin) for row in rows)])
        whose = world.record(self.who)
        stem = file_stem(world.name(whose)) if whose else self.who if self.who in (STASH, LOOT) else "party"
        return Answer(file=Upload(f"{stem}-inventory.csv", data), facts={"items": len(items)})


def _line(row: Mapping[str, Any], paths: Iterable[str], origin: str) -> list[str | int | float]:
    cells = {path: row.get(path) for path in paths}
    return [*map(write_cell, cells.values()), row["id"], Stamp.written({"origin": origin, **cells})]
