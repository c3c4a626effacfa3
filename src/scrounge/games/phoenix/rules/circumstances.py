"""The circumstances that an effect may be limited to."""

from functools import lru_cache

from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.in_force import InForce, always
from scrounge.kit.clock import DAY, HOUR

DAYLIGHT = range(6 * HOUR, 18 * HOUR)


def circumstances(clock: int, fighting: bool, dark: bool, body: int, full_body: int) -> frozenset[str]:
    holds = {
        "day" if clock % DAY in DAYLIGHT else "night": True,
        "fight" if fighting else "calm": True,
        "dark": dark,
        "wounded": body < full_body,
        "badly-wounded": 2 * body <= full_body,
    }
    return frozenset(name for name, true in holds.items() if true)


@lru_cache(maxsize=1024)
def had(traits: tuple[Trait, ...], holding: frozenset[str]) -> tuple[InForce, ...]:
    """What is in force just by having these."""
    return tuple(it for each in traits for it in always(each.source, each.name, each.effects, holding))
