"""A GM's own encounter tables: where each is used, how its rows are read, and what a roll on one brings."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from scrounge.dice.source import Dice
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.encounters.reading import Band, mustered, read_row
from scrounge.games.wasteland.foes.creature import TERRAINS, Terrain
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.people.records import Faction
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Finished
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.tables import Encoding, ImportTable
from scrounge.kit.records import Homebrew
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Table, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed
from scrounge.tables.listing import BUILT_IN, Listing
from scrounge.tables.rolling import Draw
from scrounge.tables.table import RollTable, Row

_USE = "encounters:"
_EVERYWHERE = f"{_USE}everywhere"
_FACES_OF_2D4 = 7
_MOST_ROWS_READ = 200
_MOST_DOUBTS_TOLD = 12
_ROWS_SAMPLED = 20


class Rolled(NamedTuple):
    text: str
    groups: tuple[Group, ...]
    doubts: list[str]


def _wheres(world: World) -> dict[str, str]:
    return {
        _EVERYWHERE: "everywhere",
        **{_USE + each: each for each in TERRAINS},
        **{_USE + each.id: f"land of {each.name}" for each in world.all(Faction)},
    }


def encounter_uses(world: World) -> dict[str, str]:
    return {key: f"Encounters: {where}" for key, where in _wheres(world).items()}


def is_for_encounters(listing: Listing) -> bool:
    return isinstance(listing, RollTable) and any(use.startswith(_USE) for use in listing.used)


def use_for_foes(world: World, table: Listing) -> str:
    """A GM's table that has no use yet is taken for one of encounters if at least half of its rows name foes."""
    if is_for_encounters(table):
        return _EVERYWHERE
    if not isinstance(table, RollTable) or table.used or table.source in BUILT_IN or any(it.item for it in table.rows):
        return ""
    named = [any(band.foes for band in _bands(world, row.result, row.count)) for row in table.rows[:_ROWS_SAMPLED]]
    return _EVERYWHERE * (any(named) and 2 * sum(named) >= len(named))


def own_table(world: World, terrains: tuple[Terrain, ...], faction: str, dice: Dice) -> RollTable | None:
    """A faction's table comes before a terrain's, and that before one for everywhere."""
    tables = [table for table in world.content(RollTable).values() if table.used]
    for uses in ({_USE + faction}, {_USE + each for each in terrains}, {_EVERYWHERE}):
        if here := [table for table in tables if uses.intersection(table.used)]:
            return dice.pick(here) if world.option("own_encounters") == "always" or dice.die(2) == 1 else None
    return None


def what_came_up(world: World, drawn: Draw, dice: Dice) -> Rolled:
    leaves = list(_leaves(drawn))
    bands = [band for leaf in leaves for band in _bands(world, leaf.text, str(leaf.count) * bool(leaf.row.count))]
    text = "; ".join(leaf.result for leaf in leaves)
    return Rolled(text, mustered(bands, dice), [str(band) for band in bands if not band.foes])


def _leaves(drawn: Draw) -> Iterator[Draw]:
    """A row that only sends the reader to another table says nothing itself."""
    if drawn.row.table and drawn.followed:
        for each in drawn.followed:
            yield from _leaves(each)
    else:
        yield drawn


def _bands(world: World, text: str, count: str) -> list[Band]:
    return read_row(f"{count} {text}", world.content(foe_rules(world).foe).values())


def _read(world: World, table: RollTable) -> list[tuple[Row, list[Band]]]:
    rows = table.rows[:_MOST_ROWS_READ]
    return [(row, [] if row.table else _bands(world, row.result, row.count)) for row in rows]


def _rolls(row: Row) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}-{row.high}"


def _reading(row: Row, bands: list[Band]) -> str:
    found = listed(str(band) for band in bands if band.foes)
    told = [f"{capitalized(found)}."] * bool(found) + [str(band) for band in bands if not band.foes]
    return " ".join(told) or ("Another roll." if row.table else "No foes.")


def how_it_is_read(world: World, listing: Listing) -> Iterator[Block]:
    if isinstance(listing, RollTable) and is_for_encounters(listing):
        rows = [(_rolls(row), row.result, _reading(row, bands)) for row, bands in _read(world, listing)]
        more = f"The first {_MOST_ROWS_READ} rows." * (len(listing.rows) > _MOST_ROWS_READ)
        yield Table(f"{listing.name}, as encounters", (listing.die, "Written", "Brings"), rows, more)


def report_on_tables(scene: Scene, _: Finished) -> None:
    """However a table has come to be used for encounters, the GM is shown what it will bring."""
    changed = (scene.record(id) for noun, id in scene.touched if noun == Homebrew.noun)
    for id in [own.listing for own in changed if isinstance(own, Homebrew) and own.shelf == "table"]:
        if is_for_encounters(table := scene.content(RollTable)[id]):
            scene.blocks += [*how_it_is_read(scene, table), *_warnings(scene, table)]


def _doubts(world: World, table: RollTable) -> list[str]:
    return [f"Roll {_rolls(row)}: {band}" for row, bands in _read(world, table) for band in bands if not band.foes]


def _warnings(world: World, table: RollTable) -> Iterator[Block]:
    if not any(row.table or bands for row, bands in _read(world, table)):
        yield Text(f"No row of {table.name} names a foe. Write them like '2d6 raiders'.", "warn")
    if doubts := _doubts(world, table):
        yield from (Text(doubt, "warn") for doubt in doubts[:_MOST_DOUBTS_TOLD])
        names = counted(len(doubts), "name")
        yield Text(f"{names} will bring nobody. Correct the table and bring it again, or add such a foe.", "warn")


def _with_rolls(text: str) -> str:
    """In '3 dogs' the number is how many. Only numbers that run on from 1, or as 2d6 does, are taken for rolls."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    counts = [int(found[1]) for line in lines if (found := re.match(r"(\d{1,3}) +[^\W\d]", line))]
    has_rolls = any(re.match(r"\d++ ?[-–—]? ?\d*(?:[.):,;\t]| +d?\d)|\d+[-–—]\d+ ", line) for line in lines)
    runs_on = counts == list(range(counts[0], counts[0] + len(counts))) if counts else False
    if not counts or has_rolls or (runs_on and len(counts) > 1 and (counts[0] == 1 or len(counts) >= _FACES_OF_2D4)):
        return text
    return "\n".join(f"{roll}. {line}" for roll, line in enumerate(lines, 1))


class AddEncounterTable(Action, frozen=True, kw_only=True):
    """Add an encounter table of your own, with rows such as '2d6 raiders'. One of the same name is replaced."""

    verb = "encounter-table"
    title = "Your own encounter table"
    page = "foes"

    file: Annotated[Upload | None, Ask("Or bring CSV, Excel, OpenDocument or plain text", arg=True)] = None
    text: Annotated[str, Ask("One encounter to a line, such as 2d6 raiders", label="Rows", long=True)] = ""
    name: Annotated[str, Ask("Unless given, the file's name, or where it is used")] = ""
    where: Annotated[tuple[str, ...], Ask("Everywhere, unless given", among=_wheres)] = ()
    sheet: Annotated[str, Ask("One sheet of a workbook. Otherwise each sheet is a table")] = ""
    encoding: Encoding = ""

    def apply(self, scene: Scene) -> Facts:
        used = self.where or (_EVERYWHERE,)
        # Under one default name, a table written for the hills would replace that for the swamp.
        name = self.name or f"Encounters: {listed(map(_wheres(scene).__getitem__, used))}" * (not self.file)
        given = {field: getattr(self, field) for field in ("file", "sheet", "encoding")}
        imported = ImportTable(**given, text=_with_rolls(self.text), name=name, used=used).apply(scene)
        tables = [scene.content(RollTable)[each["id"]] for each in imported["tables"]]  # type: ignore[attr-defined]
        rows = [
            {"low": row.low, "high": row.high, "brings": _reading(row, bands)}
            for table in tables
            for row, bands in _read(scene, table)
        ]
        return {**imported, "rows": rows, "unmatched": [doubt for table in tables for doubt in _doubts(scene, table)]}
