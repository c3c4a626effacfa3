"""A whole fight for the simulator: the order of play and the tactics, looping over the resolver."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.forecast.remembered import MOST_KEPT, Remembered
from scrounge.forecast.simulation import Bout, Side
from scrounge.games.mutant_future.combat import sequence
from scrounge.games.mutant_future.combat.deeds import Blow, Deed, Tick
from scrounge.games.mutant_future.combat.events import Held
from scrounge.games.mutant_future.combat.fighter import Fighter
from scrounge.games.mutant_future.combat.resolve import Involved, resolve, touches_doer
from scrounge.games.mutant_future.combat.sequence import Nerve, Unit
from scrounge.games.mutant_future.combat.tactics import MOST_ROUNDS, Recruit, Swing, Turn, caught
from scrounge.games.mutant_future.foes.foe import hit_point_rule
from scrounge.games.mutant_future.rules.combat import roll_surprise
from scrounge.games.mutant_future.rules.vocabulary import ROUND


class Troop(NamedTuple):
    name: str
    members: tuple[tuple[str, Recruit], ...]
    """Each with their name."""
    surprised: bool | None = False
    """None is rolled."""


@dataclass(frozen=True)
class Skirmish:
    troops: tuple[Troop, ...]
    by_sides: bool = True

    @property
    def sides(self) -> Sequence[Side]:
        return [Side(troop.name, tuple(name for name, _ in troop.members)) for troop in self.troops]

    def __getstate__(self) -> dict[str, object]:
        return {"troops": self.troops, "by_sides": self.by_sides}

    @cached_property
    def recruits(self) -> list[Recruit]:
        return [recruit for troop in self.troops for _, recruit in troop.members]

    @cached_property
    def side_of(self) -> list[int]:
        return [side for side, troop in enumerate(self.troops) for _ in troop.members]

    @cached_property
    def members(self) -> list[list[int]]:
        return [[who for who, of in enumerate(self.side_of) if of == side] for side in range(len(self.troops))]

    @cached_property
    def hit_points(self) -> list[Callable[[Dice], int] | None]:
        return [hit_point_rule(foe) if it.fresh and (foe := it.fighter.character.foe) else None for it in self.recruits]

    @cached_property
    def routines(self) -> list[Turn]:
        """What each does in every turn while under no effect, if that never changes."""
        plans = (each.plan(structs.replace(each.fighter, effects=())) for each in self.recruits)
        return [turns[0] if len(turns) == 1 and not (costly or self.has_triggers) else () for costly, turns in plans]

    @cached_property
    def has_triggers(self) -> bool:
        return any(each.fighter.body.triggers for each in self.recruits)

    @cached_property
    def can_break(self) -> bool:
        return any(each.fighter.numbers.morale for each in self.recruits)

    @cached_property
    def harmless(self) -> bool:
        turns = (turn for each in self.recruits for turns in each.plan(each.fighter) for turn in turns)
        return not (self.has_triggers or any(swing.weapon.effect.does for turn in turns for swing in turn))

    @cached_property
    def resolver(self) -> Remembered[tuple[Involved, list[Held]] | None]:
        return Remembered(partial(_resolved, {}))

    @cached_property
    def initiative(self) -> Remembered[tuple[tuple[int, list[Unit[int, int]]], ...]]:
        """By sides, it can fall only a few ways."""
        return Remembered(sequence.roll_initiative)

    @cached_property
    def units(self) -> tuple[Unit[int, int], ...]:
        return _units([each.fighter for each in self.recruits], self.members, self.by_sides)

    def fight(self, dice: Dice) -> Bout:
        return Bout(None, 0, draw=True) if self.harmless else Melee(self, dice).play()


def _units(fighters: Sequence[Fighter], standing: list[list[int]], by_sides: bool) -> tuple[Unit[int, int], ...]:
    sides = {side: {who: fighters[who].numbers for who in members} for side, members in enumerate(standing)}
    return tuple(sequence.units(sides, by_sides))


def _resolved(alike: dict[Fighter, Fighter], deed: Deed, *rest: Any) -> tuple[Involved, list[Held]] | None:
    """After the deed come each fighter and the dice. None if nothing came of it.

    Equal fighters become one object, which is quicker to find again.
    """
    if len(alike) > MOST_KEPT:
        alike.clear()
    fighters, events = resolve(rest[:-1], deed, rest[-1])
    held = [each for each in events if type(each) is Held]
    return (tuple([alike.setdefault(it, it) for it in fighters]), held) if held or fighters != rest[:-1] else None


class Melee:
    """One fight. Everyone goes by their place in `fighters`."""

    def __init__(self, skirmish: Skirmish, dice: Dice) -> None:
        self.skirmish, self.dice, self.resolve = skirmish, dice, skirmish.resolver.play
        self.fighters = [
            each.with_hit_points(rule(dice)) if rule else each.fighter
            for each, rule in zip(skirmish.recruits, skirmish.hit_points, strict=True)
        ]
        self.routines = skirmish.routines
        self.standing = [list(each) for each in skirmish.members]
        self.enemies = [[who for other in self.standing if other is not own for who in other] for own in self.standing]
        self.turns = [0] * len(self.fighters)
        self.nerves = [Nerve()] * len(self.standing)
        self.dead: list[int] = []
        self.checks: list[int] = []
        self.waiting: list[tuple[Swing, Blow, int, int]] = []
        self.past: list[Unit[int, int]] = []
        """Those whose turn in this round is."""
        self.timed = skirmish.has_triggers or any(each.effects or each.used for each in self.fighters)
        self.left, self.units = [side for side, members in enumerate(self.standing) if members], skirmish.units

    def regroup(self) -> None:
        self.left = [side for side, members in enumerate(self.standing) if members]
        if len(self.left) > 1:
            self.units = _units(self.fighters, self.standing, self.skirmish.by_sides)

    def play(self) -> Bout:
        surprised = [side for side in self.left if self.is_surprised(side)]
        dice, remembered = self.dice, self.skirmish.initiative.play if self.skirmish.by_sides else None
        for number in range(1, MOST_ROUNDS + 1):
            self.past = past = [unit for unit in self.units if unit.side in surprised] if surprised else []
            counts = remembered((self.units,), dice) if remembered else sequence.roll_initiative(self.units, dice)
            for _, acting in counts:
                self.act([unit for unit in acting if unit.side not in surprised] if surprised else acting)
                past += acting
                if self.waiting:
                    self.land()
                if len(self.left) < 2:
                    return Bout(self.left[0] if self.left else None, number, self.dead)
            surprised = []
            if self.timed:
                self.end_round()
        return Bout(None, MOST_ROUNDS, self.dead, draw=True)

    def is_surprised(self, side: int) -> bool:
        if (said := self.skirmish.troops[side].surprised) is not None:
            return said
        return roll_surprise(
            sequence.surprised_on(self.fighters[who].numbers for who in self.standing[side]), self.dice
        )

    def act(self, acting: list[Unit[int, int]]) -> None:
        """Nearly all of a simulation's time is spent here."""
        fighters, dice, resolve, routines = self.fighters, self.dice, self.resolve, self.routines
        if self.checks and any(fighters[it].hp and not fighters[it].helpless for unit in acting for it in unit.members):
            self.check_morale()
        at_once = len(acting) > 1 and sequence.are_opposed(
            [unit.side for unit in acting for who in unit.members if fighters[who].hp]
        )
        for unit in acting:
            enemies = self.enemies[unit.side]
            for who in unit.members:
                if not (own := fighters[who]).hp:
                    continue
                for swing in (not own.effects and routines[who]) or self.turn_of(who):
                    if not enemies:
                        return
                    target = dice.pick(enemies)
                    if swing.plain:
                        if result := resolve((swing.uses[at_once], swing.doer, fighters[target]), dice):
                            (_, fighters[target]), held = result
                            if held:
                                self.waiting.append((swing, held[0].blow, who, target))
                            elif not fighters[target].hp:
                                self.fall([target])
                                self.check_morale()
                        continue
                    self.carry_out(swing.uses[at_once], [who, *caught(swing, target, enemies)], swing)
                    if not fighters[who].hp:
                        break
                    self.check_morale()

    def turn_of(self, who: int) -> Turn:
        if not self.fighters[who].helpless:
            self.check_morale()
        if self.fighters[who].helpless or not self.fighters[who].hp:
            return ()
        turn, self.turns[who] = self.skirmish.recruits[who].turn(self.fighters[who], self.turns[who])
        return tuple(structs.replace(each, plain=False) for each in turn) if self.skirmish.has_triggers else turn

    def carry_out(self, deed: Deed, places: list[int], swing: Swing | None = None) -> None:
        late = {who for unit in self.past for who in unit.members}
        doer, *others = [structs.replace(self.fighters[who], late=who in late) for who in places]
        untouched = swing is not None and not touches_doer(swing.weapon.use, doer, others)
        if not (result := self.resolve((deed, swing.doer if swing and untouched else doer, *others), self.dice)):
            return
        after, held = result
        alive = [who for who in places if self.fighters[who].hp]
        for who, fighter in list(zip(places, after, strict=True))[untouched:]:
            self.fighters[who] = fighter
        self.waiting += [(swing, each.blow, places[0], places[each.place]) for each in held if swing]
        self.timed = True
        self.fall([who for who in alive if not self.fighters[who].hp])

    def land(self) -> None:
        """The blows that were struck at once."""
        fighters = self.fighters
        for swing, blow, who, target in self.waiting:
            if not swing.plain:
                self.carry_out(blow, [who, target], swing)
            elif result := self.resolve((blow, swing.doer, fighters[target]), self.dice):
                (_, fighters[target]), _ = result
                if not fighters[target].hp:
                    self.fall([target])
        self.waiting = []

    def end_round(self) -> None:
        for who, side in enumerate(self.skirmish.side_of):
            if self.fighters[who].hp and self.fighters[who].ticks:
                self.carry_out(Tick("each round"), [who, *self.enemies[side]])
        self.fighters[:] = [each.later(ROUND) if each.effects or each.used else each for each in self.fighters]
        if not self.skirmish.by_sides:
            self.regroup()

    def fall(self, fallen: list[int]) -> None:
        self.dead += fallen
        self.take_out(fallen)
        for side in dict.fromkeys(self.skirmish.side_of[who] for who in fallen) if self.skirmish.can_break else ():
            size, nerve = len(self.skirmish.members[side]), self.nerves[side]
            if self.scores(side) and (due := nerve.after_a_death(size - len(self.standing[side]), size)) != nerve:
                self.nerves[side] = due
                self.checks.append(side)

    def take_out(self, gone: list[int]) -> None:
        for who in gone:
            own = self.standing[self.skirmish.side_of[who]]
            for group in (own, *self.enemies):
                if who in group:
                    group.remove(who)
            if not own or not self.skirmish.by_sides:
                self.regroup()

    def scores(self, side: int) -> dict[int, int]:
        """Of those who might flee."""
        recruits, fighters = self.skirmish.recruits, self.fighters
        scores = {
            it: sequence.steadiness(fighters[it].numbers, recruits[it].morale_modifier) for it in self.standing[side]
        }
        return {who: score for who, score in scores.items() if score is not None}

    def check_morale(self) -> None:
        while self.checks:
            if scores := self.scores(self.checks.pop(0)):
                broken = sequence.breaking(scores.values(), 0, self.dice)
                self.take_out(fled := [who for who, score in scores.items() if score in broken])
                for who in fled:
                    self.fighters[who] = structs.replace(self.fighters[who], hp=0)
