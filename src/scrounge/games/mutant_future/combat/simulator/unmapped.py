"""One simulated fight with no map: the order of play and the tactics, looping over the resolver."""

from scrounge.dice.source import Dice
from scrounge.forecast.memoized import MOST_SIDES, UNPLAYED, Fork
from scrounge.forecast.simulation import Bout
from scrounge.games.mutant_future.combat.model import sequence
from scrounge.games.mutant_future.combat.model.deeds import End, Tick
from scrounge.games.mutant_future.combat.model.sequence import Unit
from scrounge.games.mutant_future.combat.resolver.ticking import ticks
from scrounge.games.mutant_future.combat.simulator.setup import Ready, Setup
from scrounge.games.mutant_future.combat.simulator.sides import Sides
from scrounge.games.mutant_future.combat.tactics.plans import MOST_ROUNDS, Swing, Turn, caught, is_busy
from scrounge.games.mutant_future.rules.combat import roll_surprise
from scrounge.games.mutant_future.rules.vocabulary import ROUND
from scrounge.games.wasteland.effects.in_force import run_out


class SimulatedFight(Sides):
    def __init__(self, skirmish: Setup, dice: Dice) -> None:
        super().__init__(skirmish, dice)
        self.placers = dice.placers(max(MOST_SIDES, len(self.fighters)))
        self.turns = [0] * len(self.fighters)
        self.round, self.last_round = 0, MOST_ROUNDS

    def play(self) -> Bout:
        surprised = [side for side, members in enumerate(self.standing) if members and self.is_surprised(side)]
        if self.skirmish.has_triggers:
            self.start()
        dice, remembered = self.dice, self.skirmish.initiative.play if self.skirmish.by_sides else None
        while self.round < self.last_round:
            self.round += 1
            self.past = past = [unit for unit in self.units if unit.side in surprised] if surprised else []
            counts = remembered(self.units, dice) if remembered else sequence.roll_initiative(self.units, dice)
            for _, acting in counts:
                self.act([unit for unit in acting if unit.side not in surprised] if surprised else acting)
                past += acting
                if self.waiting:
                    self.land()
                if len(self.left) < 2:
                    return Bout(self.left[0] if self.left else None, self.round, self.dead)
            surprised = []
            if self.timed:
                self.end_round()
        return Bout(None, self.round, self.dead, draw=True)

    def is_surprised(self, side: int) -> bool:
        if (said := self.skirmish.teams[side].surprised) is not None:
            return said
        own, others = ([self.fighters[who].numbers for who in it] for it in (self.standing[side], self.enemies[side]))
        return roll_surprise(sequence.surprised_on(own, others), self.dice)

    def start(self) -> None:
        for who in range(len(self.fighters)):
            if self.fighters[who].hp and "as a fight starts" in self.fighters[who].body.triggers:
                self.carry_out(Tick("as a fight starts"), [who, *self.enemies[self.allegiance[who]]])
        if self.timed:
            self.regroup()

    def act(self, acting: list[Unit[int, int]]) -> None:
        """Nearly all of a simulation's time is spent here."""
        fighters, placers = self.fighters, self.placers
        if self.checks and any(fighters[it].hp and not fighters[it].helpless for unit in acting for it in unit.members):
            self.check_morale()
        at_once = len(acting) > 1 and sequence.are_opposed(
            [unit.side for unit in acting for who in unit.members if fighters[who].hp]
        )
        routines, attacked_in, round = self.routines[at_once], self.attacked_in, self.round
        opposing, allegiance = self.enemies, self.allegiance
        for unit in acting:
            for who in unit.members:
                if not (own := fighters[who]).hp:
                    continue
                for swing, strike, rest in (not own.effects and routines[who]) or self.turn_of(who, at_once):
                    if not (enemies := opposing[allegiance[who]]):
                        break
                    attacked_in[who], target = round, enemies[placers[len(enemies)]()]
                    result = strike.known.get(fighters[target], UNPLAYED)
                    while type(result) is list:
                        result = result[placers[len(result)]()]
                    if not result:
                        continue
                    if type(result) is Fork:
                        if not self.is_plain(swing, target):
                            self.finish(who, (swing, *rest), target, at_once)
                            break
                        if not (result := strike.go_on(result, fighters[target], self.dice, placers)):
                            continue
                    (_, fighters[target]), held, _ = result
                    if held:
                        self.waiting.append((swing, held[0].blow, who, target))
                    elif not fighters[target].hp:
                        self.fall([target])
                        self.check_morale()

    def is_plain(self, swing: Swing, target: int) -> bool:
        """Only such a blow is ever remembered by its target alone."""
        return swing.plain and not (self.fighters[target].effects or self.skirmish.answering[target])

    def finish(self, who: int, swings: Turn, target: int, at_once: bool) -> None:
        """The rest of a turn in the slow way, which serves for anything."""
        enemies = self.enemies[self.allegiance[who]]
        for at, swing in enumerate(swings):
            if at:
                if not (enemies and self.may_go_on(who, enemies)):
                    return
                if not (again := self.skirmish.planners[who].afresh(swing, self.fighters[who])):
                    continue
                swing, target = again, enemies[self.placers[len(enemies)]()]
            self.carry_out(swing.uses[at_once], [who, *caught(swing, target, enemies)], swing)
            self.check_morale()

    def may_go_on(self, who: int, enemies: list[int]) -> bool:
        fighter = self.fighters[who]
        stopped = fighter.effects and (fighter.helpless or fighter.hindrance)
        return bool(fighter.hp) and not stopped and enemies is self.enemies[self.allegiance[who]]

    def turn_of(self, who: int, at_once: bool) -> list[Ready]:
        """Their attacks. Anything that they do instead is done here."""
        if not self.fighters[who].helpless:
            self.check_morale()
        fighter, planner = self.fighters[who], self.skirmish.planners[who]
        if fighter.helpless or not fighter.hp or len(self.left) < 2 or self.is_busy(who):
            return []
        if aid := planner.aid(fighter):
            self.carry_out(aid, [who])
            return []
        if fighter.hindrance or not sequence.may_attack_in(self.round, self.attacked_in[who], fighter.numbers):
            return []
        turn, self.turns[who] = planner.turn(fighter, self.turns[who], self.round)
        return self.skirmish.striking(turn, at_once)

    def is_busy(self, who: int) -> bool:
        if not (fighter := self.fighters[who]).effects:
            return False
        enemies = [self.fighters[each] for each in self.enemies[self.allegiance[who]]]
        return is_busy(fighter, enemies, alone=sum(map(len, self.standing)) <= len(enemies) + 1)

    def land(self) -> None:
        """The blows that were struck at once."""
        fighters = self.fighters
        for swing, blow, who, target in self.waiting:
            if not self.is_plain(swing, target):
                self.carry_out(blow, [who, target], swing)
            elif result := self.skirmish.strike(blow, swing.doer).play(fighters[target], self.dice):
                (_, fighters[target]), _, _ = result
                if not fighters[target].hp:
                    self.fall([target])
        self.waiting = []

    def end_round(self) -> None:
        fighters, everyone = self.fighters, range(len(self.fighters))
        for who in everyone:
            if fighters[who].hp and ticks(fighters[who]):
                triggers = [each.effect for each in fighters[who].body.triggers.get("each round", ())]
                reaches = any(it.on != "self" for it in triggers) or any(it.by for it in fighters[who].effects)
                count = self.round if any(each.every for each in triggers) else 1
                self.carry_out(Tick("each round", count), [who, *self.enemies[self.allegiance[who]] * reaches])
        fighters[:] = [each.later(ROUND) if each.effects or each.used else each for each in fighters]
        self.past = []
        for who in everyone:
            ended = (each.source for each in run_out(fighters[who].effects, fighters[who].now) if each.then)
            if fighters[who].effects and fighters[who].hp and (sources := tuple(ended)):
                self.carry_out(End(sources), [who])
        fighters[:] = [each.worn_off() if each.effects else each for each in fighters]
        self.settle()
        self.regroup()
