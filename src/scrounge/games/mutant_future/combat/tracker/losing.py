"""Where gear goes that an effect has taken or ruined."""

from scrounge.games.mutant_future.combat.model.events import Lost
from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.gear.carrying import one_of
from scrounge.games.mutant_future.records import Item
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene


def take_away(scene: Scene, lost: Lost) -> None:
    item = scene.get(Item, lost.item)
    match lost.how:
        case "dropped":
            let_fall(scene, item, 1)
        case "stolen":
            scene.hand(item, lost.to, 1)
        case "drained" if item.gear.kind == "ammunition":
            scene.use_up(item, item.count)
        case "drained":
            scene.change(item, charges=0, loaded=0, left=0, running=False)
        case "ruined" if item.gear.complexity:
            scene.change(one_of(scene, item), works=False, equipped=False)
        case "ruined":
            scene.use_up(item)


def let_fall(scene: Scene, item: Item, count: int) -> None:
    """It lies where it fell, and its owner picks it up when the fight ends (M28)."""
    fallen = scene.hand(item, LOOT, count)
    if fight := scene.one(Fight):
        scene.change(fight, thrown=(*fight.thrown, (fallen.id, item.holder)))
