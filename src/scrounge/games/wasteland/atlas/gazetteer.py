"""The map in words, nearest first: for a screen reader, and for anyone who is looking for a name."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from scrounge.games.wasteland.atlas.drawing.glyphs import SYMBOLS
from scrounge.games.wasteland.atlas.naming import terrain_told, title_of
from scrounge.games.wasteland.atlas.records import Pin
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex, places, the_region, way_to
from scrounge.kit.commands import Answer, Question
from scrounge.kit.views import Badge, Block, CustomBlock, Row, Rows
from scrounge.kit.world import World


class Entry(Struct, frozen=True):
    hex: str
    name: str
    says: str
    way: str
    glyph: str = ""
    secret: bool = False


class Gazetteer(CustomBlock, frozen=True, kw_only=True):
    template = "gazetteer.html"
    has_buttons = False

    groups: dict[str, Sequence[Entry]]

    def fallback(self) -> Iterator[Block]:
        entries = (each for group in self.groups.values() for each in group)
        yield Rows(
            [
                Row(it.name, f"Hex {it.hex}, {it.way}. {it.says}", [Badge("secret", "secret")] * it.secret)
                for it in entries
            ]
        )


class ListPlaces(Question, frozen=True, kw_only=True):
    """List what is on the map, nearest first."""

    verb = "places"
    title = "Places on the map"
    page = "region"
    open_to = "players"

    def answer(self, world: World) -> Answer:
        groups = gazetteer(world)
        facts = {title.lower(): [{"hex": it.hex, "name": it.name} for it in some] for title, some in groups.items()}
        return Answer(blocks=[Gazetteer(groups=groups)], facts=facts)


def gazetteer(world: World) -> dict[str, Sequence[Entry]]:
    region = the_region(world)
    start = party_hex(world) or region.home

    def entry(hex: str, name: str, says: str, glyph: str = "", secret: bool = False) -> Entry:
        return Entry(hex, name, says, way_to(world, hex, start), glyph, secret)

    groups = {
        "Places": [
            entry(it.hex, world.name(it), it.summary(), it.symbol() if it.symbol() in SYMBOLS else "ruin", it.hidden)
            for it in places(world)
            if region.has(it.hex)
        ],
        "Pins": [entry(it.hex, it.text, "", "pin", not it.shared) for it in world.all(Pin) if region.has(it.hex)],
        "Around": [entry(id, title_of(hex), "") for id, hex in region.hexes.items() if distance(start, id) == 1],
        "Landmarks": [
            entry(
                id, hex.name or hex.towns[0].name, _landmark(hex.name, terrain_told(hex), [it.name for it in hex.towns])
            )
            for id, hex in region.hexes.items()
            if hex.name or hex.towns
        ],
    }
    return {
        title: sorted(some, key=lambda it: (distance(start, it.hex), it.name, it.hex)) for title, some in groups.items()
    }


def _landmark(name: str, terrain: str, towns: list[str]) -> str:
    if not towns:
        return f"{terrain}."
    return f"{terrain}. It was {towns[0]}." if name else f"{terrain}. A town before the war."
