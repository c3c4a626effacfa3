"""Whether the party meets anything."""

from fractions import Fraction

from scrounge.games.wasteland.meetings.records import Meeting
from scrounge.games.wasteland.region.places import the_region
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_IN_SIX = {"desert": 2, "forest": 2, "hills": 2, "water": 2, "mountains": 3, "swamp": 3}


def chance_of_meeting(world: World, hex: str, *, night: bool = False) -> Fraction:
    """Of one check, by what the seat knows."""
    land = the_region(world).hexes.get(hex)
    return Fraction(_IN_SIX.get(land.terrain, 1) if land else 2, 6)


def check_for_meeting(scene: Scene, hex: str, *, night: bool = False, watch: object = None) -> Meeting | None:
    """One secret check. A party with nobody on watch is surprised."""
    if scene.secret_dice.named("for an encounter").die(6) > 6 * chance_of_meeting(scene, hex, night=night):
        return None
    return scene.put(Meeting(name="Tracks", hex=hex, text="Fresh tracks cross the way."))
