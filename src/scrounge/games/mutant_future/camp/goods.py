"""Gear as loads, provisions and stock."""

from msgspec import structs

from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.play.hoards import TRADERS, drawn_from, put_with
from scrounge.games.mutant_future.play.item_views import item_row
from scrounge.games.mutant_future.records import Item
from scrounge.games.wasteland.homebrew.site_tables import places_of
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.scene import Scene
from scrounge.kit.views import Row
from scrounge.kit.world import World

UNIT = "lb"


def weight(item: Item) -> float:
    return item.gear.weight


def capacity(item: Item) -> float:
    return item.gear.carries if item.usable else 0


def row(world: World, item: Item) -> Row:
    return structs.replace(item_row(world, item), buttons=())


def stock(scene: Scene, holder: str, table_id: str, /) -> None:
    """Coins on the table are left out, since neither a cache nor a stall holds any."""
    site = scene.record(holder)
    places = places_of(site) if isinstance(site, Site) else (TRADERS,)
    put_with(scene, holder, drawn_from(scene, table(scene, table_id), places, "for the stock")[0])
