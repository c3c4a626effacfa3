"""How hit points come back, and who needs feeding."""

from math import prod

from scrounge.games.mutant_future.figures import Figures
from scrounge.games.mutant_future.play.telling import dice_for, tell
from scrounge.games.mutant_future.play.wounds import heal
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.camp_rules import Pace, Rations
from scrounge.kit.clock import HOUR, duration
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def wounds(who: Character) -> str:
    return f"{who.hp} of {who.max_hp} hit points" if who.hp < who.max_hp else ""


def _period(world: World, who: Character) -> int:
    return world.number("rest_hours") * HOUR * prod(each.heals_every_days for each in Figures(world, who).mutations)


def pace(world: World, who: Character) -> Pace | None:
    return None if who.machine else Pace(_period(world, who), needs_rest=True)


def recover(scene: Scene, who: Character, times: int) -> None:
    mutations = Figures(scene, who).mutations
    factor, more = prod(each.heals_times for each in mutations), sum(each.heals_more_a_day for each in mutations)
    faces: list[int] = []
    points = 0
    while len(faces) < times and who.hp + points < who.max_hp:
        faces.append(dice_for(scene, who).die(3))
        points += max(0, faces[-1] * factor + more)
    changes = [f", × {each.heals_times} for {each.name}" for each in mutations if each.heals_times != 1]
    changes += [f", {each.heals_more_a_day:+} a day for {each.name}" for each in mutations if each.heals_more_a_day]
    rested, rolled = duration(len(faces) * _period(scene, who)), " + ".join(map(str, faces))
    tell(scene, who, f"{who.name} has rested for {rested}, {len(faces)}d3: {rolled}{''.join(changes)}.", rule="healing")
    heal(scene, who, points)


def appetite(world: World, who: Character) -> Rations:
    if who.machine:
        return Rations()
    hungry = any(each.id == "increased-caloric-needs" for each in who.mutations)
    return Rations(world.number("caloric_needs") if hungry else 1, 1)
