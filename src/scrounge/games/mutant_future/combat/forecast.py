"""An attack's exact chance to hit and to kill. A player learns only what their own figures imply."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from scrounge.dice.source import Dice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.aiming import Aimed
from scrounge.games.mutant_future.combat.blows import Blow, Guard, roll_to_hit, roll_toll
from scrounge.games.mutant_future.combat.means import Means, as_felt, guard_of
from scrounge.games.mutant_future.combat.state import fighter_of
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.foes.foe import mean
from scrounge.games.mutant_future.records import Character
from scrounge.kit.commands import Answer, Question
from scrounge.kit.views import Bar, Chart, Text, chance_bar, percent
from scrounge.kit.world import World
from scrounge.names import listed

_MOST_BARS = 20


class Outcome(NamedTuple):
    hit: bool
    damage: int
    """No more than the target has left."""
    killed: tuple[str, ...]

    def __str__(self) -> str:
        return "killed" if self.killed else f"{self.damage} damage" if self.hit else "miss"


class _Wear(NamedTuple):
    """A target, part of the way through a volley."""

    hit: bool
    hp: int
    mental_hits: int


def is_open(world: World, target: Character) -> bool:
    """Whether the seat knows the target's figures."""
    return world.seat.is_gm or target.side == "party"


def chance_to_hit(world: World, volley: Sequence[Means], target: Character) -> Fraction:
    """At least once."""
    return _any_hits(volley, guard_of(Figures(world, target)))


def outcomes(world: World, volley: Sequence[Means], target: Character) -> Odds[Outcome]:
    fighter = fighter_of(world, target.id)
    blows = tuple(as_felt(means.blow, target) for means in volley)
    start = _Wear(False, target.hp, fighter.mental_hits if fighter else 0)
    worn = odds_of(_volley, blows, guard_of(Figures(world, target)), start)
    return worn.map(lambda wear: Outcome(wear.hit, target.hp - wear.hp, () if wear.hp else (target.name,)))


def _any_hits(volley: Sequence[Means], guard: Guard) -> Fraction:
    return 1 - prod((1 - _hits(means.blow, guard) for means in volley), start=Fraction(1))


@lru_cache(maxsize=1024)
def _hits(blow: Blow, guard: Guard) -> Fraction:
    return odds_of(roll_to_hit(blow, guard)).chance()


def _volley(blows: tuple[Blow, ...], guard: Guard, start: _Wear, dice: Dice) -> _Wear:
    """Written from the last blow back, so that equal states merge after each."""
    wear = dice.step(_volley, blows[:-1], guard, start) if len(blows) > 1 else start
    blow = blows[-1]
    if not wear.hp or not dice.step(_lands, blow, guard):
        return wear
    mental_hits = (wear.mental_hits + (blow.delivery == "mental")) % guard.mental_hits_needed
    if blow.delivery == "mental" and mental_hits:
        return _Wear(True, wear.hp, mental_hits)
    return _Wear(True, max(0, wear.hp - dice.step(_loss, blow, guard, start.hp)), mental_hits)


def _lands(blow: Blow, guard: Guard, dice: Dice) -> bool:
    return roll_to_hit(blow, guard)(dice)


def _loss(blow: Blow, guard: Guard, hp: int, dice: Dice) -> int:
    toll = roll_toll(blow, guard, dice)
    return hp if toll.fatal else min(hp, toll.damage)


class AttackOdds(Aimed, Question, frozen=True, kw_only=True):
    """An attack's chance to hit and to kill. Against a foe, a player gets the chance for each Armor Class."""

    verb = "attack-odds"
    title = "Odds of an attack"
    page = "odds"
    open_to = "players"

    def answer(self, world: World) -> Answer:
        attacker, target = world.get(Character, self.who), world.get(Character, self.target[0])
        volley = self.volley(world)
        opening = f"{attacker.name}, with {listed(dict.fromkeys(means.name for means in volley))},"
        if not is_open(world, target):
            return _against_unknown(opening, volley, guard_of(Figures(world, attacker)))
        odds = outcomes(world, volley, target)
        hit, kill = odds.chance(lambda each: each.hit), odds.chance(lambda each: each.killed)
        average = odds.map(lambda each: each.damage).mean()
        told = (
            f"{opening} hits {target.name} {percent(hit)} of the time and kills {percent(kill)} of the time, "
            f"taking {float(average):.1f} of {target.hp} hit points on average."
        )
        facts = {"hit": str(hit), "kill": str(kill), "mean_damage": str(average)}
        return Answer(blocks=[Text(told), Chart("What comes of it", _bars(odds))], facts=facts)


def _bars(odds: Odds[Outcome]) -> list[Bar]:
    width = max(each.damage for each in odds.weights) // _MOST_BARS + 1

    def label(outcome: Outcome) -> tuple[int, str]:
        if width == 1 or outcome.killed or not outcome.hit:
            return outcome.hit + outcome.damage, str(outcome)
        low = outcome.damage - outcome.damage % width
        return 1 + low, f"{low}-{low + width - 1} damage"

    return [chance_bar(text, chance) for (_, text), chance in odds.map(label).items()]


def _against_unknown(opening: str, volley: Sequence[Means], any_guard: Guard) -> Answer:
    guard = any_guard._replace(mental_defense=0)
    if volley[0].blow.delivery == "mental":
        figure, guards = "WIL", {wil: guard._replace(willpower=wil) for wil in range(3, 22, 2)}
    else:
        figure, guards = "AC", {ac: guard._replace(armor_class=ac) for ac in range(9, -1, -1)}
    chances = {f"{figure} {value}": _any_hits(volley, each) for value, each in guards.items()}
    damage = volley[0].blow.damage
    does = f" A hit does about {max(1, mean(damage.text)):.1f}." if damage else ""
    return Answer(
        blocks=[
            Text(f"{opening} has a chance that depends on the foe's {figure}, which you do not know.{does}"),
            Chart("Chance to hit", [chance_bar(label, chance) for label, chance in chances.items()]),
        ],
        facts={"hit": {label: str(chance) for label, chance in chances.items()}},
    )
