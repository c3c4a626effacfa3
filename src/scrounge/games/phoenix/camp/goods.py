"""Gear as loads, provisions and stock."""

from scrounge.games.phoenix.camp.market import Inspect
from scrounge.games.phoenix.play.finds import stow, turn_up
from scrounge.games.phoenix.play.item_views import item_row
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.salvage import Thing, as_found
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.buttons import button
from scrounge.kit.scene import Scene
from scrounge.kit.views import Row
from scrounge.kit.world import World

UNIT = "kg"


def weight(item: Item) -> float:
    return item.gear.kg


def capacity(item: Item) -> float:
    return 0 if item.plainly_broken else item.gear.load


def row(world: World, item: Item) -> Row:
    return item_row(world, item, [button(world, Inspect, item=item.id)] if item.unrolled else [])


def stock(scene: Scene, holder: str, table: str) -> None:
    site = scene.record(holder)
    for thing in turn_up(scene, table, site if isinstance(site, Site) else None).things:
        leave_unrolled(scene, holder, thing)


def leave_unrolled(scene: Scene, holder: str, thing: Thing) -> None:
    """Nothing rolls for its condition until it is looked over, or changes hands."""
    if thing.gear.usable:
        item = stow(scene, holder, Owned(**thing.gear.figures(), count=thing.number, worn=False))
        scene.change(item, unrolled=True)
    else:
        stow(scene, holder, as_found(thing, "3d6", 0, scene.dice))
