"""Time heals. What falls short of a whole period is carried over, so a day in 24 steps heals as much as in one."""

from collections import Counter
from collections.abc import Collection

from msgspec import structs

from scrounge.games.wasteland.camp.records import camp, change_camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.in_force import run_out
from scrounge.kit import records
from scrounge.kit.clock import HOUR, MINUTE, duration
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


def heal(scene: Scene, seconds: int, resting: Collection[str]) -> None:
    bodies, before, mending = camp_rules(scene).bodies, Counter(camp(scene).mending), {}
    for who in filter(active, scene.all(Character)):
        if over := run_out(who.effects, scene.clock - seconds):
            # They ended before this stretch of a longer jump, and are yet to be taken off.
            who = structs.replace(who, effects=tuple(each for each in who.effects if each not in over))
        if not bodies.wounds(scene, who) or not (pace := bodies.pace(scene, who)):
            continue
        gains = (who.id in resting or not pace.needs_rest) and not held_back_by(who)
        times, left = divmod(before[who.id] + seconds * gains, pace.seconds)
        if times:
            bodies.recover(scene, who, times)
        if left and bodies.wounds(scene, scene.get(Character, who.id)):
            mending[who.id] = left
    change_camp(scene, mending=mending)


def credit_rest(scene: Scene, who: Character, seconds: int) -> None:
    """Count a rest that fills only part of the time that is about to pass."""
    bodies, books = camp_rules(scene).bodies, camp(scene)
    pace = bodies.pace(scene, who)
    if pace and pace.needs_rest and bodies.wounds(scene, who) and not held_back_by(who):
        change_camp(scene, mending=books.mending | {who.id: books.mending.get(who.id, 0) + seconds})


def held_back_by(who: Character) -> list[str]:
    """The stages of ailments that keep their wounds from healing."""
    return [each.name.lower() for each in who.effects if each.course and not each.course.heals]


def prognosis(world: World, who: records.Character) -> str:
    """'BODY 7 of 10, and next heals in 14 hours', or nothing for someone whole."""
    bodies = camp_rules(world).bodies
    if not bodies.feels_wounds(world, who) or not (wounds := bodies.wounds(world, who)):
        return ""
    if not (pace := bodies.pace(world, who)):
        return f"{wounds}, and needs repair"
    if stages := held_back_by(world.get(Character, who.id)):
        return f"{wounds}, and will not heal while {listed(stages)}"
    wait = max(1, pace.seconds - camp(world).mending.get(who.id, 0))
    wait += -wait % (HOUR if wait > HOUR else MINUTE)
    when = f"after {duration(wait)} of rest" if pace.needs_rest else f"in {duration(wait)}"
    return f"{wounds}, and next heals {when}"
