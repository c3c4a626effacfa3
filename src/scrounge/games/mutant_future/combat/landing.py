"""A hit takes effect."""

from scrounge.games.mutant_future.combat.hazards import expose
from scrounge.games.mutant_future.combat.state import Fight, Landing, acts_at_once, fighter_of
from scrounge.games.mutant_future.combat.wounds import afflict, hurt, state_of
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.kit.scene import Scene
from scrounge.names import counted


def deliver(scene: Scene, landing: Landing) -> None:
    """Now, or once all who act at once have acted."""
    fight = scene.one(Fight)
    if fight and acts_at_once(scene, fight):
        scene.change(fight, waiting=(*fight.waiting, landing))
        scene.say("It lands when all who act at once have acted.", rule="M7")
    else:
        _land(scene, landing)


def land_waiting(scene: Scene, fight: Fight) -> None:
    scene.change(fight, waiting=())
    if not scene.seat.is_gm:
        # What these hits roll is a secret, which a face that did not fit would give away.
        scene.dice.typed.spare += scene.dice.typed.put_by()
    for landing in fight.waiting:
        _land(scene, landing)


def _land(scene: Scene, landing: Landing) -> None:
    target = scene.record(landing.target)
    if not isinstance(target, Character):
        return
    by = tuple(record for id in landing.by if (record := scene.record(id)))
    fighter = fighter_of(scene, target.id)
    # Someone whose turn is past still misses a turn for every round (M30).
    spent = int(fighter is not None and (fighter.done or fighter.surprised))
    target = hurt(scene, target, landing.damage, landing.cause, by)
    if landing.inflicts and target.status == "active":
        afflict(scene, target, landing.inflicts, landing.rounds + spent)
        told = f"{target.name} is {state_of(landing.inflicts)}"
        tell(scene, target, f"{told} for {counted(landing.rounds, 'round')}.", f"{told}.", rule="M30")
    for hazard, hazard_class in landing.hazards:
        if scene.get(Character, target.id).status == "active":
            _, effect, amount = expose(scene, target, hazard, hazard_class, by=by)
            if effect in ("sleep", "paralysis", "slowed"):
                afflict(scene, target, effect, amount + spent)
