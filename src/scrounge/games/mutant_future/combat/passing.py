"""What the clock sets off."""

from msgspec import structs

from scrounge.games.mutant_future.combat.deeds import Tick
from scrounge.games.mutant_future.combat.events import Died
from scrounge.games.mutant_future.combat.fighter import fighter_of
from scrounge.games.mutant_future.combat.narrate import narrate
from scrounge.games.mutant_future.combat.playing import carry_out
from scrounge.games.mutant_future.combat.state import Fight, entrant_of, standing, the_fight
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WASTING
from scrounge.games.wasteland.effects.in_force import run_out, statuses
from scrounge.kit.clock import DAY
from scrounge.kit.events import TimePassed
from scrounge.kit.records import active
from scrounge.kit.scene import Scene

MOST_TICKS = 500
"""For one character, at one move of the clock."""


def pass_time(scene: Scene, passed: TimePassed) -> None:
    """It comes before effects wear off."""
    rounds = range(passed.start, scene.clock - ROUND + 1, ROUND)
    midnights = range((passed.start // DAY + 1) * DAY, scene.clock + 1, DAY)
    fled = {each.id for each in fight.entrants if each.gone == "fled"} if (fight := scene.one(Fight)) else ()
    for character in (each for each in scene.all(Character) if active(each) and each.id not in fled):
        fighter = structs.replace(fighter_of(scene, character), now=passed.start)
        if fighter.ticks:
            _tick(scene, character.id, Tick("each round"), rounds)
        if "each day" in fighter.body.triggers:
            _tick(scene, character.id, Tick("each day"), midnights)
        if midnights and (character.failed_radiation_saves or character.mental_hits):
            scene.change(character, failed_radiation_saves=0, mental_hits=0)
        if WASTING in statuses(run_out(scene.get(Character, character.id).effects, scene.clock)):
            scene.change(character, hp=0, effects=())
            narrate(scene, [Died(character.id, cause="the wasting that radiation began")])
            scene.leave(character, "dead")


def _tick(scene: Scene, id: str, tick: Tick, moments: range) -> None:
    """Until nothing more comes of it. With no map, those near are their enemies in a fight."""
    own = entrant_of(scene, id)
    for now in moments[:MOST_TICKS]:
        up = {each.id for each, _ in standing(scene)} if own else ()
        near = [each.id for each in the_fight(scene).entrants if each.id in up and each.side != own.side] if own else []
        if not carry_out(scene, tick, id, *near, now=now, late=True):
            return
