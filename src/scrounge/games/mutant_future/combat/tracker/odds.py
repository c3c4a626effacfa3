"""An attack's odds, by enumerating the resolver on what the seat knows."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.model.deeds import Use
from scrounge.games.mutant_future.combat.model.events import Attacked, Scattered
from scrounge.games.mutant_future.combat.model.fighter import Fighter
from scrounge.games.mutant_future.combat.model.state import entrant_of
from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver.hitting import Mark, is_lobbed, mark_of, to_hit
from scrounge.games.mutant_future.combat.resolver.positions import caught, landing
from scrounge.games.mutant_future.combat.resolver.resolve import Involved, resolve
from scrounge.games.mutant_future.combat.tracker.measuring import Strike
from scrounge.games.mutant_future.combat.tracker.playing import as_they_stand
from scrounge.games.mutant_future.figures.figures import Figures, figures_of, hides_wounds
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.foes.foe import USUAL_WILLPOWER
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import roll_astray, roll_scatter
from scrounge.games.wasteland.maps.spacing import battlefield
from scrounge.kit.world import World

USUAL_AC = 7
_Misses = frozenset[tuple[int, int]]
"""The feet and the way of each miss on a map that still catches the target."""


class Outcome(NamedTuple):
    hit: bool
    damage: int
    """No more than the target has left."""
    killed: tuple[str, ...]

    def __str__(self) -> str:
        return "killed" if self.killed else f"{self.damage} damage" if self.hit or self.damage else "miss"


class _SoFar(NamedTuple):
    """Part of the way through a volley."""

    fighters: Involved
    hit: bool = False


def knows_figures(world: World, target: Character) -> bool:
    """Whether the seat knows the target's figures."""
    return world.seat.is_gm or (target.side == "party" and not hides_wounds(world, target))


def chance_to_hit(world: World, who: str, volley: Sequence[Weapon], target: Character) -> Fraction:
    """At least once."""
    doer = Figures(world, world.get(Character, who))
    return _any_hits(doer, volley, marks_on(world, doer, target))


def chance_as_known(world: World, who: str, volley: Sequence[Weapon], target: Character) -> tuple[Fraction, bool]:
    """And whether it is exact. Against a foe, a player's is for an ordinary AC or WIL (M87)."""
    doer = figures_of(world, world.get(Character, who))
    mark, open_ = marks_on(world, doer, target), world.seat.is_gm or target.side == "party"
    if open_ or not any(it.effect.attack and not is_lobbed(it.effect) for it in volley):
        return _any_hits(doer, volley, mark), True
    return chance_supposing(
        doer, volley, mark, USUAL_WILLPOWER if volley[0].effect.attack == "mental" else USUAL_AC
    ), False


def chance_supposing(doer: Numbers, volley: Sequence[Weapon], mark: Callable[[Weapon], Mark], figure: int) -> Fraction:
    def supposed(weapon: Weapon) -> Mark:
        return mark(weapon) if is_lobbed(weapon.effect) else Mark(figure, Sum(), mark(weapon).situation)

    return _any_hits(doer, volley, supposed)


def marks_on(world: World, doer: Numbers, target: Character) -> Callable[[Weapon], Mark]:
    theirs, attacked = (
        figures_of(world, target),
        bool((entrant := entrant_of(world, target.id)) and entrant.attacked_in),
    )
    return lambda weapon: mark_of(weapon.use, weapon.effect, doer, theirs, attacked)


def outcomes(world: World, who: str, volley: Sequence[Strike], target: Character) -> Odds[Outcome]:
    def outcome(end: _SoFar) -> Outcome:
        hp = end.fighters[-1].hp
        return Outcome(end.hit, max(0, target.hp - hp), () if hp else (target.name,))

    start = _SoFar(tuple(as_they_stand(world, id) for id in dict.fromkeys((who, target.id))))
    uses = tuple(
        (structs.replace(each.weapon.use, on_self=who == target.id), _misses(world, who, each, target.id))
        for each in volley
    )
    return odds_of(_volley, uses, start).map(outcome)


def _misses(world: World, who: str, strike: Strike, target: str) -> _Misses | None:
    effect = strike.weapon.effect
    if not (strike.square and is_lobbed(effect) and (field := battlefield(world))):
        return None
    falls = (Scattered(who, far, way=way) for far in odds_of(roll_scatter).weights for way in range(1, 9))
    lands = {(it.feet, it.way): landing(field, field.at[who], strike.square, it) for it in falls}
    return frozenset(fall for fall, square in lands.items() if target in caught(field, effect, who, square))


def _release(use: Use, misses: _Misses, doer: Fighter, dice: Dice) -> tuple[Fighter, bool, bool]:
    """The thrower, whether they hit the spot, and whether it catches the target."""
    (after,), events = resolve((doer,), structs.replace(use, stage="release", on_self=False), dice)
    hit = any(isinstance(each, Attacked) and each.hit for each in events)
    return after, hit, hit or any(isinstance(it, Scattered) and (it.feet, it.way) in misses for it in events)


def _volley(uses: tuple[tuple[Use, _Misses | None], ...], start: _SoFar, dice: Dice) -> _SoFar:
    """Written from the last blow back, so that equal states merge after each."""
    before = dice.step(_volley, uses[:-1], start) if len(uses) > 1 else start
    if not before.fighters[-1].hp or (before.fighters[0].helpless and not start.fighters[0].helpless):
        return before
    use, misses = uses[-1]
    if misses is not None:
        doer, hit, catches = dice.step(_release, use, misses, before.fighters[0])
        before = _SoFar((doer, *before.fighters[1:]), before.hit or hit)
        if not catches:
            return before
        use = structs.replace(use, stage="burst")
    fighters, events = resolve(before.fighters, use, dice)
    return _SoFar(fighters, before.hit or any(isinstance(each, Attacked) and each.hit for each in events))


def _any_hits(doer: Numbers, volley: Sequence[Weapon], mark: Callable[[Weapon], Mark]) -> Fraction:
    chances = (
        _chance(*to_hit(it.use, it.effect, doer, mark(it))) if it.effect.attack else Fraction(1) for it in volley
    )
    steady = 1 - odds_of(roll_astray).chance() if "confused" in doer.statuses else 1
    return 1 - prod((1 - steady * each for each in chances), start=Fraction(1))


@lru_cache(maxsize=1024)
def _chance(rule: Callable[[int, int, Dice], bool], needs: int, bonus: int) -> Fraction:
    return odds_of(rule, needs, bonus).chance()
