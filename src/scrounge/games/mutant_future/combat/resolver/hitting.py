"""Whether a blow finds its mark."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.model.deeds import Source, Use
from scrounge.games.mutant_future.combat.model.events import Attacked, Scattered, Unaffected
from scrounge.games.mutant_future.combat.resolver.sight import situation
from scrounge.games.mutant_future.combat.resolver.subject import Subject
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules import combat
from scrounge.games.wasteland.effects.effect import Effect

Catch = Literal["all", "the edge", "nobody"]


class Mark(NamedTuple):
    """What is rolled against: an AC, or a WIL."""

    figure: int
    defense: Sum = Sum()
    situation: Sum = Sum()
    """What the attacker can tell for themselves."""


def is_lobbed(effect: Effect) -> bool:
    """Whether it is aimed at a spot, and bursts where it lands (M32)."""
    area = effect.area
    return area is not None and effect.attack == "missile" and area.shape == "radius" and not area.around_user


def mark_of(use: Use, effect: Effect, doer: Numbers, target: Numbers | None, attacked: bool = False) -> Mark:
    """With no target, a spot."""
    if not target or is_lobbed(effect):
        return Mark(combat.UNARMORED, situation=situation(use, effect, doer, None))
    if effect.attack == "mental":
        return Mark(target.abilities.WIL, target.mental_defense)
    return Mark(target.armor_class, situation=situation(use, effect, doer, target, attacked))


def to_hit(use: Use, effect: Effect, doer: Numbers, mark: Mark) -> tuple[Callable[[int, int, Dice], bool], int, int]:
    """The rule, what it needs, and the bonus."""
    bonus = use.bonus.total + mark.defense.total + mark.situation.total
    if effect.attack == "mental":
        return combat.roll_mental_attack, combat.mental_needs(doer.mental_power, mark.figure), bonus
    return combat.roll_attack, combat.needs_to_hit(use.base, mark.figure), bonus


def hits(use: Use, source: Source, doer: Subject, target: Subject | None) -> bool:
    """With no target, at a spot."""
    effect, whom, own = source.effect, target.id if target else "", doer.fighter.numbers
    mark = mark_of(use, effect, own, *((target.fighter.numbers, target.fighter.attacked) if target else (None, False)))
    rule, needs, bonus = to_hit(use, effect, own, mark)
    dice = doer.dice.named("for a mental attack" if effect.attack == "mental" else "to hit")
    hit: bool = dice.step(rule, needs, bonus) and not use.futile
    if target and not 1 <= needs <= 20 and target.fighter.character.side != "party":
        # Leaving the die alone would show that a mental attack could not fail, or could not succeed (M29).
        dice.die(20)
    working = (dice.made, use.bonus.parts + mark.situation.parts, needs, mark.figure, mark.defense.parts)
    doer.tell(Attacked(doer.id, whom, source.name, hit, effect.attack, *working))
    return hit and not (target and effect.attack == "mental" and _mind_holds(target, source.name))


def _mind_holds(target: Subject, to: str) -> bool:
    """Some minds cannot be reached, and some must be hit more than once."""
    numbers = target.fighter.numbers
    if "minds" not in numbers.kinds:
        target.tell(Unaffected(target.id, to, "no mental attack reaches them"))
        return True
    needed, taken = numbers.mental_hits_needed, target.fighter.mental_hits + 1
    target.change(mental_hits=taken if taken < needed else 0)
    if taken < needed:
        target.tell(Unaffected(target.id, to, f"their mind must be hit {needed} times, and that is {taken}"))
    return taken < needed


def lob(use: Use, source: Source, doer: Subject) -> Catch:
    """Whom it catches, of those near the spot."""
    if hits(use, source, doer, None) or not source.effect.area:
        return "all"
    feet, radius = combat.roll_scatter(doer.dice.named("for where it lands")), source.effect.area.size
    catches: Catch = "all" if feet <= radius else "the edge" if feet <= 2 * radius else "nobody"
    doer.tell(Scattered(doer.id, feet, catches))
    return catches


def throw(use: Use, source: Source, doer: Subject) -> None:
    """On a map, where a miss has a direction too (M82)."""
    if not hits(use, source, doer, None):
        feet = combat.roll_scatter(doer.dice.named("for where it lands"))
        doer.tell(Scattered(doer.id, feet, way=doer.dice.named("for which way it goes").die(8)))
