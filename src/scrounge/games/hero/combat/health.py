"""STUN, BODY and END: being knocked out, dying, recovering and tiring."""

from functools import lru_cache
from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.hero.profile import Profile

State = Literal["up", "knocked out", "dying", "dead"]
Moment = Literal["Phase", "Turn", "minute"]

_DEEPEST: dict[Moment, int] = {"Phase": -10, "Turn": -20, "minute": -30}


class Health(NamedTuple):
    stun: int
    body: int
    end: int


class Frame(NamedTuple):
    """What a body can take."""

    full: Health
    con: int
    rec: int
    automaton: bool = False
    """It takes no STUN, and stops at 0 BODY."""
    unstunnable: bool = False
    bleeds: bool = True


@lru_cache(maxsize=512)
def frame_of(profile: Profile) -> Frame:
    has = profile.characteristics
    full = Health(has.STUN, has.BODY, has.END)
    return Frame(full, has.CON, has.REC, profile.takes_no_stun, profile.cannot_be_stunned, not profile.does_not_bleed)


def dead(health: Health, frame: Frame) -> bool:
    return health.body <= (0 if frame.automaton else -frame.full.body)


def conscious(health: Health, frame: Frame) -> bool:
    return (frame.automaton or health.stun > 0) and not dead(health, frame)


def bleeds(health: Health, frame: Frame, stable: bool) -> bool:
    return health.body <= 0 and frame.bleeds and not stable and not dead(health, frame)


def state(health: Health, frame: Frame) -> State:
    """The worst that is true. The dying may also be knocked out."""
    if dead(health, frame):
        return "dead"
    if health.body <= 0:
        return "dying"
    return "up" if conscious(health, frame) else "knocked out"


def hurt(health: Health, stun: int, body: int) -> Health:
    return Health(health.stun - stun, health.body - body, health.end)


def stuns(stun_taken: int, frame: Frame) -> bool:
    return stun_taken > frame.con and not frame.unstunnable


def may_recover(health: Health, moment: Moment) -> bool:
    """The deeper the knockout, the rarer the Recoveries. Below -30 STUN the GM says when."""
    return health.stun >= _DEEPEST[moment]


@lru_cache(maxsize=4096)
def recover(health: Health, frame: Frame) -> Health:
    """A Recovery. Whoever wakes has END equal to their STUN."""
    stun = min(frame.full.stun, health.stun + frame.rec)
    end = max(0, stun) if health.stun <= 0 else health.end + frame.rec
    return Health(stun, health.body, min(frame.full.end, end))


@lru_cache(maxsize=4096)
def after_turn(health: Health, frame: Frame, stable: bool, full_minute: bool) -> Health:
    """After Segment 12, everyone who can takes a Recovery, and the dying lose 1 BODY."""
    if dead(health, frame):
        return health
    if may_recover(health, "minute" if full_minute else "Turn"):
        health = recover(health, frame)
    return hurt(health, 0, 1) if bleeds(health, frame, stable) else health


def exert(health: Health, cost: int, dice: Dice) -> Health:
    """Pay END. What is lacking costs 1d6 STUN for each 2 END or part."""
    lacking = cost - max(0, health.end)
    if lacking <= 0:
        return Health(health.stun, health.body, health.end - cost)
    return Health(health.stun - dice.total((lacking + 1) // 2, 6), health.body, 0)


def first_aid_penalty(body: int) -> int:
    return max(0, -body) // 2


def without_air(health: Health, dice: Dice) -> Health:
    """A Phase of held breath costs 1 END; with none left, 1d6 STUN; and with none of that, 1 BODY."""
    return hurt(health, 0, 1) if health.stun <= 0 else exert(health, 1, dice)
