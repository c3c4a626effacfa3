"""Time heals. What falls short of a whole period is carried over, so a day in 24 steps heals as much as in one."""

from collections import Counter

from scrounge.games.wasteland.camp.provisions import eat
from scrounge.games.wasteland.camp.record import book, camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.kit.clock import HOUR, MINUTE, duration
from scrounge.kit.events import TimePassed
from scrounge.kit.records import Character, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def pass_time(scene: Scene, passed: TimePassed) -> None:
    hungry = eat(scene, passed)
    bodies, before, mending = camp_rules(scene).bodies, Counter(camp(scene).mending), {}
    for who in filter(active, scene.all(Character)):
        if not bodies.wounds(scene, who) or not (pace := bodies.pace(scene, who)):
            continue
        gained = passed.seconds - hungry[who.id] if who.id in passed.resting or not pace.needs_rest else 0
        times, left = divmod(before[who.id] + gained, pace.seconds)
        if times:
            bodies.recover(scene, who, times)
        if left and bodies.wounds(scene, scene.get(Character, who.id)):
            mending[who.id] = left
    book(scene, mending=mending)


def credit_rest(scene: Scene, who: Character, seconds: int) -> None:
    """Count a rest that fills only part of the time that is about to pass."""
    bodies, books = camp_rules(scene).bodies, camp(scene)
    pace = bodies.pace(scene, who)
    if pace and pace.needs_rest and bodies.wounds(scene, who) and not going_hungry(scene, who):
        book(scene, mending=books.mending | {who.id: books.mending.get(who.id, 0) + seconds})


def going_hungry(world: World, who: Character) -> int:
    """For how many days."""
    return camp(world).unfed.get(who.id, 0) if world.option("provisions") != "off" else 0


def prognosis(world: World, who: Character) -> str:
    """'BODY 7 of 10, and next heals in 14 hours', or nothing for someone whole."""
    bodies = camp_rules(world).bodies
    if not (wounds := bodies.wounds(world, who)):
        return ""
    if not (pace := bodies.pace(world, who)):
        return f"{wounds}, and needs repair"
    if going_hungry(world, who):
        return f"{wounds}, and will not heal until fed"
    wait = max(1, pace.seconds - camp(world).mending.get(who.id, 0))
    wait += -wait % (HOUR if wait > HOUR else MINUTE)
    when = f"after {duration(wait)} of rest" if pace.needs_rest else f"in {duration(wait)}"
    return f"{wounds}, and next heals {when}"
