"""A character's TOML file, read and written without loss."""

from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats import toml
from scrounge.formats.upload import Upload
from scrounge.games.hero.catalog import Catalog
from scrounge.games.hero.lines import read_line, write_line
from scrounge.games.hero.naming import lasting_name
from scrounge.games.hero.purchase import Purchase, Words
from scrounge.games.phoenix.build.build import LISTS, MOST_PURCHASES, Build
from scrounge.games.phoenix.build.origins import background_named, catalog_of
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.names import fold
from scrounge.tables.loader import identified

MOST_GEAR = 2000

_Line = Annotated[str, Meta(max_length=50_000)]
_Lost = Annotated[int, Meta(ge=0, le=1_000_000)]
_IN_A_LINE = ("kind", "subject", "levels", "options", "cost", "repriced")


class Wounds(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How much of each has been lost."""

    STUN: _Lost = 0
    BODY: _Lost = 0
    END: _Lost = 0


class Sheet(Struct, frozen=True, kw_only=True):
    name: str
    player: str = ""
    notes: str = ""
    """The backstory."""
    gm_notes: str = ""
    build: Build
    wounds: Wounds = Wounds()
    gear: tuple[Owned, ...] = ()
    ids: tuple[tuple[str, str], ...] = ()
    """Hero Designer's ID for each item that did not become a purchase, after the name of its entry in the ledger."""


class Written(Purchase, frozen=True, kw_only=True):
    """A purchase that needs more than a line. `buy` is its line."""

    buy: _Line = ""
    kind: Words = ""
    parts: Annotated[tuple["Written", ...], Meta(max_length=30)] = ()


_File: Any = defstruct(
    "_File",
    [
        ("game", Words, "phoenix"),
        ("name", Annotated[str, Meta(max_length=200)], ""),
        ("player", Words, ""),
        ("notes", Annotated[str, Meta(max_length=100_000)], ""),
        ("gm_notes", str, ""),
        ("wounds", Wounds, Wounds()),
        ("gear", Annotated[tuple[dict[str, Any], ...], Meta(max_length=MOST_GEAR)], ()),
        *((name, Annotated[tuple[_Line | Written, ...], Meta(max_length=MOST_PURCHASES)], ()) for name in LISTS),
    ],
    bases=(Build,),
    kw_only=True,
)


def read_sheet(file: Upload) -> Sheet:
    document = toml.read(file)
    game = str(next((value for key, value in document.items() if fold(key) == "game"), "phoenix"))
    if not fold(game).startswith("phoenix"):
        raise Refusal(f"{file.name} is a character for '{game[:40]}', not for Phoenix's Last Rise.")
    read = toml.convert(document, _File, file.name)
    bare = Build(**{name: getattr(read, name) for name in Build.__struct_fields__ if name not in LISTS})
    bare = structs.replace(bare, house_skills=tuple(map(identified, bare.house_skills)))
    lists = {
        name: tuple(
            read_written(each, catalog_of(bare), f"{file.name}, {name}") for each in getattr(read, name) if each != ""
        )
        for name in LISTS
    }
    build = structs.replace(bare, **lists)
    return Sheet(
        name=read.name.strip(),
        player=read.player,
        notes=read.notes,
        gm_notes=read.gm_notes,
        build=build,
        wounds=read.wounds,
        gear=tuple(_owned(each, file.name) for each in read.gear),
    )


def _owned(entry: dict[str, Any], file: str) -> Owned:
    where = f"{file}, gear '{str(entry.get('name', ''))[:60]}'"
    try:
        return toml.convert(entry, Owned, where)
    except Refusal as refusal:
        # Gear checks its own condition and damage, and does not know where it is.
        raise Refusal(refusal.message if refusal.message.startswith(where) else f"{where}: {refusal.message}") from None


def read_written(entry: str | Written, catalog: Catalog, where: str) -> Purchase:
    if isinstance(entry, str):
        return read_line(entry, catalog)
    if not entry.buy and not entry.kind:
        raise Refusal(f"{where}: '{entry.name[:40]}' must say what it is, like buy = \"Blast 6d6\".")
    given = {
        name: value
        for name in Purchase.__struct_fields__
        if (value := getattr(entry, name)) != getattr(Written(), name)
    }
    parts = tuple(read_written(part, catalog, where) for part in entry.parts)
    return structs.replace(read_line(entry.buy, catalog), **given | {"parts": parts})


def write_sheet(sheet: Sheet) -> str:
    catalog = catalog_of(sheet.build)
    document = {"game": "phoenix", "name": sheet.name, "player": sheet.player, "notes": sheet.notes}
    document |= {"gm_notes": sheet.gm_notes} | to_builtins(sheet.build)
    document["backgrounds"] = [_lasting(id) for id in sheet.build.backgrounds]  # type: ignore[assignment]
    for name in LISTS:
        tables = [_table(purchase, catalog) for purchase in getattr(sheet.build, name)]
        lines = [table["buy"] if table.keys() == {"buy"} else table for table in tables]
        document[name] = tables if name in ("powers", "equipment") else lines  # type: ignore[assignment]
    document |= {"wounds": to_builtins(sheet.wounds), "gear": to_builtins(sheet.gear)}
    return toml.write({key: value for key, value in document.items() if value})


def _lasting(id: str) -> str:
    background = background_named(id)
    return lasting_name(background) if background else id


def _table(purchase: Purchase, catalog: Catalog) -> dict[str, Any]:
    """With a line, unless its wording would be read back as something else."""
    table: dict[str, Any] = to_builtins(purchase)
    if purchase.parts:
        table["parts"] = [_table(part, catalog) for part in purchase.parts]
    line = write_line(purchase, catalog, lasting=True)
    read = read_line(line, catalog)
    if len(line) > 1000 or any(getattr(read, name) != getattr(purchase, name) for name in _IN_A_LINE):
        return table
    named = {"name": table.pop("name")} if purchase.name else {}
    return named | {"buy": line} | {key: value for key, value in table.items() if key not in _IN_A_LINE}
