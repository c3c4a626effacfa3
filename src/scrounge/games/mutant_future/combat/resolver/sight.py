"""What an attacker can make out of their target, and how the two match (M36, M38)."""

from scrounge.games.mutant_future.combat.model.deeds import Use
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules.bodies import MAN_SIZED
from scrounge.games.wasteland.effects.effect import Effect

UNSEEN = -4
HALF_SEEN = -2
ALOFT = -2


def situation(use: Use, effect: Effect, doer: Numbers, target: Numbers | None, attacked: bool = False) -> Sum:
    """What is added to a blow or a shot. With no target, it is at a spot."""
    bonus = Sum().plus(*min(_veils(use, effect, doer, target), key=lambda veil: veil[1], default=("", 0)))
    if not target:
        return bonus
    if effect.attack == "melee" and "fliers" in target.kinds and "fliers" not in doer.kinds:
        bonus = bonus.plus("target in the air", ALOFT)
    figures = {
        "to_hit_large": use.by_hand and target.height >= MAN_SIZED,
        "to_hit_small": "vermin" in target.kinds,
        "to_hit_attacker": attacked,
    }
    return bonus.plus_each(part for id, counts in figures.items() if counts for part in doer.figure(id).added)


def _veils(use: Use, effect: Effect, doer: Numbers, target: Numbers | None) -> list[tuple[str, int]]:
    """Each thing that hides the target. One who is blind, and has nothing in place of eyes, has paid already."""
    if "blind" in doer.statuses:
        beyond = doer.pierces("blind") and not doer.pierces("blind", use.feet)
        return [("blind", UNSEEN)] * beyond
    if use.unseen:
        return [("unseen target", UNSEEN)]
    theirs = target.statuses if target else frozenset()
    light = use.light or next((each for each in ("dark", "dim") if each in doer.now), "lit")
    lit = not use.mapped and (doer.has("light") or (target is not None and target.has("light")))
    clear = doer.figure("sight").whole
    found = [
        ("dim", "dim light", HALF_SEEN, light == "dim" and not lit),
        ("dark", "the dark", HALF_SEEN if doer.pierces("dim", use.feet) else UNSEEN, light == "dark" and not lit),
        ("darkened", "darkness", UNSEEN, use.veil == "darkness" or "darkened" in doer.statuses | theirs),
        ("obscured", "smoke or fog", UNSEEN, use.veil == "smoke" or "obscured" in doer.statuses | theirs),
        ("obscured", "too far to see clearly", UNSEEN, 0 < clear < (use.feet or 0)),
        ("invisible", "invisible target", UNSEEN, "invisible" in theirs),
        (
            "camouflage",
            "camouflage",
            HALF_SEEN,
            effect.attack == "missile" and bool(target and target.has("camouflage")),
        ),
    ]
    return [(words, value) for veil, words, value, so in found if so and not doer.pierces(veil, use.feet)]
