"""The turn, the light and the noise, at a glance."""

from collections.abc import Iterator

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.game import CarriedLight, exploring_rules
from scrounge.games.wasteland.exploring.party import played, ruins_board
from scrounge.games.wasteland.exploring.records import the_delve
from scrounge.games.wasteland.exploring.turns import TURN, turn_number, turns_due, visitors_in_six
from scrounge.kit.clock import HOUR
from scrounge.kit.views import Button, Stat, Tone
from scrounge.kit.world import World
from scrounge.names import counted

NOISES = ("Quiet", "A little", "Loud", "A din", "Uproar")
_LOW = 2
"""In turns of light."""
_LONG = 12


def gauges(world: World) -> list[Stat]:
    delve, turn = the_delve(world), turn_number(world)
    due, in_six = turns_due(delve), visitors_in_six(world.number("ruin_visitors"), delve.noise, turn)
    risk = f"visitors {in_six} in 6" if in_six and world.seat.is_gm else ""
    spent = f"to {turn + due - 1} spent" if due > 1 else "is spent"
    return [
        Stat("Turn", str(turn), spent * bool(due), "warn" if due else ""),
        _light(world),
        Stat("Noise", NOISES[delve.noise], risk, "bad" if delve.noise > 1 else "warn" if delve.noise else ""),
    ]


def flames(world: World, who: Character) -> Iterator[CarriedLight]:
    yield from exploring_rules(world).lights(world, who)


def _alight(world: World, who: Character) -> list[CarriedLight]:
    return [each for each in flames(world, who) if each.burning]


def _burning(world: World) -> list[CarriedLight]:
    return [each for who in world.present(Character) for each in world.in_common(_alight, who)]


def _light(world: World) -> Stat:
    board = ruins_board(world)
    light = board.light if board else the_delve(world).light or "lit"
    if not (burning := _burning(world)):
        tones: dict[str, Tone] = {"lit": "", "dim": "warn", "dark": "bad"}
        return Stat("Light", {"lit": "Daylight", "dim": "Dim", "dark": "Dark"}[light], tone=tones[light])
    best = max(burning, key=lambda each: (each.seconds is None, each.seconds))
    if best.seconds is None:
        return Stat("Light", "Steady", best.name)
    turns = -(-best.seconds // TURN)
    left = counted(turns, "turn") if turns < _LONG else counted(round(turns * TURN / HOUR), "hour")
    return Stat("Light", left, best.name, "warn" if turns <= _LOW else "")


def lighting_up(world: World) -> list[tuple[str, Button]]:
    """Each light that the seat could light, with its name."""
    unlit = (it for who in played(world) for it in world.built(flames, who) if not it.burning)
    return list({it.name: (it.name, it.button) for it in unlit if it.button}.values())


def needs_light(world: World) -> bool:
    board = ruins_board(world)
    return bool(board and board.light == "dark" and not _burning(world))
