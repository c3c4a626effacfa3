"""Mutant Future on a map, which is measured in metres underneath (M81, M84, M86)."""

from collections.abc import Sequence

from scrounge.games.mutant_future.combat.model.deeds import Befall
from scrounge.games.mutant_future.combat.model.state import entrant_of, the_fight
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.resolver.positions import FOOT, feet, senses_of
from scrounge.games.mutant_future.combat.tracker.bursting import spring
from scrounge.games.mutant_future.combat.tracker.legality import why_not_move
from scrounge.games.mutant_future.combat.tracker.playing import befalling, carry_out
from scrounge.games.mutant_future.combat.tracker.standing import standing
from scrounge.games.mutant_future.figures.figures import Figures, figures_alone, figures_of
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import BURNS
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.games.wasteland.effects.effect import Damage, Does, Expose, Status
from scrounge.games.wasteland.maps.features import Hazard
from scrounge.games.wasteland.maps.game import Pace, Walk
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

__all__ = ["SQUARE", "distance", "paces", "pay_for_move", "senses", "standing", "suffer"]

SQUARE = 5 * FOOT

_SLACK = 0.49
"""Feet. Distances count to the nearest foot."""
_HAZARDS: dict[Hazard, tuple[Does, ...]] = {
    "fire": (Damage(dice=BURNS, type="heat"),),
    "poison": (Expose(hazard="poison", strength=2),),
    "radiation": (Expose(hazard="radiation", strength=2),),
    "pit": (Damage(dice="1d6", type="falling"), Status(status="prone")),
}


def distance(metres: float) -> str:
    return f"{feet(metres):,} ft"


def senses(world: World, character: Character) -> Senses:
    return senses_of(figures_alone(world, character))


def paces(world: World, character: Character) -> Sequence[Pace]:
    """A move leaves the round's attacks, and a run takes all of it."""
    entrant = entrant_of(world, character.id)
    if not entrant or why_not_move(world, character):
        return []
    figures = figures_of(world, character)
    pace, flying = figures.pace, "fliers" in figures.kinds and figures.flying >= figures.movement.turn
    ways = [("Move", pace.encounter), ("Run", pace.running * (not the_fight(world).is_reloading(entrant)))]
    return [
        Pace(name, (most - entrant.moved + _SLACK) * FOOT, flying, leaves_an_attack=name == "Move")
        for name, most in ways
        if most > entrant.moved
    ]


def pay_for_move(scene: Scene, character: Character, walk: Walk) -> None:
    if not (entrant := entrant_of(scene, character.id)):
        return
    moved = entrant.moved + feet(walk.metres)
    ran = moved > Figures(scene, character).pace.encounter
    change_entrants(scene, character.id, moved=moved, ran=ran)
    if ran and not entrant.ran:
        told = f"{character.name} runs, which takes the round."
        scene.say(told * (character.side == "party"), gm=told, rule="M81", about=[character])
    spring(scene)


def hazard_deed(hazard: Hazard) -> Befall:
    lasts = "until cured" * (hazard == "pit")
    return befalling({"pit": "the fall"}.get(hazard, f"the {hazard}"), *_HAZARDS[hazard], lasts=lasts)


def suffer(scene: Scene, character: Character, hazard: Hazard) -> None:
    if hazard == "pit" and "fliers" in Figures(scene, character).kinds:
        return
    met = "falls into a pit" if hazard == "pit" else f"goes through {hazard}"
    scene.say(f"{character.name} {met}.", rule="M86", about=[character])
    headline(scene, carry_out(scene, hazard_deed(hazard), character.id))
