"""The circumstances that an effect may be limited to."""

from functools import lru_cache

from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.in_force import InForce, always
from scrounge.kit.clock import DAY, HOUR

DAYLIGHT = range(6 * HOUR, 18 * HOUR)

BY_THE_CLOCK, PITCH_DARK = "by-the-clock", "pitch-dark"
_GLOOM = {"lit": 0, "night": 2, "dark-night": 4, PITCH_DARK: 4}


def gloom(light: str, clock: int) -> int:
    """What the dark takes from Sight PER, by the option `light`."""
    return _GLOOM[("lit" if clock % DAY in DAYLIGHT else "night") if light == BY_THE_CLOCK else light]


@lru_cache(maxsize=256)
def _holding(day: bool, fighting: bool, dark: bool, wounded: bool, badly: bool) -> frozenset[str]:
    holds = {"dark": dark, "wounded": wounded, "badly-wounded": badly}
    return frozenset(("day" if day else "night", "fight" if fighting else "calm", *filter(holds.get, holds)))


def circumstances(clock: int, fighting: bool, light: str, body: int, full_body: int) -> frozenset[str]:
    dark = gloom(light, clock) > 0
    return _holding(clock % DAY in DAYLIGHT, fighting, dark, body < full_body, 2 * body <= full_body)


@lru_cache(maxsize=1024)
def had(traits: tuple[Trait, ...], holding: frozenset[str]) -> tuple[InForce, ...]:
    """What is in force just by having these."""
    return tuple(it for each in traits for it in always(each.source, each.name, each.effects, holding))
