"""When a foe's nerve is tested, and what it does once that fails (P86, P87)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from scrounge.dice.hero_roll import succeeds
from scrounge.dice.source import Dice

Breaks = Literal["flees", "surrenders"]

SHOCKS = {
    "the first of their side is down": 2,
    "half of their side is down": 0,
    "their leader is down": -1,
    "badly hurt": -1,
    "overawed": -2,
}
"""What calls for a check, and its modifier."""
LED = 2


class Nerve(NamedTuple):
    roll: int = 0
    """With 0 they never check."""
    breaks: Breaks = "flees"
    leads: bool = False
    talks: bool = True


class Member(NamedTuple):
    """One of a side."""

    nerve: Nerve
    down: bool
    """Or gone."""


class Check(NamedTuple):
    shocks: tuple[str, ...]
    base: int
    modifiers: tuple[tuple[int, str], ...]

    @property
    def needs(self) -> int:
        return self.base + sum(amount for amount, _ in self.modifiers)


def shocks_to(side: Sequence[Member]) -> list[str]:
    down, leaders = sum(each.down for each in side), [each.down for each in side if each.nerve.leads]
    met = (down > 0, 2 * down >= len(side), bool(leaders) and all(leaders))
    return [shock for shock, applies in zip(SHOCKS, met, strict=False) if applies]


def is_led(side: Sequence[Member]) -> bool:
    return any(each.nerve.leads and not each.down for each in side)


def check_for(nerve: Nerve, shocks: Sequence[str], tested: Sequence[str], led: bool) -> Check | None:
    """Each shock counts once in a fight. Several at once make one roll, at the worst of their modifiers."""
    if not (nerve.roll and (new := tuple(shock for shock in shocks if shock not in tested))):
        return None
    worst = min(new, key=SHOCKS.__getitem__)
    return Check(new, nerve.roll, ((SHOCKS[worst], worst), (LED * (led and not nerve.leads), "for their leader")))


def holds(check: Check, dice: Dice) -> bool:
    return dice.step(succeeds, check.needs)


def once_broken(nerve: Nerve, cornered: bool) -> Breaks | None:
    """Someone who cannot get away gives up. A cornered beast fights on."""
    if not nerve.talks:
        return None if cornered else "flees"
    return "surrenders" if cornered else nerve.breaks
