"""What ails a settlement. The party can end it, and in time another comes."""

from scrounge.dice.source import Dice
from scrounge.games.wasteland.people.records import PaidJob, Settlement
from scrounge.games.wasteland.people.tables import Trouble, draw
from scrounge.kit.clock import DAY
from scrounge.kit.scene import Scene


def afflict(scene: Scene, town: Settlement, dice: Dice) -> Settlement:
    trouble = draw(scene, Trouble, lambda each: not each.strains or each.strains != town.surplus, dice)
    if trouble is None:
        return _relieve(scene, town)
    return scene.change(
        town, trouble=trouble.trouble, behind_it=trouble.twist, strained=trouble.strains, trouble_id=trouble.id
    )


def end_trouble(scene: Scene, town: Settlement) -> None:
    told = f"The trouble in {town.name} is over."
    scene.say(told * town.visited, gm=told, rule="settlements", about=[_relieve(scene, town)])
    withdraw_the_appeal(scene, town)


def withdraw_the_appeal(scene: Scene, town: Settlement) -> None:
    """The trouble is no longer what it was. A job for it that is in hand is still paid."""
    for job in scene.all(PaidJob):
        if job.settlement == town.id and job.ends_trouble:
            if job.stage == "offered" and not job.kept:
                scene.remove(job)
            else:
                scene.change(job, ends_trouble=False)


def _relieve(scene: Scene, town: Settlement) -> Settlement:
    calm_until = scene.clock + scene.number("days_of_calm") * DAY
    return scene.change(town, trouble="", behind_it="", strained=None, trouble_id="", calm_until=calm_until)
