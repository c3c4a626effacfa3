"""Items follow the GM's changes to what their listings do."""

from msgspec import structs

from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.tables.listing import BUILT_IN


def follow_effects(scene: Scene, changed: Event) -> None:
    """An item's effects cannot be edited by themselves, so they are its listing's. Its other figures stay its own."""
    listings = scene.content(Equipment)
    for item in scene.all(Item):
        gear, listing = item.gear, listings.get(item.gear.id)
        if not listing or listing.kind != gear.kind or listing.effects == gear.effects:
            continue
        own = listing.source not in BUILT_IN or gear.source not in BUILT_IN
        if own and (listing.effects or gear.damage or gear.kind != "weapon"):
            scene.change(item, gear=structs.replace(gear, effects=listing.effects, source=listing.source))
