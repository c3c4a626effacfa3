"""The arithmetic of a hit, in words."""

from collections.abc import Sequence

from scrounge.dice.source import Roll
from scrounge.games.hero.combat.wounds import Blow, Force, Guard

_TIMES = {0.5: "½", 1.5: "1½"}


def dice_of_hit(hit: Blow, rolls: Sequence[Roll], force: Force) -> str:
    """'2d6+1 killing: 5 + 1 = 6, +1, for 7 BODY; × 3 on the d3 for 21 STUN.'"""
    left, damage, place = list(rolls), force.damage, ""
    if force.aim and hit.location:
        roll = f" ({left.pop(0)}{f', +{force.aim.plus}' if force.aim.plus else ''})" if force.aim.dice else ""
        place = f"{hit.location.name}{roll}. "
    parts = [str(left.pop(0))] if damage.dice else []
    parts += [f"half of {left.pop(0)}"] if damage.half else []
    parts += [f"{damage.pips:+}"] if damage.pips else []
    start = f"{place}{damage}: {', '.join(parts) or 'no dice'}, for"
    if not damage.killing:
        return f"{start} {hit.stun} STUN{f' and {hit.body} BODY' if force.does_body else ''}."
    times = f"× {hit.location.killing_stun} for the place" if hit.location else f"× {left.pop(0)} on the d3"
    bonus = f", +{force.stun_multiplier}," if force.stun_multiplier else ""
    return f"{start} {hit.body} BODY; {times}{bonus} for {hit.stun} STUN."


def defenses(hit: Blow, force: Force, guard: Guard) -> str:
    """'Against defense 8 (5 resistant), BODY × 2 for the Head'."""
    met = guard.pierced() if force.armor_piercing else guard
    resistant = f" ({met.resistant} resistant)" if force.damage.killing else ""
    parts = [f"Against defense {met.normal + met.resistant}{resistant}"]
    parts += ["halved by Armor Piercing"] * force.armor_piercing
    parts += [f"Penetrating for at least {hit.penetration}"] * force.penetrating
    parts += ["counted twice against BODY"] * force.reduced_penetration
    parts += ["STUN doubled on the defenseless"] * guard.doubled
    if place := hit.location:
        multipliers = {"STUN": 1 if force.damage.killing else place.normal_stun, "BODY": place.body}
        parts += [f"{what} × {_TIMES.get(by, int(by))}" for what, by in multipliers.items() if by != 1]
    parts += [f"{guard.reduction}% less"] * bool(guard.reduction)
    return ", ".join(parts)
