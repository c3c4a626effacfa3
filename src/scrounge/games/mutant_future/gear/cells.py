"""Swapping cells and filters, and filling what has run dry (M57, M58)."""

from msgspec import structs

from scrounge.games.mutant_future.gear.carrying import living_holder, one_of
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import WATER, Equipment
from scrounge.games.wasteland.belongings import party_gear
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def at_hand(world: World, item: Item, listing: str) -> list[Item]:
    """Things of one kind in its bearer's pack or, if nobody carries it, anywhere in the party's gear."""
    bearer = living_holder(world, item)
    near = world.held_by(Item, bearer.id) if bearer else [world.get(Item, each.id) for each in party_gear(world)]
    return [it for it in near if it.gear.id == listing and it.usable and not (it.hidden or it.left_in_camp)]


def charges_from(cell: Item, item: Item) -> int:
    """A full cell fills it, and a part-used one fills it in proportion."""
    full = cell.gear.charges
    return item.gear.charges * min(cell.charges, full) // full if full else item.gear.charges


def spare_cell(world: World, item: Item) -> Item | None:
    """The fullest, if it would be a gain."""
    cells = at_hand(world, item, item.gear.cell) if item.gear.cell else []
    fullest = max(cells, key=lambda cell: charges_from(cell, item), default=None)
    return fullest if fullest and charges_from(fullest, item) > item.charges else None


def swap_cell(scene: Scene, item: Item, cell: Item) -> tuple[Item, Item | None]:
    """Gives the item, and the old cell unless that was flat. Rounding never makes power."""
    item = one_of(scene, item)
    left = cell.gear.charges * item.charges // item.gear.charges
    scene.use_up(cell)
    old = scene.put(structs.replace(Item.of(cell.gear, cell.holder), charges=left)) if left else None
    return scene.change(item, charges=charges_from(cell, item)), old


def is_low(item: Item) -> bool:
    return item.usable and item.charges < item.gear.charges


def refill_for(world: World, item: Item) -> Item | None:
    """Such as a flask of oil for a lantern."""
    listed = item.gear.refill in world.content(Equipment)
    return next(iter(at_hand(world, item, item.gear.refill)), None) if listed and is_low(item) else None


def dry_skins(world: World) -> list[Item]:
    """All of the party's that have room for water."""
    items = (world.get(Item, each.id) for each in party_gear(world))
    return [item for item in items if item.gear.refill == WATER and is_low(item)]


def fill_skins(scene: Scene, days: float) -> float:
    """With so many days of water at most. Gives what is over."""
    for skin in dry_skins(scene):
        room = (skin.gear.charges - skin.charges) * skin.gear.water
        if filled := skin.count if room * skin.count <= days else int(days // room):
            if filled < skin.count:
                scene.put(structs.replace(skin, id="", count=skin.count - filled))
            scene.change(skin, count=filled, charges=skin.gear.charges)
            days -= room * filled
    return days
