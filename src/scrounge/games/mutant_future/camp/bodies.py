"""How hit points come back."""

from scrounge.games.mutant_future.combat.commands.wounds import heal
from scrounge.games.mutant_future.figures.figures import Figures, hides_wounds
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.camp_rules import Pace
from scrounge.kit.clock import HOUR, duration
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def wounds(world: World, who: Character) -> str:
    figures = Figures(world, who)
    if who.hp < figures.max_hp:
        return f"{who.hp} of {figures.max_hp} hit points"
    return f"{figures.pools_drawn} points short of what they can absorb" if figures.pools_drawn else ""


def feels_wounds(world: World, who: Character) -> bool:
    return not hides_wounds(world, who)


def _period(world: World, who: Character) -> int:
    return world.number("rest_hours") * HOUR * max(1, Figures(world, who).figure("healing_days", 1).whole)


def pace(world: World, who: Character) -> Pace | None:
    return None if who.machine else Pace(_period(world, who), needs_rest=True)


def recover(scene: Scene, who: Character, times: int) -> None:
    figures = Figures(scene, who)
    speed, more = figures.figure("healing_speed", 1), figures.figure("healing")
    dice = (scene.dice if who.side == "party" else scene.secret_dice).named("to heal", by=who.id)
    faces: list[int] = []
    points = 0
    while len(faces) < times and who.hp + points < figures.max_hp + figures.pools_drawn:
        faces.append(dice.die(3))
        points += max(0, int(faces[-1] * speed.total) + more.whole)
    changes = [f", × {factor:g} for {source}" for source, factor in speed.times]
    changes += [f", {value:+} a day for {source}" for source, value in more.added]
    rested, rolled = duration(len(faces) * _period(scene, who)), " + ".join(map(str, faces))
    tell(scene, who, f"{who.name} has rested for {rested}, {len(faces)}d3: {rolled}{''.join(changes)}.", rule="healing")
    heal(scene, who, points)
