"""After a fight: first aid for the dying, and a breather."""

from fractions import Fraction

from scrounge.games.phoenix.combat.commands.aid import FirstAid, needs_first_aid
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.in_force import is_helpless
from scrounge.kit.clock import MINUTE
from scrounge.kit.scene import Scene
from scrounge.kit.views import percent
from scrounge.kit.world import World

_BREATHER = 5
"""Minutes."""
_MOST_TRIES = 30


def _first_aid(world: World) -> list[tuple[FirstAid, Fraction]]:
    """By the best medic for each patient, the worst hurt first."""
    party = world.present(Character)
    medics = [who for who in party if who.awake and not is_helpless(who.effects, WORDS)]
    patients = sorted(filter(needs_first_aid, party), key=lambda who: who.health.body) if medics else []
    offers = ([FirstAid(patient=patient.id, who=who.id) for who in medics] for patient in patients)
    return [max(((aid, aid.chance(world) or Fraction(0)) for aid in each), key=lambda it: it[1]) for each in offers]


def _needs_a_breather(world: World) -> bool:
    """No time is let pass over someone who is bleeding to death."""
    party = world.present(Character)
    winded = any(who.health.stun < who.frame.full.stun or who.health.end < who.frame.full.end for who in party)
    return winded and not any(map(needs_first_aid, party))


def patching(world: World) -> list[str]:
    told = [
        f"{world.holder_name(aid.who)} tends {world.holder_name(aid.patient)} until it works: {percent(chance)} a Turn."
        for aid, chance in _first_aid(world)
    ]
    return told + [f"{_BREATHER} minutes to get STUN and END back."] * _needs_a_breather(world)


def patch_up(scene: Scene) -> None:
    for _ in range(_MOST_TRIES):
        if not (waiting := _first_aid(scene)):
            break
        waiting[0][0].apply(scene)
    if _needs_a_breather(scene):
        scene.say(f"The party takes {_BREATHER} minutes to get its breath back.", rule="aftermath")
        scene.advance(_BREATHER * MINUTE)
