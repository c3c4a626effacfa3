"""Phoenix on a map: its `MapRules`."""

from collections.abc import Sequence
from math import ceil

from scrounge.games.hero.combat.motion import half_move
from scrounge.games.phoenix.combat.model.deeds import Apply, Deed, Fall, Run
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.combat.tracker.standing import standing
from scrounge.games.phoenix.figures import senses_in
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.senses import senses_of
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.effect import Damage, Does, Effect, Expose
from scrounge.games.wasteland.maps.features import Hazard
from scrounge.games.wasteland.maps.game import Pace, Walk
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

__all__ = ["SQUARE", "distance", "paces", "pay_for_move", "senses", "standing", "suffer"]

SQUARE = 2.0

_PIT = 4
"""Its depth, in metres."""
_HAZARDS: dict[Hazard, Does] = {
    "fire": Damage(dice="1d6 [killing]", type="fire"),
    "poison": Expose(hazard="poison", strength=3),
    "radiation": Expose(hazard="radiation", strength=3),
}


def distance(metres: float) -> str:
    """Part of a metre counts as a whole one, as it does for range and movement."""
    return f"{ceil(metres)} m"


def senses(world: World, character: Character) -> Senses:
    """Whoever is down sees nothing, but their light burns on."""
    found = senses_of(senses_in(world, character))
    return found if character.awake else Senses(blind=True, lamp=found.lamp, invisible=found.invisible)


def paces(world: World, character: Character) -> Sequence[Pace]:
    fighter, fight = fighter_of(world, character), world.one(Fight)
    running = fighter.stride
    if not fighter.is_able or fighter.is_held or fighter.haymaker:
        return []
    flies = "flight" in fighter.figures.gifts
    ways = {"Half Move": half_move(running), "Full Move": running, "Noncombat": 2 * running}
    if not (fight and fight.may_act(character.id)):
        return [Pace(name, metres, flies) for name, metres in ways.items() if metres]
    last_half = fighter.half_spent and not fighter.walked
    left = [
        Pace(name, metres - fighter.walked, flies, leaves_an_attack=name == "Half Move" and not last_half)
        for name, metres in ways.items()
        if metres > fighter.walked
    ]
    return left[:1] if last_half else left


def pay_for_move(scene: Scene, character: Character, walk: Walk) -> None:
    play(scene, Run(character.id, metres=ceil(walk.metres), path=tuple(walk.squares[1:])))


def hazard_deed(id: str, hazard: Hazard) -> Deed:
    """By P108."""
    if hazard == "pit":
        return Fall(targets=(id,), metres=_PIT)
    effect = Effect(does=(_HAZARDS[hazard],), when="used", on="target")
    return Apply(targets=(id,), trait=Trait(name=hazard, effects=(effect,)))


def suffer(scene: Scene, character: Character, hazard: Hazard) -> None:
    play(scene, hazard_deed(character.id, hazard))
