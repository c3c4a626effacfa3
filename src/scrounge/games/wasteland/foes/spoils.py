"""What is to be had from a dead foe, besides its gear."""

from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.kit.events import Left
from scrounge.kit.records import LOOT, Item
from scrounge.kit.scene import Scene
from scrounge.names import listed


def leave_spoils(scene: Scene, left: Left) -> None:
    """Like joins like, so that ten rats leave one heap of teeth."""
    dead, item_of = left.character, foe_rules(scene).spoil
    foe = foe_rules(scene).listing_of(dead) if left.how == "dead" and dead.side == "foe" and not dead.hidden else None
    if not foe or not item_of:
        return
    dice = scene.secret_dice.named(f"for what {dead.name} leaves")
    found = []
    for spoil in foe.loot:
        if spoil.chance == 100 or dice.die(100) <= spoil.chance:
            heap = next((it for it in scene.held_by(Item, LOOT) if it.name == spoil.name and not it.hidden), None)
            found.append(scene.change(heap, count=heap.count + 1) if heap else scene.put(item_of(spoil, LOOT)))
    if found:
        scene.say(f"{dead.name} leaves: {listed(item.name for item in found)}.", about=found, event="found")
