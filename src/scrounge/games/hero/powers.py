"""A purchase as something to use: its END, its charges, the roll that it needs and its limits."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.characteristics import BASE, PRIMARY, Characteristics
from scrounge.games.hero.limits import Limits, limits_of
from scrounge.games.hero.lines import describe, modifiers_of, title
from scrounge.games.hero.parts import has_focus, id_of
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.profile import Power, SkillRoll
from scrounge.games.hero.purchase import Purchase
from scrounge.names import fold

_PLAIN_ROLL = 11
_LOWEST_ROLL = 3
_POINTS_A_PENALTY = {"skill": 10, "skill per 5 points": 5, "skill per 20 points": 20}


def as_one(whole: Purchase) -> Purchase:
    """With the modifiers of all its parts, since they are used together."""
    return replace(
        whole, modifiers=tuple(dict.fromkeys(line for part in whole.with_parts() for line in part.modifiers))
    )


def power_of(whole: Purchase, terms: Terms, skills: Sequence[SkillRoll], values: Characteristics) -> Power:
    cost, name = price(whole, terms), title(whole, terms.catalog)
    power = Power(
        id=id_of(whole),
        name=name,
        kind=whole.kind,
        text=describe(whole, terms.catalog),
        end=cost.end,
        focus=name * has_focus(whole),
        source=whole.source,
    )
    return _limited(power, as_one(whole), cost.active, skills, values) if whole.modifiers or whole.parts else power


@lru_cache(maxsize=256)
def wielding(name: str, modifiers: tuple[str, ...]) -> Power | None:
    """What a weapon's limitations ask of anyone who holds it. Its ammunition stands for its charges."""
    power = _limited(Power(id=name, name=name, kind="", text=""), Purchase(kind="", modifiers=modifiers), 0, (), BASE)
    return replace(power, charges=0) if power.activation or power.limits != Limits() else None


def handling(name: str, modifiers: tuple[str, ...]) -> Power | None:
    """The same for equipment that is no weapon. It is never got ready: any Extra Time is a Full Phase."""
    power = wielding(name, modifiers)
    return power and replace(power, limits=replace(power.limits, seconds=0))


def _limited(power: Power, part: Purchase, active: int, skills: Sequence[SkillRoll], values: Characteristics) -> Power:
    roll, charges = map(modifiers_of(part).get, ("requires-a-roll", "charges"))
    options = roll.options if roll else ()
    return replace(
        power,
        charges=max(0, charges.levels) if charges else 0,
        recharges=not (charges and "never recover" in charges.options),
        activation=_activation(roll, active, skills, values) if roll else 0,
        failing="jammed" if "jammed" in options else "burnout" if "burnout" in options else "plain",
        limits=limits_of(part),
    )


def _activation(roll: Purchase, active: int, skills: Sequence[SkillRoll], values: Characteristics) -> int:
    """A flat roll, or else the roll that it names or the Power skill, less 1 for so many Active Points."""
    if not (by_skill := next((_POINTS_A_PENALTY[each] for each in roll.options if each in _POINTS_A_PENALTY), 0)):
        flat = re.search(r"\b[0-9]{1,2}(?=-)", " ".join(roll.options))
        return int(flat[0]) if flat else _PLAIN_ROLL
    words = f" {fold(roll.subject)} "
    named = [values.roll(name) for name in PRIMARY if f" {name.lower()} " in words]
    named += [skill.roll for skill in skills if f" {fold(skill.name.partition(' (')[0])} " in words]
    rolls = named or [skill.roll for skill in skills if skill.id == "power" or skill.id.startswith("power-")]
    return max((max(_LOWEST_ROLL, each - active // by_skill) for each in rolls), default=0)
