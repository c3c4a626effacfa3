"""A whole fight for the simulator: the order of play and the tactics, looping over the resolver."""

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.forecast.remembered import MOST_SIDES, UNPLAYED, Fork
from scrounge.forecast.simulation import Bout
from scrounge.games.mutant_future.combat import sequence
from scrounge.games.mutant_future.combat.deeds import Blow, Deed, Tick
from scrounge.games.mutant_future.combat.resolve import touches_doer
from scrounge.games.mutant_future.combat.sequence import Nerve, Unit
from scrounge.games.mutant_future.combat.tactics import MOST_ROUNDS, Swing, caught
from scrounge.games.mutant_future.combat.troops import Muster, Strike, units_of
from scrounge.games.mutant_future.rules.combat import roll_surprise
from scrounge.games.mutant_future.rules.vocabulary import ROUND


class Skirmish(Muster):
    def fight(self, dice: Dice) -> Bout:
        return Bout(None, 0, draw=True) if self.harmless else Melee(self, dice).play()


class Melee:
    """One fight. Everyone goes by their place in `fighters`."""

    def __init__(self, skirmish: Skirmish, dice: Dice) -> None:
        self.skirmish, self.dice = skirmish, dice
        self.fighters = [
            each.with_hit_points(rule(dice)) if rule else each.fighter
            for each, rule in zip(skirmish.recruits, skirmish.hit_points, strict=True)
        ]
        self.routines, self.placers = skirmish.routines, dice.placers(max(MOST_SIDES, len(self.fighters)))
        self.standing = [list(each) for each in skirmish.members]
        self.enemies = [[who for other in self.standing if other is not own for who in other] for own in self.standing]
        self.turns = [0] * len(self.fighters)
        self.nerves = [Nerve()] * len(self.standing)
        self.dead: list[int] = []
        self.checks: list[int] = []
        self.waiting: list[tuple[Swing, Blow, int, int]] = []
        self.past: list[Unit[int, int]] = []
        """Those who have had their turn in this round."""
        self.timed = skirmish.has_triggers or any(each.effects or each.used for each in self.fighters)
        self.left, self.units = [side for side, members in enumerate(self.standing) if members], skirmish.units

    def regroup(self) -> None:
        self.left = [side for side, members in enumerate(self.standing) if members]
        if len(self.left) > 1:
            self.units = units_of(self.fighters, self.standing, self.skirmish.by_sides)

    def play(self) -> Bout:
        surprised = [side for side in self.left if self.is_surprised(side)]
        dice, remembered = self.dice, self.skirmish.initiative.play if self.skirmish.by_sides else None
        for number in range(1, MOST_ROUNDS + 1):
            self.past = past = [unit for unit in self.units if unit.side in surprised] if surprised else []
            counts = remembered(self.units, dice) if remembered else sequence.roll_initiative(self.units, dice)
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
        fighters, placers = self.fighters, self.placers
        if self.checks and any(fighters[it].hp and not fighters[it].helpless for unit in acting for it in unit.members):
            self.check_morale()
        at_once = len(acting) > 1 and sequence.are_opposed(
            [unit.side for unit in acting for who in unit.members if fighters[who].hp]
        )
        routines = self.routines[at_once]
        for unit in acting:
            enemies = self.enemies[unit.side]
            for who in unit.members:
                if not (own := fighters[who]).hp:
                    continue
                for swing, strike in (not own.effects and routines[who]) or self.turn_of(who, at_once):
                    if not enemies:
                        return
                    target = enemies[placers[len(enemies)]()]
                    if swing.plain:
                        result = strike.known.get(fighters[target], UNPLAYED)
                        while type(result) is list:
                            result = result[placers[len(result)]()]
                        if result and type(result) is Fork:
                            result = strike.go_on(result, fighters[target], self.dice)
                        if result:
                            (_, fighters[target]), held = result
                            if held:
                                self.waiting.append((swing, held[0].blow, who, target))
                            elif not fighters[target].hp:
                                self.fall([target])
                                self.check_morale()
                        continue
                    if fighters[who].effects is not own.effects:
                        swing = self.skirmish.recruits[who].afresh(swing, fighters[who])
                    self.carry_out(swing.uses[at_once], [who, *caught(swing, target, enemies)], swing)
                    self.check_morale()
                    if not fighters[who].hp:
                        break

    def turn_of(self, who: int, at_once: bool) -> list[tuple[Swing, Strike]]:
        if not self.fighters[who].helpless:
            self.check_morale()
        if self.fighters[who].helpless or not self.fighters[who].hp:
            return []
        turn, self.turns[who] = self.skirmish.recruits[who].turn(self.fighters[who], self.turns[who])
        if self.skirmish.has_triggers:
            turn = tuple(structs.replace(each, plain=False) for each in turn)
        return self.skirmish.striking(turn, at_once)

    def carry_out(self, deed: Deed, places: list[int], swing: Swing | None = None) -> None:
        late = {who for unit in self.past for who in unit.members}
        doer, *others = [structs.replace(self.fighters[who], late=who in late) for who in places]
        untouched = swing is not None and not touches_doer(swing.weapon.use, doer, others)
        involved = (swing.doer if swing and untouched else doer, *others)
        if not (result := self.skirmish.resolver.play((deed, involved), self.dice)):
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
            elif result := self.skirmish.strike(blow, swing.doer).play(fighters[target], self.dice):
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
