"""A game's own clock may end a whole jump's effects before the jump is walked. This keeps those that were in force."""

from weakref import WeakKeyDictionary

from msgspec import structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.kit.events import TimePassed
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_TIMED: WeakKeyDictionary[World, dict[str, list[InForce]]] = WeakKeyDictionary()


def remember(scene: Scene, passed: TimePassed) -> None:
    _TIMED[scene] = {who.id: [it for it in who.effects if it.until] for who in scene.all(Character) if who.effects}


def forget(scene: Scene) -> None:
    _TIMED.pop(scene, None)


def ends(world: World) -> list[int]:
    return [each.until or 0 for timed in _TIMED.get(world, {}).values() for each in timed]


def as_of_now(world: World, who: Character) -> Character:
    """Under the effects that are in force at the time on the clock."""
    if not (timed := _TIMED.get(world, {}).get(who.id)):
        return who
    effects = {each.source: each for each in (*timed, *who.effects)}.values()
    return structs.replace(who, effects=tuple(it for it in effects if not it.until or it.until > world.clock))
