"""What ails a settlement. The party can end it, and in time another comes."""

from scrounge.dice.source import Dice
from scrounge.games.wasteland.people.records import Settlement
from scrounge.games.wasteland.people.tables import Trouble, draw
from scrounge.kit.clock import DAY
from scrounge.kit.scene import Scene


def afflict(scene: Scene, town: Settlement, dice: Dice) -> Settlement:
    trouble = draw(scene, Trouble, lambda each: not each.strains or each.strains != town.surplus, dice)
    if trouble is None:
        return relieve(scene, town)
    return scene.change(
        town, trouble=trouble.trouble, behind_it=trouble.twist, strained=trouble.strains, trouble_id=trouble.id
    )


def relieve(scene: Scene, town: Settlement) -> Settlement:
    calm_until = scene.clock + scene.number("days_of_calm") * DAY
    return scene.change(town, trouble="", behind_it="", strained=None, trouble_id="", calm_until=calm_until)
