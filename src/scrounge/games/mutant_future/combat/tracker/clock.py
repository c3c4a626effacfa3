"""What the clock sets off, and the start of a fight."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.games.mutant_future.combat.model.deeds import End, Tick
from scrounge.games.mutant_future.combat.model.events import Died
from scrounge.games.mutant_future.combat.model.fighter import fighter_of
from scrounge.games.mutant_future.combat.model.state import Fight, entrant_of, the_fight
from scrounge.games.mutant_future.combat.narration.narrate import narrate
from scrounge.games.mutant_future.combat.resolver.ticking import ticks
from scrounge.games.mutant_future.combat.tracker.playing import carry_out
from scrounge.games.mutant_future.figures.surroundings import company, of_the_day
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WASTING
from scrounge.games.wasteland.effects.in_force import run_out, statuses
from scrounge.games.wasteland.maps.spacing import between
from scrounge.games.wasteland.maps.watching import look
from scrounge.kit.clock import DAY
from scrounge.kit.events import TimePassed
from scrounge.kit.records import active
from scrounge.kit.scene import Scene

MOST_TICKS = 500
"""For one character, at one move of the clock."""


def start_to_fight(scene: Scene, ids: Sequence[str]) -> None:
    look(scene)  # Newcomers take their places first.
    for character in (scene.get(Character, id) for id in ids):
        if entrant_of(scene, character.id) and "as a fight starts" in fighter_of(scene, character).body.triggers:
            carry_out(scene, Tick("as a fight starts"), character.id, *_near(scene, character.id), late=False)


def pass_time(scene: Scene, passed: TimePassed) -> None:
    """It comes before effects wear off. The time is cut wherever one effect gives way to another."""
    now = passed.start
    while now < scene.clock:
        ends = (it.until for each in _living(scene) for it in each.effects if it.then and it.until is not None)
        stop = min([scene.clock, *(each for each in ends if each > now)])
        for character in _living(scene):
            _pass(scene, character.id, now, stop)
        for character in _living(scene):
            if ended := [each.source for each in run_out(character.effects, stop) if each.then]:
                carry_out(scene, End(tuple(ended)), character.id, now=stop, late=False)
        now = stop


def _living(scene: Scene) -> list[Character]:
    return [each for each in scene.all(Character) if active(each) and each.hp]


def _pass(scene: Scene, id: str, start: int, stop: int) -> None:
    character, fight = scene.get(Character, id), scene.one(Fight)
    entrant = fight.entrant(id) if fight else None
    if not character.hp or (entrant and entrant.gone == "fled"):
        return
    fighter = structs.replace(fighter_of(scene, character), now=start)
    if ticks(fighter):
        _rounds(scene, id, range(start, stop - ROUND + 1, ROUND))
    midnights = range((start // DAY + 1) * DAY, stop + 1, DAY)
    for now in midnights[:MOST_TICKS] if "each day" in fighter.body.triggers else ():
        carry_out(scene, Tick("each day", now // DAY), id, *_near(scene, id), now=now, around=of_the_day(scene))
    if midnights and (character.failed_radiation_saves or character.mental_hits):
        scene.change(character, failed_radiation_saves=0, mental_hits=0)
    if WASTING in statuses(run_out(scene.get(Character, id).effects, stop)):
        scene.change(character, hp=0, effects=())
        narrate(scene, [Died(id, cause="the wasting that radiation began")])
        scene.leave(character, "dead")


def _rounds(scene: Scene, id: str, moments: range) -> None:
    """Until nothing more comes of it."""
    for gone_by, now in enumerate(moments[:MOST_TICKS]):
        count = the_fight(scene).round + gone_by if entrant_of(scene, id) else 0
        before = scene.all(Character)
        carry_out(scene, Tick("each round", count), id, *_near(scene, id), now=now, late=True)
        if scene.all(Character) == before or not scene.get(Character, id).hp:
            return


def _near(scene: Scene, id: str) -> list[str]:
    """Their enemies in a fight, the nearest first. With no map, all are near."""
    if not entrant_of(scene, id):
        return []
    enemies = {each.id for each in company(scene, scene.get(Character, id))[1]}
    ids = [each.id for each in the_fight(scene).entrants if each.id in enemies]
    return sorted(ids, key=lambda other: line.metres if (line := between(scene, id, other)) else 0)
