"""A room's hazard: it is noticed, avoided, made safe or sprung."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.harming import strike
from scrounge.games.wasteland.exploring.game import Challenge, exploring_rules
from scrounge.games.wasteland.exploring.party import in_the_dark, is_up, room_of
from scrounge.games.wasteland.exploring.records import Delve
from scrounge.games.wasteland.region.sites import Hazard
from scrounge.games.wasteland.sites.room import Room
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

_FILLS_THE_ROOM = ("poison", "radiation", "disease", "mind")


def armed(room: Room | None) -> Hazard | None:
    return room.hazard if room and room.hazard and not room.hazard.sprung else None


def notice(scene: Scene, room: Room, who: Character) -> None:
    if (hazard := armed(room)) and not hazard.noticed:
        scene.change(room, hazard=structs.replace(hazard, noticed=True))
        scene.say(f"{who.name} sees the danger: {hazard.name}.", rule="ruin-hazards", about=[who], event="hazard")
        scene.headline(f"{who.name} notices {hazard.name}")


def spring(scene: Scene, room: Room, first: Character) -> None:
    """A fall or a fire catches whoever sets it off. What fills the air reaches everyone in the room."""
    if not (hazard := armed(room)):
        return
    delve = scene.one(Delve)
    others = [who for who in scene.present(Character) if delve and room_of(delve, who) == room.id and who != first]
    caught = [first, *others * (hazard.kind in _FILLS_THE_ROOM)]
    scene.change(room, hazard=structs.replace(hazard, noticed=True, sprung=True))
    sets_off = f"{first.name} sets off {hazard.name}"
    rolls = "It fills the room. " * bool(caught[1:]) + "A last roll may ward off the harm"
    scene.say(
        f"{sets_off}. {rolls}.",
        rule="ruin-hazards",
        about=[room, *caught],
        event="hazard",
        detail={"hazard": hazard.name},
    )
    if hurt := strike(scene, hazard, [who.id for who in caught]):
        scene.headline(f"{sets_off}, and {'is caught' if hurt == [first.name] else f'it catches {listed(hurt)}'}")
    else:
        scene.headline(f"{sets_off}, {'and nobody seems the worse' if caught[1:] else 'but seems none the worse'}")


def try_to_avoid(scene: Scene, room: Room, who: Character) -> bool:
    """Whether they keep clear of a hazard that they know of."""
    if hazard := armed(room):
        scene.say(f"{who.name} has to keep clear of {hazard.name}.", rule="ruin-hazards", about=[who])
    if not (clear := exploring_rules(scene).attempt(scene, who, keeping_clear(scene, who)).success):
        spring(scene, room, scene.get(Character, who.id))
    return clear


def keeping_clear(world: World, who: Character) -> Challenge:
    return Challenge("avoid", dark=in_the_dark(world, who))


def cross(scene: Scene, room: Room | None, walkers: Sequence[Character]) -> bool:
    """Whether they get from one side of a room to another with nothing sprung."""
    if not (room and (hazard := armed(room))):
        return True
    first = next((who for who in walkers if is_up(scene, who)), walkers[0])
    if not hazard.noticed:
        spring(scene, room, first)
        return False
    if in_the_dark(scene, first):
        return try_to_avoid(scene, room, first)
    scene.say(f"There is a way round {hazard.name}.", rule="ruin-hazards")
    return True
