"""A simulated fight on a map. Each turn is decided as it is at the table, and in the table's order."""

from dataclasses import replace

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.model import sequence
from scrounge.games.mutant_future.combat.model.deeds import Use
from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.combat.model.sequence import Unit
from scrounge.games.mutant_future.combat.model.state import STEPS
from scrounge.games.mutant_future.combat.resolver.positions import along
from scrounge.games.mutant_future.combat.simulator.setup import Setup
from scrounge.games.mutant_future.combat.simulator.terrain import OnTerrain
from scrounge.games.mutant_future.combat.tactics.deciding import Aim, Decision, Situation, decide, paces_of
from scrounge.games.mutant_future.combat.tactics.knowing import Other
from scrounge.games.mutant_future.combat.tactics.mapped import Mapped, is_provoked, style_of
from scrounge.games.mutant_future.combat.tactics.plans import MOST_ROUNDS, Swing
from scrounge.games.mutant_future.combat.tactics.shots import Supplies
from scrounge.games.mutant_future.combat.tracker.legality import step_of
from scrounge.games.wasteland.maps.staging import Stage

_STANDOFF = 10
"""So many rounds with no attack make a draw."""


class MappedFight(OnTerrain):
    def __init__(self, skirmish: Setup, stage: Stage, dice: Dice) -> None:
        super().__init__(skirmish, stage, dice)
        places, self.routed = range(len(self.fighters)), set[int]()
        self.supplies = [Supplies() for _ in places]
        self.steps = [STEPS.index("melee") for _ in places]
        self.reloading_through = [0 for _ in places]
        self.last_round = _STANDOFF

    def act(self, acting: list[Unit[int, int]]) -> None:
        side_of = self.skirmish.side_of
        order = sorted((side_of[who], self.steps[who], who) for unit in acting for who in unit.members)
        for side, _, who in order:
            if len(self.left) > 1 and self.can_act(who):
                self.lift_clouds()
                self.check_nerve(side)
                at_once = sequence.are_opposed(its for its, _, other in order if self.fighters[other].hp)
                self.carry_through(who, self.decision(who), at_once)
                self.spring()
            self.past.append(Unit(side, (who,), ""))

    def can_act(self, who: int) -> bool:
        return bool(self.fighters[who].hp) and not self.fighters[who].helpless

    def scores(self, side: int) -> dict[int, int]:
        return {who: score for who, score in super().scores(side).items() if who not in self.routed}

    def check_nerve(self, side: int) -> None:
        while side in self.checks:
            self.checks.remove(side)
            if scores := self.scores(side):
                broken = sequence.breaking(scores.values(), 0, self.dice)
                self.routed.update(who for who, score in scores.items() if score in broken)

    def footing(self, who: int) -> Mapped:
        fighter, side, foe = self.fighters[who], self.allegiance[who], self.fighters[who].character.foe
        everyone = {
            str(other): Other(
                it.numbers,
                self.allegiance[other] == side,
                bool(it.effects) and it.helpless,
                other in self.routed,
                self.attacked_in[other] >= max(1, self.round - 1),
                other in self.hiding,
            )
            for other, it in enumerate(self.fighters)
            if it.hp
        }
        if len(everyone) < len(self.field.at):
            self.field = replace(self.field, at={id: self.field.at[id] for id in everyone})
        style, home = style_of(foe.style if foe else None, hiding=who in self.hiding), self.skirmish.side_of[who]
        losses = len(self.standing[home]) < len(self.skirmish.members[home])
        hurt = fighter.hp < fighter.numbers.max_hp
        provoked = is_provoked(style, hurt=hurt, attacked=self.attacked_in[who] > 0, losses=losses)
        return Mapped(self.field, str(who), everyone, style, paces_of(fighter.numbers), provoked, searches=not foe)

    def decision(self, who: int) -> Decision:
        if self.reloading_through[who] >= self.round:
            return Decision()
        if who in self.routed:
            return self.footing(who).fleeing()
        fighter, enemies = self.fighters[who], [self.fighters[each] for each in self.enemies[self.allegiance[who]]]
        may_attack = sequence.may_attack_in(self.round, self.attacked_in[who], fighter.numbers)
        alone = sum(map(len, self.standing)) <= len(enemies) + 1
        situation = Situation(
            self.skirmish.planners[who], fighter, self.supplies[who], self.round, may_attack, enemies, alone
        )
        return decide(situation, self.footing(who))

    def carry_through(self, who: int, it: Decision, at_once: bool) -> None:
        if it.move and it.move.route:
            self.walk(who, it.move.route)
        if not self.can_act(who):
            return
        if it.leaves:
            self.flee([who])
        if it.aid:
            self.steps[who] = STEPS.index("mutation") if isinstance(it.aid, Use) else self.steps[who]
            self.carry_out(it.aid, [who])
        if it.reload and it.reload.item:
            self.supplies[who].reload(self.fighters[who], it.reload)
            self.reloading_through[who] = self.round + it.reload.item.gear.reload - 1
        aim, enemies = it.aim, self.enemies[self.allegiance[who]]
        for at, planned in enumerate(it.turn):
            if at and not self.may_go_on(who, enemies):
                return
            swing = self.skirmish.planners[who].afresh(planned, self.fighters[who]) if at else planned
            as_planned = not at and all(self.fighters[int(id)].hp for id in aim.targets)
            if swing and (again := aim if as_planned else self.footing(who).aim(swing.weapon, aim)):
                self.strike(who, swing, aim := again, at_once)

    def strike(self, who: int, swing: Swing, aim: Aim, at_once: bool) -> None:
        field, weapon = self.field, swing.weapon
        line = field.line(field.at[str(who)], aim.at or field.at[aim.targets[0]])
        use = along(weapon._replace(use=swing.uses[at_once]), line).use
        self.supplies[who].spend(self.fighters[who], weapon)
        self.hiding.discard(who)
        self.steps[who], self.last_round = STEPS.index(step_of(weapon)), min(MOST_ROUNDS, self.round + _STANDOFF)
        if is_attack(weapon.effect):
            self.attacked_in[who] = self.round
        if aim.at:
            self.burst(who, use, aim.at, swing)
        else:
            self.carry_out(use, [who, int(aim.targets[0])], swing)
