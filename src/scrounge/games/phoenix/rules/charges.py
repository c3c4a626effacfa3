"""A power's charges and stoppages, and the day's Healing. They are uses, which start again at midnight (P57, P58)."""

from collections.abc import Sequence

from scrounge.games.hero.profile import Power
from scrounge.games.wasteland.effects.uses import Used, ready_in
from scrounge.kit.clock import DAY, MINUTE

NEVER = 2**53


def midnight(now: int) -> int:
    return (now // DAY + 1) * DAY


def spent(used: Sequence[Used], source: str, now: int) -> int:
    return sum(each.times for each in used if each.source == source and each.until > now)


def charges_left(used: Sequence[Used], power: Power, now: int) -> int:
    return max(0, power.charges - spent(used, power.id, now))


def has_stopped(used: Sequence[Used], power: Power, now: int) -> bool:
    return ready_in(used, power.id, now) > 0


def can_use(used: Sequence[Used], power: Power | None, now: int, shots: int = 1) -> bool:
    if power is None:
        return True
    return not (has_stopped(used, power, now) or (power.charges and charges_left(used, power, now) < shots))


def with_spent(
    used: Sequence[Used], source: str, times: int, now: int, *, returns: bool = True, stops: bool = False
) -> tuple[Used, ...]:
    ready_at = midnight(now) if stops or ready_in(used, source, now) else 0
    latest = Used(source, spent(used, source, now) + times, midnight(now) if returns else NEVER, ready_at)
    return (*(each for each in used if each.source != source), latest)


def readied_in(used: Sequence[Used], power: Power, now: int) -> int | None:
    """The seconds until a power that takes Extra Time is ready. None if nobody is getting it ready."""
    return ready_in(used, _readying(power), now) if spent(used, _readying(power), now) else None


def with_readying(used: Sequence[Used], power: Power, now: int) -> tuple[Used, ...]:
    """Once it is ready, it stays so for a minute (P77)."""
    ready_at = now + power.limits.seconds
    return (*without_readying(used, power), Used(_readying(power), 1, ready_at + MINUTE, ready_at))


def without_readying(used: Sequence[Used], power: Power) -> tuple[Used, ...]:
    return tuple(each for each in used if each.source != _readying(power))


def _readying(power: Power) -> str:
    return f"readying {power.id}"
