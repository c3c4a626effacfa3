"""Whether a blow finds its mark."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.deeds import Source, Use
from scrounge.games.mutant_future.combat.events import Attacked, Scattered
from scrounge.games.mutant_future.combat.subject import Subject
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules import combat
from scrounge.games.wasteland.effects.effect import Change, Damage, Effect, Expose, Status


class Mark(NamedTuple):
    """What is rolled against: an AC, or a WIL."""

    figure: int
    defense: Sum = Sum()


SPOT = Mark(combat.UNARMORED)


def is_attack(effect: Effect) -> bool:
    """Whether it is done to another, and may be against their will."""
    harms = effect.attack or effect.save or any(isinstance(it, Damage | Expose | Status | Change) for it in effect.does)
    return effect.on != "self" and bool(harms)


def is_lobbed(effect: Effect) -> bool:
    """Whether it is aimed at a spot, and bursts where it lands (M32)."""
    area = effect.area
    return area is not None and effect.attack == "missile" and area.shape == "radius" and not area.around_user


def mark_of(effect: Effect, target: Numbers) -> Mark:
    if effect.attack == "mental":
        return Mark(target.abilities.WIL, target.mental_defense)
    return SPOT if is_lobbed(effect) else Mark(target.armor_class)


def to_hit(use: Use, effect: Effect, doer: Numbers, mark: Mark) -> tuple[Callable[[int, int, Dice], bool], int, int]:
    """The rule, what it needs, and the bonus."""
    bonus = use.bonus.total + mark.defense.total
    if effect.attack == "mental":
        return combat.roll_mental_attack, combat.mental_needs(doer.abilities.WIL, mark.figure), bonus
    return combat.roll_attack, combat.needs_to_hit(use.base, mark.figure), bonus


def hits(use: Use, source: Source, doer: Subject, target: Subject | None) -> bool:
    """With no target, at a spot."""
    effect, whom = source.effect, target.id if target else ""
    mark = mark_of(effect, target.fighter.numbers) if target else SPOT
    rule, needs, bonus = to_hit(use, effect, doer.fighter.numbers, mark)
    dice = doer.dice.named("for a mental attack" if effect.attack == "mental" else "to hit")
    hit: bool = dice.step(rule, needs, bonus)
    if target and not 1 <= needs <= 20 and target.fighter.character.side != "party":
        # Leaving the die alone would show that a mental attack could not fail, or could not succeed (M29).
        dice.die(20)
    working = (dice.made, use.bonus.parts, needs, mark.figure, mark.defense.parts)
    doer.tell(Attacked(doer.id, whom, source.name, hit, effect.attack, *working))
    return hit and not (target and effect.attack == "mental" and target.mind_holds(source.name))


def lob(use: Use, source: Source, doer: Subject) -> Literal["all", "the edge", "nobody"]:
    """Whom it catches, of those near the spot."""
    if hits(use, source, doer, None) or not source.effect.area:
        return "all"
    feet, radius = combat.roll_scatter(doer.dice.named("for where it lands")), source.effect.area.size
    scattered = Scattered(doer.id, feet, "all" if feet <= radius else "the edge" if feet <= 2 * radius else "nobody")
    doer.tell(scattered)
    return scattered.catches
