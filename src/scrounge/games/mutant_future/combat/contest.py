"""A whole fight played by the simulator: the tracker's rules, kept in plain lists for speed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scrounge.dice.notation import Expression
from scrounge.dice.source import Dice
from scrounge.forecast.simulation import Bout, Side
from scrounge.games.mutant_future.combat.blows import (
    Blow,
    Guard,
    breaking,
    morale_checks_due,
    only_wounds,
    roll_to_hit,
    roll_toll,
)
from scrounge.games.mutant_future.combat.means import as_felt
from scrounge.games.mutant_future.foes.foe import hit_point_rule
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import roll_damage, roll_surprise

MOST_ROUNDS = 500
"""A fight that lasts longer is a draw."""

Round = tuple[Blow, ...]


class Combatant(NamedTuple):
    character: Character
    fresh: bool
    """Its hit points are rolled anew for each fight."""
    guard: Guard
    plan: tuple[Round, ...]
    """The blows of each turn in order. The last is repeated from then on."""
    initiative: int
    morale: int | None
    helpless: int = 0


class Troop(NamedTuple):
    name: str
    combatants: tuple[Combatant, ...]
    surprised_on: int = 0
    """Of a d6: with 0 it is never surprised, and with 6 always."""


_Aim = tuple[Callable[[Dice], bool], Expression | None, Blow]
"""A blow at one target: its rule to hit, its damage if that is all it does, and the blow as it is felt."""


@dataclass(frozen=True)
class Skirmish:
    troops: tuple[Troop, ...]
    by_sides: bool = True

    @property
    def sides(self) -> Sequence[Side]:
        return [Side(troop.name, tuple(each.character.name for each in troop.combatants)) for troop in self.troops]

    def __getstate__(self) -> dict[str, object]:
        return {"troops": self.troops, "by_sides": self.by_sides}

    @cached_property
    def everyone(self) -> list[Combatant]:
        return [each for troop in self.troops for each in troop.combatants]

    @cached_property
    def side_of(self) -> list[int]:
        return [side for side, troop in enumerate(self.troops) for _ in troop.combatants]

    @cached_property
    def members(self) -> list[list[int]]:
        return [[who for who, of in enumerate(self.side_of) if of == side] for side in range(len(self.troops))]

    @cached_property
    def hit_points(self) -> list[int | Callable[[Dice], int]]:
        characters = ((each.character, each.fresh) for each in self.everyone)
        return [hit_point_rule(each.foe) if fresh and each.foe else each.hp for each, fresh in characters]

    @cached_property
    def plans(self) -> list[list[list[list[_Aim]]]]:
        """By attacker, turn, blow and target."""
        blows = {blow for each in self.everyone for turn in each.plan for blow in turn}
        aims = {blow: [_aim(blow, target) for target in self.everyone] for blow in blows}
        return [[[aims[blow] for blow in turn] for turn in each.plan] for each in self.everyone]

    @cached_property
    def harmless(self) -> bool:
        return not any(blow.damage or blow.hazards for each in self.everyone for turn in each.plan for blow in turn)

    def fight(self, dice: Dice) -> Bout:
        return Bout(None, 0, draw=True) if self.harmless else _Melee(self, dice).play()


def _aim(blow: Blow, target: Combatant) -> _Aim:
    felt = as_felt(blow, target.character)
    return roll_to_hit(felt, target.guard), felt.damage if only_wounds(felt, target.guard) else None, felt


class _Melee:
    """One fight. Fighters are their places in `everyone`."""

    def __init__(self, skirmish: Skirmish, dice: Dice) -> None:
        self.skirmish = skirmish
        self.dice = dice
        self.hp = [each if isinstance(each, int) else each(dice) for each in skirmish.hit_points]
        self.helpless = [each.helpless for each in skirmish.everyone]
        self.turns = [0] * len(self.hp)
        self.mental_hits = [0] * len(self.hp)
        self.standing = [list(members) for members in skirmish.members]
        self.checks = [0] * len(self.standing)
        self.dead: list[int] = []
        self.regroup()

    def regroup(self) -> None:
        standing = self.standing
        self.enemies = [[who for other in standing if other is not own for who in other] for own in standing]
        self.left = [side for side, members in enumerate(standing) if members]

    def play(self) -> Bout:
        skirmish, dice = self.skirmish, self.dice
        surprised = [troop.surprised_on and roll_surprise(troop.surprised_on, dice) for troop in skirmish.troops]
        for number in range(1, MOST_ROUNDS + 1):
            ready = self.left if number > 1 else [side for side in self.left if not surprised[side]]
            for acting in self.by_sides(ready) if skirmish.by_sides else self.by_individuals(ready):
                self.act(acting)
                if len(self.left) < 2:
                    return Bout(self.left[0] if self.left else None, number, self.dead)
        return Bout(None, MOST_ROUNDS, self.dead, draw=True)

    def by_sides(self, ready: list[int]) -> list[list[list[int]]]:
        """Those who act at once, in order of initiative: each a list of some of a side."""
        counts: dict[int, list[list[int]]] = {}
        for side in ready:
            counts.setdefault(self.dice.die(6), []).append(self.standing[side])
        return [counts[count] for count in sorted(counts, reverse=True)]

    def by_individuals(self, ready: list[int]) -> list[list[list[int]]]:
        counts: dict[int, list[list[int]]] = {}
        for side in ready:
            rolled: dict[int, list[int]] = {}
            for who in self.standing[side]:
                rolled.setdefault(self.dice.die(6) + self.skirmish.everyone[who].initiative, []).append(who)
            for count, members in rolled.items():
                counts.setdefault(count, []).append(members)
        return [counts[count] for count in sorted(counts, reverse=True)]

    def act(self, acting: list[list[int]]) -> None:
        """When sides act at once, the fallen are taken off only after all have acted (M7)."""
        dice, hp, helpless, turns = self.dice, self.hp, self.helpless, self.turns
        pick, plans, side_of = dice.pick, self.skirmish.plans, self.skirmish.side_of
        at_once = len(acting) > 1
        able = []
        for members in acting:
            for who in members:
                if helpless[who]:
                    helpless[who] -= 1
                elif hp[who] > 0:
                    able.append(who)
        for who in able:
            plan = plans[who]
            if len(plan) == 1:
                blows = plan[0]
            else:
                blows = plan[min(turns[who], len(plan) - 1)]
                turns[who] += 1
            for aims in blows:
                if not (enemies := self.enemies[side_of[who]]):
                    return
                target = pick(enemies)
                hits, damage, blow = aims[target]
                if hits(dice):
                    hp[target] -= roll_damage(damage, dice) if damage else self.loss(blow, target)
                    if hp[target] <= 0 and not at_once:
                        self.fall([target])
        if at_once:
            self.fall([who for members in self.standing for who in members if hp[who] <= 0])

    def loss(self, blow: Blow, target: int) -> int:
        guard = self.skirmish.everyone[target].guard
        if blow.delivery == "mental":
            self.mental_hits[target] += 1
            if self.mental_hits[target] % guard.mental_hits_needed:
                return 0
        toll = roll_toll(blow, guard, self.dice)
        self.helpless[target] = max(self.helpless[target], toll.helpless)
        return max(self.hp[target], 0) if toll.fatal else toll.damage

    def fall(self, fallen: list[int]) -> None:
        if not fallen:
            return
        side_of = self.skirmish.side_of
        for who in fallen:
            self.standing[side_of[who]].remove(who)
        self.dead += fallen
        for side in {side_of[who] for who in fallen}:
            self.check_morale(side)
        self.regroup()

    def check_morale(self, side: int) -> None:
        members, everyone = self.standing[side], self.skirmish.everyone
        size = len(self.skirmish.members[side])
        due = morale_checks_due(size - len(members), size)
        if due == self.checks[side]:
            return
        self.checks[side] = due
        scores = {who: score for who in members if (score := everyone[who].morale) and not self.helpless[who]}
        if scores:
            broken = breaking(set(scores.values()), 0, self.dice)
            for who in [who for who, score in scores.items() if score in broken]:
                members.remove(who)
                self.hp[who] = 0
