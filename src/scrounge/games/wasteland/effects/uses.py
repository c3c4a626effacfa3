"""Uses a day or a week, and the wait between them."""

from collections.abc import Sequence

from msgspec import Struct

from scrounge.dice.source import Dice
from scrounge.games.wasteland.effects.effect import Cost
from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.kit.clock import DAY


class Used(Struct, frozen=True, omit_defaults=True):
    """How much someone has used one thing. Both times are on the game clock."""

    source: str
    times: int = 0
    until: int = 0
    """When that count starts again: at midnight, after a day or seven."""
    ready_at: int = 0
    drawn: int = 0
    """What has been taken from a pool that is always had."""


def uses_left(used: Sequence[Used], source: str, cost: Cost, now: int) -> int | None:
    """None is no limit."""
    return max(0, cost.uses - _current(used, source, now).times) if cost.uses else None


def ready_in(used: Sequence[Used], source: str, now: int) -> int:
    """The seconds until it has recharged."""
    return max(0, _current(used, source, now).ready_at - now)


def with_use(
    used: Sequence[Used], source: str, cost: Cost, now: int, words: Vocabulary, dice: Dice
) -> tuple[Used, ...]:
    """One more use. What no longer counts is forgotten."""
    if not (cost.uses or cost.recharge):
        return tuple(used)
    before, recharge = _current(used, source, now), words.duration(cost.recharge)
    until = before.until or (now // DAY + (7 if cost.per == "week" else 1)) * DAY
    ready_at = now + recharge.amount.total(dice.named("to recharge")) * recharge.unit if recharge else 0
    others = (each for each in used if each.source != source and (each.drawn or max(each.until, each.ready_at) > now))
    return (*others, Used(source, before.times + 1, until, ready_at))


def _current(used: Sequence[Used], source: str, now: int) -> Used:
    found = next((each for each in used if each.source == source), Used(source))
    return found if found.until > now else Used(source, ready_at=found.ready_at)


def drawn_from(used: Sequence[Used], pool: str) -> int:
    return next((each.drawn for each in used if each.source == pool), 0)


def with_drawn(used: Sequence[Used], pool: str, points: int) -> tuple[Used, ...]:
    """With so much gone from a pool that is always had."""
    return (*(each for each in used if each.source != pool), *[Used(pool, drawn=points)] * (points > 0))
