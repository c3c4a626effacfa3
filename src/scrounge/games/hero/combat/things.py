"""Breaking things."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from scrounge.formats import toml
from scrounge.games.hero.combat.damage import Damage, strength_damage

# Ours: the PD and BODY together of a loose thing of up to so many kilograms.
_HEFT = {1: 2, 8: 4, 25: 6, 100: 8}
_HEAVIEST = 12


class Material(Struct, frozen=True):
    name: str
    pd: int
    ed: int
    body: int
    resistant: bool = True
    id: str = ""


@cache
def materials() -> tuple[Material, ...]:
    return toml.load(Path(__file__).with_name("things.toml"), dict[str, tuple[Material, ...]])["materials"]


def chipped(thing: Material, body: int, *, energy: bool = False, killing: bool = False, pierced: bool = False) -> int:
    """The BODY that a thing loses, of so much rolled."""
    defense = 0 if killing and not thing.resistant else thing.ed if energy else thing.pd
    return max(0, body - ((defense + 1) // 2 if pierced else defense))


def hole(body_left: int) -> int:
    """In metres across. Each BODY below 0 doubles it."""
    return 2 << -body_left if body_left <= 0 else 0


def thrown_damage(strength: int, kg: float) -> Damage:
    """The thrower's STR dice, but no more than the thing has PD and BODY."""
    most = next((dice for heaviest, dice in _HEFT.items() if kg <= heaviest), _HEAVIEST)
    return min(strength_damage(strength), Damage(most))
