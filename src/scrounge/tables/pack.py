"""A pack: listings of several kinds in one TOML file. It is data, and can run nothing."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.formats import toml
from scrounge.formats.grid import MOST_ROWS
from scrounge.formats.typed import unknown
from scrounge.formats.upload import Upload
from scrounge.names import slug
from scrounge.tables.faults import Fault, Faulty, faults_in
from scrounge.tables.listing import Listing
from scrounge.tables.loader import read_listings
from scrounge.tables.rolling import by_name
from scrounge.tables.table import RollTable

_ABOUT = ("name", "game", "source")


class Pack(NamedTuple):
    name: str
    listings: Sequence[Listing]


def write_pack(pack: Pack, game: str, kinds: Mapping[str, type[Listing]]) -> str:
    """Whoever adds the pack sees its name as the source of everything in it."""
    document: dict[str, object] = {"name": pack.name, "game": game}
    for kind, listing_type in kinds.items():
        if listings := [to_builtins(each.written()) for each in pack.listings if type(each) is listing_type]:
            document[kind] = [{key: value for key, value in each.items() if key != "source"} for each in listings]
    return toml.write(document)


def read_pack(file: Upload, game: str, kinds: Mapping[str, type[Listing]], tables: Mapping[str, RollTable]) -> Pack:
    """`tables` are those of the campaign, which the pack's may refer to."""
    typed = toml.read(file)
    document = {slug(key): value for key, value in typed.items()}
    if len(document) < len(typed):
        raise Refusal(f"{file.name} spells one key in two ways, such as [[item]] and [[Item]]. Use one.")
    name, made_for, _ = (toml.convert(document.get(key, ""), str, f"{file.name}, {key}").strip() for key in _ABOUT)
    kinds_in_it = [key for key in document if key not in _ABOUT]
    # Roll tables are the same in every game.
    if made_for and slug(made_for) != game and any(kinds.get(kind) is not RollTable for kind in kinds_in_it):
        raise Refusal(f"{file.name} is a pack for {made_for[:40]}, and this campaign is of {game}.")
    for kind in kinds_in_it:
        if kind not in kinds:
            raise Refusal(f"{file.name}: {unknown(kind, (*kinds, *_ABOUT), 'part of a pack')}")
    if sum(len(document[kind]) for kind in kinds_in_it if isinstance(document[kind], list)) > MOST_ROWS:
        raise Refusal(f"{file.name} has more than {MOST_ROWS:,} entries. Add it in parts.")
    name = name or Path(file.name).stem
    document.setdefault("source", name)
    listings = [each for kind in kinds_in_it for each in read_listings(document, kind, kinds[kind], file.name).values()]
    if not listings:
        raise Refusal(f"{file.name} holds no content. Entries start with a line like [[item]] or [[table]].")
    listings = [_in_order(each) if isinstance(each, RollTable) else each for each in listings]
    if faults := _faults([each for each in listings if isinstance(each, RollTable)], tables):
        raise Faulty(faults)
    return Pack(name, listings)


def _in_order(table: RollTable) -> RollTable:
    return replace(table, rows=tuple(sorted(table.rows, key=lambda row: row.low)))


def _faults(added: Iterable[RollTable], tables: Mapping[str, RollTable]) -> list[Fault]:
    own = {table.id: table for table in added}
    everything = by_name({**tables, **own})
    return [fault for table in own.values() for fault in faults_in(table, everything)]
