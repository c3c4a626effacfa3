"""Time and noise. What players do is owed to the clock, and the GM's next step pays it."""

from collections import Counter
from collections.abc import Iterable

from scrounge.dice.source import Dice
from scrounge.games.wasteland.exploring.records import Delve, the_delve
from scrounge.kit.clock import MINUTE
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

TURN_MINUTES = 10
TURN = TURN_MINUTES * MINUTE
NEW_ROOM, KNOWN_ROOM, AT_A_DOOR = 3, 1, 2
"""In minutes."""
SCUFFLE, GUNFIRE, BLAST = 1, 2, 3
LOUDEST = 4
_MOST_IN_SIX = 5


def spend(scene: Scene, minutes: int) -> None:
    delve = the_delve(scene)
    scene.change(delve, minutes=delve.minutes + minutes)


def set_to_work(scene: Scene, ids: Iterable[str]) -> None:
    """It takes each of them a turn. Others may work through the same one."""
    delve = the_delve(scene)
    scene.change(delve, worked=(*delve.worked, *ids))


def turns_due(delve: Delve) -> int:
    return delve.minutes // TURN_MINUTES + max(Counter(delve.worked).values(), default=0)


def pass_turns(scene: Scene, turns: int) -> None:
    delve = the_delve(scene)
    scene.change(delve, minutes=delve.minutes % TURN_MINUTES, worked=())
    scene.advance(turns * TURN)


def turn_number(world: World) -> int:
    return max(0, world.clock - the_delve(world).began) // TURN + 1


def add_noise(scene: Scene, loudness: int) -> None:
    if delve := scene.one(Delve):
        scene.change(delve, noise=min(LOUDEST, delve.noise + loudness))


def raise_noise(scene: Scene, loudness: int) -> None:
    """For what goes on and on, as a fight does: only the loudest of it counts."""
    if (delve := scene.one(Delve)) and delve.noise < loudness:
        scene.change(delve, noise=loudness)


def visitors_in_six(usual: int, noise: int, turn: int) -> int:
    """As a turn ends: every second one while the party is quiet, and each one while it is not."""
    return min(_MOST_IN_SIX, usual + noise) if usual and (noise or turn % 2 == 0) else 0


def visitors_come(in_six: int, dice: Dice) -> bool:
    return dice.die(6) <= in_six
