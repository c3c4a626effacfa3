"""What a power's limitations ask of whoever uses it (P77)."""

import re
from functools import partial
from typing import Literal, NamedTuple

from msgspec import Struct

from scrounge.games.hero.catalog import modifier_catalog
from scrounge.games.hero.lines import has_option, heading, modifiers_of, read_modifier
from scrounge.games.hero.purchase import Purchase
from scrounge.names import fold

# An extra Segment or Phase is over by their next Phase, whenever that is.
_SECONDS = {
    "extra Segment": 1,
    "extra Phase": 1,
    "Turn": 12,
    "minute": 60,
    "5 minutes": 300,
    "20 minutes": 1200,
    "hour": 3600,
}
_BY_DAY, _AT_NIGHT = "(by|in|during)( the)? (day|daylight|daytime|sunlight)", "(at|by|during)( the)? night"
_IN_A_FIGHT, _NOT = "in (a fight|combat)", "(not|does not work|never)"
_CIRCUMSTANCES = {
    "night": f"only( works)? {_AT_NIGHT}|{_NOT} {_BY_DAY}",
    "day": f"only( works)? {_BY_DAY}|{_NOT} {_AT_NIGHT}",
    "fight": f"only( works)? {_IN_A_FIGHT}",
    "calm": f"only( works)? out of (a fight|combat)|{_NOT} {_IN_A_FIGHT}",
    "wounded": "only (when|while) (wounded|hurt|injured)",
}
_CONDITIONAL = re.compile(r"\b(only|not|never|unless|vs|versus|when|while)\b")


class Limits(Struct, frozen=True, kw_only=True):
    full_phase: bool = False
    seconds: int = 0
    """To get it ready."""
    at_once: bool = False
    """It takes no time, and needs no Phase."""
    dcv: Literal["full", "half", "zero"] = "full"
    """What is left until their next Phase."""
    unaware: bool = False
    hands: bool = False
    voice: bool = False
    lockout: bool = False
    linked: str = ""
    """The power that must be on."""
    involuntary: bool = False
    only: str = ""
    """A circumstance that the clock or their wounds can tell."""
    side_effect: str = ""
    side_effect_always: bool = False


class Condition(NamedTuple):
    """When a power works."""

    circumstance: str = ""
    words: str = ""
    """What only the table can judge."""


def condition_of(part: Purchase) -> Condition:
    circumstance, others = "", []
    for modifier in map(read_modifier, part.modifiers):
        limited, custom = modifier.kind == "limited-power", not modifier_catalog().get(modifier.kind)
        words = modifier.subject if limited else heading(modifier, modifier_catalog())
        if limited or (custom and (modifier.cost or 0) <= 0 and _CONDITIONAL.search(fold(words))):
            known = next((id for id, pattern in _CIRCUMSTANCES.items() if re.fullmatch(pattern, fold(words))), "")
            if known and not circumstance:
                circumstance = known
            elif words:
                others.append(words)
    return Condition(circumstance, "; ".join(others))


def limits_of(part: Purchase) -> Limits:
    modifiers = modifiers_of(part)
    has = partial(has_option, modifiers)

    still = has("concentration", "0 DCV") or has("focus", "immobile")
    side = modifiers.get("side-effects")
    return Limits(
        full_phase="extra-time" in modifiers,
        seconds=next((seconds for time, seconds in _SECONDS.items() if has("extra-time", time)), 0),
        dcv="zero" if still else "half" if "concentration" in modifiers or has("focus", "bulky") else "full",
        unaware=has("concentration", "unaware"),
        hands=not modifiers.keys().isdisjoint(("gestures", "restrainable", "required-hands")),
        voice="incantations" in modifiers,
        lockout="lockout" in modifiers,
        linked=modifiers["linked"].subject if "linked" in modifiers else "",
        at_once="trigger" in modifiers,
        involuntary="no-conscious-control" in modifiers,
        only=condition_of(part).circumstance,
        side_effect=_side_effect(side) if side else "",
        side_effect_always=has("side-effects", "automatic") or bool(side and "requires-a-roll" not in modifiers),
    )


def _side_effect(modifier: Purchase) -> str:
    """Dice that end its subject are read as the line's amount."""
    severity = next((each for each in ("major", "extreme") if each in modifier.options), "minor")
    return f"{modifier.subject} {f'{modifier.levels}d6' * bool(modifier.levels)}".strip() or severity
